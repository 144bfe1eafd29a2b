"""The store's own SQLite database: created, upgraded and mended so that a kill at any moment does no harm."""

import os
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy
from mlflow.store.db import utils as schema

from tasks.storage.locks import lock
from tasks.storage.seals import signature
from tasks.storage.store import Store, StoreError, sqlite_uri
from tasks.tracking import tags
from tasks.tracking.locations import follow_move


@cache
def prepared(store: Store) -> str:
    """The tracking URI, ready for use. A team looks after its own server."""
    if store.server:
        return store.server
    if not store.writable and store.database.exists():
        return sqlite_uri(_snapshot(store))
    store.subfolder("artifacts")
    with lock(store.folder / "mlflow.lock"):
        if not store.database.exists():
            _create(store)
        with closing(sqlite3.connect(store.database, timeout=30)) as database:
            _upgrade(store, database, store.folder)
            follow_move(store, database)
            _sign_earlier_runs(store, database)
    return store.tracking_uri


def _snapshot(store: Store) -> Path:
    """A copy of a read-only store's database. SQLite writes beside one even to read it, and it may need mending."""
    copy = Path(_temporary_folder(store).name, store.database.name)
    for original in store.database, Path(f"{store.database}-wal"):
        if original.exists():
            shutil.copyfile(original, copy.with_name(original.name))
    with closing(sqlite3.connect(copy)) as database:
        _upgrade(store, database, copy.parent)
        follow_move(store, database)
        database.execute("PRAGMA journal_mode=DELETE")
    copy.chmod(0o400)  # an edit has to fail, since it would be lost
    return copy


@cache
def _temporary_folder(store: Store) -> TemporaryDirectory[str]:
    """It lasts as long as the process."""
    return TemporaryDirectory(prefix="rlalgos-")


def _scratch(folder: Path) -> Path:
    """MLflow's migrations run on this file: a kill during them leaves a database that never opens again."""
    for leftover in folder.glob("mlflow.db-partial*"):
        leftover.unlink()
    (partial := folder / f"mlflow.db-partial-{os.getpid()}").touch(0o600)
    return partial


def _create(store: Store) -> None:
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    for journal in "wal", "shm":  # of a database that was deleted
        Path(f"{store.database}-{journal}").unlink(missing_ok=True)
    partial = _scratch(store.folder)
    with closing(sqlite3.connect(partial)) as database:
        database.execute("PRAGMA journal_mode=WAL")
    SqlAlchemyStore(sqlite_uri(partial), store.artifacts.as_uri()).engine.dispose()
    with closing(sqlite3.connect(partial)) as database, database:
        database.execute("UPDATE experiments SET artifact_location = ?", [f"{store.artifacts.as_uri()}/0"])
    partial.rename(store.database)


def _upgrade(store: Store, database: sqlite3.Connection, folder: Path) -> None:
    """MLflow refuses a database that an earlier version of it wrote."""
    from alembic.util import CommandError

    if database.execute("SELECT version_num FROM alembic_version").fetchall() == [
        (schema._get_latest_schema_revision(),)
    ]:
        return
    partial = _scratch(folder)
    with closing(sqlite3.connect(partial)) as copy:
        database.backup(copy)
        try:
            schema._upgrade_db(sqlalchemy.create_engine(sqlite_uri(partial), poolclass=sqlalchemy.NullPool))
        except CommandError:
            raise StoreError(f"the store {store.name} was written by a newer MLflow than this one") from None
        copy.backup(database)  # in one transaction
    partial.unlink()


def _sign_earlier_runs(store: Store, database: sqlite3.Connection) -> None:
    """Release 0.1.0 signed no run. This is done once, so that no later run can pass for one of those."""
    if database.execute("PRAGMA user_version").fetchone() == (0,):
        keys = database.execute("SELECT run_uuid, value FROM tags WHERE key = ?", [tags.KEY]).fetchall()
        signed = [(run_id, tags.SIGNATURE, signature(store, key)) for run_id, key in keys]
        with database:
            database.executemany("INSERT OR IGNORE INTO tags (run_uuid, key, value) VALUES (?, ?, ?)", signed)
            database.execute("PRAGMA user_version = 1")
