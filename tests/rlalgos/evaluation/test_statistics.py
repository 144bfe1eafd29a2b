from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from rlalgos.evaluation.comparison import contrasts, interquartile_mean
from rlalgos.evaluation.verdict import Outcome, verdict
from rlalgos.intervals import mean_interval, share_interval, summary
from tasks.reporting.report import with_margin

SCORES = np.random.default_rng(0).normal(size=30)
SEEDS = [2, 3, 5, 10, 30]


def test_intervals_are_scipys():
    assert mean_interval(SCORES)[1:] == pytest.approx(tuple(stats.ttest_1samp(SCORES, 0).confidence_interval()))
    for hits in 0, 7, 10:
        assert share_interval(hits, 10) == pytest.approx(
            tuple(stats.binomtest(hits, 10).proportion_ci(method="wilson"))
        )


def printed(scores):
    return with_margin({f"value{ending}": value for ending, value in summary(scores).items()}, "value")


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("spread", [10, 0.001])
def test_a_printed_interval_covers_the_truth(seeds, spread):
    texts = map(printed, np.random.default_rng(seeds).normal(100 / 3, spread, (2000, seeds)))
    means, margins = np.array([text.split(" ± ") for text in texts], float).T
    assert np.mean(abs(means - 100 / 3) <= margins) == pytest.approx(0.95, abs=0.015)  # three standard errors


@pytest.mark.parametrize("seeds", SEEDS)
def test_a_shares_interval_covers_any_share(seeds):
    shares, counts = np.linspace(0, 1, 1001), np.arange(seeds + 1)[:, None]
    low, high = np.array([share_interval(count, seeds) for count in range(seeds + 1)]).T[..., None]
    coverage = (stats.binom.pmf(counts, seeds, shares) * ((low <= shares) & (shares <= high))).sum(axis=0)
    assert coverage.min() > 0.9
    assert coverage.mean() > 0.95


def test_no_interval_is_printed_where_most_seeds_tie():
    assert printed(np.full(10, 500.0)) == "500"
    assert printed(np.array([500.0] * 9 + [480])) == "498 (seeds: 480 to 500)"
    assert printed(np.array([500.0] * 90 + [480] * 10)) == "498 ± 1.2"


@pytest.mark.parametrize(("first", "second", "p"), [([1] * 3, [0] * 3, 2 / 20), ([1], [0] * 10, 2 / 11)])
def test_ties_claim_no_more_than_counting_does(first, second, p):
    [pair] = contrasts([np.array(first), np.array(second)])
    assert (pair.p_value, pair.differs) == (pytest.approx(p), False)


@pytest.mark.parametrize("sizes", [(1, 45), (2, 9), (4, 4), (5, 7)])
@pytest.mark.parametrize("levels", [2, 4, 1000])
def test_of_all_ways_to_deal_the_same_scores_at_most_one_in_twenty_differs(sizes, levels):
    scores = np.random.default_rng(levels).integers(levels, size=sum(sizes))
    deals = [[scores[[*rows]], np.delete(scores, rows)] for rows in combinations(range(len(scores)), sizes[0])]
    found = [contrasts(deal)[0] for deal in deals]
    assert np.mean([pair.differs for pair in found]) <= 0.05
    chances = np.array([pair.chance for pair in found])
    for pair in found:
        assert pair.p_value == pytest.approx(
            min(1, 2 * (chances <= pair.chance).mean(), 2 * (chances >= pair.chance).mean())
        )


@pytest.mark.parametrize("seeds", [50, 300])
def test_many_seeds_with_two_scores_get_fishers_test(seeds):
    first, second = np.arange(seeds) < 9, np.arange(seeds) < 2
    exact = 2 * stats.fisher_exact([[9, seeds - 9], [2, seeds - 2]], "greater").pvalue
    assert contrasts([first * 1.0, second * 1.0])[0].p_value == pytest.approx(exact, abs=1e-9 if seeds == 50 else 0.011)


def test_a_solvers_rounding_is_no_lead():
    assert contrasts([np.full(10, 13.0), np.full(10, 13 + 1e-13)])[0].p_value == 1
    assert contrasts([np.zeros(10), np.full(10, -1e-15)], scale=13)[0].p_value == 1


def test_the_interquartile_mean():
    assert interquartile_mean(np.array([-50, 0, 1, 2, 3, 6, 7, 90])) == 3


def test_the_chance_of_winning_counts_ties_as_half():
    assert contrasts([np.array([1, 2, 3]), np.array([2, -np.inf])])[0].chance == pytest.approx(4.5 / 6)


@pytest.mark.parametrize("runs", [2, 4])
def test_equal_algorithms_are_said_to_differ_about_one_time_in_twenty(runs):
    trials = np.random.default_rng(0).exponential(size=(1000, runs, 20))
    assert 0.025 < np.mean([any(pair.differs for pair in contrasts(trial)) for trial in trials]) < 0.07


def test_a_real_difference_is_found():
    assert contrasts([SCORES + 1.5, SCORES])[0].differs


def outcome(values, table=0.0):
    return Outcome(range(len(values)), {"q": np.full((len(values), 2), table)}, [{"value": v} for v in values])


@pytest.mark.parametrize(
    ("rerun", "changes", "word", "reason"),
    [
        (outcome([1, 2, 3]), [], "identical", "bit for bit"),
        (outcome([1]), ["numpy"], "identical", "bit for bit"),
        (outcome([1, 2, 3], 1e-300), [], "different", "Seed 0: q[0] was 0.0"),
        (outcome([1, 2, 3.5]), [], "different", "Seed 2: value was 3"),
        (outcome([1, 2, 3.5]), ["numpy was 1"], "consistent", "numpy was 1"),
        (outcome([11, 12, 13]), ["numpy was 1"], "different", "past the seeds' spread"),
    ],
)
def test_the_verdict(rerun, changes, word, reason):
    found = verdict(outcome([1, 2, 3]), rerun, changes)
    assert found.word == word
    assert reason in found.reason
