"""Seeds that advance together. Their state stays with one worker, and only what it has done comes back."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rlalgos.algorithms import Algorithm
from rlalgos.arrays import Array, PerSeed
from rlalgos.settings import AlgorithmSettings
from rlalgos.workers.worker import Kept

Monitor = Callable[[Callable[[], PerSeed], Sequence[int], Array], PerSeed]
MONITORED_POINTS = 10


@dataclass
class Progress:
    done: int  # chunks, in all
    finished: bool = False  # whether every seed's stop rule has fired
    seconds: float = 0.0
    points: PerSeed = field(default_factory=dict)  # `(chunk, seed)` for the latest chunks
    snapshots: dict[int, PerSeed] = field(default_factory=dict)  # by chunk


class Group:
    def __init__(
        self, algorithm: Algorithm, problem: Any, settings: AlgorithmSettings, monitor: Monitor, seeds: Sequence[int]
    ) -> None:
        self._algorithm, self._problem, self._settings, self._seeds = algorithm, problem, settings, seeds
        self._state, self._done, self._monitor = algorithm.start(problem, settings, seeds), 0, monitor

    def restore(self, state: PerSeed, done: int) -> tuple[Progress, bool]:
        """Also whether it had live objects, which no checkpoint holds."""
        self._state.update(state)
        self._done = done
        return Progress(done, self._finished), any(array.dtype == object for array in self._state.values())

    def warm_up(self) -> None:
        """Compile and import on a state that is thrown away, so that neither counts as training."""
        with np.errstate(all="ignore"):
            state = self._algorithm.start(self._problem, self._settings, self._seeds[:1])
            self._algorithm.advance(self._problem, self._settings, state, range(1))

    def advance(self, seconds: float, last: int, snapshot_chunks: Collection[int]) -> Progress:
        """For about that long, but by at least one chunk, and to the chunk `last` at most."""
        began, points, snapshots = time.perf_counter(), list[PerSeed](), {}
        budget, length, monitoring = self._settings.budget()[0], self._settings.chunk(), 0.0
        with np.errstate(all="ignore"):  # a seed that diverges is found afterwards, by its tables
            while self._done < last and not self._finished and not (points and time.perf_counter() > began + seconds):
                if self._done in snapshot_chunks:
                    snapshots[self._done] = {name: table.copy() for name, table in self.tables().items()}
                chunk = range(self._done * length, min((self._done + 1) * length, budget))
                metrics = self._algorithm.advance(self._problem, self._settings, self._state, chunk)
                if chunk.start * MONITORED_POINTS // budget < chunk.stop * MONITORED_POINTS // budget:
                    paused, steps = time.perf_counter(), self._state["steps"] * (budget / chunk.stop)
                    metrics = {**metrics, **self._monitor(self.tables, self._seeds, steps)}
                    monitoring += time.perf_counter() - paused
                points.append({name: np.array(point) for name, point in metrics.items()})
                self._done += 1
        curves: PerSeed = defaultdict(lambda: np.full((len(points), len(self._seeds)), np.nan))
        for row, point in enumerate(points):
            for name, values in point.items():
                curves[name][row] = values
        return Progress(self._done, self._finished, time.perf_counter() - began - monitoring, dict(curves), snapshots)

    def tables(self) -> PerSeed:
        return self._algorithm.learned(self._problem, self._settings, self._state)

    def state(self, names: Collection[str] | None = None) -> dict[str, Array]:
        """Its plain arrays. Live objects, such as Gymnasium's environments, are left out."""
        return {
            name: array
            for name, array in self._state.items()
            if array.dtype != object and (names is None or name in names)
        }

    @property
    def _finished(self) -> bool:
        return "finished" in self._state and bool(self._state["finished"].all())


def create(kept: Kept, key: int, *arguments: Any) -> None:
    kept[key] = Group(*arguments)


def call(kept: Kept, key: int, method: Any, *arguments: Any) -> Any:
    return method(kept[key], *arguments)
