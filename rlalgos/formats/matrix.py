"""A Markov chain as a square matrix. The states' names may stand above it, beside it, or both."""

import math
import re
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed
from rlalgos.formats.cells import decimals_of, is_numbering, name_of, number_of
from rlalgos.formats.grid import Grid, Row, Sheet
from rlalgos.formats.mdp_arrays import chain_file
from rlalgos.formats.model import MdpFile

LARGEST_MATRIX = 2**25  # bytes
SAMPLE = 20  # cells, to tell a row of numbers
_BRACKETS = re.compile(r"^(?:array\()?\[+,?|,?\]{1,2}\)?,?$")  # as NumPy and R print a matrix
_HEADER = "table with a header of state, action, next_state, probability and reward"
_NOTHING = f"there is no {_HEADER}, no square matrix of probabilities, and no maze"


@dataclass(frozen=True)
class _Square:
    above: list[Row]  # all that stands above it
    beside: list[str]  # the names of its rows, if they have any
    rows: list[Row]
    numbers: Array

    @property
    def fit(self) -> float:
        """The share of its rows or of its columns that add up to 1."""
        return max(float(np.mean(abs(self.numbers.sum(axis) - 1) < 0.05)) for axis in (0, 1))


def matrix_states(sheet: Sheet) -> list[str] | None:
    """The names of the states, or none if it has none. None unless it is a square whose rows add up to 1."""
    try:
        square = _find_square(sheet)
        return _states(square)[0] if square.fit == 1 else None
    except InputError:
        return None


def parse_matrix(sheet: Sheet) -> MdpFile:
    square = _find_square(sheet)
    if (faulty := ~(square.numbers >= 0)).any():
        row, column = np.argwhere(faulty)[0]
        raise InputError(f"line {square.rows[row].line}: {square.rows[row].cells[column]!r} is not a probability")
    names, columns = _states(square)
    chain = chain_file(square.numbers[:, columns], names or None)
    typed = zip(chain.rows.state.tolist(), columns[chain.rows.next_state].tolist(), strict=True)
    decimals = np.array([decimals_of(square.rows[row].cells[column]) for row, column in typed], np.int32)
    return replace(chain, rows=replace(chain.rows, decimals=decimals))


def _find_square(sheet: Sheet) -> _Square:
    """Names may be numbers too, and an empty cell may be a margin or a zero. So each way to cut it out is tried."""
    grid = max(sheet.grids, key=_numbers_in_head)
    if not _numbers_in_head(grid)[0]:
        raise InputError(_NOTHING)
    if len(grid.text) > LARGEST_MATRIX:
        raise InputError(f"there is no header of a table, and the limit for a matrix is {LARGEST_MATRIX // 2**20} MB")
    above, block = _block([Row(line, cells) for line, raw in grid.rows() if any(cells := _cleaned(raw, grid))])
    margin = min(next(index for index, cell in enumerate(row.cells) if cell) for row in block)
    top = [*filter(None, block[0].cells)]
    tops = [0, 1] if _are_names(top[1:] if math.isnan(_number(top[0])) else top) or not block[0].cells[margin] else [0]
    cuts = product(tops, [False, True], [margin, 0] if margin else [0])
    squares = (_cut(above + block[:skip], block[skip:], left, named) for skip, named, left in cuts)
    if best := max(filter(None, squares), key=lambda square: square.fit, default=None):
        return best
    width = max(sum(map(bool, row.cells)) for row in block)
    below = f", below {listed([*filter(None, above[-1].cells)])}" if above else ""
    raise InputError(
        f"lines {block[0].line} to {block[-1].line} are {len(block)} rows of up to {width} cells{below}. "
        f"That is no square matrix, and there is no {_HEADER}"
    )


