from collections import defaultdict

import pytest

from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.search_space import grid_points, problems_of
from tasks.reporting.ranking import ranked
from tasks.reporting.report import Report


def test_points_are_ranked_within_their_problem():
    points = [("Acrobot", -500), ("MountainCar", -200), ("Acrobot", -300), ("MountainCar", -199)]
    reports = [Report(str(score), metrics={"return_greedy": score}, problem=problem) for problem, score in points]
    order = [(report.name, report.rank) for report in ranked(reports, None, defaultdict(lambda: (100, "steps")))]
    assert order == [("-300", 1), ("-500", 2), ("-199", 1), ("-200", 2)]


def test_the_discount_is_part_of_a_problem_only_where_the_score_depends_on_it():
    grid = {"algorithm": ["q-learning", "dqn"], "discount": [0.9, 0.99]}
    problems = problems_of(grid_points("", Changes(problem="FrozenLake-v1"), grid))
    assert problems == ["FrozenLake-v1, discount 0.9", "FrozenLake-v1, discount 0.99", *["FrozenLake-v1"] * 2]


@pytest.mark.parametrize(
    ("fast", "slow", "budgets"),
    [
        ({"training_return": 400, "total_steps": 9}, {"training_return": 300, "total_steps": 7}, "9 iterations"),
        ({"training_return": -9, "total_steps": 1}, {"training_return": -5, "total_steps": 9}, "1 steps"),
        ({"training_return": -9, "total_steps": 1}, {"training_return": -5, "total_steps": 9}, "99 episodes"),
        ({"converged": 1, "total_steps": 1}, {"converged": 1, "total_steps": 9}, "99 iterations"),
    ],
)
def test_a_tie_goes_to_the_faster_learner(fast, slow, budgets):
    amount, unit = budgets.split()
    reports = [Report("slow", metrics={"value": 0.1 + 0.2} | slow), Report("fast", metrics={"value": 0.3} | fast)]
    order = ranked(reports, None, {"fast": (int(amount), unit), "slow": (9, unit.replace("episodes", "steps"))})
    assert [report.name for report in order] == ["fast", "slow"]
