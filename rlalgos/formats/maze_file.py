"""Mazes as text: tiles, walls drawn between cells, and MovingAI maps."""

import re
from dataclasses import replace
from itertools import islice
from typing import Literal

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.grid import HEAD_ROWS, SEPARATORS, Sheet
from rlalgos.formats.tile_layout import Lines, check_widths, dedented, plain
from rlalgos.formats.tiles import ARROWS, characters, parse_tiles, tile_shares
from rlalgos.problems.maze import LONGEST_SIDE, Maze, MazeOptions

LARGEST_MAZE_FILE = 2**26
_MOVING_AI = re.compile(r"type\s+\w+\s*", re.IGNORECASE)
_POSTS = re.compile(r"\s*[+oO][-+oO.\s]*")
_BLANK = SEPARATORS + '"'
_TITLE = re.compile(rf"[{_BLANK}]*(?:# ?|// ?)?[sgfh]*[^\W\dsgfh_](?!.*\[.)", re.IGNORECASE)  # begins with a word


class MazeFileOptions(MazeOptions):
    spaces: Literal["floor"] | None = None
    """With floor, each space of a tile maze is a floor tile, also where it seems to be an indent or a gap."""
    sheet: str | None = None
    """The sheet to read, in a workbook with several problems."""


def maze_kind(sheet: Sheet) -> Literal["marks", "bits"] | None:
    """Whether it begins like a maze. One of `bits` is mostly 0 and 1, and so may be a matrix as well."""
    head = dict(islice(_numbered(sheet.text[: 2**18]).items(), HEAD_ROWS))
    if _is_moving_ai(head):
        return "marks"
    if not (lines := _without_prose(head)):
        return None
    symbols, bits = tile_shares(lines)
    if _POSTS.fullmatch(first := lines[min(lines)]) or symbols > 0.6:
        return "marks"
    cells = re.findall(f"[^{_BLANK}]+", " ".join(lines.values()).upper())
    if {"S", "G"} <= {*cells} and sum(map(cells.count, "01SGH")) > 0.8 * len(cells):  # whatever a faulty cell holds
        return "bits"
    # A table of small numbers has its titles in its first line, or above its cells.
    top = dict(islice(plain(lines).items(), 1))
    above, below = ([*filter(None, re.split('[\t;|,"]', line))] for line in (head.get(min(lines) - 1, ""), first))
    has_titles = not top or tile_shares(top)[1] < 0.6 or len(above) == len(below) > 1
    return "bits" if bits > 0.6 and not has_titles else None


def parse_maze(sheet: Sheet, spaces_are_floor: bool = False) -> Maze:
    if len(sheet.text) > LARGEST_MAZE_FILE:
        raise InputError(f"the limit for a maze's file is {LARGEST_MAZE_FILE // 2**20} MB")
    if _is_moving_ai(every := _trimmed(_numbered(sheet.text))):
        return _moving_ai(every)
    if not (lines := _without_prose(every)):
        raise InputError("there is no maze")
    maze = _drawn(lines) if _POSTS.fullmatch(lines[min(lines)]) else parse_tiles(lines, spaces_are_floor)
    around = [] if lines == every else [f"The maze is lines {min(lines)} to {max(lines)}. The rest was ignored."]
    return replace(maze, notes=(*sheet.notes, *around, *maze.notes))


def maze_text(maze: Maze, actions: Array) -> str:
    """The maze as a file would have it, with arrows along a policy's path."""
    cells = np.where(maze.floor, " ", "#")
    for state in maze.path(actions):
        cells.flat[maze.cells[state]] = "^>v<"[actions[state]]
    cells = np.select([maze.starts, maze.goals, maze.holes], [*"SGH"], cells)
    if (maze.open_right == maze.floor).all() and (maze.open_down == maze.floor).all():
        gap = " " if np.isin(cells, [*" ^>v<"]).any() else ""  # with no mark for the floor, gaps would read as floor
        return "\n".join(gap.join(row) for row in np.where(cells == " ", ".", cells))
    lines = ["+" + "---+" * cells.shape[1]]
    for row, right, down in zip(cells, maze.open_right, maze.open_down, strict=True):
        lines.append("|" + "".join(f" {cell} {' ' if gap else '|'}" for cell, gap in zip(row, right, strict=True)))
        lines.append("+" + "".join("   +" if gap else "---+" for gap in down))
    return "\n".join(lines)


