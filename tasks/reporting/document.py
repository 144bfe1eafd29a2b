"""A summary as plain parts, and as Markdown in which users' text stays text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import quote

_MARKUP = re.compile(r"[\\`*\[\]<&|~$@]|^[-+>#=]|:(?=\S)|(?<![^\W_])_|_(?![^\W_])")
"""`@` and `:` would make a mention and an emoji. An underscore inside a word is harmless."""
_GAP = "&emsp;"
"""MLflow's tables have no padding."""


@dataclass(frozen=True)
class Link:
    text: str
    address: str  # one of MLflow's pages starts with `#`

    def __str__(self) -> str:
        return self.text


Line = Sequence[str | Link]


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Line]
    title: str = ""


@dataclass(frozen=True)
class Picture:
    title: str
    run_id: str
    path: str  # among that run's artifacts


@dataclass(frozen=True)
class Summary:
    lines: Sequence[Line]  # the first says how it went
    links: Sequence[Link] = ()
    tables: Sequence[Table] = ()
    pictures: Sequence[Picture] = ()


def as_text(line: Line) -> str:
    return "".join(map(str, line))


def as_markdown(summary: Summary, pages: str, source: Callable[[Picture], str | None]) -> str:
    """`pages` goes before the address of each of MLflow's pages. A picture without a source is left out."""
    first, *others = (line_markdown(line, pages) for line in summary.lines)
    links = [" · ".join(line_markdown([link], pages) for link in summary.links)] if summary.links else []
    pictures = [f"![{_plain(each.title)}]({found})" for each in summary.pictures if (found := source(each))]
    tables = [_table(table, pages) for table in summary.tables]
    return "\n\n".join(["  \n".join([f"**{first}**", *others, *links]), *tables, *pictures])


def line_markdown(line: Line, pages: str) -> str:
    return "".join(_link(part, pages) if isinstance(part, Link) else _plain(part) for part in line).strip()


def _table(table: Table, pages: str) -> str:
    header, *rows = (
        "|" + f"{_GAP}|".join(line_markdown([cell], pages) for cell in row) + "|"
        for row in [table.columns, *table.rows]
    )
    title = f"{_plain(table.title)}\n\n" if table.title else ""
    return title + "\n".join([header, "|" + "---|" * len(table.columns), *rows])


def _link(link: Link, pages: str) -> str:
    address = pages + link.address if link.address.startswith("#") else link.address
    return f"[{_plain(link.text)}]({quote(address, safe=':/?#&=%[]')})"


def _plain(text: str) -> str:
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", re.sub(r"\s+", " ", text))
