"""What training hands on."""

from collections.abc import Sequence
from dataclasses import dataclass

from rlalgos.arrays import Array, PerSeed
from rlalgos.curves import Curves


@dataclass(frozen=True)
class Learned:
    seeds: tuple[int, ...]
    tables: PerSeed  # as they are stored. The problem's kind reads a policy from them
    curves: Curves
    snapshots: dict[int, PerSeed]  # the tables at some positions along the way
    seed_steps: Sequence[int] = ()
    converged: Array | None = None  # (seed,): whether its stop rule fired before its cap, if there is such a rule
    seconds: float = 0.0
    restarted: bool = False  # whether a resume had to begin new episodes

    @property
    def steps(self) -> int:
        return sum(self.seed_steps)


def rows_of(tables: PerSeed, rows: Sequence[int]) -> PerSeed:
    return {name: table[list(rows)] for name, table in tables.items()}
