"""One Prefect server for each store: started by the first command that needs it, and gone after the last.

Each command holds a shared lock on `clients`, and the server holds `server`. The server stops as soon as it can
take `clients` for itself, which also happens when the last command is killed.
"""

import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from flows.locks import is_free, lock, try_lock
from tasks.store import Store, StoreError, Unreachable, redacted

START_SECONDS, PROBE_SECONDS, STOP_SECONDS = 180, 4, 15
_OURS = "RLALGOS_PREFECT_URL"
"""Tells a child process that `PREFECT_API_URL` names the store's server, and not a team's."""


@dataclass(frozen=True)
class PrefectServer:
    url: str
    log: Path | None = None  # for the store's own server
    login: str | None = None

    def wait_until_ready(self) -> None:
        """The store's server listens from the start, so a request just waits until it is up."""
        import httpx

        try:
            timeout = START_SECONDS if self.log else PROBE_SECONDS
            httpx.get(f"{redacted(self.url).rstrip('/')}/health", timeout=timeout, verify=False)  # nothing is trusted
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            if self.log:
                cause = self.log.read_text().strip().split("\n")[-1][:200]
                raise StoreError(f"Prefect's server did not start. {self.log} ends with: {cause}") from None
            raise Unreachable(
                redacted(f"the Prefect server {self.url} (PREFECT_API_URL) does not answer: {error}")
            ) from None


@contextmanager
def prefect_server(store: Store) -> Iterator[PrefectServer]:
    """Point Prefect at a server. Enter this before importing Prefect, which then overlaps the server's start."""
    if (url := os.environ.get("PREFECT_API_URL")) and url != os.environ.get(_OURS):
        yield PrefectServer(url)
        return
    folder, child = store.folder / "prefect", None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with lock(folder / "start.lock"):
        membership = lock(folder / "clients.lock", shared=True)
        if server_lock := try_lock(folder / "server.lock"):
            child = _spawn(store, folder, server_lock)
        server = PrefectServer((folder / "url").read_text(), folder / "server.log", (folder / "login").read_text())
    os.environ.update(_client_settings(folder, server.url, server.login or ""))
    with membership:
        yield server
    _see_off(folder, child)


def listening_socket(port: int) -> socket.socket:
    """On that port of this machine alone, or on any free one."""
    try:
        return socket.create_server(("127.0.0.1", port), backlog=512)
    except OSError:
        return socket.create_server(("127.0.0.1", 0), backlog=512)


def _client_settings(folder: Path, url: str, login: str) -> dict[str, str]:
    return {
        _OURS: url,
        "PREFECT_API_URL": url,
        "PREFECT_API_AUTH_STRING": login,
        "PREFECT_HOME": str(folder),
        "PREFECT_CLIENT_CSRF_SUPPORT_ENABLED": "false",
        "NO_PROXY": ",".join(filter(None, [os.environ.get("NO_PROXY") or os.environ.get("no_proxy"), "127.0.0.1"])),
    }


def _spawn(store: Store, folder: Path, server_lock: IO[bytes]) -> subprocess.Popen[bytes]:
    # Without a password, any web page could make the server run code.
    login = folder / "login"
    if not login.exists() or not login.read_text():
        login.touch(0o600)
        login.write_text(f"rlalgos:{secrets.token_urlsafe(24)}")
    with server_lock, listening_socket(store.port + 1) as listener, (folder / "server.log").open("wb") as log:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
        (folder / "url").write_text(url)
        handed = listener.fileno(), server_lock.fileno()
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "flows.server_process", *map(str, handed)],
            env=os.environ | _client_settings(folder, url, login.read_text()),
            cwd=folder,
            pass_fds=handed,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,  # Ctrl-C is for the command, which still has things to tell the server
        )


def _see_off(folder: Path, child: subprocess.Popen[bytes] | None) -> None:
    """If no other command uses the server, wait until it is gone."""
    clients, deadline = folder / "clients.lock", time.monotonic() + STOP_SECONDS
    while time.monotonic() < deadline:
        with lock(folder / "start.lock"):  # or a starting command could take this probe for a server
            if is_free(folder / "server.lock"):
                break
            if not is_free(clients) and is_free(clients, shared=True):
                return
        time.sleep(0.02)
    if child:
        with suppress(subprocess.TimeoutExpired):
            child.wait(1)
