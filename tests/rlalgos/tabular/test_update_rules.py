"""One update of each rule, against the formula worked by hand.

The outcome is that of a0 in s0 which leads to s1 and earns 0. Q(s0, a0) is 1, and s1's two actions have 4 and 8.
"""

from functools import cache

import numba
import numpy as np
import pytest

import rlalgos
from rlalgos.compiled.random import generators
from rlalgos.tabular import double_q_learning, dyna_q, expected_sarsa, natural_pg, q_learning, sarsa, softmax_pg, td
from rlalgos.tabular.control import Rule, epsilon, step_size
from rlalgos.tabular.loop import UNDECIDED, Agent, Transition
from rlalgos.tabular.world import world_of

MDP = rlalgos.load("three-state")
Q = [1.0, 2, 3, 4, 8, 5]
RULE = Rule(learning_rate=0.5, horizon=1.0, final_epsilon=0.5)


@cache
def callable_from_python(inlined):
    return numba.njit(inlined.py_func)


def call(function, *arguments):
    return callable_from_python(function)(*arguments)


def updated(algorithm, q=Q, memory=((0.0,),), rule=RULE, seed=0, ends=False):
    best, greedy = np.array([max(q[:3]), max(q[3:5], default=0), q[-1]], float), np.array([2, 4, 5], np.uint32)
    agent = Agent(
        world_of(MDP).first_pair, np.array(q), np.zeros(6), best, greedy, np.array(memory), generators([seed])[0]
    )
    return agent, call(algorithm.update, agent, rule, 0, Transition(0, 0, 0.0, 1, ends, 0.95, 1))


def test_q_learning_looks_at_the_best_next_action():
    assert updated(q_learning)[0].q[0] == pytest.approx(1 + 0.5 * (0.95 * 8 - 1))


@pytest.mark.parametrize("algorithm", [q_learning, sarsa, expected_sarsa])
def test_nothing_follows_an_ending(algorithm):
    assert updated(algorithm, ends=True)[0].q[0] == 0.5


@pytest.mark.parametrize(("rival", "best", "greedy"), [(0.25, 0.5, 0), (0.5, 0.5, UNDECIDED), (0.75, 0.75, 2)])
def test_an_update_keeps_the_states_best_action_up_to_date(rival, best, greedy):
    agent, _ = updated(q_learning, q=[1.0, 0, rival, 4, 8, 5], ends=True)
    assert (agent.best[0], agent.greedy[0]) == (best, greedy)


def test_sarsa_looks_at_the_action_that_it_takes_next():
    results = [updated(sarsa, seed=seed) for seed in range(12)]
    assert {following for _, following in results} == {3, 4}
    for agent, following in results:
        assert agent.q[0] == pytest.approx(1 + 0.5 * (0.95 * Q[following] - 1))


def test_expected_sarsa_averages_over_the_exploring_policy():
    assert updated(expected_sarsa)[0].q[0] == pytest.approx(1 + 0.5 * (0.95 * (0.25 * 4 + 0.75 * 8) - 1))


def test_double_q_learning_picks_with_one_table_and_values_with_the_other():
    memory = [Q, [1, 0, 0, 6, 2, 0], [0] * 6, [0] * 6]
    tables = {tuple(updated(double_q_learning, memory=memory, seed=seed)[0].memory[:2, 0]) for seed in range(8)}
    assert sorted(tables) == [(1, pytest.approx(0.5 + 0.475 * 4)), (pytest.approx(0.5 + 0.475 * 2), 1)]


def test_dyna_q_replays_only_what_it_has_seen():
    agent, _ = updated(
        dyna_q, memory=dyna_q.start(MDP, dyna_q.Settings(), [0])["memory"][0], rule=RULE._replace(planning_steps=2)
    )
    assert agent.q == pytest.approx([7.6 + (1 - 7.6) * 0.5**3, *Q[1:]])


def test_td0():
    agent, _ = updated(td, q=[1.0, 4, 5], memory=MDP.uniform_policy)
    assert agent.q == pytest.approx([1 + 0.5 * (0.95 * 4 - 1), 4, 5])


def test_natural_pg_steps_along_the_advantage():
    rates = natural_pg.Rates(RULE._replace(learning_rate=1.0), actor=0.3, temperature=0.3, epsilon=0.0)
    agent, _ = updated(natural_pg, memory=[np.ones(6), MDP.uniform_policy], rule=rates)
    q = np.array([0.95 * 6, 2, 3])
    theta = 0.7 + q - q.mean()
    assert agent.memory[natural_pg.THETA, :3] == pytest.approx(theta)
    assert agent.memory[natural_pg.PI, :3] == pytest.approx(np.exp(theta) / np.exp(theta).sum())


def test_softmax_pg():
    theta, pi, visits = np.ones(6), MDP.uniform_policy.copy(), np.array([3.0, 0, 0, 1, 0, 0])
    change = call(softmax_pg.update, world_of(MDP), softmax_pg.Rule(9, 0.1, 1.0, 0.0, 1), theta, pi, visits, 4)
    assert theta == pytest.approx(1 + 0.1 * np.array([2, -1, -1, 0.5, -0.5, 0]) / 4)
    assert pi[:3] == pytest.approx(np.exp(theta[:3]) / np.exp(theta[:3]).sum())
    assert change == pytest.approx(abs(pi - MDP.uniform_policy).sum())


def test_the_schedules():
    rule, visits = Rule(0.0, 5.0, 0.2, 0.008, 100), np.zeros(1)
    assert [call(step_size, rule, visits, 0) for _ in range(3)] == pytest.approx([1, 5 / 6, 5 / 7])
    assert [call(epsilon, rule, step) for step in (0, 50, 100, 999)] == pytest.approx([1, 0.6, 0.2, 0.2])
