"""Models whose answer is known by construction, at sizes and conditionings that small random ones do not reach."""

import numpy as np
import pytest

import rlalgos
from rlalgos.evaluation.exact import Judge
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.policy_values import policy_values
from tests.support import CASES, HEADER, learn


def assert_proven(solution, truth, closely=1e-9):
    assert solution.converged
    assert abs(solution.start_value - truth) <= solution.error_bound <= closely


@pytest.mark.parametrize("length", [45, 90, 900])
def test_a_gain_far_below_rounding_adds_up(length):
    """A streak of heads pays 1.02, and quitting pays 1. One more toss gains about 2 ** -length."""

    def choices(heads):
        won = heads + 1 == length
        toss = {"toss": [(0.5, heads + 1, 1.02 if won else 0, won), (0.5, 0, 0)]}
        return toss if heads else {"quit": [(1, "home", 1, True)], **toss}

    assert_proven(solution := rlalgos.solve(rlalgos.from_function(0, choices)), 1.02)
    assert solution.policy["0"] == "toss"


@pytest.mark.parametrize("name", ["slow-action.csv", "slow-cycle.csv"])
@pytest.mark.parametrize("planner", ["value-iteration", "policy-iteration"])
def test_a_planners_bound_holds_where_its_sweeps_gain_little(name, planner):
    result = learn(CASES / "exact" / name, planner, discount=1, sweeps=300)
    assert abs(result.learned.tables["v"][0, 0] - 1.02) <= result.metrics["error_bound"]
    assert result.metrics["converged"] == (planner == "policy-iteration")
    assert result.metrics["value"] <= result.metrics["optimal_value"] == pytest.approx(1.02)


@pytest.mark.parametrize("back", [False, True])
def test_dead_ends_that_peel_off_one_by_one(back):
    """A method that strikes out one state in each round would not finish."""

    def choices(state):
        if state == "start":
            return {"enter": [(1, 0, 5)], "leave": [(1, "end", 1, True)]}
        other = (0.5, state - 1, -1) if back and state else (0.5, "end", -1, True)
        return {"wait": [(1, state, -1)]} | ({"on": [(0.5, state + 1, -1), other]} if state < 50_000 else {})

    solution = rlalgos.solve(rlalgos.from_function("start", choices))
    assert_proven(solution, 1)
    assert np.isinf(solution.v).sum() == 50_001


@pytest.mark.parametrize("slip", [0, 0.2])
def test_loops_that_come_out_even_are_neither_refused_nor_left_unproven(slip):
    """Rewards that are differences of a potential add up to the same on every path."""

    def choices(cell):
        def move(step, chance):
            to = min(max(cell + step, 0), 150)
            return chance, to, (to**2 - cell**2) / 10

        moves = {step: [move(step, 1 - slip), move(-step, slip)] for step in (-1, 1)}
        return moves | ({"leave": [(1, cell, 0, True)]} if cell == 150 else {})

    assert_proven(rlalgos.solve(rlalgos.from_function(0, choices)), 2250)


def test_a_fair_bet_is_free_although_its_floats_do_not_cancel(write):
    solution = rlalgos.solve(write("a.csv", HEADER + "a,bet,a,0.3,7\na,bet,a,0.7,-3\na,go,end,1,-1\n"), 1)
    assert (solution.mdp.expected_reward[0] != 0, solution.start_value, solution.policy) == (True, 0, {"a": "bet"})


def bet(chance, win, loss):
    choices = {"bet": [(chance, "a", win), (1 - chance, "a", -loss)], "quit": [(1, "a", -5, True)]}
    return rlalgos.solve(rlalgos.from_function("a", lambda _: choices))


@pytest.mark.parametrize("whole", [100, 3001, 10_000])
def test_every_fair_bet_is_free_also_with_a_chance_of_1_less_another(whole):
    for part in [*range(1, 30), *range(whole - 30, whole)]:
        assert_proven(bet(part / whole, whole - part, part), 0)


