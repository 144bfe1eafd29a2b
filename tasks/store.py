"""Where runs are kept: a folder, and perhaps a team's tracking server."""

import os
import re
import shlex
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Self
from urllib.parse import quote


class StoreError(Exception):
    """The store or a server cannot be used. The message is fit to show."""


class Unreachable(StoreError, ConnectionError):
    """A server does not answer, which may pass."""


def redacted(text: object) -> str:
    """Without the credentials of any URI in it.

    >>> redacted("postgresql://ada:p@ss/w@db:5432/runs?password=x is down")
    'postgresql://db:5432/runs is down'
    """
    return re.sub(r"(\w://[^\s?]*)\?\S*", r"\1", re.sub(r"(?<=\w://)[^\s/]*:\S*@|(?<=\w://)[^\s/]*@", "", str(text)))


@dataclass(frozen=True)
class Store:
    folder: Path
    server: str | None = field(repr=False)  # a tracking URI, which may hold a password

    @classmethod
    def at(cls, folder: str | Path | None = None) -> Self:
        chosen = Path(folder or os.environ.get("RLALGOS_STORE") or "mlruns")
        return cls(chosen.expanduser().resolve(), os.environ.get("MLFLOW_TRACKING_URI") or None)

    @property
    def database(self) -> Path:
        return self.folder / "mlflow.db"

    @property
    def tracking_uri(self) -> str:
        return self.server or sqlite_uri(self.database)

    @property
    def artifacts(self) -> Path:
        return self.folder / "artifacts"

    @property
    def serves_artifacts(self) -> bool:
        """Whether the tracking URI is an MLflow server, rather than a database."""
        return bool(self.server and self.server.startswith(("http:", "https:", "databricks")))

    @property
    def name(self) -> str:
        return redacted(self.server or self.folder)

    @property
    def flag(self) -> str:
        """What a printed command needs in order to find this store."""
        return "" if self.folder == Store.at().folder else f" --store {shlex.quote(str(self.folder))}"

    @property
    def port(self) -> int:
        """MLflow's pages are here and Prefect's at the next, so that a printed link works in a later `ui`."""
        return 20_000 + 2 * (int(sha256(bytes(self.folder)).hexdigest(), 16) % 5000)

    @property
    def pages(self) -> str:
        """The address of MLflow's pages."""
        if self.serves_artifacts:
            return self.name.rstrip("/")
        chosen = self.folder / "ui-port"
        return f"http://127.0.0.1:{chosen.read_text() if chosen.exists() else self.port}"

    def own(self, name: str) -> Path:
        """A folder for state that belongs to this machine and this tracking URI."""
        path = self.folder / name / (sha256(self.name.encode()).hexdigest()[:12] if self.server else "local")
        path.mkdir(parents=True, exist_ok=True)
        return path


def sqlite_uri(path: Path) -> str:
    return f"sqlite:///{quote(str(path))}"
