"""The header of a table: where it is, and what its titles mean."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Self

from rlalgos.errors import InputError, listed
from rlalgos.formats.cells import are_row_numbers, name_of
from rlalgos.formats.grid import Grid, Row, Sheet

_UNIT = re.compile(r"\s*[(\[{].*|\s*[/,].*|[\s_](?:in|per)[\s_].*|[\s_](?:eur|usd|gbp|chf|jpy|cad|aud)$", re.S)


@dataclass(frozen=True)
class Columns:
    """The columns of one kind of table."""

    names: Mapping[str, str]  # by each way to write them, in lower case and letters alone
    required: Sequence[str]
    loose: Mapping[str, str] = field(default_factory=dict)  # more ways, which could also mean something else

    def of(self, titles: Sequence[str]) -> list[str | None]:
        """The name of each title. One that is loose or has a unit gives way to one that is just the name."""
        bare, names = [self.names.get(_key(title)) for title in titles], {**self.names, **self.loose}
        others = [names.get(_key(title, unit=False)) for title in titles]
        return [name or (None if other in bare else other) for name, other in zip(bare, others, strict=True)]


@dataclass(frozen=True)
class Header:
    grid: Grid
    line: int
    titles: list[str]  # as written, and empty for a column without one
    names: list[str | None]  # of the known columns

    @classmethod
    def find(cls, sheet: Sheet, columns: Columns) -> Self | None:
        """The row with the most known titles, and at least two."""
        found, best = None, (1, True)
        for grid in sheet.grids:
            for index, row in enumerate(grid.head):
                known = {*columns.of([cell for cell in {*row.cells} if not cell[:1].isdigit()])} - {None}
                merit = len(known), not row.cells[0].startswith("#")  # a comment may name the columns too
                if merit > best and (grid.separator != " " or (not found and _is_spaced(grid, index, known, columns))):
                    found, best = (grid, index), merit
        if not found:
            return None
        grid, index = found
        titles = _titles(grid.head[index], grid.head[index + 1 :])
        return cls(grid, grid.head[index].line, titles, columns.of(titles))

    def title(self, index: int) -> str:
        """What to call a column in a message."""
        return self.titles[index] or f"number {index + 1}"

    def has_all(self, names: Iterable[str]) -> bool:
        return {*names} <= {*self.names}

    def check(self, columns: Columns, also: Sequence[str] = ()) -> None:
        """That the required columns are there, and `also` those, and that no title is doubled or mistyped."""
        absent = [key for key, name in columns.names.items() if name not in self.names]
        for title, name in zip(self.titles, self.names, strict=True):
            if name and self.names.count(name) > 1:
                raise InputError(f"line {self.line}: there are two {name} columns")
            if not name and (near := get_close_matches(_key(title, unit=False), absent, n=1, cutoff=0.8)):
                raise InputError(
                    f"line {self.line}: unknown column {title!r}. Did you mean {columns.names[near[0]]!r}?"
                )
        if not self.has_all([*columns.required, *also]):
            unknown = [title for title, name in zip(self.titles, self.names, strict=True) if title and not name]
            raise InputError(self.lacking([*columns.required, *also], unknown))

    def lacking(self, names: Sequence[str], unknown: Sequence[str]) -> str:
        """The message for those of `names` that are missing, which may be among the `unknown` titles."""
        message = (
            f"line {self.line}: there is no {' or '.join(name for name in names if name not in self.names)} column"
        )
        if len(unknown) > 1:
            return f"{message}, and the columns {listed(unknown[:-1])} and {unknown[-1]} are unknown"
        return f"{message}, and the column {unknown[0]} is unknown" if unknown else message


def _is_spaced(grid: Grid, index: int, known: Set[str | None], columns: Columns) -> bool:
    """Any sentence is words between spaces. A header has all the required ones, and cells for them below it."""
    below = grid.head[index + 1 : index + 2]
    return known >= {*columns.required} and any(len(row.cells) >= len(known) for row in below)


def _titles(header: Row, below: Sequence[Row]) -> list[str]:
    """With an empty one for R's row numbers, or for the separators that end every row."""
    titles = [*map(name_of, header.cells)]
    surplus = min((len(row.cells) for row in below), default=0) - len(titles)
    if surplus > 0 and not any("".join(row.cells[len(titles) :]).strip() for row in below):
        return titles + [""] * surplus
    return ["", *titles] if surplus == 1 and are_row_numbers([row.cells[0] for row in below]) else titles


@lru_cache(maxsize=1000)
def _key(title: str, unit: bool = True) -> str:
    title = unicodedata.normalize("NFKC", title[:200]).strip().lower()
    return re.sub(r"[\W_]", "", title if unit else _UNIT.sub("", title))
