"""How many cores to use."""

import os

from rlalgos.errors import InputError


def cores() -> int:
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, whole_number("RLALGOS_THREADS", found))


def whole_number(variable: str, default: int) -> int:
    """From the environment."""
    if not (text := os.environ.get(variable, "").strip()):
        return default
    if not text.isdecimal():
        raise InputError(f"{variable} cannot be {text!r}: it should be a whole number")
    return int(text)
