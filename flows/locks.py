"""File locks that can be shared, and handed to a child process. A lock goes when its last holder dies."""

import fcntl
from pathlib import Path
from typing import IO


def lock(path: Path, shared: bool = False) -> IO[bytes]:
    """Wait for the lock. Closing the file releases it."""
    file = path.open("ab")
    fcntl.flock(file, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
    return file


def try_lock(path: Path, shared: bool = False) -> IO[bytes] | None:
    file = path.open("ab")
    try:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file


def is_free(path: Path, shared: bool = False) -> bool:
    file = try_lock(path, shared)
    if file:
        file.close()
    return bool(file)
