import math

import pytest

from rlalgos import Experiment, InputError
from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.files import experiment_text
from rlalgos.experiments.names import CORE
from rlalgos.experiments.resolve import plan
from rlalgos.experiments.search_space import checked_range, grid_points
from rlalgos.settings import Model


def planned(*names, **changes):
    return plan([str(name) for name in names], Changes.checked(changes))


def test_no_name_means_the_core_four():
    assert [(each.name, len(each.seeds)) for each in planned()] == list(zip(CORE, [10, 1, 10, 10], strict=True))


def test_later_wins(write):
    path = write("a.yaml", "problem: CartPole-v1\nalgorithm: reinforce\nsettings: {learning_rate: 0.5}")
    changes = [{}, {"preset": "textbook"}, {"preset": "textbook", "settings": {"learning_rate": 0.2}}]
    assert [planned(path, **each)[0].settings["learning_rate"] for each in changes] == [0.5, 0.01, 0.2]


def test_in_a_suite_a_key_applies_where_it_exists():
    assert [each.settings.get("iterations") for each in planned(settings={"iterations": 3})] == [None] * 3 + [3]


def test_paths_are_relative_to_the_file(write):
    floor = write("deep/floor.txt", "S.G")
    [experiment] = planned(write("deep/a.yaml", "problem: {source: floor.txt, slip: 0.1}\nalgorithm: sarsa"))
    assert (experiment.name, experiment.problem.source) == ("a", str(floor))


def test_a_resolved_experiment_survives_its_own_file(write):
    for experiment in planned("all"):
        assert planned(write("a.yaml", experiment_text(experiment))) == [experiment]


def test_fresh_seeds_are_drawn_and_recorded():
    first, second = (planned("maze-pg", seeds=3, fresh_seeds=True)[0].seeds for _ in range(2))
    assert len({*first, *second}) == 6


def test_requirements():
    [experiment] = planned("maze-pg", require=["solved>=0.9", "gap < 1e-3", "nothing>0"])
    assert experiment.missed({"solved": 0.9, "gap": 1}) == [
        "gap < 1e-3 (gap is 1)",
        "nothing>0 (the run has no metric nothing)",
    ]


@pytest.mark.parametrize(
    ("names", "changes", "message"),
    [
        (["maze-gp"], {}, "Did you mean 'maze-pg'"),
        ([], {"problem": "CartPol-v1", "algorithm": "ppo"}, "Did you mean 'CartPole-v1'"),
        ([], {"problem": "maze", "algorithm": "qlearning"}, "Did you mean 'q-learning'"),
        ([], {"problem": "maze"}, "both --problem and --algorithm"),
        ([], {"settings": {"learning_rat": 1}}, "Did you mean 'learning_rate'"),
        (["maze-pg"], {"settings": {"problem.slipp": 1}}, "Did you mean 'problem.slip'"),
        (["maze-pg"], {"settings": {"discount": 1.5}}, "less than or equal to 1"),
        (["maze-pg"], {"settings": {"learning_rate": float("nan")}}, "finite"),
        (["maze-pg"], {"seeds": 0}, "1 to 10,000 seeds"),
        (["maze-pg"], {"require": ["solved"]}, "solved>=0.9"),
        (["cartpole-pg"], {"algorithm": "sarsa"}, "These do: reinforce, ppo, dqn, genetic-search"),
        (["cartpole-ppo"], {"preset": "textbook"}, "exists only for"),
        (["cartpole-pg"], {"settings": {"iterations": 10**9}}, "past the limit"),
        (["mdp-q-learning"], {"settings": {"discount": 1}}, "earns without end"),
        (["missing.yaml"], {}, "missing.yaml: no such file"),
    ],
)
def test_bad_input_says_what_would_do(names, changes, message):
    with pytest.raises(InputError, match=message):
        planned(*names, **changes)


def test_a_grid_has_every_combination():
    points = grid_points("cliff-sarsa", Changes(), {"algorithm": ["sarsa", "q-learning"], "epsilon": [0.1, 0.2]})
    assert len({(point.algorithm, point.settings["epsilon"]) for point in points}) == 4
    assert {point.settings["episodes"] for point in points} == {1000}


def test_a_range_holds_whole_numbers_where_the_setting_does():
    [base] = planned("cartpole-pg")
    assert [checked_range(base, key, "1:9").whole for key in ("hidden", "learning_rate")] == [True, False]


def test_settings_are_simplified_only_where_that_keeps_them():
    class Settings(Model):
        widths: tuple[int, ...] = (1, 2)
        table: dict = {0: math.inf}

    assert Settings().plain() == {"widths": [1, 2], "table": {0: math.inf}}


def test_a_set_is_always_stored_in_the_same_order():
    text = experiment_text(Experiment(problem={"source": "CartPole-v1", "cells": set("fedcba")}, algorithm="ppo"))
    assert "{a: null, b: null, c: null, d: null, e: null, f: null}" in text


def test_an_option_that_cannot_be_stored_is_refused():
    with pytest.raises(InputError, match="can be stored"):
        experiment_text(Experiment(problem={"source": "CartPole-v1", "clock": object()}, algorithm="ppo"))
