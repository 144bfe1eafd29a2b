"""The running statistics, held to NumPy on all that was played."""

import numpy as np
import pytest

from rlalgos import Experiment
from rlalgos.neural import ppo
from rlalgos.neural.collector import Collector
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN
from rlalgos.neural.policy import SAMPLED
from tests.support import setup_of


def played(problem, rollouts):
    setup = setup_of(Experiment(problem=problem, algorithm="ppo"), environments=18, discount=0.9)
    state = ppo.start(setup.problem, setup.settings, [0])
    policy, collector = ppo.policy_of(setup.problem, setup.settings, state), Collector(setup.problem, 18, state)
    rows = [collector.play_steps(policy, SAMPLED, 13).rows(18)[0, :, :-1] for _ in range(rollouts)]
    return state, np.concatenate(rows, axis=1).astype(float)


def test_observations_are_standardised_and_returns_have_a_size_of_five():
    state, rows = played("CartPole-v1", 6)
    scaled = rows[SEEN:-1, rows[LIVE] > 0].T * state["scale"] + state["shift"]
    np.testing.assert_allclose(scaled.mean(axis=0), 0, atol=1e-6)
    np.testing.assert_allclose(np.maximum(scaled.std(axis=0), abs(scaled).max(axis=0) / 5), 1, rtol=1e-6)
    returns, earned = [], np.zeros(18)
    for step in rows.swapaxes(0, 1):
        earned = 0.9 * earned + step[REWARD]
        returns += earned[step[LIVE] > 0].tolist()
        earned[step[LAST] > 0] = 0
    assert state["reward_unit"][0] == pytest.approx(np.mean(np.square(returns)) ** 0.5 / 5)


def test_a_rare_feature_stays_small_and_an_unseen_one_counts_for_nothing():
    state, rows = played("Taxi-v4", 2)
    seen = rows[SEEN : SEEN + 500, rows[LIVE] > 0].T
    assert abs(seen * state["scale"] + state["shift"]).max() == pytest.approx(5)
    assert ((state["scale"][0] > 0) == seen.any(axis=0)).all()
