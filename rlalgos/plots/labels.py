"""Names and numbers as a picture shows them."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from matplotlib.axis import Axis, XAxis
from matplotlib.ticker import MaxNLocator

MOST_LABELS = 40


def short(name: str, length: int) -> str:
    """Without its middle, since names most often differ at an end."""
    name = " ".join(name.split())
    return name if len(name) <= length else f"{name[: (length - 1) // 2]}…{name[-(length // 2) :]}"


def distinct(names: Sequence[str], length: int) -> list[str]:
    """Shortened, but never to the same text. Names that differ only in the middle show that part.

    >>> distinct(["warehouse_full", "warehouse_half", "pump_1_overheated", "pump_2_overheated"], 9)
    ['ware…full', 'ware…half', 'pump_1…heated', 'pump_2…heated']
    >>> distinct(["warehouse_north_is_now_full", "warehouse_south_is_now_full"], 6)
    ['…north_is…', '…south_is…']
    """
    shown = [short(name, length) for name in names]
    for longer in range(length + 1, 2 * length + 1):
        counts = Counter(shown)
        shown = [short(name, longer) if counts[text] > 1 else text for name, text in zip(names, shown, strict=True)]
    for text in [text for text, count in Counter(shown).items() if count > 1]:
        alike = [row for row, each in enumerate(shown) if each == text]
        columns = zip(*(names[row] for row in alike), strict=False)
        shared = len([*takewhile(lambda letters: len(set(letters)) == 1, columns)])
        for row in alike:
            shown[row] = f"…{' '.join(names[row][shared:].split())[: length + 2]}…"
    counts = Counter(shown)
    return [f"{text} #{place}" if counts[text] > 1 else text for place, text in enumerate(shown, 1)]


def rounded(value: float, digits: int = 4) -> str:
    """With an exponent only where that is shorter by far.

    >>> [rounded(value, 3) for value in (5000, -12345.6, 999.9, 0.123456, 2.5e12, -0.0)]
    ['5000', '-12346', '1000', '0.123', '2.5e+12', '0']
    """
    if math.isfinite(value) and 10**digits - 0.5 <= abs(value) < 1e9:
        return f"{value:.0f}"
    return f"{value + 0:.{digits}g}"


def name_ticks(axis: Axis, names: Sequence[str], length: int = 18, most: int = MOST_LABELS) -> None:
    """Name the places 0, 1, 2 and so on: all of a few, or some of many."""
    if len(names) <= most:
        shown = distinct(names, length)
        axis.set_ticks(range(len(names)), shown)
    else:
        ticks = MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]).tick_values(0, len(names) - 1)
        places = [int(tick) for tick in ticks if 0 <= tick < len(names)]
        axis.set_ticks(places, shown := distinct([names[place] for place in places], length))
    if isinstance(axis, XAxis) and len(shown) * (max(map(len, shown), default=0) + 1) > 50:
        axis.set_tick_params(labelrotation=90)
