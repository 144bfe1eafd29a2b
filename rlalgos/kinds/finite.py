"""Finite problems, with mazes and Markov chains among them: a table is scored exactly, against the optimum."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.errors import InputError
from rlalgos.evaluation.exact import Judge
from rlalgos.evaluation.metrics import Metrics
from rlalgos.formats.named_tables import PAIR_TABLES, STATE_TABLES, labels, table_rows
from rlalgos.kinds.kind import Kind, Show
from rlalgos.planning.plan import planner_of
from rlalgos.problems.markov_chain import Chain
from rlalgos.problems.maze import Maze
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular.policy import TablePolicy
from rlalgos.training.learned import Learned

SNAPSHOT_PAIRS = 4000
CSV_ROWS, CSV_CELLS = 20_000, 500_000
VALUES = ("q", "v", "episode_return", "value_estimate")
"""The tables and curves that are sums of rewards."""


class FiniteKind(Kind[Mdp, TablePolicy]):
    is_exact = True

    def policy(self, tables: PerSeed, row: int) -> TablePolicy:
        return TablePolicy.from_tables(self.problem, tables, row)

    def score(self, learned: Learned, rows: Sequence[int], stream: int, show: Show) -> list[Metrics]:
        return self._judge.score([self.policy(learned.tables, row) for row in rows])

    def draw(self, learned: Learned, row: int, title: str, folder: Path) -> None:
        from rlalgos.plots import finite

        finite.draw_policy(self.policy(learned.tables, row), title, folder)
        unit = learned.curves.unit
        stages = {f"after {at:,} {unit}": self.policy(tables, row) for at, tables in learned.snapshots.items()}
        finite.draw_learning(stages, folder)

    @property
    def types(self) -> set[type]:
        mdp = self.problem
        return {Mdp, *[Maze] * bool(mdp.maze and not mdp.horizon), *[Chain] * mdp.is_chain}

    @property
    def table_size(self) -> int:
        return self.problem.pairs

    def check(self) -> None:
        if (loops := planner_of(self.problem).loops) and self.problem.start[loops.dead].any():
            raise InputError("at discount 1 no policy is sure to end from the start. Use a discount below 1")

    @property
    def keeps_snapshots(self) -> bool:
        return self.problem.pairs <= SNAPSHOT_PAIRS

    @property
    def has_costs(self) -> bool:
        return self.problem.costs

    def reported(self, arrays: PerSeed) -> PerSeed:
        """Every algorithm maximises rewards. In a problem of costs, its values are given as costs."""
        return arrays | {name: self.problem.reported(arrays[name]) for name in VALUES if name in arrays}

    @property
    def true_infinities(self) -> Mapping[str, float]:
        dead_end = np.inf if self.problem.costs else -np.inf
        return {"q": dead_end, "v": dead_end, "error_bound": np.inf}

    def caveats(self, seeds: Sequence[Metrics]) -> list[str]:
        rough = "The solver could not prove the optimum closely, so the scores against it are missing or rough."
        return [*self.problem.notes, *[rough] * (not self._judge.optimum.converged)]

    def labels(self) -> PerSeed:
        return labels(self.problem)

    def spreadsheets(self, learned: Learned) -> Mapping[str, Iterable[Sequence[object]]]:
        most, files = min(CSV_ROWS, CSV_CELLS // len(learned.seeds)), {}
        for name in {*PAIR_TABLES, *STATE_TABLES, "policy"} & set(learned.tables):
            table = learned.tables[name]
            file = f"{name}.csv" if table.shape[1] <= most else f"{name}-first-rows.csv"
            files[file] = islice(table_rows(self.problem, name, table, learned.seeds), most + 1)
        return files

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.problem)