def _block(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows above the numbers, and the rows of numbers. Any below them are footnotes."""
    numeric = [index for index, row in enumerate(rows) if _is_numeric(row.cells)]
    if not numeric:
        raise InputError(_NOTHING)
    first = numeric[1] if len(numeric) > 2 and _is_title(rows, *numeric[:2]) else numeric[0]
    return rows[:first], rows[first : numeric[-1] + 1]


def _is_title(rows: list[Row], first: int, second: int) -> bool:
    """Such as `Table 1`. A row of names or an empty line keeps it from the matrix."""
    apart = second > first + 1 or rows[second].line > rows[first].line + 1
    return apart and sum(map(bool, rows[first].cells)) < sum(map(bool, rows[second].cells))


def _cut(above: list[Row], rows: list[Row], left: int, named: bool) -> _Square | None:
    """The square that begins in column `left`, or just after it if that holds names. None if the rows are not one."""
    size, start = len(rows), left + named
    if size < 2 or all(len(row.cells) < start + size for row in rows):
        return None
    first = ["".join(row.cells[left : left + 1]) for row in rows]
    repeats = bool(above) and first == [*filter(None, above[-1].cells)][-size:]
    first_column_fits = (
        (repeats or _are_names(first)) if named else not all(math.isnan(_number(cell)) for cell in first)
    )
    if not first_column_fits or any(any(row.cells[start + size :]) for row in rows):
        return None
    cells = [Row(row.line, (row.cells[start:] + [""] * size)[:size]) for row in rows]
    return _Square(above, first if named else [], cells, np.array([[*map(_number, row.cells)] for row in cells]))


def _are_names(cells: list[str]) -> bool:
    """Whether they cannot be a row or a column of the matrix itself, or else count up."""
    return all(cells) and (is_numbering(cells) or not all(0 <= _number(cell) <= 1 for cell in cells))


def _states(square: _Square) -> tuple[list[str], Array]:
    """The names, and the column of each. Names that R or pandas made up give way to those on the other side."""
    above, beside, columns = _names_above(square), square.beside, np.arange(len(square.rows))
    if not (above and beside):
        return above or beside, columns
    for key in str, _plain_name:
        column_of = {key(name): column for column, name in enumerate(above)}
        if column_of.keys() == {*map(key, beside)} and len(column_of) == len(columns):
            return beside, np.array([column_of[key(name)] for name in beside])
    if is_numbering(above) or is_numbering(beside):
        return beside if is_numbering(above) else above, columns
    raise InputError(f"the names above the matrix, {listed(above)}, are not those beside it, {listed(beside)}")


def _names_above(square: _Square) -> list[str]:
    """Of any row that repeats a name beside the matrix, or else of the row just above it. A corner's are left out."""
    size, beside = len(square.rows), {*map(_plain_name, square.beside)}
    candidates = [[*filter(None, row.cells)] for row in reversed(square.above)]
    for cells in candidates:
        if len(cells) >= size and 2 * len(beside & {*map(_plain_name, cells[-size:])}) > size:
            return cells[-size:]
    fits = candidates and len(candidates[0]) in (size, size + 1) and "=" not in candidates[0]  # not MATLAB's `P =`
    return candidates[0][-size:] if fits else []


def _plain_name(name: str) -> str:
    """R makes X1 of 1, and a.b of a b."""
    return re.sub(r"^x(?=\d)|[\W_]", "", name.casefold())


def _numbers_in_head(grid: Grid) -> tuple[int, int]:
    """The right separator gives the most numbers, and the fewest other cells."""
    numeric = [not math.isnan(_number(cell)) for row in grid.head for cell in _cleaned(row.cells, grid) if cell]
    return sum(numeric), sum(numeric) - len(numeric)


def _is_numeric(cells: list[str]) -> bool:
    """Whether half the cells of a row are numbers, apart from a name before them."""
    numeric = [not math.isnan(_number(cell)) for cell in [*filter(None, cells)][:SAMPLE]]
    numeric = numeric if all(numeric[:1]) else numeric[1:]
    return any(numeric) and 2 * sum(numeric) >= len(numeric)


def _cleaned(cells: list[str], grid: Grid) -> list[str]:
    """Without padding, brackets, or the # that NumPy writes before a header."""
    names = map(name_of, [cells[0].removeprefix("# "), *cells[1:]])
    cells = [_without_brackets(name) if "[" in name or "]" in name else name for name in names]
    return [cell for cell in cells if cell and cell != "#"] if grid.separator == " " else cells


def _without_brackets(cell: str) -> str:
    return cell if math.isnan(_number(bare := _BRACKETS.sub("", cell).strip())) else bare


def _number(cell: str) -> float:
    return number_of(cell, decimal_comma=True) if cell else 0.0
