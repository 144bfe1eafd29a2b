"""CSV and TSV files as people save them: any separator, a title above the header, decimal commas."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from typing import Any, NoReturn, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.cells import flag_of, name_of, number_of
from rlalgos.formats.text import decoded

SEPARATORS = ",;\t|"
TITLE_LINES = 50
_THOUSANDS = r"^\s*[+\-−]?[1-9]\d{{0,2}}[{}]\d{{3}}\s*$"
_AMBIGUOUS = "the mark in {} may be for thousands or for decimals. Write the number without a thousands mark"


@dataclass(frozen=True)
class Header:
    line: int
    offset: int  # of the first byte below it
    separator: str
    columns: list[str | None]  # the known name of each

    @classmethod
    def find(cls, data: bytes, names: Mapping[str, str]) -> Self | None:
        """The first line that has two of the names, which are in lower case and letters alone."""
        offset = 0
        for line, raw in enumerate(data[: 2**20].splitlines(keepends=True)[:TITLE_LINES], 1):
            offset += len(raw)
            text = decoded(data[:offset])[len(decoded(data[: offset - len(raw)])) :]
            for separator in SEPARATORS:
                cells = next(csv.reader([text[:100_000]], delimiter=separator), [])
                keys = [re.sub(r"[\W_]|\(.*\)", "", cell.lower()) for cell in cells]
                if len({names[key] for key in keys if key in names}) >= 2:
                    columns = [names.get(key) for key in keys]
                    _check_header(line, cells, keys, columns, names)
                    return cls(line, offset, separator, columns)
        return None


def _check_header(
    line: int, cells: Sequence[str], keys: Sequence[str], columns: Sequence[str | None], names: Mapping[str, str]
) -> None:
    absent = [key for key, name in names.items() if name not in columns]
    for cell, key, column in zip(cells, keys, columns, strict=True):
        if column and columns.count(column) > 1:
            raise InputError(f"line {line}: there are two {column} columns")
        if not column and (near := get_close_matches(key, absent, n=1, cutoff=0.8)):
            raise InputError(f"line {line}: unknown column {cell.strip()!r}. Did you mean {names[near[0]]!r}?")


class Table:
    """The known columns below a header, as text, without the empty rows."""

    def __init__(self, data: bytes, header: Header, required: Sequence[str]) -> None:
        self._data, self.header = data, header
        if missing := [name for name in required if name not in header.columns]:
            raise InputError(f"line {header.line}: the header has no {' or '.join(missing)} column")
        names = [name or f"extra {index}" for index, name in enumerate(header.columns)]
        known = [name for name in header.columns if name]
        if not data[header.offset : header.offset + 2**20].strip():
            raise InputError("there are no rows below the header")
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(pa.py_buffer(data)[header.offset :]),
                pyarrow.csv.ReadOptions(column_names=names, use_threads=False),
                pyarrow.csv.ParseOptions(
                    delimiter=header.separator,
                    newlines_in_values=True,
                    invalid_row_handler=lambda row: "error" if row.text.strip(SEPARATORS + " ") else "skip",
                ),
                pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(known, pa.string()), include_columns=known),
            )
        except pa.ArrowInvalid as error:
            self._refuse_shape(error)
        filled = np.zeros(len(table), bool)
        for column in table.columns:
            filled |= _array(pc.utf8_length(pc.utf8_trim_whitespace(column))) > 0
            if filled.all():
                break
        self._table = table if filled.all() else table.filter(_mask(filled))

    def __contains__(self, column: str) -> bool:
        return column in self.header.columns

    def __len__(self) -> int:
        return len(self._table)

    def names(self, column: str, numbering: dict[str, int], optional: bool = False) -> Array:
        """Each row's name as its number in `numbering`, which gains the new ones. An empty cell is −1."""
        cells, rows = _distinct(self._table[column])
        numbers = [numbering.setdefault(name, len(numbering)) if name else -1 for name in map(name_of, cells)]
        result = np.array(numbers, np.int32)[rows]
        self.refuse((result < 0) & (not optional), f"no {column}")
        return result

    def numbers(self, column: str) -> Array:
        text = self._table[column]
        if self._has_decimal_commas:
            self.refuse(_matches(text, _THOUSANDS.format(".")), _AMBIGUOUS, column)
            text = pc.replace_substring(text, ",", ".")
        try:
            values = _array(pc.cast(text, pa.float64()))
        except pa.ArrowInvalid:
            self.refuse(_matches(text, r"^\s*$"), f"no {column}")
            self.refuse(_matches(text, _THOUSANDS.format(",")), _AMBIGUOUS, column)
            cells, rows = _distinct(text)
            values = np.array([number_of(cell) for cell in cells])[rows]
        self.refuse(~np.isfinite(values), f"the {column} {{}} is not a number", column)
        return values

    def flags(self, column: str) -> Array:
        cells, rows = _distinct(self._table[column])
        flags = [flag_of(cell) for cell in cells]
        self.refuse(np.array([flag is None for flag in flags])[rows], f"{column} is {{}}, not true or false", column)
        return np.asarray(np.array(flags, bool)[rows])

    def refuse(self, faulty: Array, cause: str, column: str | None = None) -> None:
        """Raise for the first faulty row, with its line. Its cell in `column` goes where `cause` has `{}`."""
        if faulty.any():
            row = int(faulty.argmax())
            known = [index for index, name in enumerate(self.header.columns) if name]
            filled = (line for line, cells in self._lines() if any(cells[i].strip() for i in known if i < len(cells)))
            cause = cause.replace("{}", repr(self._table[column][row].as_py().strip()), 1) if column else cause
            raise InputError(f"line {next(islice(filled, row, None))}: {cause}")

    @cached_property
    def _has_decimal_commas(self) -> bool:
        """Whether some number has a comma that cannot be a thousands mark."""
        columns = [self._table[name] for name in ("probability", "reward") if name in self]
        with_commas = (text.filter(pc.match_substring(text, ",")) for text in columns)
        return any(len(text) and not _matches(text, _THOUSANDS.format(",")).all() for text in with_commas)

    def _lines(self) -> Iterator[tuple[int, list[str]]]:
        text = decoded(self._data)[len(decoded(self._data[: self.header.offset])) :]
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=self.header.separator)
        try:
            for cells in reader:
                yield self.header.line + reader.line_num, cells
        except csv.Error as error:
            raise InputError(f"line {self.header.line + reader.line_num}: {error}. Is a quote left open?") from None

    def _refuse_shape(self, error: Exception) -> NoReturn:
        for line, cells in self._lines():
            if len(cells) != (width := len(self.header.columns)) and "".join(cells).strip():
                hint = ". Quote a cell that holds the separator" if len(cells) > width else ""
                raise InputError(f"line {line}: {len(cells)} cells, where the header has {width}{hint}")
        raise InputError(str(error))


def _array(column: Any) -> Array:
    """By way of DLPack, since Arrow's `to_numpy` takes half a second to import pandas."""
    column = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if column.type == pa.bool_():
        return np.from_dlpack(column.cast(pa.uint8())).view(bool)
    return np.from_dlpack(column)


def _mask(flags: Array) -> Any:
    return pa.Array.from_buffers(pa.bool_(), len(flags), [None, pa.py_buffer(np.packbits(flags, bitorder="little"))])


def _matches(column: Any, pattern: str) -> Array:
    return _array(pc.match_substring_regex(column, pattern))


def _distinct(column: Any) -> tuple[list[str], Array]:
    """The different cells in order of appearance, and which one each row has."""
    encoded = pc.dictionary_encode(column).combine_chunks()
    return encoded.dictionary.to_pylist(), _array(encoded.indices)
