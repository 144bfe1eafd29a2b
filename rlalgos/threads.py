"""How many threads to use."""

import os

from rlalgos.errors import InputError


def cores() -> int:
    if limit := os.environ.get("RLALGOS_THREADS"):
        if not limit.strip().isdecimal():
            raise InputError(f"RLALGOS_THREADS cannot be {limit!r}: it should be a whole number")
        return max(1, int(limit))
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
