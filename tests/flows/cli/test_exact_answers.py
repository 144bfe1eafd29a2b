"""`solve` on the models that strain it, and over a grid."""

import csv
import json
import re
from fractions import Fraction

import pytest
from PIL import Image

from tests.support import CASES, HEADER

EXPECTED = json.loads((CASES / "exact" / "expected.json").read_text())
MACHINE = CASES / "exact" / "replacement.csv"


@pytest.mark.parametrize("name", EXPECTED)
def test_solve_gives_the_exact_answer(command, name):
    case = EXPECTED[name]
    arguments = "solve", CASES / "exact" / name.split(",")[0], *(f"--set={each}" for each in case.get("set", []))
    if "refused" in case:
        assert case["refused"] in command(*arguments, status=2).err
        return
    answer = json.loads(command(*arguments, "--json").out)
    assert case.get("policy", {}).items() <= answer["policy"].items()
    for state, value in case.get("values", {}).items():
        digits = 5e-7 if name.startswith("replacement") else 0  # the others are exact
        assert abs(Fraction(answer["values"][state]) - Fraction(str(value))) <= answer["error_bound"] + digits
        assert answer["error_bound"] < 2e-9 * value
    for column in case.keys() & {"long_run", "stationary"}:
        assert {state: answer["chain"][column][state] for state in case[column]} == pytest.approx(
            case[column], abs=1e-9
        )


def test_the_printed_bound_is_never_rounded_down(command):
    for discount in 0.5, 0.6, 0.7, 0.8, 0.9:
        arguments = "solve", "three-state", f"--set=discount={discount}"
        printed = float(re.search(r"within (\S+) of", command(*arguments).out)[1])
        assert printed / 1.1 <= json.loads(command(*arguments, "--json").out)["error_bound"] <= printed


def test_without_a_proof_solve_says_so_and_fails(command, write, monkeypatch):
    monkeypatch.setattr("rlalgos.planning.undiscounted.rational.MOST_WORK", 0)
    path = write("even.csv", HEADER + "a,on,b,1,3\nb,on,a,1,-3\nb,stop,end,1,0\n")
    output = command("solve", path, "--set=discount=1", status=1).out
    assert ("could not prove" in output, "within" in output) == (True, False)


def test_a_horizons_table_and_picture_show_the_steps_left(command, tmp_path):
    output = command("solve", MACHINE, "--set=problem.horizon=12", "--output=a.png").out
    assert re.search(r"bad +12 to 3 +replace +10946.62\nbad +2 to 1 +keep\n", output)
    assert "Cost from the start: 6748.724, at discount 1, with 12 steps left." in output
    colours = {colour[:3] for count, colour in Image.open(tmp_path / "a.png").getcolors(10**6) if count > 5000}
    assert colours == {(255, 255, 255), (0x00, 0x72, 0xB2), (0xD5, 0x5E, 0x00)}


def test_a_grid_finds_where_the_policy_changes(command, tmp_path):
    output = command("solve", "three-state", "--grid=discount=0.99,0.9,0.5", "--output=a.csv").out
    assert "At discount=0.947633 the policy changes: s1 from a0 to a2" in output
    _, *rows = csv.reader((tmp_path / "a.csv").read_text().splitlines())
    assert [float(row[1]) for row in rows[:2]] == pytest.approx([7 / (1 - 0.7 * 0.5), 7 / (1 - 0.7 * 0.9)])


def test_a_grid_finds_each_change_between_two_points_and_none_at_a_tie(command, write, tmp_path):
    rewards = "{'a': 0, 'same': 0, 'b': price - 1, 'c': 2 * price - 3.5}"
    write(
        "shop.py",
        f"""
import rlalgos
def problem(price, unused=0):
    return rlalgos.from_function(0, lambda _: {{a: [(1, 0, r, True)] for a, r in {rewards}.items()}})
""",
    )
    grid = "--grid=problem.price=0,9.0", "--grid=problem.unused=x,y"
    changes = json.loads(command("solve", "shop.py", *grid, "--json", "--output=a.png").out)["changes"]
    assert [(each["at"], each["states"]["0"]) for each in changes] == [(1, ["a", "b"]), (2.5, ["b", "c"])] * 2
    assert (tmp_path / "a.png").exists()
    assert "From problem.price=2 to 3 the" in command("solve", "shop.py", "--grid=problem.price=2,9").out
