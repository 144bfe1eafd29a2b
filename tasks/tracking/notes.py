"""A run's description in MLflow: our summary, and below it whatever people wrote there."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from mlflow.utils.validation import MAX_TAG_VAL_LENGTH

from tasks.reporting.document import Link, Picture, Summary, as_markdown, line_markdown
from tasks.reporting.links import run_page
from tasks.storage.store import Store, StoreError
from tasks.tracking import tags
from tasks.tracking.client import client_of
from tasks.tracking.lookup import search

BORDER = "\n\n<!-- rlalgos rewrites the text above. What you write below stays. -->\n"
LONGEST_SUMMARY, LONGEST_PART, RERUNS_SHOWN = 7000, 1000, 5
_RERUNS = re.compile(r"  \nRun again as \[[0-9a-f]{8}\]\(#.*\)\.")


def note(summary: Summary, room: int = LONGEST_SUMMARY) -> str:
    """The description of a new run. Only a sweep shows its pictures, since MLflow folds a long text."""

    def source(picture: Picture) -> str | None:
        return f"get-artifact?run_uuid={picture.run_id}&path={picture.path}" if summary.tables else None

    lines = [[part[:LONGEST_PART] if isinstance(part, str) else part for part in line] for line in summary.lines]
    shown = replace(summary, lines=lines)
    for rows in range(60, 0, -2):
        if len(text := as_markdown(_first_rows(shown, rows), "", source)) <= room:
            break
    return text[:room] + BORDER


def describe(store: Store, run_id: str, summary: Summary) -> None:
    """The summary gives way to a long text of someone's. A rerun's original is told of it too."""
    labels = client_of(store).get_run(run_id).data.tags
    theirs = labels.get(tags.DESCRIPTION, "").split(BORDER.strip(), 1)[-1].lstrip("\n")
    room = max(0, min(LONGEST_SUMMARY, MAX_TAG_VAL_LENGTH - len(BORDER + theirs)))
    _write(store, run_id, note(summary, room) + theirs)
    if tags.RERUN_OF in labels:
        with suppress(StoreError):  # the original may be someone else's
            _link_reruns(store, labels[tags.RERUN_OF])


def _link_reruns(store: Store, original_id: str) -> None:
    """Name the latest reruns in their original's description."""
    line: list[str | Link] = ["Run again as "]
    for run in islice(search(store, f"tags.`{tags.RERUN_OF}` = '{original_id}'", page_size=RERUNS_SHOWN), RERUNS_SHOWN):
        info, labels = run.info, run.data.tags
        word = labels.get(tags.VERDICT, "a variation" if tags.VARIATION in labels else "no verdict")
        line += [Link(info.run_id[:8], run_page(info.experiment_id, info.run_id)), f" ({word})", ", "]
    earlier = client_of(store).get_run(original_id).data.tags.get(tags.DESCRIPTION, "")
    ours, border, theirs = earlier.partition(BORDER)
    reruns = line_markdown([*line[:-1], "."], "")
    _write(store, original_id, f"{_RERUNS.sub('', ours)}  \n{reruns}{border}{theirs}")


def _first_rows(summary: Summary, most: int) -> Summary:
    if (count := sum(len(table.rows) for table in summary.tables)) <= most:
        return summary
    tables = [replace(table, rows=table.rows[: max(1, most // len(summary.tables))]) for table in summary.tables[:most]]
    cut = f"This page has room for {sum(len(table.rows) for table in tables)} of the {count} rows. ranking.csv has all."
    return replace(summary, lines=[*summary.lines, [cut]], tables=tables)


def _write(store: Store, run_id: str, text: str) -> None:
    if len(text) <= MAX_TAG_VAL_LENGTH:  # MLflow would cut off the end, which someone wrote
        client_of(store).set_tag(run_id, tags.DESCRIPTION, text)
