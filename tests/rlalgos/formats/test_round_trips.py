"""A random problem, written in any form and layout, reads back as itself. The writers are the users' own libraries."""

import csv
import io
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from ruamel.yaml import YAML

import rlalgos
from flows.cli.answers import show_solution
from rlalgos import InputError
from rlalgos.formats.maze_file import maze_text
from rlalgos.problems.maze import Maze, MazeOptions, maze_mdp

NAMES = [
    "new",
    "very old",
    "usé",
    "no",
    "on",
    "a,b",
    'the "best"',
    "x;y",
    "a|b",
    "S",
    "G",
    "type A",
    "s0",
    "öl",
    "done",
]
RNGS = st.integers(0, 2**32).map(np.random.default_rng)
SAVED = st.tuples(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), st.sampled_from(["\n", "\r\n", "\r"]))


def load(suffix, content, discount=None, **options):
    with TemporaryDirectory() as folder:
        (path := Path(folder, f"problem{suffix}")).write_bytes(content)
        return rlalgos.load(path, discount, **options)


def written(write):
    write(stream := io.BytesIO())
    return stream.getvalue()


def encoded(text, saved):
    return text.replace("\n", saved[1]).encode(saved[0])


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    return written(book.save)


@st.composite
def grid_file(draw, rows):
    """The suffix and the bytes of a grid of cells, as a spreadsheet saves it."""
    margin, after = draw(st.integers(0, 1)), draw(st.integers(0, 1))
    above = draw(st.sampled_from([[], [["Plan for March"]], [["Plan for March"], []]]))
    width = max(map(len, rows)) + after
    rows = [[""] * margin + [*row, *[""] * (width - len(row))] for row in [*above, *rows, *[[]] * after]]
    if (separator := draw(st.sampled_from([",", ";", "\t", "|", None]))) is None:
        return ".xlsx", workbook(rows)
    if separator != "," and draw(st.booleans()):
        rows = [[str(cell).replace(".", ",") if isinstance(cell, float) else cell for cell in row] for row in rows]
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    csv.writer(stream := io.StringIO(), delimiter=separator, lineterminator="\n", quoting=quoting).writerows(rows)
    return draw(st.sampled_from([".csv", ".txt", ".tsv"])), encoded(stream.getvalue(), draw(SAVED))


def random_chances(rng, *shape):
    """Sixteenths or full floats, many of them 0."""
    weights = rng.dirichlet(np.full(shape[-1], 0.4), shape[:-1])
    return rng.multinomial(16, weights) / 16 if rng.random() < 0.7 else weights


def dense(mdp, states, actions):
    """The transitions and the rewards as (state, action, next state), in the order of the names given."""
    pair = np.arange(mdp.pairs).repeat(np.diff(mdp.first_outcome))
    place = np.array([states.index(name) for name in mdp.states])
    action = np.array([actions.index(name) for name in mdp.actions])[mdp.pair_action[pair]]
    arrays = np.zeros((2, len(states), len(actions), len(states)))
    arrays[:, place[mdp.pair_state[pair]], action, place[mdp.next_state]] = mdp.probability, mdp.reward
    return arrays


def mdp_file(data, form, rows, arrays):
    frame = pd.DataFrame(rows, columns=["state", "action", "next_state", "probability", "reward"])
    if form == "grid":
        titles = st.sampled_from([str, str.upper, lambda name: f" {name.replace('_', ' ').title()} (a unit) "])
        frame = frame[data.draw(st.permutations([*frame.columns]))].rename(columns=data.draw(titles))
        frame = frame.assign(remark="checked, twice") if data.draw(st.booleans()) else frame
        return data.draw(grid_file([list(frame.columns), *frame.to_numpy().tolist()]))
    if form == "pandas":
        return ".csv", frame.to_csv().encode()
    if form == "R":
        return ".txt", frame.to_csv(sep=" ", index_label=False, quoting=csv.QUOTE_NONNUMERIC).encode()
    if form == "npz":
        return ".npz", written(lambda stream: np.savez(stream, **arrays))
    transitions = {}
    for state, action, following, chance, reward in rows:
        outcome = {"to": following, "p": chance, "reward": reward}
        transitions.setdefault(state, {}).setdefault(action, []).append(outcome)
    return ".yaml", written(lambda stream: YAML().dump({"transitions": transitions}, stream))


