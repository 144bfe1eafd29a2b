"""Mazes of tiles, in which each cell is one mark: our own, FrozenLake's, 0 and 1, and Pacman's."""

import re

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.grid import SEPARATORS
from rlalgos.formats.tile_layout import IF_FLOOR, WALLS, Lines, has_any, plain, separated_rows, typed_rows
from rlalgos.problems.maze import LONGEST_SIDE, Maze

ARROWS = "^>V<"  # the path that `solve` prints
FLOORS = f".F0{ARROWS}"
_WIDEST_CELL = 30  # characters, as numpy.savetxt writes a 0
_TOO_LARGE = f"the maze is larger than {LONGEST_SIDE:,} × {LONGEST_SIDE:,} cells, which is the limit"


def tile_shares(lines: Lines) -> tuple[float, float]:
    """The shares of the characters that are symbols of tiles, and that fit a maze of 0 and 1."""
    text = re.sub(rf"""[\s{SEPARATORS}\[\]"']""", "", "".join(plain(lines).values()))
    symbols, bits = (sum(map(text.count, marks)) / max(len(text), 1) for marks in (f"#%.FSGHP{ARROWS}", "01SGH"))
    return symbols, 0.0 if re.search("[.%/]", text) else bits


def parse_tiles(lines: Lines, spaces_are_floor: bool) -> Maze:
    if max(map(len, lines.values())) > _WIDEST_CELL * LONGEST_SIDE or len(lines) > 2 * LONGEST_SIDE:
        raise InputError(_TOO_LARGE)
    lines = plain(lines)
    is_pacman = has_any(lines, "%") and has_any(lines, "P")
    floors = "" if is_pacman else FLOORS
    rows = separated_rows(lines, floors) or typed_rows(lines, floors, spaces_are_floor)
    if is_pacman:
        return _pacman(rows)
    grid = characters(rows, f"{WALLS}{FLOORS}SGH ", LONGEST_SIDE, LONGEST_SIDE)
    floor, notes = ~_any_of(grid, WALLS), []
    if has_any(rows, "01"):
        notes.append("The file was read as a maze in which 1 is a wall, and 0 is floor.")
    was_indented = all(line[:1] in ("", " ") for line in lines.values()) and not spaces_are_floor
    if was_indented and floor[:, 0].any() and not has_any(rows, FLOORS):
        notes.append(f"The spaces that begin every line were read as an indent. Use {IF_FLOOR}.")
    return Maze(floor, floor, floor, grid == b"S", grid == b"G", grid == b"H", tuple(notes))


def characters(lines: Lines, marks: str, most_rows: int, most_columns: int) -> Array:
    """The characters as (row, column), with spaces after short lines."""
    width = max(map(len, lines.values()))
    if len(lines) > most_rows or width > most_columns:
        raise InputError(_TOO_LARGE)
    stranger = re.compile(f"[^{re.escape(marks)}]")
    for number, line in lines.items():
        if found := stranger.search(line):
            known = " ".join(marks.replace(" ", ""))
            raise InputError(f"line {number}: {found[0]!r} in column {found.start() + 1} is none of {known}")
    text = "".join(line.ljust(width) for line in lines.values())
    return np.frombuffer(text.encode(), "S1").reshape(len(lines), width)


def _pacman(rows: Lines) -> Maze:
    """A dot is a goal, and here G is a ghost and O a capsule."""
    grid = characters(rows, "%P.OG1234 ", LONGEST_SIDE, LONGEST_SIDE)
    floor, goals, notes = grid != b"%", grid == b".", []
    if goals.sum() > 1:
        notes.append("The episode ends at the first dot that Pacman reaches.")
    if has_any(rows, "OG1234"):
        notes.append("The ghosts and capsules were read as floor.")
    return Maze(floor, floor, floor, grid == b"P", goals, np.zeros_like(floor), tuple(notes))


def _any_of(grid: Array, marks: str) -> Array:
    return np.isin(grid, [mark.encode() for mark in marks])
