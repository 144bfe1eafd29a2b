"""A Markov chain as a square matrix. The states' names may stand above it, beside it, or both."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed
from rlalgos.formats.cells import are_row_numbers, decimals_of, name_of, number_of
from rlalgos.formats.grid import Grid, Row, Sheet
from rlalgos.formats.mdp_arrays import chain_file
from rlalgos.formats.model import MdpFile

LARGEST_MATRIX = 2**25  # bytes
SAMPLE = 20  # cells, to tell a row of numbers
_BRACKETS = re.compile(r"^(?:array\()?\[+,?|,?\]+\)?,?$")  # as NumPy and R print a matrix
_HEADER = "table with a header of state, action, next_state, probability and reward"
_NOTHING = f"there is no {_HEADER}, no square matrix of probabilities, and no maze"


@dataclass(frozen=True)
class _Reading:
    """One way to take a block of cells for a square matrix."""

    above: list[str]  # the names, if there are any
    beside: list[str]
    rows: list[Row]
    numbers: Array

    @property
    def fit(self) -> float:
        """The share of its rows or of its columns that add up to 1."""
        return max(float(np.mean(abs(self.numbers.sum(axis) - 1) < 0.05)) for axis in (0, 1))


def holds_matrix(sheet: Sheet) -> bool:
    """Whether it is a square of numbers with rows that add up to 1."""
    try:
        return _best_reading(sheet).fit == 1
    except InputError:
        return False


def parse_matrix(sheet: Sheet) -> MdpFile:
    reading = _best_reading(sheet)
    for row, column in np.argwhere(~(reading.numbers >= 0))[:1]:
        line, cells = reading.rows[row]
        raise InputError(f"line {line}: {cells[column]!r} is not a probability")
    names, columns = _states(reading)
    chain = chain_file(reading.numbers[:, columns], names)
    typed = zip(chain.rows.state.tolist(), columns[chain.rows.next_state].tolist(), strict=True)
    decimals = np.array([decimals_of(reading.rows[row].cells[column]) for row, column in typed], np.int32)
    return replace(chain, rows=replace(chain.rows, decimals=decimals))


def _best_reading(sheet: Sheet) -> _Reading:
    grid = max(sheet.grids, key=_numbers_in_head)
    if not _numbers_in_head(grid)[0]:
        raise InputError(_NOTHING)
    if len(grid.text) > LARGEST_MATRIX:
        raise InputError(f"there is no header of a table, and the limit for a matrix is {LARGEST_MATRIX // 2**20} MB")
    above, block = _block([Row(line, _cleaned(cells, grid)) for line, cells in grid.rows()])
    if not (readings := list(_readings(above, block))):
        width = max(sum(map(bool, row.cells)) for row in block)
        raise InputError(
            f"lines {block[0].line} to {block[-1].line} are {len(block)} rows of up to {width} cells"
            + f", below {listed([*filter(None, above)])}" * bool(above)
            + f". That is no square matrix, and there is no {_HEADER}"
        )
    return max(readings, key=lambda reading: reading.fit)


def _block(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The cells of the row above the numbers, and the rows of numbers. Any other rows are titles or footnotes."""
    numeric = [index for index, row in enumerate(rows) if _is_numeric(row.cells)]
    if not numeric:
        raise InputError(_NOTHING)
    first = numeric[1] if len(numeric) > 2 and _is_title(rows, *numeric[:2]) else numeric[0]
    return rows[first - 1].cells if first else [], rows[first : numeric[-1] + 1]


def _is_title(rows: list[Row], first: int, second: int) -> bool:
    """Such as `Table 1`. A row of names or an empty line keeps it from the matrix."""
    apart = second > first + 1 or rows[second].line > rows[first].line + 1
    return apart and sum(map(bool, rows[first].cells)) < sum(map(bool, rows[second].cells))


def _readings(above: list[str], block: list[Row]) -> Iterator[_Reading]:
    """The names above may be numbers too, and an empty cell may be a margin or a zero."""
    margin = min(next(index for index, cell in enumerate(row.cells) if cell) for row in block)
    for (top, rows), named, left in product([(above, block), (block[0].cells, block[1:])], [0, 1], {margin: 0, 0: 0}):
        size, start, titles = len(rows), left + named, [*filter(None, top)]
        if (
            size < 2
            or start + size > max(len(row.cells) for row in rows)
            or any(any(row.cells[start + size :]) for row in rows)
        ):
            continue
        titles = titles[-size:] if len(titles) in (size, size + 1) else []  # the first may be a corner's
        first = ["".join(row.cells[left : left + 1]) for row in rows]
        is_numbers, are_names = _is_numeric(["", *first]), are_row_numbers(first) or {*titles} == {*first}
        sound_top = top is above or (titles and (are_row_numbers(titles) or titles == first))
        if sound_top and ((all(first) and (are_names or not is_numbers)) if named else is_numbers or not all(first)):
            cells = [Row(row.line, (row.cells[start:] + [""] * size)[:size]) for row in rows]
            yield _Reading(titles, first * named, cells, np.array([[*map(_number, row.cells)] for row in cells]))


def _states(reading: _Reading) -> tuple[list[str] | None, Array]:
    """The names, and the column of each. Names that R or pandas made up give way to those on the other side."""
    above, beside, columns = reading.above, reading.beside, np.arange(len(reading.rows))
    if not (above and beside):
        return above or beside or None, columns
    for key in str, lambda name: re.sub(r"^x(?=\d)|[\W_]", "", name.casefold()):  # R makes X1 of 1, and a.b of a b
        column_of = {key(name): column for column, name in enumerate(above)}
        if column_of.keys() == {*map(key, beside)} and len(column_of) == len(columns):
            return beside, np.array([column_of[key(name)] for name in beside])
    for made_up, names in (above, beside), (beside, above):
        if made_up in ([f"{letter}{n + base}" for n in columns] for letter in ("", "V", "X") for base in (0, 1)):
            return names, columns
    raise InputError(f"the names above the matrix, {listed(above)}, are not those beside it, {listed(beside)}")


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
