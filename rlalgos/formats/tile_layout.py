"""From the lines of a tile maze to rows with one mark for each cell, so that no blank opens a path through a wall."""

import csv
import re
import textwrap
from collections.abc import Iterable

from rlalgos.errors import InputError
from rlalgos.formats.cells import is_numbering
from rlalgos.formats.grid import SEPARATORS

Lines = dict[int, str]  # by their numbers in the file

WALLS = "#%1"
IF_FLOOR = "--set problem.spaces=floor if each space is a floor tile"
_FIX = f"Write the floor as dots, or use {IF_FLOOR}"
_FLOAT_BIT = re.compile(r"(?<![\d.])([01])(?:\.0*(?:E[+-]?0+)?|E[+-]?0+)(?=[\s,;|\]\"]|$)")
_ENCLOSURE = re.compile(r"""^\s*(?:ARRAY\()?[\["']+|[\]"']{1,3}\)?,?\s*$""")
_WORD = re.compile(f'[^{SEPARATORS}"]+')


def plain(lines: Lines) -> Lines:
    """In capitals, and without what Python, NumPy, pandas and R add: brackets, decimals, and numbered rows."""
    lines = {number: line.upper() for number, line in lines.items()}
    if len(top := _WORD.findall(lines[min(lines)])) > 2 and is_numbering(top) and len(lines) > 1:
        del lines[min(lines)]
        if all(len(_WORD.findall(line)) > len(top) for line in lines.values()):
            lines = {number: _WORD.sub("", line, count=1) for number, line in lines.items()}
    if has_any(lines, ["0.", "1.", "E"]):
        lines = {number: _FLOAT_BIT.sub(r"\1", line) for number, line in lines.items()}
    return {number: bare for number, line in lines.items() if (bare := _ENCLOSURE.sub("", line)) or not line}


def separated_rows(lines: Lines, floors: str) -> Lines | None:
    """None unless there are separators. An empty cell is floor, unless one of `floors` marks the floor."""
    filled = {number: re.sub("[\"']", "", line) for number, line in lines.items() if line.strip(" ")}
    common = [mark for mark in SEPARATORS.strip(" ") if 2 * sum(mark in line for line in filled.values()) > len(filled)]
    if not common:
        return None
    separator = max(common, key=lambda mark: any(mark in line.strip() for line in filled.values()))  # not an indent
    cells = csv.reader(filled.values(), delimiter=separator)
    rows = {number: [cell.strip() or " " for cell in row] for number, row in zip(filled, cells, strict=True)}
    if long := [(number, cell) for number, row in rows.items() for cell in row if len(cell) > 1]:
        if len(long) >= len(rows):  # whole rows, with a tab before them or a comma after
            return None
        raise InputError(f"line {long[0][0]}: the cell {long[0][1]!r} is not one tile")
    joined = dedented({number: "".join(row) for number, row in rows.items()})
    if has_any(joined, floors):
        joined = {number: row for number, row in joined.items() if row}
        check_widths({number: row.replace(" ", "") for number, row in joined.items()}, max(map(len, joined.values())))
    return joined


def typed_rows(lines: Lines, floors: str, spaces_are_floor: bool) -> Lines:
    """Without an indent, empty lines, and gaps between the tiles. The spaces that are left are floor."""
    rows = {number: row for number, line in lines.items() if (row := line.strip(" \t,;"))}
    spaced = [number for number, row in rows.items() if len(tiles := row.split()) == len("".join(tiles)) > 1]
    marked, solid = has_any(rows, floors), not has_any(rows, " ")
    if spaces_are_floor and not (marked and solid):
        return {number: line.rstrip() for number, line in lines.items()}
    if marked and (solid or len(spaced) == len(rows)):
        check_widths(rows := {number: "".join(row.split()) for number, row in rows.items()})
        return rows
    if marked and (2 * len(spaced) >= len(rows) or has_any(rows, "0")):
        first = next(iter(rows))
        odd = next((n for n in rows if (n in spaced, " " in rows[n]) != (first in spaced, " " in rows[first])), first)
        raise InputError(f"line {odd}: its tiles are not spaced as those of line {first} are. {_FIX}")
    return _with_blank_floor({number: line.rstrip("\t,;") for number, line in lines.items()}, rows)


def _with_blank_floor(lines: Lines, rows: Lines) -> Lines:
    """`rows` are the lines that are not blank, stripped. Where a blank may as well be layout, the maze is refused."""
    top, bottom = rows[min(rows)], rows[max(rows)]
    walled = all(row[0] in WALLS and row[-1] in WALLS for row in rows.values())
    empty = [number for number, line in lines.items() if not line]
    is_double_spaced = len(empty) == len(rows) - 1 > 1
    if empty and not (walled or is_double_spaced):
        raise InputError(f"line {empty[0]}: an empty line may be a row of floor, or nothing. {_FIX}")
    lines = dedented({number: line for number, line in lines.items() if number in rows or (line and not walled)})
    is_box = walled and len({*map(len, rows.values())}) == 1 and not (top + bottom).strip(WALLS)
    if is_box and (shifted := [number for number in rows if lines[number] != rows[number]]):
        raise InputError(f"line {shifted[0]}: it is indented more than others, so the walls do not line up. {_FIX}")
    has_gaps = has_any(lines, [f"{wall} {wall}" for wall in WALLS])
    if not has_gaps or any(line[1::2].strip() for line in lines.values()):
        return lines
    if not walled or top[::2].strip(WALLS):
        raise InputError(f"the spaces may be floor, or just gaps between the tiles. {_FIX}")
    return {number: line[::2] for number, line in lines.items()}


def check_widths(lines: Lines, width: int | None = None) -> None:
    """By default, they should all be as wide as the first."""
    width = len(lines[min(lines)]) if width is None else width
    for number, line in lines.items():
        if len(line) != width:
            raise InputError(f"line {number}: {len(line)} tiles, where {width} are expected")


def dedented(lines: Lines) -> Lines:
    text = textwrap.dedent("\n".join(line.rstrip() for line in lines.values()))
    return dict(zip(lines, text.split("\n"), strict=True))


def has_any(lines: Lines, marks: Iterable[str]) -> bool:
    return any(mark in line for line in lines.values() for mark in marks)
