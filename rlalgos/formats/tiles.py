"""Mazes of tiles, in which each cell is one mark. The care here is that no blank opens a path through a wall."""

import csv
import re
import textwrap
from collections.abc import Iterable

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.grid import SEPARATORS
from rlalgos.problems.maze import LONGEST_SIDE, Maze

Lines = dict[int, str]  # by their numbers in the file

ARROWS = "^>V<"  # the path that `solve` prints
WALLS, FLOORS = "#%1", f".F0{ARROWS}"
_FLOAT_BIT = re.compile(r"(?<![\d.])([01])(?:\.0*(?:E[+-]?0+)?|E[+-]?0+)(?=[\s,;|\]\"]|$)")  # as NumPy writes 0 and 1
_ENCLOSURE = re.compile(r"""^\s*(?:ARRAY\()?[\["']+|[\]"']+\)?,?\s*$""")  # as in a list in Python
_SPACES = "Write the floor as dots, or use --set problem.spaces=floor if each space is a floor tile"


def tile_share(lines: Lines) -> tuple[float, float]:
    """The shares of the characters that are symbols of tiles, and that fit a maze of 0 and 1."""
    text = re.sub(rf"""[\s{SEPARATORS}\[\]"']""", "", "\n".join(_plain(lines).values()))
    symbols, bits = (sum(map(text.count, marks)) / max(len(text), 1) for marks in (f"#%.FSGHP{ARROWS}", "01SGH"))
    return symbols, 0.0 if re.search("[.%/]", text) else bits


def parse_tiles(lines: Lines, spaces_are_floor: bool) -> Maze:
    if max(map(len, lines.values())) > 30 * LONGEST_SIDE or len(lines) > 2 * LONGEST_SIDE:
        raise too_large()
    lines = _plain(lines)
    floors = "" if (is_pacman := _has_any(lines, "%") and _has_any(lines, "P")) else FLOORS
    rows = _separated(lines, floors) or _without_layout(lines, floors, spaces_are_floor)
    if is_pacman:
        return _pacman(rows)
    grid = characters(rows, f"{WALLS}{FLOORS}SGH ", LONGEST_SIDE, LONGEST_SIDE)
    floor = ~_any_of(grid, WALLS)
    notes = ("The file was read as a maze in which 1 is a wall, and 0 is floor.",) * bool(_any_of(grid, "01").any())
    return Maze(floor, floor, floor, grid == b"S", grid == b"G", grid == b"H", notes)


def characters(lines: Lines, marks: str, most_rows: int, most_columns: int) -> Array:
    """The characters as (row, column), with spaces after short lines."""
    width = max(map(len, lines.values()))
    if len(lines) > most_rows or width > most_columns:
        raise too_large()
    stranger = re.compile(f"[^{re.escape(marks)}]")
    for number, line in lines.items():
        if found := stranger.search(line):
            known = " ".join(marks.replace(" ", ""))
            raise InputError(f"line {number}: {found[0]!r} in column {found.start() + 1} is none of {known}")
    text = "".join(line.ljust(width) for line in lines.values())
    return np.frombuffer(text.encode(), "S1").reshape(len(lines), width)


def check_widths(lines: Lines, width: int | None = None) -> None:
    """By default, they should all be as wide as the first."""
    width = len(next(iter(lines.values()))) if width is None else width
    for number, line in lines.items():
        if len(line) != width:
            raise InputError(f"line {number}: {len(line)} tiles, where {width} are expected")


def dedented(lines: Lines) -> Lines:
    text = textwrap.dedent("\n".join(line.rstrip() for line in lines.values()))
    return dict(zip(lines, text.split("\n"), strict=True))


def too_large() -> InputError:
    return InputError(f"the maze is larger than {LONGEST_SIDE:,} × {LONGEST_SIDE:,} cells, which is the limit")


def _plain(lines: Lines) -> Lines:
    """In capitals, and without what a program prints around its rows."""
    plain = {number: line.upper() for number, line in lines.items()}
    if _has_any(plain, ["0.", "1.", "E"]):
        plain = {number: _FLOAT_BIT.sub(r"\1", line) for number, line in plain.items()}
    return {number: bare for number, line in plain.items() if (bare := _ENCLOSURE.sub("", line)) or not line}


