import numpy as np
import pytest

import rlalgos
from tests.support import learn

GAMBLER = """
import rlalgos

def problem(goal=4, heads=0.4, timid=False):
    def stakes(money):
        most = min(money, goal - money, 1 if timid else goal)
        return {
            stake: [(heads, money + stake, money + stake == goal), (1 - heads, money - stake, 0)]
            for stake in range(1, most + 1)
        }

    print("exploring")
    return rlalgos.from_function(goal // 2, stakes)
"""


def test_only_what_can_be_reached_is_explored():
    def choices(state):
        assert state in ((0, "a"), (1, "a"))
        return (
            {"on": [(1, (np.int64(1), "a"), 1), (0, "never", 0)], "off": [(1, "out", 0, True)]} if not state[0] else {}
        )

    assert rlalgos.solve(rlalgos.from_function((0, "a"), choices)).values == {"(0, a)": 1, "(1, a)": 0, "out": 0}


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        (lambda n: {"on": [(1, n + 1, 0)]}, "over 50 states .* last state found is 50"),
        (lambda n: {"on": [(0.5, 0, 0)]}, "state 0, action on: the probabilities add up to 0.5"),
        (lambda n: {"on": (1, 0, 0)}, "state 0, action on: 1 is no outcome"),
        (lambda n: {"on": [(1, [0], 0)]}, "a next state that can be a dictionary's key"),
        (lambda n: {"on": [("s", 1, 0)]}, "is no outcome"),
        (lambda n: {"on": []}, "there are no outcomes"),
        (lambda n: [(1, 0, 0)], "should return a dictionary"),
        (lambda n: None, "returned None"),
        (lambda n: {"on": [(1, "0", 0)]}, "two states have the same name, 0"),
        (lambda n: {}, "no transitions"),
    ],
)
def test_a_faulty_function_is_refused_with_the_place(choices, message):
    with pytest.raises(rlalgos.InputError, match=message):
        rlalgos.from_function(0, choices, most_states=50)


def test_a_files_arguments_are_its_options(write, capsys):
    path = write("gambler.py", GAMBLER)
    assert rlalgos.solve(path).start_value == pytest.approx(0.4)
    assert rlalgos.solve(path, timid="no", heads=0.25).start_value == pytest.approx(0.25)
    assert rlalgos.solve(path, goal="2", heads=0.3).start_value == pytest.approx(0.3)  # as --set leaves a goal
    assert rlalgos.solve(path, timid="yes").start_value == pytest.approx(0.16 / 0.52)
    assert rlalgos.solve(path, timid=True, horizon=2).start_value == pytest.approx(0.16)
    assert not capsys.readouterr().out
    experiment = learn({"source": str(path), "goal": 6}, "q-iteration").setup.experiment
    assert (experiment.problem.options, experiment.names_code) == ({"goal": 6, "heads": 0.4, "timid": False}, True)
    assert [each.name for each in path.parent.iterdir()] == ["gambler.py"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (GAMBLER, {"haeds": 1}, "Did you mean 'problem.heads'"),
        (GAMBLER, {"goal": "ten"}, "mine.py: line 13: TypeError"),
        ("def problem(size): ...", {}, "problem.size is missing"),
        ("def problem(): ...", {}, "returned None"),
        ("def problem(:", {}, "SyntaxError.*line 1"),
        ("import sys\nsys.exit(3)", {}, "line 2: .*sys.exit"),
        ("import gymnasium", {}, "no function `problem`.*mine:Name-v0"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(write, text, options, message):
    with pytest.raises(rlalgos.InputError, match=message):
        rlalgos.solve(write("mine.py", text), **options)
