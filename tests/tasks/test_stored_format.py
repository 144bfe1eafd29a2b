"""`stored/` holds a store of each format, as the release that began it wrote it. Never renew one."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from mlflow.store.db.utils import _get_alembic_config

from tasks.store import sqlite_uri
from tests.commands import Project
from tests.support import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def old(shared, tmp_path):
    project = Project(tmp_path, **shared.prefect_environment)
    shutil.copytree(ROOT / "tests" / "stored" / "format-1", project.store)
    with closing(sqlite3.connect(project.store / "mlflow.db")) as database:
        database.executescript((project.store / "mlflow.sql").read_text())
    return project


def test_format_1_opens_and_reruns(old):
    with old.resident():
        runs = {run["name"]: run["run_id"] for run in old.json("runs")}
        assert list(runs) == ["CartPole-v1-reinforce", "corridor-q-learning"]
        for run_id in runs.values():
            assert old.json("rerun", run_id)[0]["verdict"] in ("identical", "consistent")
    stored = old.load(runs["corridor-q-learning"])
    assert stored.policy == {"S0": "right", "S1": "right"}
    assert stored.tables["v"].tolist() == [[-2, -1, 0]] * 2
    assert (stored.curves.positions[-1], max(stored.learned.snapshots)) == (200, 200)


def test_a_store_of_an_earlier_mlflow_is_upgraded(old):
    command.downgrade(_get_alembic_config(sqlite_uri(old.store / "mlflow.db")), "-1")
    assert len(old.json("runs")) == 2
    assert not list(old.store.glob("*partial*"))


def test_a_store_of_a_later_mlflow_is_named(old):
    with closing(sqlite3.connect(old.store / "mlflow.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "newer MLflow" in old.run("runs", status=1).stderr


def test_a_store_without_its_default_experiment_opens_where_it_was_moved(old):
    with closing(sqlite3.connect(old.store / "mlflow.db")) as database, database:
        database.execute("DELETE FROM experiments WHERE experiment_id = 0")  # as `mlflow gc` does
    assert old.load("dacd5f77").policy == {"S0": "right", "S1": "right"}
