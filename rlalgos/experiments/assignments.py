"""Settings as they are typed: `KEY=VALUE`."""

import re
from collections.abc import Iterable
from typing import Any

from rlalgos.errors import InputError, located
from rlalgos.problems.names import TEXT_OPTIONS

_TEXT_KEYS = ("policy", *(f"problem.{option}" for option in TEXT_OPTIONS))


def settings(assignments: Iterable[str]) -> dict[str, Any]:
    return {key: value_of(key, text) for key, text in (split("--set", assignment) for assignment in assignments)}


def axes(grid: Iterable[str]) -> dict[str, list[Any]]:
    """From `KEY=A,B,C`, each key's distinct values."""
    found: dict[str, list[Any]] = {}
    for key, text in (split("--grid", assignment, "KEY=A,B,C") for assignment in grid):
        values = re.findall(r"\[[^\]]*\]|[^,\s][^,]*", text)
        axis = found.setdefault(key, [])
        axis.extend(value for value in (value_of(key, each.strip()) for each in values) if value not in axis)
    return found


def split(flag: str, assignment: str, form: str = "KEY=VALUE") -> tuple[str, str]:
    key, _, text = assignment.partition("=")
    if not (key.strip() and text.strip()):
        raise InputError(f"{flag} takes {form}, and got {assignment!r}")
    return key.strip(), text.strip()


def value_of(key: str, text: str) -> Any:
    """As YAML reads it. A name stays as it was typed."""
    from rlalgos.formats.yaml_text import parse_yaml

    with located(key):
        return text if key in _TEXT_KEYS else parse_yaml(text)
