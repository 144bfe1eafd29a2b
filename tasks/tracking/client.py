"""Opening a store: created safely, mended after a move, and with errors that are fit to show."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, cast

import httpx
import sqlalchemy
from filelock import FileLock
from mlflow import MlflowClient
from mlflow.exceptions import MlflowException

from tasks.store import Store, StoreError, Unreachable, redacted, sqlite_uri

PROBE_SECONDS = 3
_LOCATIONS = {
    "experiments": "artifact_location",
    "runs": "artifact_uri",
    "logged_models": "artifact_location",
    "model_versions": "storage_location",
}


@cache
def client_of(store: Store) -> MlflowClient:
    with translated(store):
        store.folder.mkdir(parents=True, exist_ok=True)
        if store.server:
            _probe(store, store.server)
        else:
            with FileLock(store.folder / "mlflow.lock"):
                if not store.database.exists():
                    _create(store)
                _follow_move(store)
        return cast(MlflowClient, _Guarded(MlflowClient(store.tracking_uri), store))


@contextmanager
def translated(store: Store) -> Iterator[None]:
    """MLflow's and the database's errors are long, and may quote a password."""
    try:
        yield
    except StoreError:
        raise
    except (MlflowException, OSError, sqlite3.Error, sqlalchemy.exc.SQLAlchemyError, ImportError) as error:
        cause = redacted(error).strip().splitlines()[0][:300] if str(error).strip() else type(error).__name__
        passing = any(
            sign in str(error).lower()
            for sign in ("connection", "timed out", "is locked", "max retries", "error responses")
        )
        raise (Unreachable if passing else StoreError)(f"the store {store.name} cannot be used: {cause}") from None


class _Guarded:
    def __init__(self, client: MlflowClient, store: Store) -> None:
        self._client, self._store = client, store

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method: Callable[..., Any] = getattr(self._client, name)
        return translated(self._store)(method)


def _probe(store: Store, uri: str) -> None:
    """Find out quickly whether a server is there. MLflow alone would keep trying for minutes."""
    try:
        if uri.startswith("http"):
            httpx.get(f"{store.pages}/health", timeout=PROBE_SECONDS, verify=False)  # nothing is sent or trusted
        elif "://" in uri and not store.serves_artifacts:
            options = {"connect_timeout": PROBE_SECONDS} if uri.startswith(("postgresql", "mysql")) else {}
            sqlalchemy.create_engine(uri, connect_args=options, poolclass=sqlalchemy.NullPool).connect().close()
    except (httpx.HTTPError, sqlalchemy.exc.DBAPIError) as error:
        cause = redacted(getattr(error, "orig", error)).strip().split("\n")[0]
        raise Unreachable(f"the tracking server {store.name} (MLFLOW_TRACKING_URI) does not answer: {cause}") from None


def _create(store: Store) -> None:
    """Under another name first: a kill during MLflow's migrations leaves a database that never opens again."""
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore

    for leftover in store.folder.glob("mlflow.db-*"):
        leftover.unlink()
    partial = store.folder / f"mlflow.db-partial-{os.getpid()}"
    with closing(sqlite3.connect(partial)) as database:
        database.execute("PRAGMA journal_mode=WAL")
    SqlAlchemyStore(sqlite_uri(partial), store.artifacts.as_uri()).engine.dispose()
    with closing(sqlite3.connect(partial)) as database, database:
        database.execute("UPDATE experiments SET artifact_location = ?", [f"{store.artifacts.as_uri()}/0"])
    partial.rename(store.database)


def _follow_move(store: Store) -> None:
    """MLflow keeps absolute paths. The default experiment's says where the store last was."""
    with closing(sqlite3.connect(store.database, timeout=30)) as database, database:
        [(location,)] = database.execute("SELECT artifact_location FROM experiments WHERE experiment_id = 0")
        old, new = location.removesuffix("0"), f"{store.artifacts.as_uri()}/"
        if old != new and old.endswith("/artifacts/"):
            for table, column in _LOCATIONS.items():
                moved = f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1)"
                database.execute(f"{moved} WHERE substr({column}, 1, length(:old)) = :old", {"old": old, "new": new})
