"""What being a command means: signals, error messages and the exit status."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from flows.supervision.signals import stoppable
from rlalgos.errors import InputError, exits_as_errors
from tasks.reporting.progress import say
from tasks.storage.store import StoreError, redacted


def as_command(command: Callable[[], int]) -> NoReturn:
    gc.set_threshold(1_000_000)  # the imports make millions of objects that never become garbage
    sys.path.append(str(Path.cwd()))  # for the user's own modules; last, so that it cannot replace our packages
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.default_int_handler)
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    with stoppable():
        status = status_of(command)
    with suppress(BrokenPipeError):
        sys.stdout.flush()
    # Everything is stored by now. An orderly exit would spend a second taking the libraries apart.
    atexit._run_exitfuncs()
    os._exit(status)


def status_of(command: Callable[[], int]) -> int:
    try:
        with exits_as_errors():
            return command()
    except InputError as error:
        say(f"rlalgos: {error}")
        return 2
    except BrokenPipeError:
        return 0
    except (StoreError, OSError) as error:
        say(f"rlalgos: {redacted(error)}")
        return 1
    except KeyboardInterrupt:
        return 130


def announce_compiling() -> None:
    """Say so the first time that a kernel is not in Numba's cache."""
    from rlalgos.compiled.kernel import on_first_compile

    on_first_compile(lambda: say("Compiling for this machine. Later runs skip this."))