@pytest.mark.parametrize(("form", "examples"), [("grid", 150), ("pandas", 20), ("R", 20), ("yaml", 20), ("npz", 20)])
def test_an_mdp(form, examples):
    @settings(max_examples=examples)
    @given(RNGS, st.data())
    def check(rng, data):
        states, actions = (rng.choice(NAMES, rng.integers(1, most), replace=False).tolist() for most in (6, 4))
        allowed = rng.random((len(states), len(actions), 1)) < 0.7
        allowed[:, 0] = True
        chances = random_chances(rng, len(states), len(actions), len(states)) * allowed
        rewards = rng.normal(0, 500, chances.shape).round(2) * (chances > 0)
        rows = [
            [
                states[state],
                actions[action],
                states[to],
                *(float(each[state, action, to]) for each in (chances, rewards)),
            ]
            for state, action, to in rng.permutation(np.argwhere(chances))
        ]
        arrays = {"transitions": chances, "rewards": np.where(allowed, rewards, -np.inf)}
        mdp = load(*mdp_file(data, form, rows, arrays | {"states": states, "actions": actions}), 0.9)
        np.testing.assert_allclose(dense(mdp, states, actions), [chances, rewards], rtol=1e-12)

    check()


def printed_by_r(matrix):
    rows = [f"[{number},] " + " ".join(map(str, row)) for number, row in enumerate(matrix, 1)]
    return "\n".join(["     " + " ".join(f"[,{number + 1}]" for number in range(len(matrix))), *rows])


def r_frame(matrix, names):
    """What R makes of a matrix, with the names that it gives where there are none."""
    rows, columns = (range(1, count + 1) for count in matrix.shape)
    return pd.DataFrame(matrix, [*map(str, rows)], names or [f"V{number}" for number in columns])


def under_p(frame):
    return pd.concat({"p": frame}, axis=1)


UNNAMED = {
    "savetxt": lambda m: written(lambda stream: np.savetxt(stream, m)).decode(),
    "savetxt with commas": lambda m: written(lambda stream: np.savetxt(stream, m, delimiter=", ")).decode(),
    "print": lambda m: np.array2string(m, precision=17, max_line_width=999),
    "repr": lambda m: np.array_repr(m, precision=17, max_line_width=999),
    "to_csv": lambda m: pd.DataFrame(m).to_csv(),
    "to_csv without an index": lambda m: pd.DataFrame(m).to_csv(index=False),
    "to_csv without a header": lambda m: pd.DataFrame(m).to_csv(header=False),
    "to_string": lambda m: pd.DataFrame(m).to_string(float_format=str),
    "write.csv": lambda m: r_frame(m, None).to_csv(quoting=csv.QUOTE_NONNUMERIC),
    "write.csv2": lambda m: r_frame(m, None).to_csv(sep=";", decimal=","),
    "write.table": lambda m: r_frame(m, None).to_csv(sep=" ", index_label=False, quoting=csv.QUOTE_NONNUMERIC),
    "R's print": printed_by_r,
}
NAMED = {
    "to_csv": lambda m, names: pd.DataFrame(m, names, names).rename_axis("from").to_csv(),
    "columns in another order": lambda m, names: pd.DataFrame(m, names, names).iloc[:, ::-1].to_csv(),
    "named axes": lambda m, names: (
        pd.DataFrame(m, names, names).iloc[:, ::-1].rename_axis(index="from", columns="to").pipe(under_p).to_csv()
    ),
    "only the rows": lambda m, names: pd.DataFrame(m, names).to_csv(),
    "only the columns": lambda m, names: pd.DataFrame(m, columns=names).to_csv(index=False),
    "write.csv": lambda m, names: r_frame(m, names).to_csv(quoting=csv.QUOTE_NONNUMERIC),
    "write.table": lambda m, names: pd.DataFrame(m, names, names).to_csv(sep=" ", index_label=False, quoting=2),
    "savetxt": lambda m, names: "# " + pd.DataFrame(m, columns=names).to_csv(index=False, sep=" ", quoting=2),
}


