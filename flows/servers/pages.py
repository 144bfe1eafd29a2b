"""MLflow's pages for a store, in a process that ends when the one that started it does."""

import os
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from threading import Thread

from flows.servers.prefect_server import START_SECONDS, listening_socket
from rlalgos.errors import InputError
from tasks.storage.store import Store, StoreError


@contextmanager
def mlflow_pages(store: Store, port: int | None) -> Iterator[str]:
    """Gives the link that logs a browser in and lists the runs. A team's MLflow server has its own pages."""
    import httpx

    from tasks.tracking.lookup import runs_link

    link = runs_link(store)
    if store.serves_artifacts:
        yield link
        return
    writable, port_file, log_path = store.writable, store.folder / "ui-port", store.folder / "ui.log"
    secret = store.secret if writable else secrets.token_hex(16)
    if writable:
        log_path.touch(0o600)
    with listening_socket(port or store.port) as listener, log_path.open("wb") if writable else TemporaryFile() as log:
        if port and port != listener.getsockname()[1]:
            raise InputError(f"the port {port} is taken")
        port = listener.getsockname()[1]
        command = [sys.executable, "-P", "-m", "flows.servers.pages", str(listener.fileno())]
        environment = os.environ | {"RLALGOS_STORE": str(store.folder), "RLALGOS_PAGES_SECRET": secret}
        process = subprocess.Popen(
            command, env=environment, pass_fds=[listener.fileno()], stdin=subprocess.PIPE, stdout=log, stderr=log
        )
    with process:
        try:
            httpx.get(f"http://127.0.0.1:{port}", timeout=START_SECONDS, trust_env=False)
        except httpx.HTTPError:
            raise StoreError(store.disk_fault() or f"MLflow's pages did not start. See {log_path}") from None
        try:
            if writable:
                port_file.touch(0o600)
                port_file.write_text(str(port))
            yield f"http://127.0.0.1:{port}/?token={secret}#{link.partition('#')[2]}"
        finally:
            if writable:
                port_file.unlink(missing_ok=True)


def _main(listener: int) -> None:
    Thread(target=_leave_with_the_parent, daemon=True).start()
    import socket

    import uvicorn

    from flows.servers.login import behind_secret
    from tasks.tracking.pages import application

    app = behind_secret(application(Store.at()), os.environ.pop("RLALGOS_PAGES_SECRET"))
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([socket.socket(fileno=listener)])


def _leave_with_the_parent() -> None:
    sys.stdin.buffer.read()  # the parent holds the pipe
    os._exit(0)


if __name__ == "__main__":
    _main(int(sys.argv[1]))
