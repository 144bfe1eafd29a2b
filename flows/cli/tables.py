"""Results on standard output, for people or as JSON."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as RichTable

from tasks.reporting.document import Table
from tasks.reporting.links import run_page
from tasks.reporting.progress import printable
from tasks.reporting.report import Report
from tasks.reporting.summary import remarks, results_table
from tasks.storage.store import Store

_console = Console(markup=False, highlight=False, emoji=False)


def write(text: str = "") -> None:
    print(printable(text))


def show_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    if not _console.is_terminal:
        _console.width = 10_000  # a line stays one line in a file or a pipe
    with _console.capture() as captured:
        _console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def show_json(value: Any) -> None:
    print(json.dumps(_strict(value), allow_nan=False, default=str))


def show_reports(reports: Sequence[Report], store: Store, as_json: bool) -> int:
    """Returns the exit status."""
    if as_json:
        show_json([asdict(report) for report in reports])
    else:
        show_summary_table(results_table(reports))
        show_remarks(reports)
        show_links(reports, store)
    return int(any(report.failure for report in reports))


def show_summary_table(table: Table) -> None:
    if table.title:
        write(table.title)
    show_table(table.columns, table.rows)


def show_remarks(reports: Sequence[Report]) -> None:
    if lines := remarks(reports):
        write("\n" + "\n".join(lines))


def show_links(reports: Sequence[Report], store: Store) -> None:
    from tasks.tracking.views import runs_page

    stored = [(report.experiment_id, report.run_id) for report in reports if report.experiment_id and report.run_id]
    if stored:
        page = run_page(*stored[0]) if len(stored) == 1 else runs_page(store, [experiment for experiment, _ in stored])
        write(f"\n{to_look(store)}\n  {store.pages}/{page}")


def to_look(store: Store) -> str:
    return (
        "In MLflow:"
        if store.serves_artifacts
        else f"For curves, pictures and tables, start `rlalgos ui{store.flag}`, open its link to log in, and go to"
    )


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
