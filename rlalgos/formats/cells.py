"""Names, numbers and flags as people type them."""

import math
import re
import unicodedata
from collections.abc import Sequence

LONGEST_NUMBER = 500  # characters
_TRUE = "1 1.0 true t yes y x wahr ja vrai oui verdadero vero"  # Excel writes its own language
_FALSE = "0 0.0 false f no n falsch nein faux non falso"
_FLAGS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(["", *_FALSE.split()], False)
_NUMBER = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_PLAIN = re.compile(r"[0-9]{1,99}(?:\.[0-9]*)?(?:e-[0-9]+|e\+00)?")  # most are, so these go first
_TYPED = re.compile(rf"({_NUMBER})\s*(?:/\s*({_NUMBER})|(%))?")
_MIXED = re.compile(r"([+-]?)(\d*)\s*([¼-¾⅐-⅞])")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_MINUS_INFINITY = re.compile(r"-\s*(?:\.?inf|infinity|∞)", re.IGNORECASE)
_SIGNS = str.maketrans("−–⁄’", "--/'", "$€£¥")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def name_of(cell: str) -> str:
    """Without padding, and with accents composed. Padding before a quoted name leaves its quotes in the cell."""
    if cell[:1].isspace() and len(quoted := cell.strip()) > 1 and quoted[0] == quoted[-1] == '"':
        cell = quoted[1:-1]
    return unicodedata.normalize("NFC", cell.strip())


def number_of(cell: str, decimal_comma: bool = False) -> float:
    """NaN for anything else.

    >>> [number_of(cell) for cell in ("1/4", "80%", "−2", "1½", "-$1,200.50", "-inf", "10³", "1,200")]
    [0.25, 0.8, -2.0, 1.5, -1200.5, -inf, nan, nan]
    """
    if _PLAIN.fullmatch(cell):
        return float(cell)
    if len(cell) > LONGEST_NUMBER:
        return math.nan
    text = name_of(cell).translate(_SIGNS).strip()
    if debt := re.fullmatch(r"\(\s*([\d.][^()]*)\)", text):  # as accountants write a negative number
        text = f"-{debt[1].strip()}"
    if not text.isascii():
        if mixed := _MIXED.fullmatch(text):
            return float(f"{mixed[1]}1") * (float(mixed[2] or 0) + unicodedata.numeric(mixed[3]))
        if any(unicodedata.category(character) == "No" for character in text):  # NFKC would make 10³ into 103
            return math.nan
        text = unicodedata.normalize("NFKC", text)
    # One comma or point alone is never taken for a thousands mark.
    if (grouped := _GROUPED.fullmatch(text)) and (grouped[3] or grouped[2] in "' " or text.count(grouped[2]) > 1):
        return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    if not (match := _TYPED.fullmatch(text.replace(",", ".") if decimal_comma else text)):
        return -math.inf if _MINUS_INFINITY.fullmatch(text) else math.nan
    divisor = float(match[2] or (100 if match[3] else 1))
    return number if divisor and math.isfinite(number := float(match[1]) / divisor) else math.nan


def decimals_of(cell: str) -> int:
    """The digits after the mark of a plain decimal number, and 0 for any other.

    >>> [decimals_of(cell) for cell in ("0.250", "0,5", "2.5e-1")]
    [3, 1, 0]
    """
    whole = cell.rstrip("0123456789")
    return len(cell) - len(whole) if whole.endswith((".", ",")) else 0


def are_row_numbers(cells: Sequence[str]) -> bool:
    """As R and pandas write them, also after rows were sorted or dropped."""
    return all(cell.strip().isdecimal() for cell in cells) and len({*cells}) == len(cells)


def is_numbering(cells: list[str]) -> bool:
    """Whether they are the names that R and pandas make up.

    >>> is_numbering(["0", "1", "2"]), is_numbering(["V1", "V2"]), is_numbering(["1", "0"])
    (True, True, False)
    """
    return any(
        cells == [f"{letter}{n + first}" for n in range(len(cells))] for letter in ("", "V", "X") for first in (0, 1)
    )


def flag_of(cell: str) -> bool | None:
    return _FLAGS.get(name_of(cell).lower())


def inert(name: str) -> str:
    """A name that a spreadsheet will not run as a formula.

    >>> inert("=1+1"), inert("-3")
    ("'=1+1", '-3')
    """
    return f"'{name}" if name.startswith(_FORMULA_STARTS) and not re.fullmatch(_NUMBER, name) else name