def test_computed_numbers_that_cancel_but_for_rounding_get_neither_a_refusal_nor_a_proof():
    for size in np.random.default_rng(0).uniform(0.1, 0.9, 20).tolist():
        solution = bet(size, 1 - size, size)
        assert (solution.start_value, solution.converged) == (0, False)

        def ring(i, size=size):
            return {"on": [(1, (i + 1) % 10, size * ((i + 1) % 10) - size * i)], "off": [(1, i, 0, True)]}

        solution = rlalgos.solve(rlalgos.from_function(0, ring))
        assert solution.start_value == pytest.approx(9 * size)


def test_a_large_loop_of_gains_and_losses_that_pays_is_refused():
    ring = rlalgos.from_function(
        0, lambda i: {"on": [(1, (i + 1) % 5000, -1 if i else 5000)], "off": [(1, i, 0, True)]}
    )
    with pytest.raises(rlalgos.InputError, match=r"through 0, 1, .* and 4,992 more earns without end"):
        rlalgos.solve(ring)


def test_what_cannot_be_proven_is_not_scored(write, monkeypatch):
    monkeypatch.setattr("rlalgos.planning.undiscounted.rational.MOST_WORK", 0)
    path = write("a.csv", HEADER + "a,on,b,1,2\nb,on,a,1,-2\nb,stop,end,1,0\n")
    solution = rlalgos.solve(path, 1)
    assert (solution.start_value, solution.error_bound, solution.converged) == (2, np.inf, False)
    assert rlalgos.evaluate(path, solution.policy, 1).metrics == {"value": 2, "never_ends": 0}


@pytest.mark.parametrize(("side", "slip"), [(50, 0.2), (100, 0.2), (100, 2 / 3)])
def test_a_slippery_lake_gets_a_proven_answer(lake, side, slip):
    solution = rlalgos.solve(mdp := rlalgos.load(lake(side), discount=1, slip=slip))
    assert solution.converged
    assert solution.error_bound < 1e-9
    assert policy_values(mdp, mdp.certain(solution.pairs)).values == pytest.approx(solution.v, abs=1e-9)
    assert rlalgos.solve(mdp, 0.9999).start_value <= solution.start_value <= 1 + solution.error_bound
    assert Judge(mdp).assess(mdp.uniform_policy).metrics["solved"] == 0


def test_a_state_that_absorbs_serves_as_an_ending(write):
    path = write("a.csv", HEADER + "a,wait,a,1,0\na,go,b,1,0\nb,back,a,1,0\nb,go,goal,1,2\ngoal,stay,goal,1,0\n")
    assert_proven(solution := rlalgos.solve(path, 1), 2)
    assert solution.never_ends.all()
    assert learn(path, "value-iteration", discount=1).metrics["value"] == 2


def test_a_free_maze_is_left_by_the_nearest_way(write):
    assert rlalgos.solve(write("a.txt", "...\n.G.\n...\n.S."), 1, step_reward=0, goal_reward=1).path_length == 2


def test_a_long_queue_keeps_its_rarest_states():
    """The chances fall by a factor of 9 with each place, and leave the range of a float after about 320."""
    queue = rlalgos.from_function(0, lambda i: {"step": [(0.1, min(i + 1, 1999), 0), (0.9, max(i - 1, 0), 0)]})
    assert ChainAnalysis.of(queue).stationary[:315] == pytest.approx(8 / 9 / 9.0 ** np.arange(315), rel=1e-9, abs=0)


def test_a_rare_share_is_not_lost_between_two_common_ones(write):
    chain = rlalgos.load(write("a.csv", "0.5,0.5,0\n1e-200,0.75,0.25\n0,1e-100,1"))
    assert ChainAnalysis.of(chain).stationary == pytest.approx([8e-300, 4e-100, 1], rel=1e-9, abs=0)


@pytest.mark.parametrize("states", [500, 20_000])
def test_a_chain_that_mixes_well(states):
    """Every state leads to three others and is led to by three, so all are equally likely."""
    shuffles = [np.random.default_rng(seed).permutation(states).tolist() for seed in range(3)]
    chain = rlalgos.from_function(0, lambda i: {"step": [(1 / 3, each[i], 0) for each in shuffles]})
    assert ChainAnalysis.of(chain).stationary == pytest.approx(1 / states, rel=1e-9)
