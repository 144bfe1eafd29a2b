import numpy as np
import pytest
from scipy import stats

from rlalgos.evaluation.comparison import bootstrap, contrasts, interquartile_mean
from rlalgos.evaluation.intervals import mean_interval, share_interval
from rlalgos.evaluation.verdict import Outcome, verdict

SCORES = np.random.default_rng(0).normal(size=30)


def test_intervals_are_scipys():
    assert mean_interval(SCORES)[1:] == pytest.approx(tuple(stats.ttest_1samp(SCORES, 0).confidence_interval()))
    for hits in 0, 7, 10:
        assert share_interval(hits, 10) == pytest.approx(
            tuple(stats.binomtest(hits, 10).proportion_ci(method="wilson"))
        )


@pytest.mark.parametrize("statistic", [np.mean, interquartile_mean])
def test_the_bootstrap_is_scipys(statistic):
    ours, theirs = bootstrap(SCORES, statistic), stats.bootstrap([SCORES], statistic, method="percentile", rng=1)
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs.confidence_interval), abs=0.03)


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
