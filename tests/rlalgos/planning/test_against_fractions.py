"""Under each criterion the true value is within the bound, the policy earns it, and a refusal is right."""

import math
import sys
from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

import rlalgos
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.policy_values import policy_values
from tests import fractions_oracle as exact

BATCHES = pytest.mark.parametrize("seeds", [range(start, start + 60) for start in (0, 60, 120)], ids=str)


def assert_within(solution, truth, times=1):
    assert solution.converged
    for found, true in zip(solution.v.tolist(), truth, strict=True):
        assert found == true if math.isinf(found) else abs(Fraction(found) - true) <= times * solution.error_bound


def own_chain(problem, solution):
    return exact.chain_of(problem, solution.mdp.actions_of(solution.pairs)[:-1].tolist())


def check_total(seed):
    problem = exact.random_problem(seed)
    mdp, truth = exact.model_of(problem), exact.best(problem, exact.total_values)
    if max(exact.best(problem, exact.gains)) > 0:
        with pytest.raises(rlalgos.InputError, match="earns without end"):
            rlalgos.solve(mdp)
    elif max(truth[:-1]) == -math.inf:
        with pytest.raises(rlalgos.InputError, match="no policy ever ends"):
            rlalgos.solve(mdp)
    else:
        assert_within(solution := rlalgos.solve(mdp), truth)
        assert_within(solution, exact.total_values(*own_chain(problem, solution)))


def check_average(seed):
    problem = exact.random_problem(seed)
    solution = rlalgos.solve(replace(exact.model_of(problem), average=True))
    assert_within(solution, exact.best(problem, exact.gains))
    assert_within(solution, exact.gains(*own_chain(problem, solution)), times=2)


def check_discounted(seed):
    problem, discount = exact.random_problem(seed), Fraction(["0.3", "0.95", "0.999999"][seed % 3])
    truth = exact.best(problem, partial(exact.discounted_values, discount=discount))
    assert_within(rlalgos.solve(exact.model_of(problem, discount)), truth)


def check_horizon(seed):
    problem, horizon, discount = exact.random_problem(seed), 1 + seed % 25, Fraction(["1", "0.9"][seed % 2])
    solution = rlalgos.solve(replace(exact.model_of(problem, discount), horizon=horizon))
    assert_within(solution, exact.horizon_values(problem, horizon, discount))


def check_chain(seed):
    """With chances of 1e-300 in place of 1e-12, and rewards without their signs, so that nothing cancels."""
    problem = [
        [[(p / 10**288 if p < 1e-11 else p, to, abs(reward)) for p, to, reward in actions[0]]]
        for actions in exact.random_problem(seed)
    ]
    problem = [[[(p / sum(p for p, _, _ in each), to, reward) for p, to, reward in each]] for [each] in problem]
    mdp, (matrix, reward) = exact.model_of(problem), exact.chain_of(problem, [0] * len(problem))
    chain, states = ChainAnalysis.of(mdp), range(len(matrix))
    transient = sorted({*states} - exact.recurrent(exact.reached(matrix)))

    def near(numbers):
        return pytest.approx([float(x) if x < sys.float_info.max else math.inf for x in numbers], rel=1e-9, abs=1e-307)

    assert chain.long_run == near(exact.gains(matrix, [int(s == state) for s in states])[0] for state in states)
    assert chain.absorption_steps == near(exact.totals(matrix, [1] * len(matrix), transient, [0] * len(matrix)))
    for label, chances in zip(chain.closed, chain.absorption.T, strict=True):
        assert chances == near(exact.gains(matrix, (chain.classes == label).astype(int).tolist()))
    assert policy_values(mdp, mdp.uniform_policy).values == near(exact.total_values(matrix, reward))


@BATCHES
@pytest.mark.parametrize("check", [check_total, check_average, check_discounted, check_horizon, check_chain])
def test_small_problems_with_extreme_numbers(check, seeds):
    for seed in seeds:
        check(seed)
