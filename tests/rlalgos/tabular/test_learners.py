"""Success rates are checked loosely here, and measured in the benchmarks."""

import numpy as np
import pytest

import rlalgos
from tests.support import CASES, learn, setup_of


@pytest.mark.parametrize("name", ["maze-pg", "mdp-q-learning", "maze-natural-pg"])
def test_the_defaults_solve_it(name):
    assert rlalgos.train(name).metrics["solved"] >= 0.9


@pytest.mark.parametrize(
    "problem", ["FrozenLake-v1", "CliffWalking-v1", "Taxi-v4", {"source": "maze", "size": 15, "loops": 0.1}], ids=str
)
@pytest.mark.parametrize("algorithm", ["q-learning", "natural-pg"])
def test_the_defaults_suit_other_problems(problem, algorithm):
    assert learn(problem, algorithm, seeds=4).metrics["solved"] >= 0.75


@pytest.mark.parametrize("algorithm", ["q-learning", "sarsa", "expected-sarsa", "double-q-learning", "dyna-q"])
def test_a_time_limit_is_not_an_ending(algorithm):
    result = learn(CASES / "one-state.csv", algorithm, discount=0.9, max_steps=5, steps=100_000)
    assert result.learned.tables["v"][0] == pytest.approx([10], abs=0.01)


def test_a_greedy_learner_breaks_ties_at_random():
    result = learn(CASES / "corridor.csv", "q-learning", discount=0.9, epsilon=0, steps=1000)
    assert result.learned.tables["v"][0] == pytest.approx([0.9, 1, 0])


def test_softmax_pg_does_not_stop_on_one_quiet_episode():
    def steps(patience):
        return rlalgos.train("maze-pg", seeds=1, tolerance=10, patience=patience).metrics["total_steps"]

    assert steps(1) < steps(10) < steps(100)


def test_the_textbook_softmax_pg_stops_after_about_1500_episodes():
    curves = rlalgos.train("maze-pg", seeds=200, preset="textbook").learned.curves
    stopped = curves.positions[np.isfinite(curves.metrics["episode_steps"]).sum(axis=1) - 1]
    assert np.median(stopped) == pytest.approx(1504, rel=0.15)


def test_softmax_pg_points_to_natural_pg_when_it_fails():
    result = learn({"source": "maze", "size": 20, "loops": 0.1}, "softmax-pg", seeds=2, episodes=100)
    assert result.metrics["solved"] == 0
    assert "natural-pg" in result.scores.notes[-1]


def test_the_random_walk():
    result = rlalgos.train("maze-random-walk")
    assert result.metrics["value_sampled"] == pytest.approx(-46)
    assert result.metrics["shortest_path_chance"] == pytest.approx(1 / 24)
    assert result.learned.curves.metrics["episode_steps"].mean() == pytest.approx(46, rel=0.01)


def test_td0_learns_the_uniform_policys_values():
    result = rlalgos.train("mdp-td0")
    errors = result.learned.tables["v"] - [-5.3135, -21.7283, 28.6160]
    assert abs(errors).max() < 0.6
    assert result.metrics["value_error"] == pytest.approx(abs(errors).max(axis=1).mean(), abs=1e-3)


def test_td0_follows_a_given_policy(write):
    result = rlalgos.train("mdp-td0", seeds=1, policy=str(write("p.csv", "state,action\ns0,a0\ns1,a2\n")))
    assert result.learned.tables["v"][0] == pytest.approx([21.899, 1.180, 53.873], abs=0.6)


def test_the_simulated_chain_agrees_with_its_analysis(write):
    metrics = rlalgos.train("chain-simulation").metrics
    assert metrics["exact_absorption_steps"] == pytest.approx(16)
    assert metrics["absorption_steps"] == pytest.approx(16, rel=0.02)
    shares = learn(write("a.csv", "0.9,0.1\n0.5,0.5"), "simulation", walks=500).learned.tables["long_run"]
    assert shares[0] == pytest.approx([5 / 6, 1 / 6], abs=0.01)


def test_on_the_cliff_q_learning_finds_the_edge_and_sarsa_earns_more():
    q_learning, sarsa = (rlalgos.train(name).metrics for name in ("cliff-q-learning", "cliff-sarsa"))
    assert q_learning["value"] == pytest.approx(-13)
    assert sarsa["training_return_low"] > q_learning["training_return_high"]


def test_double_q_learning_removes_the_maximisation_bias():
    def early_estimate(algorithm):
        result = learn("max-bias", algorithm, seeds=500, episodes=30, epsilon=0.1, learning_rate=0.1)
        return result.learned.tables["q"][:, 1].mean()  # of going left, which is truly worth −0.1

    assert early_estimate("double-q-learning") < 0.005 < 0.02 < early_estimate("q-learning")


def test_more_planning_needs_fewer_episodes():
    def early_steps(planning):
        curves = rlalgos.train("maze-dyna-q", planning_steps=planning).learned.curves
        return curves.metrics["episode_steps"][:, 1:6].mean()

    assert early_steps(0) > 2 * early_steps(5) > 2 * early_steps(50)


def test_one_loud_episode_ends_a_quiet_streak():
    setup = setup_of("maze-pg", tolerance=1e-300)
    state = setup.algorithm.start(setup.problem, setup.settings, [0])
    state["quiet"][:] = 9
    setup.algorithm.advance(setup.problem, setup.settings, state, range(1))
    assert (state["quiet"].tolist(), state["finished"].tolist()) == ([0], [False])
