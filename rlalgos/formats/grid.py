"""From a text file or a workbook to grids of cells. Tables, matrices and mazes are all read from those."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, Self

from rlalgos.errors import InputError, listed, unknown
from rlalgos.formats.files import read_bytes

SEPARATORS = "\t;|, "
"""A comma comes late since it may be a decimal mark, and a space last. It stands for any run of blanks."""
HEAD_ROWS = 50
WORKBOOKS = (".xlsx", ".xlsm", ".xls")
_END = "\0"  # a last line, which only an open quote can swallow


class Row(NamedTuple):
    line: int  # its first
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    text: bytes  # UTF-8
    separator: str

    @classmethod
    def of(cls, rows: Iterable[Sequence[str]]) -> Self:
        stream = io.StringIO()
        csv.writer(stream, delimiter="\t", lineterminator="\n").writerows(rows)
        return cls(stream.getvalue().encode(), "\t")

    def rows(self) -> Iterator[Row]:
        """Those that are not empty."""
        lines: Iterable[str] = io.TextIOWrapper(io.BytesIO(self.text), "utf-8")
        if self.separator == " ":
            lines = (line.strip().replace("\t", " ") for line in lines)
        reader, line = csv.reader(chain(lines, [_END]), delimiter=self.separator, skipinitialspace=True), 1
        try:
            for cells in reader:
                if cells == [_END]:
                    return
                if _END in (content := "".join(cells)):
                    break
                if content.strip():
                    yield Row(line, cells)
                line = reader.line_num + 1
        except csv.Error:
            raise InputError(f"line {line}: a quote is never closed, or a cell is far too long") from None
        raise InputError(f"line {line}: a quote is never closed")

    @property
    def last_line(self) -> int:
        """The number of the last line that is not empty."""
        tail = self.text[-1000:]
        end = len(self.text) - len(tail) + len(tail.rstrip(b"\r\n"))
        return 1 + self.text.count(b"\n" if b"\n" in self.text else b"\r", 0, end)

    @cached_property
    def head(self) -> list[Row]:
        """The first rows, by which to tell what it holds. With a wrong separator, a quote may seem to be open."""
        rows = list[Row]()
        with suppress(InputError):
            rows.extend(islice(self.rows(), HEAD_ROWS))
        return rows


@dataclass(frozen=True)
class Sheet:
    """A text file, or one sheet of a workbook as text with tabs."""

    text: bytes  # UTF-8
    notes: tuple[str, ...] = ()

    @cached_property
    def grids(self) -> list[Grid]:
        """One for each separator."""
        return [Grid(self.text, separator) for separator in SEPARATORS]


def read_sheet(path: Path, fits: Callable[[Sheet], object], name: str | None = None) -> Sheet:
    """Of a workbook's sheets, the one with that name, or else the only one that `fits`."""
    sheets = _workbook(read_bytes(path)) if path.suffix.lower() in WORKBOOKS else {"": _text(read_bytes(path))}
    if not (sheets := {title: sheet for title, sheet in sheets.items() if sheet.text and not sheet.text.isspace()}):
        raise InputError("the file is empty")
    if name and name not in sheets:
        raise unknown("sheet", name, sheets)
    if len(sheets) == 1:
        return next(iter(sheets.values()))
    chosen, *rivals = [name] if name else [title for title in sheets if fits(sheets[title])] or [*sheets][:1]
    if rivals:
        raise InputError(
            f"each of the sheets {listed([chosen, *rivals])} could be meant. "
            "Keep just one or, for a problem, name it with --set problem.sheet=NAME"
        )
    others = listed([title for title in sheets if title != chosen])
    return replace(sheets[chosen], notes=(f"Only the sheet {chosen} was read, and not {others}.",))


def _text(data: bytes) -> Sheet:
    from bs4.dammit import (
        UnicodeDammit,
    )  # it heeds a byte-order mark, and then tries the encodings in turn. The last cannot fail

    text = data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup
    del data  # a big file is held twice at most
    if text and _END in text:
        raise InputError("this is not a text file. A workbook's name should end in .xlsx, and that of arrays in .npz")
    return Sheet(text.encode() if text else b"")


def _workbook(data: bytes) -> dict[str, Sheet]:
    from rlalgos.formats.workbook import visible_sheets

    return {name: Sheet(Grid.of(rows).text) for name, rows in visible_sheets(data)}
