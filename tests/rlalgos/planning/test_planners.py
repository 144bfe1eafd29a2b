import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import rlalgos
from benchmarks import models
from benchmarks.ours import mdp_of
from rlalgos.algorithms import find_algorithm
from rlalgos.kinds import kind_of
from rlalgos.planning.policy_values import policy_values
from rlalgos.problems.mdp import Mdp, Outcomes
from rlalgos.training.training import Training
from tests.support import HEADER, finished, learn

PLANNERS = ["q-iteration", "value-iteration", "policy-iteration"]


def random_mdp(seed, states, discount, outcomes=3):
    """Some actions are missing, rewards tie, and some models have endings. At discount 1, every loop costs."""
    rng = np.random.default_rng(seed)
    allowed = (rng.random((states, 3)) < 0.7) | [True, False, False]
    state, action = (index.repeat(outcomes) for index in allowed.nonzero())
    ends = rng.random(len(state)) < rng.choice([0, 0.2])
    reward = rng.integers(-3, 4, len(state)).astype(float)
    if discount == 1:
        ends |= (action == 0) & (np.arange(len(state)) % outcomes == 0)
        reward = np.where(ends & np.repeat(ends.reshape(-1, outcomes).all(axis=1), outcomes), reward, -abs(reward) - 1)
    chances = rng.dirichlet(np.full(outcomes, 3), allowed.sum()).ravel()
    rows = Outcomes(state, action, rng.integers(states, size=len(state)), chances, reward, ends)
    return Mdp.of(rows, [*map(str, range(states))], "abc", 0, discount), rows


def linear_program(rows, states, discount):
    """The least V with V(s) ≥ Q(s, a), built from the raw rows."""
    pair = np.unique(rows.state * 3 + rows.action, return_inverse=True)[1]
    matrix = np.zeros((pair.max() + 1, states))
    matrix[pair, rows.state] = -1
    np.add.at(matrix, (pair, rows.next_state), discount * rows.probability * ~rows.ends)
    return linprog(np.ones(states), matrix, -np.bincount(pair, rows.probability * rows.reward), bounds=(None, None)).x


MODELS = given(
    st.integers(0, 10**6), st.integers(1, 12), st.sampled_from([0, 0.5, 0.9, 0.99, 1]), st.sampled_from([1, 2, 4])
)


@MODELS
@settings(max_examples=200)
def test_solve_agrees_with_a_linear_program_within_its_bound(seed, states, discount, outcomes):
    mdp, rows = random_mdp(seed, states, discount, outcomes)
    exact = linear_program(rows, states, discount)
    for tolerance in None, 0.5:
        solution = rlalgos.solve(mdp, tolerance=tolerance)
        assert abs(solution.v - exact).max() <= solution.error_bound + 1e-9
        assert solution.error_bound <= (tolerance or 1e-9)
    assert policy_values(mdp, mdp.certain(rlalgos.solve(mdp).pairs)).values == pytest.approx(exact, abs=1e-7)


@pytest.mark.parametrize("name", PLANNERS)
@MODELS
@settings(max_examples=40)
def test_each_planner_agrees_with_a_linear_program_within_its_bound(name, seed, states, discount, outcomes):
    mdp, rows = random_mdp(seed, states, discount, outcomes)
    planner = find_algorithm(name)
    tables = finished(Training(planner, kind_of(mdp), planner.Settings(tolerance=1e-3), [0])).tables
    assert abs(tables["v"][0] - linear_program(rows, states, discount)).max() <= tables["error_bound"][0] + 1e-9
    assert tables["error_bound"][0] <= 1e-3


@pytest.mark.parametrize("discount", [0.9, 0.9999, 1])
@pytest.mark.parametrize("kind", ["mixing", "maze"])
def test_a_big_model_meets_the_bellman_equation(kind, discount):
    mdp = random_mdp(1, 4000, discount)[0] if kind == "mixing" else rlalgos.load("maze", discount, size=60, slip=0.2)
    solution = rlalgos.solve(mdp)
    assert solution.converged
    assert policy_values(mdp, mdp.certain(solution.pairs)).values == pytest.approx(solution.v, abs=1e-4)
    assert mdp.per_state(np.maximum, solution.q) == pytest.approx(solution.v, abs=3e-6)


