"""Files as bytes, within the size limits."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rlalgos.errors import InputError

LARGEST_FILE = 2**30


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    with _opened(path, limit) as file:
        return file.read()


def digest(path: Path) -> str:
    with _opened(path, LARGEST_FILE) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_unpacked_size(data: bytes) -> None:
    """Workbooks and `.npz` files are zip archives."""
    faults = zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError  # which the file's own reader names
    with suppress(*faults), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if (size := sum(member.file_size for member in archive.infolist())) > LARGEST_FILE:
            raise InputError(f"it unpacks to {size / 2**30:.1f} GB, and the limit is 1 GB")


@contextmanager
def _opened(path: Path, limit: int) -> Iterator[io.BufferedReader]:
    try:
        if (size := path.stat().st_size) > limit:
            raise InputError(
                f"the file has {size / 2**20:,.0f} MB, and the limit for its kind is {limit // 2**20:,} MB"
            )
        if not path.is_file():
            raise InputError("this is a folder" if path.is_dir() else "this is not a regular file")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(str(error.strerror).lower()) from None
