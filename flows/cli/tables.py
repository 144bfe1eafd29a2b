"""Results on standard output, for people or as JSON."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from tasks.reporting.progress import printable
from tasks.reporting.report import Report, best_possible, score_text
from tasks.storage.store import Store

_console = Console(markup=False, highlight=False, emoji=False)


def write(text: str = "") -> None:
    print(printable(text))


def show_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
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
        show_table(["Experiment", "Solved", "Score", "Optimum", "Run"], map(report_row, reports))
        show_notes(reports)
        show_links(reports, store)
    return int(any(report.failure for report in reports))


def report_row(report: Report) -> list[str]:
    score = score_text(report.metrics) if report.metrics else "failed"
    return [report.name, report.solved(), score, best_possible(report.metrics), (report.run_id or "–")[:8]]


def show_notes(reports: Sequence[Report]) -> None:
    lines = []
    for report in reports:
        verdict = [f"{report.verdict}. {report.reason}"] if report.verdict else []
        failure = [f"FAILED: {report.failure}"] if report.failure else []
        lines += [f"{report.name}: {line}" for line in (*report.notes, *verdict, *failure)]
    if lines:
        write("\n" + "\n".join(lines))


def show_links(reports: Sequence[Report], store: Store) -> None:
    from tasks.tracking.lookup import run_link, runs_link

    stored = [(report.experiment_id, report.run_id) for report in reports if report.experiment_id and report.run_id]
    if len(stored) == 1:
        write(f"\n{to_look(store)}\n  {run_link(store, *stored[0])}")
    elif stored:
        write(f"\n{to_look(store)}\n  {runs_link(store, [experiment for experiment, _ in stored])}")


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
