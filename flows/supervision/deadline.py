"""A process that kills its parent if that is still there long after Ctrl-C or SIGTERM.

Code that hangs while it holds the GIL keeps the parent's own handlers and threads from running. The interpreter
still writes each signal's number to a pipe, which is this script's standard input.
"""

import os
import signal
import sys
import time

SECONDS = 15


def main(parent: int) -> None:
    while (number := os.read(0, 1)) and number[0] not in (signal.SIGINT, signal.SIGTERM):
        pass
    deadline = time.monotonic() + SECONDS
    while number and os.getppid() == parent:
        if time.monotonic() > deadline:
            try:
                print(f"rlalgos: the command did not stop within {SECONDS} s, so it is killed.", file=sys.stderr)
            finally:
                os.kill(parent, signal.SIGKILL)
            return
        time.sleep(0.05)


if __name__ == "__main__":
    main(int(sys.argv[1]))
