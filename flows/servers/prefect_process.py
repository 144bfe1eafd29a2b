"""The process of a store's Prefect server. It runs in the store's `prefect/`, with a socket and its lock."""

import asyncio
import gc
import os
import socket
import sys
import time
from contextlib import suppress
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from threading import Thread
from typing import Any

from starlette.requests import Request

from tasks.storage.locks import lock

LONGEST_DRAIN = 10
REPLAYS, REPLAY_SECONDS = 25, 0.02


def main(listener: int, server_lock: int) -> None:
    gc.disable()
    migrated, current = Path("migrated"), version("prefect")
    if not migrated.exists():  # a database whose first migration was cut short never opens again
        for file in Path().glob("prefect.db*"):
            file.unlink()
    os.environ.update(
        PREFECT_SERVER_API_AUTH_STRING=os.environ["PREFECT_API_AUTH_STRING"],
        PREFECT_SERVER_DATABASE_CONNECTION_URL="sqlite+aiosqlite:///prefect.db",
        PREFECT_SERVER_DATABASE_MIGRATE_ON_START=str(not migrated.exists() or migrated.read_text() != current),
        PREFECT_SERVER_DATABASE_TIMEOUT="60",
        PREFECT_SERVER_REGISTER_BLOCKS_ON_START="false",
        PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_BATCH_SIZE="100",
        PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_FLUSH_INTERVAL="1",
        PREFECT_SERVER_UI_API_URL="/api",
        PREFECT_SERVER_UI_STATIC_DIRECTORY=str(Path("ui").absolute()),
        PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL="WARNING",
    )
    import uvicorn
    from prefect.server.api.server import create_app

    class Server(uvicorn.Server):
        async def startup(self, sockets: Any = None) -> None:
            await super().startup(sockets)
            if self.started:
                migrated.write_text(current)
            gc.freeze()
            gc.enable()

    def stop_after_the_last_client() -> None:
        with lock(Path("clients.lock")):  # held to the end, so that a new command waits and starts a new server
            server.should_exit = True
            time.sleep(LONGEST_DRAIN)
            leave()

    def leave() -> None:
        os.close(server_lock)
        os._exit(0)

    server = Server(uvicorn.Config(_patient(create_app(final=True)), log_level="warning", timeout_graceful_shutdown=1))
    Thread(target=stop_after_the_last_client, daemon=True).start()
    server.run([socket.socket(fileno=listener)])
    leave()


def _patient(app: Any) -> Any:
    """Replay a request that met another writer of the database. Told 503, the client would wait for seconds."""

    async def patient(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http" or scope["method"] == "GET":
            await app(scope, receive, send)
            return
        request = {"type": "http.request", "body": await Request(scope, receive).body()}
        for _ in range(REPLAYS):
            incoming, answer = asyncio.Queue[Any](), asyncio.Queue[Any]()
            incoming.put_nowait(request)
            with suppress(Exception):  # it has logged and answered an error before it raises it
                await app(dict(scope), incoming.get, answer.put)
            if (head := answer.get_nowait())["status"] != HTTPStatus.SERVICE_UNAVAILABLE:
                break
            await asyncio.sleep(REPLAY_SECONDS)
        await send(head)
        while not answer.empty():
            await send(answer.get_nowait())

    return patient


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
