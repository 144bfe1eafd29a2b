"""Writes reference.md from the code. A test holds the page to it."""

from pathlib import Path

from flows.cli.listing import described_fields, settings_of
from rlalgos.algorithms import ALGORITHMS
from rlalgos.evaluation.metrics import METRICS
from rlalgos.experiments.names import descriptions
from rlalgos.formats.maze_file import MazeFileOptions
from rlalgos.formats.mdp_arrays import ArrayOptions
from rlalgos.formats.problem_file import TableOptions
from rlalgos.formats.yaml_text import value_text
from rlalgos.problems.maze import GeneratedMazeOptions
from rlalgos.problems.names import BUILT_IN
from rlalgos.problems.vacuum import VacuumOptions

OPTIONS = {
    "Mazes": GeneratedMazeOptions.model_fields | MazeFileOptions.model_fields,
    "MDP files and chains": TableOptions.model_fields | ArrayOptions.model_fields,
    "The vacuum robot": VacuumOptions.model_fields,
}


def table(title, columns, rows):
    lines = [columns, ["---"] * len(columns), *([f"`{name}`", *cells] for name, *cells in rows)]
    return f"{title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def settings(title, described):
    rows = ((key, f"`{value_text(value)}`", text) for key, value, text in described)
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
            *(settings(title, described_fields(fields, "problem.")) for title, fields in OPTIONS.items()),
            "## Settings\n\nProblems and experiments change some defaults. `rlalgos list EXPERIMENT` shows them.\n",
            *(settings(", ".join(f"`{name}`" for name in names), settings_of(names[0])) for names in alike.values()),
        ]
    )


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(page(), "utf-8")
