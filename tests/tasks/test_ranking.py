from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.search_space import grid_points, problems_of
from tasks.reporting.ranking import ranked
from tasks.reporting.report import Report


def test_points_are_ranked_within_their_problem():
    points = [("Acrobot", -500), ("MountainCar", -200), ("Acrobot", -300), ("MountainCar", -199)]
    reports = [Report(str(score), metrics={"return_greedy": score}, problem=problem) for problem, score in points]
    order = [(report.name, report.rank) for report in ranked(reports, None)]
    assert order == [("-300", 1), ("-500", 2), ("-199", 1), ("-200", 2)]


def test_the_discount_is_part_of_a_problem_only_where_the_score_depends_on_it():
    grid = {"algorithm": ["q-learning", "dqn"], "discount": [0.9, 0.99]}
    problems = problems_of(grid_points("", Changes(problem="FrozenLake-v1"), grid))
    assert problems == ["FrozenLake-v1, discount 0.9", "FrozenLake-v1, discount 0.99", *["FrozenLake-v1"] * 2]
