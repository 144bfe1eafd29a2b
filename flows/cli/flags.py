"""The flags that several commands share."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from rlalgos.errors import InputError
from rlalgos.experiments.assignments import settings

if TYPE_CHECKING:
    from rlalgos.experiments.experiment import Changes

StoreFlag = Annotated[str | None, Parameter(help="The store's folder. By default RLALGOS_STORE, or ./mlruns.")]
JsonFlag = Annotated[bool, Parameter(help="Print JSON.", show_default=False)]
DaskFlag = Annotated[str | None, Parameter(help="Spread the experiments over the Dask cluster at this address.")]
MetricFlag = Annotated[str | None, Parameter(help="The metric to judge by. By default the problem's score.")]
TrustFlag = Annotated[bool, Parameter(help="Run stored code that was changed, or is not yours.", show_default=False)]
SetFlag = Annotated[
    tuple[str, ...],
    Parameter(
        name="--set", help="KEY=VALUE: discount, a setting by name, or problem.KEY. Repeatable.", show_default=False
    ),
]

PICTURE_SUFFIXES = (".png", ".svg", ".pdf")


@Parameter(name="*")
@dataclass(frozen=True)
class RunFlags:
    problem: str | None = None
    """Another problem: a built-in name, a Gymnasium id or a file."""
    algorithm: str | None = None
    """Another algorithm. With --problem, no experiment has to be named."""
    preset: str | None = None
    """textbook: the classic settings in place of the tuned ones."""
    assignments: SetFlag = ()
    seeds: int | None = None
    """Train seeds 0 to N-1. The default is 10, and a planner has one."""
    seed: Annotated[tuple[int, ...], Parameter(show_default=False)] = ()
    """Train this seed. Repeatable."""
    fresh_seeds: Annotated[bool, Parameter(show_default=False)] = False
    """Draw new seeds, and record them."""
    require: Annotated[tuple[str, ...], Parameter(show_default=False)] = ()
    """Fail unless the run's metrics pass this check, such as "solved>=0.9". Repeatable."""

    def changes(self) -> Changes:
        from rlalgos.experiments.experiment import Changes

        if self.seed and (self.seeds is not None or self.fresh_seeds):
            raise InputError("--seed goes with neither --seeds nor --fresh-seeds")
        fields = {name: getattr(self, name) for name in ("problem", "algorithm", "preset", "fresh_seeds", "require")}
        return Changes.checked(fields | {"settings": settings(self.assignments), "seeds": self.seed or self.seeds})


NO_FLAGS = RunFlags()


def check_output(path: Path | None, *suffixes: str) -> None:
    if path and (path.suffix.lower() not in suffixes or not path.parent.is_dir()):
        raise InputError(
            f"--output cannot be {path}: it should be a {' or '.join(suffixes)} file in a folder that exists"
        )
