"""One Prefect server for each store: started by the first command that needs it, and gone after the last.

Each command holds a shared lock on `clients`, and the server holds `server`. The server stops as soon as it can
take `clients` for itself, which also happens when the last command is killed. If the server dies, whichever
command notices first starts it again.
"""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread, main_thread
from typing import IO

from tasks.storage.locks import is_free, lock, try_lock
from tasks.storage.store import Store, StoreError

START_SECONDS, STOP_SECONDS, CHECK_SECONDS = 180, 15, 0.25
MOST_RESTARTS, RESTART_SECONDS = 3, 300
OWN_URL = "RLALGOS_PREFECT_URL"
"""Tells a child process that `PREFECT_API_URL` names the store's server, and not a team's."""


class OwnServer:
    """Enter this before importing Prefect, which then overlaps the server's start."""

    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.subfolder("prefect")
        self._child: subprocess.Popen[bytes] | None = None
        self._lost: str | None = None

    def __enter__(self) -> "OwnServer":
        with lock(self._folder / "start.lock"):
            self._membership = lock(self._folder / "clients.lock", shared=True)
            if server_lock := try_lock(self._folder / "server.lock"):
                self._spawn(server_lock, listening_socket(self._store.port + 1))
            self.url, self.login = (self._folder / "url").read_text(), (self._folder / "login").read_text()
        os.environ.update(self._client_settings())
        os.environ.pop("PREFECT_PROFILE", None)
        if context := sys.modules.get("prefect.context"):  # it has read its settings already
            context.refresh_global_settings_context()
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self._membership.close()
        if not error:
            self._wait_until_gone()

    def wait_until_ready(self) -> None:
        """The server listens from the start, so a request just waits until it is up."""
        import httpx

        try:
            httpx.get(f"{self.url}/health", timeout=START_SECONDS, trust_env=False, verify=False)  # there is no TLS
        except httpx.HTTPError:
            raise StoreError(self._fault("did not start")) from None

    @contextmanager
    def kept_up(self) -> Iterator[None]:
        """Restart the server if it dies. If that does not help, stop the command as Ctrl-C does, with the cause."""
        done = Event()
        (keeper := Thread(target=self._keep_up, args=[done], daemon=True)).start()
        try:
            yield
        except KeyboardInterrupt:
            if not self._lost:
                raise
        finally:
            done.set()
            keeper.join()
        if self._lost:
            raise StoreError(self._lost)

    def _keep_up(self, done: Event) -> None:
        restarts: list[float] = []
        try:
            while not done.wait(CHECK_SECONDS):
                with lock(self._folder / "start.lock"):
                    if server_lock := try_lock(self._folder / "server.lock"):
                        restarts = [moment for moment in restarts if moment > time.monotonic() - RESTART_SECONDS]
                        restarts.append(time.monotonic())
                        self._restart(server_lock, len(restarts))
                    if (self._folder / "url").read_text() != self.url:
                        raise StoreError("the store's Prefect server stopped, and came back on another port")
        except StoreError as error:
            self._lost = str(error)
        except OSError as error:
            self._lost = self._store.disk_fault() or f"the store's Prefect server cannot be started again: {error}"
        if self._lost and not done.is_set():
            signal.pthread_kill(main_thread().ident or 0, signal.SIGINT)

    def _restart(self, server_lock: IO[bytes], count: int) -> None:
        """On the same port, since the commands and their children keep its address."""
        with server_lock:
            if count > MOST_RESTARTS:
                raise StoreError(self._fault(f"stopped {count} times within {RESTART_SECONDS // 60} minutes"))
            port = int(self.url.removesuffix("/api").rpartition(":")[2])
            self._spawn(server_lock, _listen(port))

    def _spawn(self, server_lock: IO[bytes], listener: socket.socket) -> None:
        with server_lock, listener, (self._folder / "server.log").open("wb") as log:
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
            self.login = f"rlalgos:{self._store.secret}"  # without one, any web page could make the server run code
            for name, text in ("url", self.url), ("login", self.login):
                (self._folder / name).touch(0o600)
                (self._folder / name).write_text(text)
            handed = listener.fileno(), server_lock.fileno()
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "flows.servers.prefect_process", *map(str, handed)],
                env=os.environ | self._client_settings(),
                cwd=self._folder,
                pass_fds=handed,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # Ctrl-C is for the command, which still has things to tell the server
            )

    def _client_settings(self) -> dict[str, str]:
        return {
            OWN_URL: self.url,
            "PREFECT_API_URL": self.url,
            "PREFECT_UI_URL": self.url.removesuffix("/api"),
            "PREFECT_API_AUTH_STRING": self.login,
            "PREFECT_HOME": str(self._folder),
            "PREFECT_CLIENT_CSRF_SUPPORT_ENABLED": "false",
        }

    def _fault(self, what: str) -> str:
        log = self._folder / "server.log"
        last_line = log.read_text(errors="replace").strip().split("\n")[-1][:200]
        ending = f"{log} ends with: {last_line}" if last_line else "It left no message, so it was probably killed"
        return self._store.disk_fault() or f"the store's Prefect server {what}. {ending}"

    def _wait_until_gone(self) -> None:
        """Unless another command still uses the server."""
        clients, deadline = self._folder / "clients.lock", time.monotonic() + STOP_SECONDS
        while time.monotonic() < deadline:
            with lock(self._folder / "start.lock"):  # or a starting command could take this probe for a server
                if is_free(self._folder / "server.lock"):
                    break
                if not is_free(clients) and is_free(clients, shared=True):
                    return
            time.sleep(0.02)
        if self._child:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(1)


def listening_socket(port: int) -> socket.socket:
    """On that port of this machine alone, or on any free one."""
    try:
        return _listen(port)
    except OSError:
        return _listen(0)


def _listen(port: int) -> socket.socket:
    return socket.create_server(("127.0.0.1", port), backlog=512)
