"""The life of a worker process: it takes calls from a pipe, one at a time, and answers them."""

import fcntl
import gc
import importlib
import multiprocessing
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

import cloudpickle
from numba.core.registry import cpu_target
from tblib import Traceback

from rlalgos.compiled.kernel import on_first_compile
from rlalgos.workers import watchdog

RETURNED, RAISED, COMPILING = range(3)
"""The kinds of message that it sends."""


def serve(connection: Connection, lifeline: Connection, modules: Sequence[str]) -> None:
    """`modules` are imported at once, while the parent may still be busy."""
    _die_with_parent(lifeline)
    multiprocessing.current_process().daemon = False  # an environment may start processes of its own
    multiprocessing.set_start_method(None, force=True)
    gc.disable()
    for module in modules:
        importlib.import_module(module)
    on_first_compile(lambda: connection.send_bytes(cloudpickle.dumps((COMPILING, None))))
    cpu_target.target_context.refresh()  # as the first call of a kernel would
    gc.freeze()
    gc.enable()
    kept: dict[object, Any] = {}
    with suppress(EOFError):
        while True:  # until the parent hangs up
            request = connection.recv_bytes()
            try:
                function, arguments = cloudpickle.loads(request)
                answer = cloudpickle.dumps((RETURNED, function(kept, *arguments)))
            except BaseException as error:
                answer = cloudpickle.dumps((RAISED, (_portable(error), Traceback(error.__traceback__))))
            watchdog.rest()
            for stream in sys.stdout, sys.stderr:
                with suppress(OSError, AttributeError):
                    stream.flush()
            connection.send_bytes(answer)


def _die_with_parent(lifeline: Connection) -> None:
    """When the parent's end closes, SIGIO ends this process and all that it started, even in the middle of a hang."""
    os.setsid()  # so Ctrl-C reaches the parent alone, which then saves the training
    fcntl.fcntl(lifeline.fileno(), fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(lifeline.fileno(), fcntl.F_SETFL, os.O_ASYNC)
    if lifeline.poll():
        os._exit(0)


def _portable(error: BaseException) -> BaseException:
    """The error itself, unless it would not survive the pipe."""
    with suppress(Exception):
        if str(cloudpickle.loads(cloudpickle.dumps(error))) == str(error):
            return error
    return RuntimeError(traceback.format_exception_only(error)[0].strip())
