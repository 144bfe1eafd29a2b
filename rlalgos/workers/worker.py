"""Something that runs calls in order, and keeps objects from one to the next: this process, or one of its own."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakSet

import cloudpickle
from loky.backend import get_context

from rlalgos.compiled.kernel import report_compile
from rlalgos.errors import WorkerDied
from rlalgos.workers import process, watchdog
from rlalgos.workers.surroundings import OWN_VARIABLES

T = TypeVar("T")
Kept = dict[object, Any]

_LIFELINES: WeakSet[Connection] = WeakSet()
os.register_at_fork(after_in_child=lambda: [*map(Connection.close, _LIFELINES)])  # or a fork would keep workers alive


class Worker:
    """A thread of this process."""

    def __init__(self) -> None:
        self._kept: Kept = {}
        self._thread = ThreadPoolExecutor(1)

    @property
    def ready(self) -> bool:
        """Whether it would take a call at once."""
        return True

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """`function` gets a dictionary, in which it can keep things, and then the arguments."""
        return function(self._kept, *arguments)

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """As `call`, without waiting."""
        return self._thread.submit(self.call, function, *arguments)


class StandIn(Worker):
    """Does a worker process's job on the caller's own thread."""

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        (future := Future[T]()).set_result(self.call(function, *arguments))
        return future

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """A sum that PyTorch split over threads would round differently."""
        if not (torch := sys.modules.get("torch")):
            return super().call(function, *arguments)
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            return super().call(function, *arguments)
        finally:
            torch.set_num_threads(threads)


class WorkerProcess(Worker):
    """A new interpreter, which does not run the program's main file again. Calls and results are pickled by value."""

    def __init__(self, modules: Sequence[str] = ()) -> None:
        super().__init__()
        context = get_context("loky")
        (self._connection, theirs), (lifeline, self._lifeline) = context.Pipe(), context.Pipe(duplex=False)
        variables = OWN_VARIABLES | {
            "PYTHONSAFEPATH": "1",  # a file in the working folder must not replace a module
            "PYTHONHASHSEED": os.environ.get("PYTHONHASHSEED", "0"),  # so all workers put a set in the same order
        }
        self._process = context.Process(
            target=process.serve, args=(theirs, lifeline, modules), env=variables, daemon=True
        )
        parent = multiprocessing.current_process()
        was_daemon, parent.daemon = parent.daemon, False  # a daemon, such as Dask's worker, may not have children
        try:
            self._process.start()
        finally:
            parent.daemon = was_daemon
        theirs.close()
        lifeline.close()
        _LIFELINES.add(self._lifeline)
        self._busy = Lock()
        self.stamps: dict[str, object] = {}  # of the user's modules that it may have imported

    @property
    def ready(self) -> bool:
        return not self._busy.locked() and self._process.is_alive()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        request = cloudpickle.dumps((function, arguments))
        with self._busy:
            try:
                self._connection.send_bytes(request)
                while (message := self._receive())[0] == process.COMPILING:
                    report_compile()
            except (EOFError, ConnectionError):
                raise WorkerDied(self._cause_of_death()) from None
            except BaseException:  # its answer would be taken for that of the next call
                self.kill()
                raise
        if message[0] == process.RAISED:
            error, trace = message[1]
            raise error.with_traceback(trace.as_traceback())
        result: T = message[1]
        return result

    def kill(self) -> None:
        """With all that its environments started."""
        self._lifeline.close()
        if self._process.is_alive():
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, signal.SIGKILL)
        self._process.join()

    def _receive(self) -> Any:
        while not self._connection.poll(1):  # a child of the environment's may hold the pipe open
            if not self._process.is_alive():
                raise EOFError
        return cloudpickle.loads(self._connection.recv_bytes())

    def _cause_of_death(self) -> str:
        self._process.join(1)
        self.kill()
        status = self._process.exitcode or 0
        if status == -signal.SIGALRM:
            seconds = watchdog.allowed_seconds()
            return f"the environment gave no answer for {seconds} s. If it needs longer, raise {watchdog.VARIABLE}"
        if status == -signal.SIGKILL:
            return "its worker process was killed, perhaps for lack of memory"
        ending = f"crashed its process ({signal.strsignal(-status)})" if status < 0 else f"exited with status {status}"
        return f"the environment or the algorithm {ending}"
