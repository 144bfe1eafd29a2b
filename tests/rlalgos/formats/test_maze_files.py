import pytest

import rlalgos
from rlalgos import InputError
from tests.support import CASES, learn

DRAWN, TILES = (CASES / "maze.txt").read_text(), (CASES / "dyna.txt").read_text()
AS_SAVED = {
    "trailing spaces": lambda text: text.replace("\n", "   \n"),
    "byte-order mark and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "indented": lambda text: "".join("    " + line for line in text.splitlines(keepends=True)),
    "lower case": str.lower,
    "round posts": lambda text: text.replace("+", "o"),
}


@pytest.mark.parametrize("name", AS_SAVED)
@pytest.mark.parametrize(("text", "length"), [(DRAWN, 4), (TILES, 14)], ids=["drawn", "tiles"])
def test_a_maze_as_people_save_it(write, name, text, length):
    assert rlalgos.solve(write("a.txt", AS_SAVED[name](text))).path_length == length


def test_a_floor_of_spaces_survives_stripping(write):
    stripped = "\n".join(line.rstrip() for line in TILES.replace(".", " ").splitlines()[:5])
    assert rlalgos.solve(write("a.txt", stripped)).path_length == 14


def test_a_moving_ai_map(write):
    path = write("a.map", "type octile\nheight 3\nwidth 3\nmap\n.@.\n.T.\n...\n")
    assert rlalgos.solve(path, start="0,0", goal="0,2").path_length == 6
    with pytest.raises(InputError, match=r"problem\.start=ROW,COLUMN"):
        rlalgos.solve(path)


def test_a_micromouse_maze_has_its_start_and_goal_by_the_rules(write):
    edge, cells, posts = "o---" * 16 + "o", "|" + " " * 63 + "|", "o   " * 16 + "o"
    assert rlalgos.solve(write("a.txt", "\n".join([edge, *[cells, posts] * 15, cells, edge]))).path_length == 14


def test_falling_into_a_hole_does_not_pay(write):
    solution = rlalgos.solve(write("a.txt", "SHG\nFFF"))
    assert (solution.path_length, solution.start_value) == (4, pytest.approx(0.99**3))


def test_the_nearest_of_several_goals(write):
    assert rlalgos.solve(write("a.txt", "G...S.G")).path_length == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S..\n.x.\n..G", "line 2: 'X' in column 2"),
        ("S..\n..\n..G", "line 2: 2 tiles"),
        ("SS.G", "2 start cells"),
        ("\n", "empty"),
        ("S . .\n# ##\n. . G", "line 2: its tiles are not spaced as those of line 1"),
        ("S . .\n#  # #\n. . G", "no path"),
        ("S . .\n# #\n. . G", "line 2: 2 tiles"),
        ("S    \n# # #\n    G", "the spaces may be floor, or just gaps"),
        ("#####\n #S  #\n#####\n#G  #\n#####", "line 2: it is indented more than others"),
        ("S# \n\n #G\n###", "line 2: an empty line may be a row of floor"),
        ("S,.,.\n#,#\nG,.,.", "line 2: 2 tiles, where 3"),
        ("S,n/a,0\n0,1,0\n0,0,G", "line 1: the cell 'N/A' is not one tile"),
        ("S,.,\n#,#,\nG,.,", "no path"),
        ("S,.\n##,.\nG,.", "line 2: the cell '##' is not one tile"),
        ("  S \n  ##\n  G ", "no path.* read as an indent. Use --set problem.spaces=floor"),
        ("10 10\nS000000000\n000000000G", "line 2: its tiles are not spaced as those of line 1"),
        ("0 1 0\n0 0 0", "problem.start=ROW,COLUMN --set problem.goal=ROW,COLUMN. .* 1 is a wall"),
        ("S" + "." * 2000 + "G", "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_maze_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        rlalgos.solve(write("a.txt", text))


def test_an_option_says_that_each_space_is_floor(write):
    assert rlalgos.solve(write("a.txt", "S . .\n# # #\n. . G"), spaces="floor").path_length == 6


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("# # # # #\n# S     #\n# # #   #\n# G     #\n# # # # #", 6),
        ("#####\n\n#S  #\n\n### #\n\n#G  #\n\n#####", 6),
        ("#####\n#S. #\n### #\n#G .#\n#####", 6),
        ('desc = [\n    "SFF",\n    "HHF",\n    "GFF",\n]', 6),
        ("S   G\n\nS = start\n# = wall", 4),
        ("%%%%%\n%P o%\n%%%G%\n%. 1%\n%%%%%", 6),
    ],
    ids=["spaced with a blank floor", "double-spaced", "dots and spaces", "Python", "a corridor", "ghosts"],
)
def test_other_ways_to_type_tiles(write, text, length):
    assert rlalgos.solve(write("a.txt", text)).path_length == length


def test_zeros_with_one_1_in_each_row_are_a_chain_until_they_get_a_goal(write):
    path = write("a.csv", "0,1,0\n0,1,0\n1,0,0")
    assert rlalgos.load(path).is_chain
    assert learn(path, "value-iteration", **{"problem.start": "0,2", "problem.goal": "2,1"}).metrics["value"] == -3
