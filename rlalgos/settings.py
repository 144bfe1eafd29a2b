"""Validated settings: the base of every experiment, problem option and algorithm setting."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Annotated, Any, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from rlalgos.errors import InputError, unknown

Probability = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0)]
Count = Annotated[int, Field(ge=1, le=10**11)]
InputFile = Annotated[str, "a path, whose file is stored with the run"]

CURVE_POINTS = 100
MOST_POINTS = 1000
"""Of a grid or a search over settings."""


class Model(BaseModel):
    """Frozen, finite, and strict about its keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @classmethod
    def checked(cls, values: Mapping[str, Any], prefix: str = "") -> Self:
        """Validate `values`, or raise an `InputError` that names the key and what it takes."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        fault = faults[0]
        key = prefix + "".join(map(str, fault["loc"][:1]))
        if fault["type"] == "extra_forbidden":
            raise unknown("key", key, (prefix + name for name in cls.model_fields))
        if fault["type"] == "missing":
            raise InputError(f"{prefix}{'.'.join(map(str, fault['loc']))} is missing")
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise InputError(f"{key} cannot be {fault['input']!r:.60}: {reason}" if key else reason)

    def plain(self) -> dict[str, Any]:
        """Each value as JSON has it, unless that would change it, as it does a mapping's keys or infinity."""
        values = self.model_dump()
        for key, simpler in self.model_dump(mode="json").items():
            with suppress(InputError):
                if simpler == values[key] or self.checked(values | {key: simpler}) == self:
                    values[key] = simpler
        return values


class FiniteOptions(Model):
    """What every finite problem takes."""

    horizon: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """The episode ends after this many steps. The discount is then 1, unless you or your file set one."""


def as_flag(option: str, value: Any) -> bool:
    """A problem's option, with words such as `no` as booleans. To Python, any word would be true."""
    try:
        return TypeAdapter(bool).validate_python(value)
    except ValidationError:
        raise InputError(f"problem.{option} cannot be {value!r}: it should be true or false") from None


def combinations(axes: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    """The points of a grid. The last key changes fastest."""
    if not 1 <= (count := math.prod(map(len, axes.values()))) <= MOST_POINTS:
        raise InputError(f"the grid has {count:,} points, and should have 1 to {MOST_POINTS:,}")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def file_keys(model: type[Model]) -> list[str]:
    """The keys whose type is `InputFile`."""
    marker = get_args(InputFile)[1]
    fields = model.model_fields.items()
    return [key for key, field in fields if marker in field.metadata or InputFile in get_args(field.annotation)]


class AlgorithmSettings(Model):
    """An algorithm's settings, and how its training is cut into chunks. Each chunk is one curve point."""

    checkpoint_every: Count | None = None
    """Keep a checkpoint after this many steps, episodes or iterations. By default, every few seconds."""

    def budget(self) -> tuple[int, str]:
        """How long training lasts at most, and in what unit."""
        raise NotImplementedError

    def chunk(self) -> int:
        """A chunk's length in that unit. It should take well under a second, since Ctrl-C waits for it."""
        return -(-self.budget()[0] // CURVE_POINTS)
