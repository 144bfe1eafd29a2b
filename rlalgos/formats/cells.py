"""Names, numbers and flags as people type them."""

import math
import re
import unicodedata

_FLAGS = dict.fromkeys(["1", "1.0", "true", "t", "yes", "y", "x"], True)
_FLAGS |= dict.fromkeys(["", "0", "0.0", "false", "f", "no", "n"], False)
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_TYPED = re.compile(rf"({_NUMBER})\s*(?:/\s*({_NUMBER})|(%))?")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def name_of(cell: str) -> str:
    """Without padding, and with accents composed. Padding before a quoted name leaves its quotes in the cell."""
    if cell[:1].isspace() and len(quoted := cell.strip()) > 1 and quoted[0] == quoted[-1] == '"':
        cell = quoted[1:-1]
    return unicodedata.normalize("NFC", cell.strip())


def number_of(cell: str) -> float:
    """NaN for anything else.

    >>> [number_of(cell) for cell in ("1/4", "80%", "−2", "0.5")]
    [0.25, 0.8, -2.0, 0.5]
    """
    match = _TYPED.fullmatch(unicodedata.normalize("NFKC", name_of(cell)).replace("−", "-").replace("⁄", "/"))
    if not match or not (divisor := float(match[2] or (100 if match[3] else 1))):
        return math.nan
    return float(match[1]) / divisor


def flag_of(cell: str) -> bool | None:
    return _FLAGS.get(name_of(cell).lower())


def inert(name: str) -> str:
    """A name that a spreadsheet will not run as a formula.

    >>> inert("=1+1"), inert("-3")
    ("'=1+1", '-3')
    """
    return f"'{name}" if name.startswith(_FORMULA_STARTS) and not re.fullmatch(_NUMBER, name) else name
