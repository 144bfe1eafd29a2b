"""Opening a store, with errors that are fit to show."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, cast

import httpx
import sqlalchemy
from mlflow import MlflowClient
from mlflow.exceptions import MlflowException

from tasks.runtime.health import probe
from tasks.storage.store import Store, StoreError, Unreachable, redacted
from tasks.tracking import database
from tasks.tracking.locations import follow_move_in_shared_database

PROBE_SECONDS = 3


@cache
def client_of(store: Store) -> MlflowClient:
    with translated(store):
        if store.server:
            _probe(store, store.server)
        client = MlflowClient(database.prepared(store))
        if store.shares_database:
            follow_move_in_shared_database(store)
        return cast(MlflowClient, _Guarded(client, store))


@contextmanager
def translated(store: Store) -> Iterator[None]:
    """MLflow's and the database's errors are long, and may quote a password."""
    try:
        yield
    except StoreError:
        raise
    except (MlflowException, OSError, sqlite3.Error, sqlalchemy.exc.SQLAlchemyError, ImportError) as error:
        if fault := store.disk_fault():
            raise StoreError(fault) from None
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
            probe(uri, PROBE_SECONDS)
        elif store.shares_database:
            options = {"connect_timeout": PROBE_SECONDS} if uri.startswith(("postgresql", "mysql")) else {}
            sqlalchemy.create_engine(uri, connect_args=options, poolclass=sqlalchemy.NullPool).connect().close()
    except (httpx.HTTPError, sqlalchemy.exc.DBAPIError) as error:
        cause = redacted(getattr(error, "orig", error)).strip().split("\n")[0]
        raise Unreachable(f"the tracking server {store.name} (MLFLOW_TRACKING_URI) does not answer: {cause}") from None
