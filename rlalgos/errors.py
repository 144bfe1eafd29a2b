"""The errors for input and code that the user can mend."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message names the place, the cause and, where there is one, the fix."""


class WorkerDied(RuntimeError):
    """A worker process ended in the middle of a call, most often because an environment crashed or hung."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file's name, or another place, before the message of an `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


@contextmanager
def explained_by(notes: Sequence[str]) -> Iterator[None]:
    """Put the notes on how a file was read after the message of an `InputError`, whose cause they may be."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{str(error).rstrip('.')}. {' '.join(notes)}" if notes else str(error)) from None


@contextmanager
def exits_as_errors() -> Iterator[None]:
    """`sys.exit` in a user's environment or algorithm fails that experiment, and does not end the program."""
    try:
        yield
    except SystemExit as call:
        raise RuntimeError(f"the code called sys.exit({call.code!r})").with_traceback(call.__traceback__) from None


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a mistyped name.

    >>> print(unknown("algorithm", "q-lerning", ["q-learning", "sarsa"]))
    unknown algorithm 'q-lerning'. Did you mean 'q-learning'?
    """
    names = list(known)
    prefixed = [each for each in names[:10_000] if each.endswith(f".{name}")]
    if nearest := prefixed or get_close_matches(name, names[:10_000], n=1):
        return InputError(f"unknown {kind} {name!r}. Did you mean {nearest[0]!r}?")
    return InputError(f"unknown {kind} {name!r}. Known: {listed(names, most=24) or 'none'}.")


def listed(names: Sequence[str], most: int = 8) -> str:
    """Join names, and count those past `most`.

    >>> listed("abcd", most=2)
    'a, b and 2 more'
    """
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
