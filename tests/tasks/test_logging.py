"""Whatever an algorithm calls its results, and whatever goes wrong after training, they are stored."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mlflow.utils.validation import _validate_metric

from tasks.tracking.keys import keys_for

ALGORITHM = """
from rlalgos.tabular import q_learning
from rlalgos.tabular.q_learning import PROBLEMS, defaults, start

class Settings(q_learning.Settings):
    seed: int = 7  # also a parameter of each seed's run

def advance(mdp, settings, state, chunk):
    q_learning.advance(mdp, settings, state, chunk)
    return {{name: state["steps"] * 0 + number for number, name in enumerate({curves})}}

def learned(mdp, settings, state):
    tables = q_learning.learned(mdp, settings, state)
    return tables | {tables}
"""


def run(project, curves="['effort']", tables="{}", status=0):
    (project.folder / "named.py").write_text(ALGORITHM.format(curves=curves, tables=tables))
    flags = "--problem", "three-state", "--algorithm", "named.py", "--seeds", 2, "--set", "steps=100"
    return project.json("run", *flags, status=status)[0]


@given(st.sets(st.text("a/. (_\n\0é%", max_size=5) | st.text(min_size=300, max_size=300), max_size=6))
def test_any_names_become_distinct_keys_that_mlflow_takes(names):
    keys = keys_for(names)
    assert len(set(keys.values())) == len(names)
    for key in keys.values():
        _validate_metric(f"{key}_high", 0, 0, 0)


def test_curves_and_tables_may_have_any_name(shared):
    curves = ["return (train)", "return [train]", "file", "value", "../up", "label/accuracy"]
    report = run(shared, curves, "{'file': tables['v']}")
    stored = shared.load(report["run_id"])
    assert (list(stored.curves.metrics), "file" in stored.tables) == (curves, True)
    assert [stored.metrics[key] for key in ("return train", "return train 2", "file", "value 2", "up")] == [
        0,
        1,
        2,
        3,
        4,
    ]
    assert stored.metrics["value"] == report["metrics"]["value"]


def test_a_fault_in_the_pictures_is_a_note(shared):
    report = run(shared, curves="[7]")  # a number cannot be an axis's label
    assert "could not be made" in report["notes"][-1]
    assert shared.load(report["run_id"]).status == "FINISHED"


def test_tables_that_cannot_be_scored_are_still_stored(shared):
    report = run(shared, tables="{'policy': tables['policy'][:, :2]}", status=1)
    assert np.load(shared.files(report["run_id"]) / "tables.npz")["q"].shape == (2, 6)


@pytest.fixture
def refusing_metrics(shared):
    """The store's database refuses every metric, until the returned function is called."""

    def execute(statement):
        with closing(sqlite3.connect(shared.store / "mlflow.db", timeout=30)) as database:
            database.execute(statement)

    execute("CREATE TRIGGER refuse BEFORE INSERT ON metrics BEGIN SELECT no_such_function(); END")
    yield (relent := lambda: execute("DROP TRIGGER IF EXISTS refuse"))
    relent()


def test_a_run_whose_metrics_are_refused_has_its_results_and_resumes(shared, refusing_metrics):
    report = run(shared, status=1)
    assert shared.load(report["run_id"]).tables["q"].shape == (2, 6)
    refusing_metrics()
    assert len({seed["run_id"] for seed in shared.json("resume", report["run_id"])[0]["seeds"]}) == 2
    assert (shared.load(report["run_id"]).status, shared.load(report["run_id"]).metrics["total_steps"]) == (
        "FINISHED",
        200,
    )