@pytest.mark.parametrize(
    ("changes", "q"),
    [
        ({"preset": "textbook"}, [21.88646117, 20.79149867, 16.85480700, 1.10804034, 1.16703135, 53.86070610]),
        ({}, [21.89925005, 20.80428755, 16.86759588, 1.12082922, 1.17982024, 53.87349498]),
        ({"discount": 0.9}, [18.91891892, 17.02702703, 13.62162162, 0, -4.87971488, 50.13365013]),
    ],
)
def test_q_iteration_gives_the_printed_table(changes, q):
    assert rlalgos.train("mdp-q-iteration", **changes).learned.tables["q"][0] == pytest.approx(q, abs=1e-8)


def test_the_policy_changes_at_the_known_discount():
    assert [rlalgos.solve("three-state", discount).policy["s1"] for discount in (0.947632, 0.947634)] == ["a0", "a2"]


def test_value_iteration_on_the_maze():
    expected = [0.729, 0.6561, 0.59049, 0.81, 0.9, 0.531441, 0.729, 1, 0]
    assert rlalgos.train("maze-value-iteration").learned.tables["v"][0] == pytest.approx(expected)


@pytest.mark.parametrize("name", PLANNERS)
def test_a_planner_says_when_it_reaches_its_cap(name):
    result = learn("FrozenLake8x8-v1", name, sweeps=2)
    assert result.metrics["converged"] == 0
    assert "stopped at the cap of 2 sweeps" in result.scores.notes[0]


def test_solve_says_when_it_reaches_its_cap(monkeypatch):
    monkeypatch.setattr("rlalgos.planning.discounted.MOST_ROUNDS", 1)
    solution = rlalgos.solve("FrozenLake8x8-v1")
    assert not solution.converged
    assert 0.01 < abs(solution.start_value - 0.414640) <= solution.error_bound


def test_a_dead_end_has_no_value_and_is_avoided(write):
    solution = rlalgos.solve(write("a.csv", HEADER + "a,risk,pit,1,5\na,go,end,1,-1\npit,stay,pit,1,-1\n"), 1)
    assert solution.values == {"a": -1, "pit": -np.inf, "end": 0}
    assert solution.policy["a"] == "go"


def test_a_free_loop_is_reported_as_never_ending(write):
    solution = rlalgos.solve(write("a.csv", HEADER + "a,go,end,1,-1\na,idle,a,1,0\n"), 1)
    assert (solution.start_value, solution.policy["a"], solution.never_ends[0]) == (0, "idle", True)


@pytest.mark.parametrize(("cost", "pays"), [(1, True), (3, False)])
def test_a_loop_of_gains_and_costs_is_refused_only_if_it_pays(write, cost, pays):
    path = write("a.csv", HEADER + f"a,on,b,1,2\nb,on,a,1,-{cost}\nb,stop,end,1,0\n")
    if pays:
        with pytest.raises(rlalgos.InputError, match="earns without end"):
            rlalgos.solve(path, 1)
    else:
        assert rlalgos.solve(path, 1).start_value == pytest.approx(2)


def test_a_policy_that_never_ends_has_no_value():
    metrics = rlalgos.evaluate("maze", {"S0": "right", "S1": "left"}).metrics
    assert (metrics["never_ends"], metrics["never_arrives"], metrics["solved"]) == (1, 1, 0)
    assert not {"value", "gap", "path_length"} & metrics.keys()


@pytest.mark.parametrize(("model", "size"), [("random", [15_000]), ("random", [3000, 2, 1]), ("grid", [40, 60])])
def test_large_models_are_solved_within_the_bound_on_any_number_of_threads(monkeypatch, model, size):
    transitions, rewards = models.MODELS[model](*size)
    solutions = []
    for threads in "1", "3":
        monkeypatch.setenv("RLALGOS_THREADS", threads)
        solutions.append(rlalgos.solve(mdp_of(transitions, rewards, 0.99), tolerance=1e-6))
    assert solutions[0].v.tolist() == solutions[1].v.tolist()
    assert solutions[0].error_bound <= 1e-6
    assert models.error_bound(transitions, rewards, 0.99, solutions[0].v) <= 2e-6


def test_a_goal_that_is_worth_less_than_the_tolerance_is_found(lake):
    solution = rlalgos.solve(lake(100), discount=0.9)
    assert (solution.path_length, solution.start_value) == (198, pytest.approx(0.9**197))


def test_a_planner_that_is_cut_short_does_not_know_the_way():
    assert rlalgos.train("maze-value-iteration", sweeps=1, **{"problem.size": 12}).metrics["solved"] == 0


def test_no_policy_solves_a_problem_that_starts_in_a_dead_end(write):
    metrics = rlalgos.evaluate(write("a.csv", HEADER + "a,x,a,1,-1\na,y,a,1,-2\nb,x,end,1,0\n"), {"a": "y"}, 1).metrics
    assert not {"solved", "gap"} & metrics.keys()
