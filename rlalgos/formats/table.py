"""The rows below a header, as columns of names, numbers and flags. Arrow does the work, for millions of rows."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from itertools import islice, pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed
from rlalgos.formats.cells import are_row_numbers, flag_of, name_of, number_of
from rlalgos.formats.grid import Grid, Row
from rlalgos.formats.header import Header
from rlalgos.threads import cores

SAMPLE = 1000
NUMERIC = ("probability", "reward")
PIECE = 2**24  # bytes, for one thread to parse
_THOUSANDS = r"^\D*[1-9]\d{{0,2}}[{}]\d{{3}}[^\d%]*$"
_AMBIGUOUS = "the mark in {} may be for thousands or for decimals. Write the number without a thousands mark"


class Table:
    """The known columns as text, without the rows in which they are all empty."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self._known = [index for index, name in enumerate(header.names) if name]
        if not (first := next(self._rows(), None)):
            raise InputError("there are no rows below the header")
        table = self._read_at_once(first.line)
        if table is None:
            table = self._read(Grid.of(row.cells for row in self._rows()), 1)
        filled = np.zeros(len(table), bool)
        for index in self._known:
            if not filled.all():
                filled |= _filled(table.column(index))
        self._table = table if filled.all() else table.filter(_mask(filled))
        numeric = [name for name in header.names if name in NUMERIC]
        other = [name for name in header.names if name and name not in NUMERIC]
        with ThreadPoolExecutor(cores()) as threads:  # Arrow lets go of the GIL
            cells = threads.map(_distinct, self._table.select(other).columns)
            numbers = threads.map(_cast, self._table.select(numeric).columns)
        self._cells, self._plain_numbers = (
            dict(zip(other, cells, strict=True)),
            dict(zip(numeric, numbers, strict=True)),
        )

    def __contains__(self, column: str) -> bool:
        return column in self.header.names

    def __len__(self) -> int:
        return len(self._table)

    @cached_property
    def ignored(self) -> dict[str, list[str]]:
        """The unknown columns that hold something but the rows' numbers, each with a sample of it."""
        samples = {}
        for index, title in self.header.unknown.items():
            column = self._table.column(index)
            cells = column.filter(_mask(_filled(column)))[:SAMPLE].to_pylist()
            if cells and (index or self.header.titles[index] or not are_row_numbers(cells)):
                samples[title] = cells
        return samples

    @property
    def notes(self) -> tuple[str, ...]:
        return (f"These columns are unknown, and were ignored: {listed([*self.ignored], most=30)}.",) * bool(
            self.ignored
        )

    def names(self, column: str, numbering: dict[str, int], optional: bool = False) -> Array:
        """Each row's name as its number in `numbering`, which gains the new ones. An empty cell is −1."""
        cells, rows = self._cells[column]
        numbers = [numbering.setdefault(name, len(numbering)) if name else -1 for name in map(name_of, cells)]
        result = np.array(numbers, np.int32)[rows]
        self.refuse((result < 0) & (not optional), f"no {column}")
        return result

    def numbers(self, column: str) -> Array:
        """Finite ones, or −inf."""
        text, values = self._table[column], self._plain_numbers[column]
        if self._has_decimal_commas:
            self.refuse(_matches(text, _THOUSANDS.format(".")), _AMBIGUOUS, column)
            values = _cast(pc.replace_substring(text, ",", "."))
        elif values is None:
            self.refuse(_matches(text, _THOUSANDS.format(",")), _AMBIGUOUS, column)
        if values is None:
            self.refuse(~_filled(text), f"no {column}")
            cells, rows = _distinct(text)
            values = np.array([number_of(cell, decimal_comma=True) for cell in cells])[rows]
        self.refuse(~(values < np.inf), f"the {column} {{}} is not a number", column)
        return values

    def probabilities(self) -> tuple[Array, Array]:
        """The column `probability`, and the decimals that each was typed with, as `decimals_of` counts them."""
        text, values = self._table["probability"], self.numbers("probability")
        self.refuse(values < 0, "a negative probability")
        title = self.header.titles[self.header.names.index("probability")].lower()
        if ("%" in title or "percent" in title) and values.max() > 1:
            return np.where(_matches(text, "%"), values, values / 100), np.zeros(len(values), np.int16)
        whole = pc.ascii_rtrim(text, "0123456789")
        decimals = _array(pc.subtract(pc.binary_length(text), pc.binary_length(whole))).clip(max=400).astype(np.int16)
        return values, decimals * _array(pc.or_(pc.ends_with(whole, "."), pc.ends_with(whole, ",")))

    def flags(self, column: str) -> Array:
        cells, rows = self._cells[column]
        flags = [flag_of(cell) for cell in cells]
        self.refuse(np.array([flag is None for flag in flags])[rows], f"{column} is {{}}, not true or false", column)
        return np.asarray(np.array(flags, bool)[rows])

    def refuse(self, faulty: Array, cause: str, column: str | None = None) -> None:
        """Raise for the first faulty row, with its line. Its cell in `column` goes where `cause` has `{}`."""
        if faulty.any():
            row = int(faulty.argmax())
            cause = cause.replace("{}", repr(self._table[column][row].as_py().strip()), 1) if column else cause
            raise InputError(f"line {next(islice(self._rows(), row, None)).line}: {cause}")

    @cached_property
    def _has_decimal_commas(self) -> bool:
        """Whether some number has a comma that cannot be a thousands mark."""
        columns = [self._table[name] for name, values in self._plain_numbers.items() if values is None]
        return any(
            (_matches(text, r"^[^,]*,[^.,]*$") & ~_matches(text, _THOUSANDS.format(","))).any()
            for text in [*(column[:SAMPLE] for column in columns), *columns]
        )

    def _read_at_once(self, line: int) -> Any:
        """None unless the rows are even, and each is one line. Arrow would let an open quote swallow the rest."""
        grid = self.header.grid
        if grid.separator != " ":
            with suppress(pa.ArrowInvalid):
                table = self._read(grid, line)
                if b'"' not in grid.text or len(table) == grid.last_line - line + 1:
                    return table
        return None

    def _read(self, grid: Grid, line: int) -> Any:
        """In pieces, on our own threads. Arrow's may still hold the text when Python exits, and then abort it."""
        names = [name or f"unknown {index}" for index, name in enumerate(self.header.names)]
        breaks = (grid.text.find(b"\n", start) + 1 for start in range(PIECE, len(grid.text) - PIECE, PIECE))

        def piece(bounds: tuple[int, int]) -> Any:
            return pyarrow.csv.read_csv(
                pa.BufferReader(pa.py_buffer(grid.text)[slice(*bounds)]),
                pyarrow.csv.ReadOptions(skip_rows=0 if bounds[0] else line - 1, column_names=names, use_threads=False),
                pyarrow.csv.ParseOptions(
                    delimiter=grid.separator,
                    newlines_in_values=True,
                    invalid_row_handler=lambda row: "error" if row.text.strip(grid.separator + " \t") else "skip",
                ),
                pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
            )

        with ThreadPoolExecutor(cores()) as threads:
            return pa.concat_tables(threads.map(piece, pairwise(sorted({0, *breaks, len(grid.text)}))))

    def _rows(self) -> Iterator[Row]:
        """The rows of the table, one by one and checked. A row may leave out optional cells at its end."""
        names, separator = self.header.names, self.header.grid.separator
        width, least = len(names), max(index for index in self._known if names[index] != "terminal") + 1
        for line, cells in self.header.grid.rows():
            if line <= self.header.line or (len(cells) < least and cells[0].lstrip().startswith("#")):
                continue
            if (broken := "\n" in "".join(cells)) and any(_holds_a_row(cell, separator, width) for cell in cells):
                raise InputError(f"line {line}: a quote is never closed there, and takes in the rows below")
            if not least <= len(cells) <= width:
                hint = ". Quote a cell that holds the separator" if len(cells) > width else ""
                raise InputError(f"line {line}: {len(cells)} cells, where the header has {width}{hint}")
            cells += [""] * (width - len(cells))
            if any(cells[index].strip() for index in self._known):
                yield Row(line, [cell.replace("\n", " ") for cell in cells] if broken else cells)


