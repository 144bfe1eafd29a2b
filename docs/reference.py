"""Writes reference.md from the code. A test holds the page to it."""

from pathlib import Path

from flows.cli.listing import settings_of
from rlalgos.algorithms import ALGORITHMS
from rlalgos.evaluation.metrics import METRICS
from rlalgos.experiments.names import descriptions
from rlalgos.formats.yaml_text import value_text
from rlalgos.problems.names import BUILT_IN

OPTIONS = {"Mazes": "maze", "MDP files and chains": "any.npz", "The vacuum robot": "vacuum"}


def table(title, columns, rows):
    lines = [columns, ["---"] * len(columns), *([f"`{name}`", *cells] for name, *cells in rows)]
    return f"{title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def settings(title, name):
    rows = ((key, f"`{value_text(value)}`", text) for key, value, text in settings_of(name))
    return table(f"### {title}", ["Key", "Default", "Meaning"], rows)


def page():
    alike = {}
    for name in ALGORITHMS:
        alike.setdefault(repr(settings_of(name)), []).append(name)
    return "\n".join(
        [
            "# Reference\n\nThis page is written by `docs/reference.py`.\n",
            table("## Metrics", ["Metric", "Meaning"], METRICS.items()),
            table("## Experiments", ["Name", "What it shows"], descriptions().items()),
            table("## Problems", ["Name", "What it is"], ((name, text) for name, (_, text) in BUILT_IN.items())),
            *(settings(title, name) for title, name in OPTIONS.items()),
            "## Settings\n\nProblems and experiments change some defaults. `rlalgos list EXPERIMENT` shows them.\n",
            *(settings(", ".join(f"`{name}`" for name in names), names[0]) for names in alike.values()),
        ]
    )


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(page(), "utf-8")
