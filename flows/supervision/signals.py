"""Signals that stop a command's flows, even where a user's code hangs."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import main_thread

from tasks.runtime.interrupts import REQUESTS, raise_if_cancelled

# A forked child, as of an environment that uses multiprocessing, must not pass its own signals on.
os.register_at_fork(after_in_child=lambda: signal.set_wakeup_fd(-1))


@contextmanager
def stoppable() -> Iterator[None]:
    """A cancellation interrupts whatever runs inside, and one Ctrl-C or SIGTERM is sure to end the process."""
    command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("deadline.py")), str(os.getpid())]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True
    ) as deadline:
        assert deadline.stdin
        os.set_blocking(deadline.stdin.fileno(), False)
        earlier = signal.set_wakeup_fd(deadline.stdin.fileno(), warn_on_full_buffer=False)
        signal.signal(signal.SIGUSR1, _cancel)
        try:
            yield
        finally:
            signal.set_wakeup_fd(earlier)
            deadline.kill()


def interrupt_main_thread() -> None:
    """In a command. A flow in another program stops between two rounds of training."""
    if signal.getsignal(signal.SIGUSR1) is _cancel:
        signal.pthread_kill(main_thread().ident or 0, signal.SIGUSR1)


def _cancel(number: int, frame: object) -> None:
    if not any(requests.stopping for requests in REQUESTS.get()):  # a run that is storing its checkpoint goes on
        raise_if_cancelled()
