"""MLflow's pages for a store, in a process that ends when the one that started it does."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from flows.servers import START_SECONDS, listening_socket
from rlalgos.errors import InputError
from tasks.store import Store, StoreError


@contextmanager
def mlflow_pages(store: Store, port: int | None) -> Iterator[None]:
    """`store.pages` is their address meanwhile. A team's MLflow server has its own."""
    if store.serves_artifacts:
        yield
        return
    import httpx

    log_path = store.folder / "ui.log"
    with listening_socket(port or store.port) as listener, log_path.open("wb") as log:
        if port and port != listener.getsockname()[1]:
            raise InputError(f"the port {port} is taken")
        (store.folder / "ui-port").write_text(str(listener.getsockname()[1]))
        command = [sys.executable, "-P", "-m", "flows.pages", str(listener.fileno())]
        environment = os.environ | {"RLALGOS_STORE": str(store.folder)}
        process = subprocess.Popen(
            command, env=environment, pass_fds=[listener.fileno()], stdin=subprocess.PIPE, stdout=log, stderr=log
        )
    with process:
        try:
            httpx.get(f"{store.pages}/health", timeout=START_SECONDS, trust_env=False)
        except httpx.HTTPError:
            raise StoreError(f"MLflow's pages did not start. See {log_path}") from None
        else:
            yield
        finally:
            (store.folder / "ui-port").unlink(missing_ok=True)


def _main(listener: int) -> None:
    Thread(target=lambda: (sys.stdin.buffer.read(), os._exit(0)), daemon=True).start()  # the parent holds the pipe
    import socket

    import uvicorn

    from tasks.tracking.pages import application

    uvicorn.Server(uvicorn.Config(application(Store.at()), log_level="warning")).run([socket.socket(fileno=listener)])


if __name__ == "__main__":
    _main(int(sys.argv[1]))
