"""Columns of text in Arrow, which parses and converts millions of cells at once."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from rlalgos.arrays import Array
from rlalgos.formats.grid import Grid
from rlalgos.threads import cores

PIECE = 2**24  # bytes, for one thread to parse
SAMPLE = 1000  # cells


def read_columns(grid: Grid, line: int, names: list[str]) -> Any:
    """The grid from that line on, or None unless each row that is not blank has a cell for each name."""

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

    breaks = (grid.text.find(b"\n", start) + 1 for start in range(PIECE, len(grid.text) - PIECE, PIECE))
    try:
        with ThreadPoolExecutor(cores()) as threads:  # our own, which are done with the text before Python exits
            return pa.concat_tables(threads.map(piece, pairwise(sorted({0, *breaks, len(grid.text)}))))
    except pa.ArrowInvalid:
        return None


def where(flags: Array, rows: Any) -> Any:
    """Those rows of a table or a column whose flag is set."""
    bits = pa.py_buffer(np.packbits(flags, bitorder="little"))
    return rows.filter(pa.Array.from_buffers(pa.bool_(), len(flags), [None, bits]))


def filled(column: Any) -> Array:
    return (_array(pc.binary_length(column)) > 0) & ~_array(pc.utf8_is_space(column))


def matches(column: Any, pattern: str) -> Array:
    return _array(pc.match_substring_regex(column, pattern))


def distinct(column: Any) -> tuple[list[str], Array]:
    """The different cells in order of appearance, and which one each row has."""
    encoded = pc.dictionary_encode(column).combine_chunks()
    return encoded.dictionary.to_pylist(), _array(encoded.indices)


def plain_numbers(column: Any, decimal_comma: bool = False) -> Array | None:
    """None unless all are plain numbers. Arrow is slow to fail on many, so the first few go ahead."""
    column = pc.replace_substring(column, ",", ".") if decimal_comma else column
    try:
        pc.cast(column[:SAMPLE], pa.float64())
        return _array(pc.cast(column, pa.float64()))
    except pa.ArrowInvalid:
        return None


def decimals(column: Any) -> Array:
    """`cells.decimals_of`, for a whole column."""
    whole = pc.ascii_rtrim(column, "0123456789")
    digits = _array(pc.subtract(pc.binary_length(column), pc.binary_length(whole))).clip(max=400).astype(np.int16)
    return np.asarray(digits * _array(pc.or_(pc.ends_with(whole, "."), pc.ends_with(whole, ","))))


def _array(column: Any) -> Array:
    """By way of DLPack, since Arrow's `to_numpy` takes half a second to import pandas."""
    column = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if column.type == pa.bool_():
        return np.from_dlpack(column.cast(pa.uint8())).view(bool)
    return np.from_dlpack(column)
