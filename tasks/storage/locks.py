"""File locks that can be shared, and handed to a child process. A lock goes when its last holder dies."""

import fcntl
import os
from pathlib import Path
from typing import IO


def lock(path: Path, shared: bool = False) -> IO[bytes]:
    """Wait for the lock. Closing the file releases it."""
    return _locked(_created(path), shared, 0)


def try_lock(path: Path) -> IO[bytes] | None:
    try:
        return _locked(_created(path), False, fcntl.LOCK_NB)
    except BlockingIOError:
        return None


def is_free(path: Path, shared: bool = False) -> bool:
    """Whether the lock could be taken now. This writes nothing, so it works in a read-only folder."""
    try:
        _locked(path.open("rb"), shared, fcntl.LOCK_NB).close()
    except FileNotFoundError:
        pass
    except BlockingIOError:
        return False
    return True


def _created(path: Path) -> IO[bytes]:
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0)


def _locked(file: IO[bytes], shared: bool, flags: int) -> IO[bytes]:
    try:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | flags)
    except BaseException:
        file.close()
        raise
    return file