def _holds_a_row(cell: str, separator: str, width: int) -> bool:
    return any(line.count(separator) >= width - 1 for line in cell.split("\n")[1:])


def _array(column: Any) -> Array:
    """By way of DLPack, since Arrow's `to_numpy` takes half a second to import pandas."""
    column = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if column.type == pa.bool_():
        return np.from_dlpack(column.cast(pa.uint8())).view(bool)
    return np.from_dlpack(column)


def _mask(flags: Array) -> Any:
    return pa.Array.from_buffers(pa.bool_(), len(flags), [None, pa.py_buffer(np.packbits(flags, bitorder="little"))])


def _filled(column: Any) -> Array:
    return (_array(pc.binary_length(column)) > 0) & ~_array(pc.utf8_is_space(column))


def _cast(column: Any) -> Array | None:
    """None unless all are plain numbers. Arrow is slow to fail on many, so the first few go ahead."""
    try:
        pc.cast(column[:SAMPLE], pa.float64())
        return _array(pc.cast(column, pa.float64()))
    except pa.ArrowInvalid:
        return None


def _matches(column: Any, pattern: str) -> Array:
    return _array(pc.match_substring_regex(column, pattern))


def _distinct(column: Any) -> tuple[list[str], Array]:
    """The different cells in order of appearance, and which one each row has."""
    encoded = pc.dictionary_encode(column).combine_chunks()
    return encoded.dictionary.to_pylist(), _array(encoded.indices)