def _numbered(text: bytes) -> Lines:
    return dict(enumerate(text.decode(errors="ignore").replace("\N{NO-BREAK SPACE}", " ").splitlines(), 1))


def _trimmed(lines: Lines) -> Lines:
    """Without the blank lines at either end."""
    filled = [number for number, line in lines.items() if line.strip(_BLANK)]
    return {number: line for number, line in lines.items() if filled and filled[0] <= number <= filled[-1]}


def _has_words(line: str) -> bool:
    """Whether it has more letters than a row with a typo would."""
    return len({*filter(str.isalpha, line.lower())} - {*"sgfh"}) > 2 or line.startswith("sep=")


def _without_prose(lines: Lines) -> Lines:
    """A title may stand above a maze. Any text may follow an empty line, as in what `solve` prints."""
    kept: Lines = {}
    for number, line in lines.items():
        if kept and not lines[number - 1].strip(_BLANK) and _has_words(line):
            break
        if kept or (line.strip(_BLANK) and not (_TITLE.match(line) and _has_words(line))):
            kept[number] = line
    return _trimmed(kept)


def _is_moving_ai(lines: Lines) -> bool:
    return bool(_MOVING_AI.fullmatch(next((line for line in lines.values() if line.strip()), "")))


def _moving_ai(lines: Lines) -> Maze:
    top = "\n".join(line.strip() for line in islice(lines.values(), 4))
    rows = {number: line.rstrip() for number, line in islice(lines.items(), 4, None)}
    if not (header := re.fullmatch(r"type\s+\w+\nheight\s+(\d+)\nwidth\s+(\d+)\nmap", top, re.IGNORECASE)):
        raise InputError("a MovingAI map begins with four lines: type, height, width and map")
    if len(rows) != int(header[1]) or not rows:
        raise InputError(f"the height is {header[1]}, but there are {len(rows)} rows")
    check_widths(rows, int(header[2]))
    floor = np.isin(characters(rows, ".GS@OTW", LONGEST_SIDE, LONGEST_SIDE), [b".", b"G", b"S"])
    nowhere = np.zeros_like(floor)
    return Maze(floor, floor, floor, nowhere, nowhere, nowhere)


def _drawn(lines: Lines) -> Maze:
    lines = dedented({number: line.upper().replace("O", "+") for number, line in lines.items()})
    grid = characters(lines, f"+-|. SGH{ARROWS}", 2 * LONGEST_SIDE + 1, 8 * LONGEST_SIDE + 1)
    width = len(lines[min(lines)])
    pitch = int(np.gcd.reduce((grid == b"+").any(axis=0).nonzero()[0]))
    if len(grid) % 2 == 0 or len(grid) < 3 or pitch < 2 or grid.shape[1] != width or (width - 1) % pitch:
        raise InputError("rows of posts and rows of cells should take turns, with the posts evenly spaced in full rows")
    on_post_row, on_post_column = (np.arange(len(grid))[:, None] % 2 == 0, np.arange(grid.shape[1]) % pitch == 0)
    misplaced = (
        (np.isin(grid, [b"+", b"-"]) & ~on_post_row)
        | ((grid == b"|") & ~on_post_column)
        | (np.isin(grid, [b"S", b"G", b"H"]) & (on_post_row | on_post_column))
    )
    if misplaced.any():
        row, column = np.argwhere(misplaced)[0]
        raise InputError(
            f"line {min(lines) + row}: the {grid[row, column].decode()} in column {column + 1} is out of line"
        )

    def marked(rows: Array, mark: bytes) -> Array:
        return np.asarray((rows[:, 1:].reshape(len(rows), -1, pitch)[..., :-1] == mark).any(axis=2))

    cells = grid[1::2]
    starts, goals, holes = (marked(cells, mark) for mark in (b"S", b"G", b"H"))
    maze = Maze(np.ones_like(starts), cells[:, pitch::pitch] != b"|", ~marked(grid[2::2], b"-"), starts, goals, holes)
    if starts.shape == (16, 16) and not (starts | goals).any():  # the micromouse rules fix both
        rows, columns = np.indices(starts.shape)
        centre = (abs(rows - 7.5) < 1) & (abs(columns - 7.5) < 1)
        return replace(maze, starts=(rows == 15) & (columns == 0), goals=centre)
    return maze
