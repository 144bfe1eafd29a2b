"""The store's own SQLite database: created, upgraded and mended so that a kill at any moment does no harm."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy
from filelock import FileLock
from mlflow.store.db import utils as schema

from tasks.store import Store, StoreError, sqlite_uri

_LOCATIONS = {
    "experiments": "artifact_location",
    "runs": "artifact_uri",
    "logged_models": "artifact_location",
    "model_versions": "storage_location",
}


def prepare(store: Store) -> None:
    with FileLock(store.folder / "mlflow.lock"):
        if not store.database.exists():
            _create(store)
        with closing(sqlite3.connect(store.database, timeout=30)) as database:
            _upgrade(store, database)
            _follow_move(store, database)


def _scratch(store: Store) -> Path:
    """MLflow's migrations run on this file: a kill during them leaves a database that never opens again."""
    for leftover in store.folder.glob("mlflow.db-partial*"):
        leftover.unlink()
    return store.folder / f"mlflow.db-partial-{os.getpid()}"


def _create(store: Store) -> None:
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    for journal in "wal", "shm":  # of a database that was deleted
        Path(f"{store.database}-{journal}").unlink(missing_ok=True)
    partial = _scratch(store)
    with closing(sqlite3.connect(partial)) as database:
        database.execute("PRAGMA journal_mode=WAL")
    SqlAlchemyStore(sqlite_uri(partial), store.artifacts.as_uri()).engine.dispose()
    with closing(sqlite3.connect(partial)) as database, database:
        database.execute("UPDATE experiments SET artifact_location = ?", [f"{store.artifacts.as_uri()}/0"])
    partial.rename(store.database)


def _upgrade(store: Store, database: sqlite3.Connection) -> None:
    """MLflow refuses a database that an earlier version of it wrote."""
    from alembic.util import CommandError

    if database.execute("SELECT version_num FROM alembic_version").fetchall() == [
        (schema._get_latest_schema_revision(),)
    ]:
        return
    partial = _scratch(store)
    with closing(sqlite3.connect(partial)) as copy:
        database.backup(copy)
        try:
            schema._upgrade_db(sqlalchemy.create_engine(sqlite_uri(partial), poolclass=sqlalchemy.NullPool))
        except CommandError:
            raise StoreError(f"the store {store.name} was written by a newer MLflow than this one") from None
        copy.backup(database)  # in one transaction
    partial.unlink()


def _follow_move(store: Store, database: sqlite3.Connection) -> None:
    """MLflow keeps absolute paths. Those of the default experiment and of ours say where the store last was."""
    new, locations = f"{store.artifacts.as_uri()}/", database.execute("SELECT artifact_location FROM experiments")
    matches = (re.fullmatch(r"(file:.*/artifacts/)(0|[0-9a-f]{12})", location or "") for (location,) in locations)
    with database:
        for old in {match[1] for match in matches if match} - {new}:
            for table, column in _LOCATIONS.items():
                moved = f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1)"
                database.execute(f"{moved} WHERE substr({column}, 1, length(:old)) = :old", {"old": old, "new": new})
