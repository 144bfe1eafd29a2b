"""Mazes as text: tiles, walls drawn between cells, and MovingAI maps."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.text import decoded, read_bytes
from rlalgos.problems.maze import LONGEST_SIDE, Maze

LARGEST_MAZE_FILE = 2**26


def read_maze(path: Path) -> Maze:
    text = decoded(read_bytes(path, LARGEST_MAZE_FILE)).replace("\N{NO-BREAK SPACE}", " ")
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    if not lines:
        raise InputError("the file is empty")
    above = next(index for index, line in enumerate(lines) if line)
    lines = lines[above:]
    if lines[0].lower().startswith("type"):
        return _moving_ai(lines, above)
    return _drawn(lines, above) if lines[0].lstrip()[0] in "+o" else _tiles(lines, above)


def maze_text(maze: Maze, actions: Array) -> str:
    """The maze as a file would have it, with arrows along a policy's path."""
    cells = np.where(maze.floor, " ", "#")
    for state in maze.path(actions):
        cells.flat[maze.cells[state]] = "^>v<"[actions[state]]
    cells = np.select([maze.starts, maze.goals, maze.holes], [*"SGH"], cells)
    if (maze.open_right == maze.floor).all() and (maze.open_down == maze.floor).all():
        return "\n".join(" ".join(row) for row in np.where(cells == " ", ".", cells))
    lines = ["+" + "---+" * cells.shape[1]]
    for row, right, down in zip(cells, maze.open_right, maze.open_down, strict=True):
        lines.append("|" + "".join(f" {cell} {' ' if gap else '|'}" for cell, gap in zip(row, right, strict=True)))
        lines.append("+" + "".join("   +" if gap else "---+" for gap in down))
    return "\n".join(lines)


def _tiles(lines: list[str], above: int) -> Maze:
    # Where dots draw the floor, spaces are just indentation, and a short row is a mistake.
    if any(mark in line for line in lines for mark in ".Ff") and not any(" " in line.lstrip() for line in lines):
        lines = textwrap.dedent("\n".join(lines)).split("\n")
        _check_widths(lines, above, len(lines[0]))
    grid = _grid([line.upper() for line in lines], above, "#. SGFH", LONGEST_SIDE, LONGEST_SIDE)
    floor = grid != b"#"
    return Maze(floor, floor, floor, grid == b"S", grid == b"G", grid == b"H")


def _moving_ai(lines: list[str], above: int) -> Maze:
    header = re.fullmatch(r"type\s+\w+\nheight\s+(\d+)\nwidth\s+(\d+)\nmap", "\n".join(lines[:4]), re.IGNORECASE)
    if not header:
        raise InputError("a MovingAI map begins with four lines: type, height, width and map")
    if len(lines) - 4 != int(header[1]) or len(lines) == 4:
        raise InputError(f"the height is {header[1]}, but there are {len(lines) - 4} rows")
    _check_widths(lines[4:], above + 4, int(header[2]))
    floor = np.isin(_grid(lines[4:], above + 4, ".GS@OTW", LONGEST_SIDE, LONGEST_SIDE), [b".", b"G", b"S"])
    return Maze(floor, floor, floor, *np.zeros((3, *floor.shape), bool))


def _drawn(lines: list[str], above: int) -> Maze:
    lines = textwrap.dedent("\n".join(lines)).upper().replace("O", "+").split("\n")
    grid = _grid(lines, above, "+-|. SGH", 2 * LONGEST_SIDE + 1, 8 * LONGEST_SIDE + 1)
    pitch = int(np.gcd.reduce((grid == b"+").any(axis=0).nonzero()[0]))
    if (
        len(grid) % 2 == 0
        or len(grid) < 3
        or pitch < 2
        or grid.shape[1] != len(lines[0])
        or (len(lines[0]) - 1) % pitch
    ):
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
            f"line {above + row + 1}: the {grid[row, column].decode()} in column {column + 1} is out of line"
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


def _check_widths(lines: list[str], above: int, width: int) -> None:
    for number, line in enumerate(lines, above + 1):
        if len(line) != width:
            raise InputError(f"line {number}: {len(line)} tiles, where {width} are expected")


def _grid(lines: list[str], above: int, marks: str, most_rows: int, most_columns: int) -> Array:
    """The characters as (row, column), with spaces after short lines."""
    width = max(map(len, lines))
    if len(lines) > most_rows or width > most_columns:
        raise InputError(f"the maze is larger than {LONGEST_SIDE:,} × {LONGEST_SIDE:,} cells, which is the limit")
    stranger = re.compile(f"[^{re.escape(marks)}]")
    for number, line in enumerate(lines, above + 1):
        if found := stranger.search(line):
            known = " ".join(marks.replace(" ", ""))
            raise InputError(f"line {number}: {found[0]!r} in column {found.start() + 1} is none of {known}")
    return np.frombuffer("".join(line.ljust(width) for line in lines).encode(), "S1").reshape(len(lines), width)
