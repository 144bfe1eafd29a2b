"""`stored/` holds a store of each format, as the release that began it wrote it. Never renew one."""

import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from alembic import command
from mlflow.store.db.utils import _get_alembic_config

from tasks.storage.store import sqlite_uri
from tests.commands import Project, until
from tests.support import ROOT, assert_same

pytestmark = pytest.mark.slow


@pytest.fixture
def old(shared, tmp_path):
    project = Project(tmp_path, **shared.prefect_environment)
    shutil.copytree(ROOT / "tests" / "stored" / "format-1", project.store)
    with closing(sqlite3.connect(project.store / "mlflow.db")) as database:
        database.executescript((project.store / "mlflow.sql").read_text())
        database.executescript((project.store / "run-with-algorithm-file.sql").read_text())
    return project


def test_format_1_opens_and_reruns(old):
    with old.resident():
        runs = {run["name"]: run["run_id"] for run in old.json("runs")}
        assert list(runs) == ["three-state-first_action", "CartPole-v1-reinforce", "corridor-q-learning"]
        for run_id in runs.values():
            assert old.json("rerun", run_id)[0]["verdict"] in ("identical", "consistent")
    stored = old.load(runs["corridor-q-learning"])
    assert stored.policy == {"S0": "right", "S1": "right"}
    assert stored.tables["v"].tolist() == [[-2, -1, 0]] * 2
    assert (stored.curves.positions[-1], max(stored.learned.snapshots)) == (200, 200)


def test_the_networks_and_the_schedule_of_format_1_still_run(project):
    shutil.copytree(ROOT / "tests" / "stored" / "format-1-networks", project.store)
    (project.store / "prefect").mkdir()
    (project.store / "prefect" / "migrated").write_text("3.10.0")
    for name, file in ("mlflow", "mlflow.db"), ("prefect", "prefect/prefect.db"):
        with closing(sqlite3.connect(project.store / file)) as database:
            database.executescript((project.store / f"{name}.sql").read_text())
    with project.resident(), project.ui():
        runs = {run["name"]: run["run_id"] for run in project.json("runs")}
        assert list(runs) == ["CartPole-v1-cross_entropy", "cartpole-dqn", "cartpole-ppo"]
        for run_id in runs.values():
            [again] = project.json("rerun", run_id)
            assert again["verdict"] in ("identical", "consistent")
            then, now = (project.load(each).tables["weight_0"] for each in (run_id, again["run_id"]))
            assert np.median(abs(now - then)) < 0.1 * np.median(abs(then))  # so the random numbers are the same
        with project.background("serve"):
            fired = "tags.`rlalgos.schedule` = 'nightly' AND attributes.status = 'FINISHED'"
            assert until(lambda: project.mlflow_runs(fired))[0].data.params["steps"] == "1024"


def test_format_1_code_runs_only_as_it_was_stored(old):
    folder = old.files("d4f272c9")
    code, experiment = folder / "inputs" / "algorithm" / "first_action.py", folder / "experiment.yaml"
    edits = [
        (code, code.read_text() + "open('ran', 'w')"),
        (experiment, experiment.read_text().replace("inputs/algorithm/first_action.py", "tests.probes")),
        (code.with_name("other.py"), ""),
    ]
    with old.resident():
        for path, text in edits:
            before = path.read_text() if path.exists() else None
            path.write_text(text)
            assert "was changed after it ran" in old.run("rerun", "d4f272c9", status=2).stderr
            path.write_text(before) if before else path.unlink()
        [again] = old.json("rerun", "d4f272c9")
    assert_same(old.load(again["run_id"]).tables, old.load("d4f272c9").tables)
    assert again["verdict"] == "consistent"  # 0.1.0 had the value's last bit wrong
    assert again["metrics"]["value"] == 7 / 0.335
    assert not (old.folder / "ran").exists()


def test_a_run_that_is_added_later_cannot_pass_for_one_of_format_1(old):
    old.run("runs")
    old.mlflow.delete_tag(old.load("d4f272c9").id, "rlalgos.signature")
    assert "--trust-code" in old.run("rerun", "d4f272c9", status=2).stderr


def test_a_store_of_an_earlier_mlflow_is_upgraded(old):
    command.downgrade(_get_alembic_config(sqlite_uri(old.store / "mlflow.db")), "-1")
    assert len(old.json("runs")) == 3
    assert not list(old.store.glob("*partial*"))


def test_a_store_of_a_later_mlflow_is_named(old):
    with closing(sqlite3.connect(old.store / "mlflow.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "newer MLflow" in old.run("runs", status=1).stderr


def test_a_store_without_its_default_experiment_opens_where_it_was_moved(old):
    with closing(sqlite3.connect(old.store / "mlflow.db")) as database, database:
        database.execute("DELETE FROM experiments WHERE experiment_id = 0")  # as `mlflow gc` does
    assert old.load("dacd5f77").policy == {"S0": "right", "S1": "right"}
