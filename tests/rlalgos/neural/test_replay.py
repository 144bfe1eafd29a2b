"""The replay, held to lists of all that was played."""

from dataclasses import replace

import numpy as np
import pytest

from rlalgos import Experiment, InputError
from rlalgos.neural import dqn, replay
from rlalgos.neural.collector import Collector
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN, TERMINATED
from rlalgos.neural.policy import UNIFORM
from tests.support import setup_of


def naive(records, kept, lookahead):
    """One environment's possible samples. Its records end with one that holds just the present observation."""
    for begin in range(max(0, len(records) - 1 - kept), len(records) - 1):
        steps = []
        for record in records[begin:-1][:lookahead]:
            if not record[LIVE] or (steps and steps[-1][LAST]):
                break
            steps.append(record)
        if steps:
            reward = sum(0.5**n * step[REWARD] for n, step in enumerate(steps))
            discount = 0 if steps[-1][TERMINATED] else 0.5 ** len(steps)
            yield *steps[0][SEEN:-1], *records[begin + len(steps)][SEEN:-1], steps[0][-1], reward, discount


@pytest.mark.parametrize("lookahead", [1, 4])
@pytest.mark.parametrize(("environments", "kept"), [(1, 37), (18, 9), (2, 500)])
@pytest.mark.parametrize("compiled", [True, False])
def test_it_draws_just_what_a_naive_one_holds(lookahead, environments, kept, compiled):
    """Gymnasium's own environments are lost on the way, as at a resume."""
    experiment = Experiment(problem={"source": "CartPole-v1", "max_episode_steps": 15}, algorithm="dqn")
    sizes = {"environments": environments, "rollout_steps": 7, "replay_size": kept * environments, "batch_size": 9999}
    setup = setup_of(experiment, normalise=False, lookahead=lookahead, discount=0.5, **sizes)
    problem = setup.problem if compiled else replace(setup.problem, dynamics=None, masked=True)
    state, history = dqn.start(problem, setup.settings, [0]), []
    policy = dqn.policy_of(problem, setup.settings, state)
    for index in range(12):
        if index == 11 and not compiled:
            state["environments"][0] = None
        rollout = Collector(problem, environments, state).play_steps(policy, UNIFORM, 7)
        replay.add(state, rollout)
        history[-1:] = rollout.rows(environments)[0].transpose(1, 2, 0)
    expected = {each for records in np.stack(history, axis=1) for each in naive(records, kept, lookahead)}
    *fields, weight = (field[0].numpy() for field in replay.sample(problem, setup.settings, state))
    assert set(map(tuple, np.concatenate(fields).T[weight[0] > 0])) == expected
    assert set(weight[0]) <= {0, np.float32(1 / 9999)}


def test_only_a_replay_past_a_gigabyte_is_refused():
    assert setup_of("cartpole-dqn", environments=1, steps=2_000_000, replay_size=2_000_000).settings.environments == 1
    with pytest.raises(InputError, match="a replay of 30,000,000 steps would take over 1 GB"):
        setup_of("cartpole-dqn", steps=30_000_000, replay_size=30_000_000)
