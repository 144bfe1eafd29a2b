"""MLflow's pages for a store, in a process that ends when the one that started it does."""

import os
import secrets
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread

from flows.servers.prefect_server import START_SECONDS, listening_socket
from rlalgos.errors import InputError
from tasks.storage.locks import lock
from tasks.storage.store import Store, StoreError


@contextmanager
def mlflow_pages(store: Store, port: int | None) -> Iterator[str]:
    """Gives the link that logs a browser in and lists the runs. A team's MLflow server has its own pages."""
    import httpx

    from tasks.tracking.views import runs_page

    if store.serves_artifacts:
        yield f"{store.pages}/{runs_page(store)}"
        return
    secret, log_path = store.secret if store.writable else secrets.token_hex(16), store.folder / "ui.log"
    with ExitStack() as stack:
        with ExitStack() as handed:
            listeners = [handed.enter_context(each) for each in _listeners(store, port)]
            port = listeners[0].getsockname()[1]
            if store.writable:
                stack.enter_context(lock(marker := store.folder / f"ui-port-{port}"))
                stack.callback(marker.unlink, missing_ok=True)
            stack.enter_context(_start(store, secret, [each.fileno() for each in listeners], log_path))
        try:
            httpx.get(f"http://127.0.0.1:{port}", timeout=START_SECONDS, trust_env=False)
        except httpx.HTTPError:
            raise StoreError(store.disk_fault() or f"MLflow's pages did not start. See {log_path}") from None
        yield f"http://127.0.0.1:{port}/?token={secret}"


def _listeners(store: Store, port: int | None) -> list[socket.socket]:
    """On the chosen port, and on the store's own, to which the links in Prefect's pages lead."""
    listeners = [listening_socket(each) for each in dict.fromkeys([port or store.port, store.port])]
    if port and port != listeners[0].getsockname()[1]:
        raise InputError(f"the port {port} is taken")
    return listeners


def _start(store: Store, secret: str, listeners: list[int], log_path: Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", "flows.servers.pages", *map(str, listeners)]
    environment = os.environ | {"RLALGOS_STORE": str(store.folder), "RLALGOS_PAGES_SECRET": secret}
    if store.writable:
        log_path.touch(0o600)
    with log_path.open("wb") if store.writable else TemporaryFile() as log:
        return subprocess.Popen(
            command, env=environment, pass_fds=listeners, stdin=subprocess.PIPE, stdout=log, stderr=log
        )


def _main(listeners: list[socket.socket]) -> None:
    Thread(target=_leave_with_the_parent, daemon=True).start()
    import uvicorn

    from flows.servers.login import behind_secret
    from tasks.tracking.pages import RUNS, application

    secret, name = os.environ.pop("RLALGOS_PAGES_SECRET"), f"rlalgos-{listeners[0].getsockname()[1]}"
    app = behind_secret(application(Store.at()), secret, name, start=RUNS)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run(listeners)


def _leave_with_the_parent() -> None:
    sys.stdin.buffer.read()  # the parent holds the pipe
    os._exit(0)


if __name__ == "__main__":
    _main([socket.socket(fileno=int(number)) for number in sys.argv[1:]])
