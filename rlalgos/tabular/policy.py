"""What one seed has learned about a finite problem."""

from dataclasses import dataclass
from typing import Self

from rlalgos.arrays import Array, PerSeed
from rlalgos.problems.mdp import Mdp


@dataclass(frozen=True, eq=False)
class TablePolicy:
    """A part is None if the algorithm has no such table. Values are as they are reported."""

    mdp: Mdp
    greedy: Array | None  # (state,): an action, or −1 in a state that has none
    chances: Array | None  # (pair,): of a policy that draws its actions
    values: Array | None  # (state,)
    long_run: Array | None  # (state,): the shares of time that a simulation found
    learned: tuple[str, Array] | None  # the table that training changes, with its name
    figures: dict[str, Array]  # single numbers, such as a planner's error bound

    @classmethod
    def from_tables(cls, mdp: Mdp, tables: PerSeed, row: int) -> Self:
        own = {name: table[row] for name, table in tables.items()}
        learned = next(((name, own[name]) for name in ("q", "theta", "v", "long_run") if name in own), None)
        figures = {name: table for name, table in own.items() if table.ndim == 0}
        return cls(mdp, own.get("policy"), own.get("pi"), own.get("v"), own.get("long_run"), learned, figures)

    @property
    def pi(self) -> Array:
        """(pair,): how it acts. That is greedily if it can, and uniformly if it has learned no way to act."""
        if self.greedy is not None:
            return self.mdp.certain(self.mdp.pairs_of(self.greedy))
        return self.mdp.uniform_policy if self.chances is None else self.chances

    @property
    def predictions(self) -> Array | None:
        """Its values, if they are those of a policy that it was given."""
        return self.values if self.greedy is None else None