def _separated(lines: Lines, floors: str) -> Lines | None:
    """The rows of a maze with separators. An empty cell is floor, unless the floor has a mark of its own."""
    filled = {number: line for number, line in lines.items() if line.strip(" ")}
    for separator in SEPARATORS.strip(" "):
        if 2 * sum(separator in line for line in filled.values()) <= len(filled):
            continue
        cells = csv.reader((re.sub("[\"']", "", line) for line in filled.values()), delimiter=separator)
        rows = {number: [cell.strip() or " " for cell in row] for number, row in zip(filled, cells, strict=True)}
        long = [(number, cell) for number, row in rows.items() for cell in row if len(cell) > 1]
        if len(long) >= len(rows):  # whole rows, with a tab before them or a comma after
            continue
        for number, cell in long[:1]:
            raise InputError(f"line {number}: the cell {cell!r} is not one tile")
        joined = dedented({number: "".join(row) for number, row in rows.items()})
        if _has_any(joined, floors):
            joined = {number: row for number, row in joined.items() if row}
            check_widths(
                {number: row.replace(" ", "") for number, row in joined.items()}, max(map(len, joined.values()))
            )
        return joined
    return None


def _without_layout(lines: Lines, floors: str, spaces_are_floor: bool) -> Lines:
    """Without an indent, empty lines, and spaces between the tiles. The spaces that are left are floor."""
    rows = {number: line.strip(" \t,;") for number, line in lines.items() if line.strip(" \t,;")}
    spaced = [number for number, row in rows.items() if len(tiles := row.split()) == len("".join(tiles)) > 1]
    marked, solid = _has_any(rows, floors), not _has_any(rows, " ")
    if spaces_are_floor and not (marked and solid):
        return {number: line.rstrip() for number, line in lines.items()}
    if marked and (solid or len(spaced) == len(rows)):
        check_widths(rows := {number: "".join(row.split()) for number, row in rows.items()})
        return rows
    if marked and 2 * len(spaced) >= len(rows):
        odd = next(number for number in rows if number not in spaced)
        raise InputError(f"line {odd}: its tiles are not spaced as those of line {spaced[0]} are. {_SPACES}")
    return _with_spaces_as_floor({number: line.rstrip("\t,;") for number, line in lines.items()}, rows)


def _with_spaces_as_floor(lines: Lines, rows: Lines) -> Lines:
    """`rows` are the lines that are not blank, stripped. Where a blank may as well be layout, the maze is refused."""
    top, *_, bottom = [*rows.values()] * 2
    walled = all(row[0] in WALLS and row[-1] in WALLS for row in rows.values())
    empty = [number for number, line in lines.items() if not line]
    if empty and not (walled or len(empty) == len(rows) - 1 > 1):
        raise InputError(f"line {empty[0]}: an empty line may be a row of floor, or nothing. {_SPACES}")
    lines = dedented({number: line for number, line in lines.items() if number in rows or (line and not walled)})
    if walled and len({*map(len, rows.values())}) == 1 and not (top + bottom).strip(WALLS):
        for number in [number for number in rows if lines[number] != rows[number]][:1]:
            raise InputError(f"line {number}: it is indented more than others, so the walls do not line up. {_SPACES}")
    if not any(line[1::2].strip() for line in lines.values()) and _has_any(lines, ["# #", "% %", "1 1"]):
        if not walled or top[::2].strip(WALLS):
            raise InputError(f"the spaces may be floor, or just gaps between the tiles. {_SPACES}")
        return {number: line[::2] for number, line in lines.items()}
    return lines


def _pacman(rows: Lines) -> Maze:
    """A dot is a goal, and here G is a ghost and O a capsule."""
    grid = characters(rows, "%P.OG1234 ", LONGEST_SIDE, LONGEST_SIDE)
    floor, goals = grid != b"%", grid == b"."
    notes = ["The episode ends at the first dot that Pacman reaches."] * int(goals.sum() > 1)
    notes += ["The ghosts and capsules were read as floor."] * int(_any_of(grid, "OG1234").any())
    return Maze(floor, floor, floor, grid == b"P", goals, np.zeros_like(floor), tuple(notes))


def _has_any(lines: Lines, marks: Iterable[str]) -> bool:
    return any(mark in line for line in lines.values() for mark in marks)


def _any_of(grid: Array, marks: str) -> Array:
    return np.isin(grid, [mark.encode() for mark in marks])
