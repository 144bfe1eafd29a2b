"""The rows below a header, as columns of names, numbers and flags."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed
from rlalgos.formats import arrow
from rlalgos.formats.cells import are_row_numbers, flag_of, name_of, number_of
from rlalgos.formats.grid import Grid, Row
from rlalgos.formats.header import Header
from rlalgos.threads import cores

NUMERIC = ("probability", "reward", "cost")
_THOUSANDS = r"^\D*[1-9]\d{{0,2}}[{}]\d{{3}}[^\d%]*$"
_AMBIGUOUS = "the mark in {} may be for thousands or for decimals. Write the number without a thousands mark"


class Table:
    """Without the rows in which all known columns are empty."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self._known = {index: name for index, name in enumerate(header.names) if name}
        table = self._read()
        filled = np.zeros(len(table), bool)
        for name in self._known.values():
            if not filled.all():
                filled |= arrow.filled(table[name])
        self._table = table if filled.all() else arrow.where(filled, table)
        with ThreadPoolExecutor(cores()) as threads:  # Arrow lets go of the GIL
            self._parsed: dict[str, Any] = {
                name: threads.submit(arrow.plain_numbers if name in NUMERIC else arrow.distinct, self._table[name])
                for name in self._known.values()
            }

    def __contains__(self, column: str) -> bool:
        return column in self.header.names

    def __len__(self) -> int:
        return len(self._table)

    @cached_property
    def ignored(self) -> dict[int, list[str]]:
        """By their places, the unknown columns that hold something but the rows' numbers, each with a sample of it."""
        samples = {}
        for index in range(len(self.header.names)):
            if index not in self._known:
                column = self._table.column(index)
                cells = arrow.where(arrow.filled(column), column)[: arrow.SAMPLE].to_pylist()
                if cells and (index or self.header.titles[index] or not are_row_numbers(cells)):
                    samples[index] = cells
        return samples

    @property
    def notes(self) -> tuple[str, ...]:
        titles = listed([*map(self.header.title, self.ignored)], most=30)
        return (f"These columns are unknown, and were ignored: {titles}.",) if titles else ()

    def names(self, column: str, numbering: dict[str, int], optional: bool = False) -> Array:
        """Each row's name as its number in `numbering`, which gains the new ones. An empty cell is −1."""
        cells, rows = self._parsed[column].result()
        numbers = [numbering.setdefault(name, len(numbering)) if name else -1 for name in map(name_of, cells)]
        result: Array = np.array(numbers, np.int32)[rows]
        self.refuse((result < 0) & (not optional), f"no {column}")
        return result

    def numbers(self, column: str) -> Array:
        """Finite ones, or the infinity that forbids an action: −inf, or as a cost inf."""
        text, values = self._table[column], self._parsed[column].result()
        if self._has_decimals(","):
            self.refuse(arrow.matches(text, _THOUSANDS.format(".")), _AMBIGUOUS, column)
            values = arrow.plain_numbers(text, decimal_comma=True)
        elif values is None or self.header.grid.separator == ";":
            european = self.header.grid.separator == ";" or arrow.matches(text, r"€|\..*\.").any()
            marks = ",." if european and not self._has_decimals(".") else ","
            self.refuse(arrow.matches(text, _THOUSANDS.format(marks)), _AMBIGUOUS, column)
        if values is None:
            self.refuse(~arrow.filled(text), f"no {column}")
            cells, rows = arrow.distinct(text)
            values = np.array([number_of(cell, decimal_comma=True) for cell in cells])[rows]
        self.refuse(
            ~(values > -np.inf if column == "cost" else values < np.inf), f"the {column} {{}} is not a number", column
        )
        return np.asarray(values)

    def probabilities(self) -> tuple[Array, Array]:
        """The column `probability`, and the decimals that each was typed with."""
        text, values = self._table["probability"], self.numbers("probability")
        self.refuse(values < 0, "a negative probability")
        title = self.header.titles[self.header.names.index("probability")].lower()
        if ("%" in title or "percent" in title) and values.max() > 1:
            return np.where(arrow.matches(text, "%"), values, values / 100), np.zeros(len(values), np.int16)
        return values, arrow.decimals(text)

    def flags(self, column: str) -> Array:
        cells, rows = self._parsed[column].result()
        flags = [flag_of(cell) for cell in cells]
        self.refuse(np.array([flag is None for flag in flags])[rows], f"{column} is {{}}, not true or false", column)
        return np.asarray(np.array(flags, bool)[rows])

    def refuse(self, faulty: Array, cause: str, column: str | None = None) -> None:
        """Raise for the first faulty row, with its line. Its cell in `column` goes where `cause` has `{}`."""
        if faulty.any():
            row = int(faulty.argmax())
            cause = cause.replace("{}", repr(self._table[column][row].as_py().strip()[:100]), 1) if column else cause
            raise InputError(f"line {next(islice(self._rows(), row, None)).line}: {cause}")

    def _has_decimals(self, mark: str) -> bool:
        """Whether some number has that mark where it cannot be for thousands. A plain number has no comma."""
        names = [name for name in NUMERIC if name in self and (mark == "." or self._parsed[name].result() is None)]
        columns = [self._table[name] for name in names]
        return any(
            (arrow.matches(text, f"^[^{mark}]*[{mark}][^.,]*$") & ~arrow.matches(text, _THOUSANDS.format(mark))).any()
            for text in [*(column[: arrow.SAMPLE] for column in columns), *columns]
        )

    def _read(self) -> Any:
        """At once if the rows are even and each is one line. Arrow would let an open quote swallow the rest."""
        grid, names = self.header.grid, [name or f"unknown {index}" for index, name in enumerate(self.header.names)]
        if not (first := next(self._rows(), None)):
            raise InputError("there are no rows below the header")
        table = None if grid.separator == " " else arrow.read_columns(grid, first.line, names)
        if table is None or (b'"' in grid.text and len(table) != grid.last_line - first.line + 1):
            table = arrow.read_columns(Grid.of(row.cells for row in self._rows()), 1, names)
        if table is None:
            raise InputError("a row is longer than 1 MB, which is the limit")
        return table

    def _rows(self) -> Iterator[Row]:
        """The rows of the table, one by one and checked. A row may leave out optional cells at its end."""
        width, separator = len(self.header.names), self.header.grid.separator
        least = max(index for index, name in self._known.items() if name != "terminal") + 1
        for line, cells in self.header.grid.rows():
            if line <= self.header.line or (len(cells) < least and cells[0].lstrip().startswith("#")):
                continue
            if "\n" in "".join(cells):
                if any(part.count(separator) >= width - 1 for cell in cells for part in cell.split("\n")[1:]):
                    raise InputError(f"line {line}: a quote is never closed there, and takes in the rows below")
                cells = [cell.replace("\n", " ") for cell in cells]
            if not least <= len(cells) <= width:
                hint = ". Quote a cell that holds the separator" if len(cells) > width else ""
                raise InputError(f"line {line}: {len(cells)} cells, where the header has {width}{hint}")
            cells += [""] * (width - len(cells))
            if any(cells[index].strip() for index in self._known):
                yield Row(line, cells)
