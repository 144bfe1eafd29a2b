import csv

import pytest

import rlalgos
from rlalgos.formats.named_tables import solution_rows, write_csv
from tests.support import HEADER


def test_a_stochastic_policy_has_its_exact_values(write):
    rows = "s0,a0,1/3\ns0,a1,0.333\ns0,a2,33.3%\ns1,a0,0.5\ns1,a2,0.5\n"
    found = rlalgos.evaluate("three-state", write("p.csv", "State,Action,Probability\n" + rows))
    assert found.values == pytest.approx([-5.3135, -21.7283, 28.6160], abs=0.02)


def test_the_loss_is_where_the_action_is_wrong():
    found = rlalgos.evaluate("three-state", {"s0": "a0", "s1": "a0"})
    assert found.losses == pytest.approx([0, 1.17982024 - 1.12082922, 0])
    assert found.metrics["solved"] == 0


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("s0,a0\ns11,a0", "line 3: unknown state 's11'. Did you mean 's1'"),
        ("s0,a0\ns1,a1", "line 3: the action a1 is not allowed in state s1"),
        ("s0,a0", "reaches s1, but has no action there"),
        ("s0,a0\ns0,a1", "add up to probability 2"),
    ],
)
def test_a_faulty_policy_is_refused(write, rows, message):
    with pytest.raises(rlalgos.InputError, match=message):
        rlalgos.evaluate("three-state", write("p.csv", "state,action\n" + rows))


def test_a_name_like_a_formula_is_saved_as_text_and_read_back(write, tmp_path):
    solution = rlalgos.solve(write("a.csv", HEADER + "=1+1,@go,=1+1,1,1\n=1+1,rest,=1+1,1,0\n"), 0.5)
    write_csv(saved := tmp_path / "saved.csv", solution_rows(solution))
    assert list(csv.reader(saved.read_text().splitlines()))[1][:2] == ["'=1+1", "'@go"]
    assert rlalgos.evaluate(solution.mdp, saved).metrics["solved"] == 1


def test_a_mazes_policy_as_students_type_it(write):
    maze = write("maze.txt", "S#\n.G")
    assert rlalgos.evaluate(maze, write("p.csv", "States,Actions\ns0,D\nS2,>\nS3,stay")).metrics["value"] == -2
    with pytest.raises(rlalgos.InputError, match="line 3: that cell is a wall"):
        rlalgos.evaluate(maze, write("p.csv", "state,action\nS0,down\nS1,left"))


def test_a_policy_as_pandas_writes_it_where_some_state_has_no_action(write):
    model = write("a.csv", HEADER + "0,0,1,1,1\n0,1,1,1,5\n")
    assert rlalgos.evaluate(model, write("p.csv", ",state,action\n0,0,1.0\n1,1,\n"), 1).metrics["value"] == 5
