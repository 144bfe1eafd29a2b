"""Where runs are kept: a folder, and perhaps a team's tracking server."""

import errno
import hmac
import os
import re
import secrets
import shlex
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self
from urllib.parse import quote

from tasks.storage.locks import is_free, lock

_ENTRIES = re.compile(
    r"mlflow\.(db.*|lock)|artifacts|prefect|running|crashed|flow-runs|checkpoints|pictures"
    r"|rlalgos-key(\.lock)?|serve\.lock|scheduled-run\.lock|ui-port.*|ui\.log|\.gitignore"
)
"""The names that a store's folder holds."""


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
    def shares_database(self) -> bool:
        """Whether the tracking URI is a database. The artifacts then stay in the folder."""
        return bool(self.server and re.match(r"(postgresql|mysql|mssql|sqlite)\b.*://", self.server))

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
    def lasting_pages(self) -> str:
        """The address of MLflow's pages, for a link that is stored."""
        return self.name.rstrip("/") if self.serves_artifacts else f"http://127.0.0.1:{self.port}"

    @property
    def pages(self) -> str:
        """Their address now. A running `ui` holds a lock whose name ends in its port."""
        held = [path for path in self.folder.glob("ui-port-*") if not is_free(path, shared=True)]
        if self.serves_artifacts or not held:
            return self.lasting_pages
        return f"http://127.0.0.1:{held[0].name.removeprefix('ui-port-')}"

    @property
    def writable(self) -> bool:
        return all(os.access(path, os.W_OK) for path in (self.folder, self.database) if path.exists())

    @property
    def secret(self) -> str:
        """Opens the pages of the store's servers."""
        return self.keyed("login")[:32]

    def keyed(self, text: str) -> str:
        """A digest of the text that only this store can make. The key behind it moves with the store."""
        key = self.folder / "rlalgos-key"
        if not key.exists():
            self.create()
            with lock(draft := key.with_suffix(".lock")) as file:
                if not key.exists():
                    file.write(secrets.token_bytes(32))
                    os.fsync(file.fileno())
                    draft.rename(key)
        return hmac.new(key.read_bytes(), text.encode(errors="surrogateescape"), sha256).hexdigest()

    def create(self) -> None:
        """Make the folder if it is new, and close it to other users. Call this before writing anything."""
        if not self.writable:
            raise StoreError(f"the store {self.folder} is read-only")
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        entries = list(self.folder.iterdir())
        ours = [entry for entry in entries if _ENTRIES.fullmatch(entry.name)]
        # A folder that also holds other things, such as `--store .`, keeps its mode.
        for path in [self.folder] if ours == entries else ours:
            with suppress(FileNotFoundError, PermissionError):  # it has just gone, or it is another user's
                if (mode := path.stat().st_mode) & 0o077 and path.name != ".gitignore":
                    path.chmod(mode & 0o700)

    def subfolder(self, name: str) -> Path:
        self.create()
        (self.folder / name).mkdir(0o700, exist_ok=True)
        return self.folder / name

    def own(self, name: str, create: bool = True) -> Path:
        """A folder for state that belongs to this machine and this tracking URI."""
        path = self.folder / name / (sha256(self.name.encode()).hexdigest()[:12] if self.server else "local")
        if create and not path.exists():
            (self.subfolder(name) / path.name).mkdir(exist_ok=True)
        return path

    def disk_fault(self) -> str | None:
        """Why the folder takes no more, if so. The errors that follow from a full disk seldom name it."""
        try:
            with TemporaryFile(dir=self.folder) as file:
                file.write(bytes(2**20))
                file.flush()
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                return f"the disk of the store {self.folder} is full ({error.strerror})"
        return None


def sqlite_uri(path: Path) -> str:
    return f"sqlite:///{quote(str(path))}"
