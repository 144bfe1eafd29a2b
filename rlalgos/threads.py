"""How many threads to use."""

import os


def cores() -> int:
    if limit := os.environ.get("RLALGOS_THREADS"):
        return max(1, int(limit))
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
