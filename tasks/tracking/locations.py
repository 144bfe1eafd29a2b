"""Where MLflow looks for a run's files. It keeps absolute paths, and offers no way to choose or change them."""

import os
import re
import sqlite3
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import urlparse

import sqlalchemy
from mlflow.store.db.utils import create_sqlalchemy_engine
from mlflow.utils.file_utils import local_file_uri_to_path

from tasks.storage.store import Store

_LOCATIONS = {
    "experiments": "artifact_location",
    "runs": "artifact_uri",
    "logged_models": "artifact_location",
    "model_versions": "storage_location",
}
_IDS = {"runs": "run_uuid", "logged_models": "model_id"}


def follow_move(store: Store, database: sqlite3.Connection) -> None:
    """In the store's own database, the paths of the default experiment and of ours say where the store last was."""
    new, locations = f"{store.artifacts.as_uri()}/", database.execute("SELECT artifact_location FROM experiments")
    matches = (re.fullmatch(r"(file:.*/artifacts/)(0|[0-9a-f]{12})", location or "") for (location,) in locations)
    with database:
        for old in {match[1] for match in matches if match} - {new}:
            for table, column in _LOCATIONS.items():
                moved = f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1)"
                database.execute(f"{moved} WHERE substr({column}, 1, length(:old)) = :old", {"old": old, "new": new})


def claim(store: Store, table: Literal["runs", "logged_models"], row: str, location: str) -> None:
    """Keep the files of a new run or model in this store.

    On a shared database MLflow would put them beside those of whoever created the experiment. A bucket that a
    team has chosen for it stays.
    """
    if store.shares_database and urlparse(location).scheme in ("", "file", "mlflow-artifacts"):
        store.subfolder("artifacts")
        experiment = location.split(f"/{row}/")[0].removesuffix("/models").rpartition("/")[2].strip(".")
        folder = store.artifacts / experiment / ("" if table == "runs" else "models") / row / "artifacts"
        _relocate(store, table, row, folder)


def follow_move_in_shared_database(store: Store) -> None:
    """Point the rows whose files are here, and no longer where the row says, to this store."""
    for table, pattern in ("runs", "*/*/artifacts"), ("logged_models", "*/models/*/artifacts"):
        here = {folder.parent.name: folder for folder in store.artifacts.glob(pattern)}
        if not here:
            continue
        with _engine(store).connect() as database:
            rows = database.execute(sqlalchemy.text(f"SELECT {_IDS[table]}, {_LOCATIONS[table]} FROM {table}")).all()
        for row, location in rows:
            if row in here and not os.path.exists(local_file_uri_to_path(location)):  # noqa: PTH110 (never raises)
                _relocate(store, table, row, here[row])


def _relocate(store: Store, table: str, row: str, folder: Path) -> None:
    update = sqlalchemy.text(f"UPDATE {table} SET {_LOCATIONS[table]} = :location WHERE {_IDS[table]} = :row")
    with _engine(store).begin() as database:
        database.execute(update, {"location": folder.as_uri(), "row": row})


@cache
def _engine(store: Store) -> sqlalchemy.Engine:
    engine: sqlalchemy.Engine = create_sqlalchemy_engine(store.tracking_uri)
    return engine