def random_chain(rng):
    names = rng.choice(NAMES, rng.integers(2, 7), replace=False).tolist()
    return random_chances(rng, len(names), len(names)), names


def assert_chain(mdp, matrix, names=None):
    assert list(mdp.states) == (names or list(mdp.states))
    np.testing.assert_allclose(dense(mdp, list(mdp.states), mdp.actions)[0, :, 0], matrix, atol=1e-14)


@settings(max_examples=200)
@given(RNGS, st.sampled_from([*UNNAMED]), st.sampled_from([*NAMED]), SAVED)
def test_a_matrix_as_a_program_writes_it(rng, unnamed, named, saved):
    matrix, names = random_chain(rng)
    assert_chain(load(".txt", encoded(UNNAMED[unnamed](matrix), saved)), matrix)
    assert_chain(load(".csv", encoded(NAMED[named](matrix, names), saved)), matrix, names)


@settings(max_examples=200)
@given(RNGS, st.booleans(), st.booleans(), st.data())
def test_a_matrix_as_a_spreadsheet_saves_it(rng, above, beside, data):
    matrix, names = random_chain(rng)
    zero = data.draw(st.sampled_from([0, ""])) if above and beside else 0
    rows = [[name] * beside + [cell or zero for cell in row] for name, row in zip(names, matrix.tolist(), strict=True)]
    file = data.draw(grid_file([[""] * beside + names] * above + rows))
    assert_chain(load(*file), matrix, names if above or beside else None)


def random_tiles(rng, marks="..#"):
    """A maze with a way from S to G, and its model."""
    tiles = rng.choice([*marks], rng.integers(2, 4 if marks == "#" else 8, 2))
    tiles.flat[rng.choice(tiles.size, 2, replace=False)] = "S", "G"
    maze = Maze(*[tiles != "#"] * 3, tiles == "S", tiles == "G", tiles == "H")
    assume(np.isfinite(maze.shortest_path_length))
    return tiles, maze


def assert_maze(mdp, maze):
    for name in "floor", "starts", "goals", "holes", "moves":
        np.testing.assert_array_equal(getattr(mdp.maze, name), getattr(maze, name), err_msg=name)


@settings(max_examples=200)
@given(RNGS, st.sampled_from([".#", "F#", "01"]), st.data())
def test_a_maze_with_marks_for_its_floor(rng, marks, data):
    tiles, maze = random_tiles(rng, "....##H")
    rows = np.select([tiles == ".", tiles == "#"], [*marks], tiles).tolist()
    if data.draw(st.booleans()):
        assert_maze(load(*data.draw(grid_file(rows))), maze)
        return
    assume((tiles == ".").any())
    gap, indent = data.draw(st.sampled_from(["", " ", "  ", ", "])), data.draw(st.sampled_from(["", "   ", "\t"]))
    text = data.draw(st.sampled_from(["\n", " \n", "\n\n"])).join(indent + gap.join(row) for row in rows)
    assert_maze(load(".txt", encoded(text, data.draw(SAVED))), maze)


