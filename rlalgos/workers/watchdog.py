"""Ends a worker whose environment hangs. The alarm's default action does it, so holding the GIL is no escape."""

import signal

from rlalgos.threads import whole_number

VARIABLE, SECONDS = "RLALGOS_STEP_SECONDS", 60

_allowed = 0
"""0 outside a worker."""


def allowed_seconds() -> int:
    return min(whole_number(VARIABLE, SECONDS), 10**8)


def arm() -> None:
    global _allowed
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    _allowed = allowed_seconds()


def feed() -> None:
    """Call this before each call into an environment."""
    if _allowed:
        signal.alarm(_allowed)


def rest() -> None:
    if _allowed:
        signal.alarm(0)