@settings(max_examples=60)
@given(RNGS, st.sampled_from(["# SG", "% P."]), st.sampled_from(["", " "]), st.sampled_from(["", "    "]), st.data())
def test_a_walled_maze_with_a_blank_floor(rng, marks, gap, indent, data):
    tiles = np.pad(random_tiles(rng)[0], 1, constant_values="#")
    maze = Maze(*[tiles != "#"] * 3, tiles == "S", tiles == "G", tiles == "H")
    rows = np.select([tiles == mark for mark in "#.SG"], [*marks], "").tolist()
    assert_maze(load(".lay", "\n".join(indent + gap.join(row) for row in rows).encode()), maze)
    assert_maze(load(*data.draw(grid_file([[cell.strip() for cell in row] for row in rows]))), maze)


@settings(max_examples=150)
@given(
    RNGS,
    st.sampled_from([name for name in UNNAMED if name not in ("R's print", "write.csv2", "to_csv without a header")]),
    st.sampled_from([int, float]),
)
def test_a_maze_of_zeros_and_ones_as_a_program_writes_it(rng, writer, kind):
    tiles, maze = random_tiles(rng)
    assume(tiles.shape[1] > 2)  # a header of 0 and 1 could be a row of the maze
    start, goal = (np.argwhere(tiles == mark)[0].tolist() for mark in "SG")
    assert_maze(load(".txt", UNNAMED[writer]((tiles == "#").astype(kind)).encode(), start=start, goal=goal), maze)


@settings(max_examples=60)
@given(RNGS, st.sampled_from(["..#", "#", "....##H", None]))
def test_what_solve_prints_of_a_maze(rng, marks):
    maze = random_tiles(rng, marks)[1] if marks else Maze.generate(rng.integers(2, 8), 0.2, rng.integers(99))
    solution = rlalgos.solve(maze_mdp(maze, MazeOptions(), None))
    with redirect_stdout(io.StringIO()) as output:
        show_solution(solution)
    for text in maze_text(maze, solution.mdp.actions_of(solution.pairs)), output.getvalue():
        assert_maze(load(".txt", text.encode()), maze)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0.5,0.5,0\n0.5,0.5,0", "lines 1 to 2 are 2 rows of up to 3 cells"),
        ("0.2,0.8\n0.9,0.1\n0.5,0.5", "3 rows of up to 2 cells"),
        ("run\n0.9,0.1\n0.5,0.5\n\nrest\n0.8,0.2\n0.4,0.6", "is no square matrix"),
        (",a,b,total\na,0.9,0.1,1\nb,0.5,0.5,1", "2 rows of up to 4 cells, below a, b, total"),
        (",a,b\na,0.9,0.1\nb,0.5,0.5\ntotal,1.4,0.6", "3 rows of up to 3 cells"),
        (",a,b\na,0.9,0.1\nc,0.5,0.5", "the names above the matrix, a, b, are not those beside it, a, c"),
        ("a,a\n0.9,0.1\n0.5,0.5", "two states have the same name"),
        ("0.9,0.1,0\no.5,0.5,0\n0,0,1", "line 2: 'o.5' is not a probability"),
        (",a,b\na,1.1,-0.1\nb,0.5,0.5", "line 2: '-0.1' is not a probability"),
        (",a,b\na,9,1\nb,5,5", "state a: the probabilities add up to 10"),
    ],
)
def test_what_is_nearly_a_matrix_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        load(".csv", text.encode())


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("to b a\nfrom\na 0.1 0.9\nb 0.5 0.5", "a b"),
        ("From,To,b,a\n,a,0.1,0.9\n,b,0.5,0.5", "a b"),
        ("P =\n\n  0.9  0.1\n  0.5  0.5", "0 1"),
        ("Table 1\n\n0.9,0.1\n]\n0.5,0.5", "0 1"),
        ("0,-1\n0.9,0.1\n0.5,0.5", "0 -1"),
        (",0.5,1\n0.5,0.9,0.1\n1,0.5,0.5", "0.5 1"),
        ("state,working,done\nworking,0.9,0.1\ndone,0.5,0.5", "working done"),
    ],
)
def test_the_names_of_a_matrix(text, states):
    assert_chain(load(".csv", text.encode()), [[0.9, 0.1], [0.5, 0.5]], states.split())
