"""Runs any algorithm's chunks: on threads, with curves and snapshots, and from or to a checkpoint."""

import time
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import pairwise
from threading import Event
from typing import Any

import numpy as np

from rlalgos.algorithms import Algorithm
from rlalgos.arrays import Array, PerSeed
from rlalgos.curves import Curves
from rlalgos.problems.control import Control
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings
from rlalgos.threads import cores

GROUP_SEEDS = 32
ROUND_SECONDS = 0.25
STOP_SECONDS = 3
"""How long a stop waits for the chunks under way. One that hangs is then left behind."""
SNAPSHOT_PAIRS = 4000
"""Finite problems up to this size keep snapshots, each a quarter further along than the one before."""
VALUES = ("q", "v", "episode_return", "value_estimate")
"""The tables and curves that are sums of rewards."""


@dataclass(frozen=True)
class Learned:
    seeds: tuple[int, ...]
    tables: PerSeed
    curves: Curves
    snapshots: dict[int, PerSeed]  # the tables at some positions along the way
    steps: int = 0
    converged: Array | None = None  # (seed,): whether its stop rule fired before its cap, if there is such a rule
    seconds: float = 0.0
    restarted: bool = False  # whether a resume had to begin new episodes


@dataclass
class _Group:
    """Seeds that advance together, on one thread at a time."""

    rows: slice
    state: PerSeed
    done: int = 0  # chunks
    mid_chunk: bool = False

    @property
    def finished(self) -> bool:
        return "finished" in self.state and bool(self.state["finished"].all())


class Training:
    """An experiment's seeds on their way. Between rounds, and after Ctrl-C, it can be saved."""

    def __init__(
        self,
        algorithm: Algorithm,
        problem: Any,
        settings: AlgorithmSettings,
        seeds: Sequence[int],
        checkpoint: PerSeed | None = None,
        threads: int | None = None,
    ) -> None:
        self._algorithm, self._problem, self._settings, self._seeds = (algorithm, problem, settings, tuple(seeds))
        self.budget, self.unit = settings.budget()
        self._begins = range(0, self.budget, settings.chunk())
        # An environment that is stepped in Python gains nothing from threads, and may not be safe on them.
        interpreted = isinstance(problem, Control) and not problem.dynamics
        self._threads = 1 if interpreted else threads or max(1, min(cores(), len(seeds) // settings.least_batch()))
        small = isinstance(problem, Mdp) and problem.pairs <= SNAPSHOT_PAIRS
        self._snapshot_chunks = sorted({0, *(int(1.25**n) for n in range(64))}) if small else []
        self._snapshot_chunks = [chunk for chunk in self._snapshot_chunks if chunk < len(self._begins)]

        self._seconds, self._restarted = 0.0, False
        self._curves: PerSeed = {}
        self._snapshots: PerSeed = {}
        rows = _group_rows(len(seeds), self._threads, checkpoint)
        self._groups = [_Group(part, algorithm.start(problem, settings, seeds[part])) for part in rows]
        if checkpoint:
            self._restore(checkpoint)

    def rounds(self) -> Generator[int, None, None]:
        """Train in short rounds, and yield the position after each."""
        stop, pool, advancing = Event(), ThreadPoolExecutor(self._threads), list[Future[None]]()
        try:
            if self._unfinished():
                pool.submit(self._warm_up).result()  # it changes nothing, so a stop does not wait for it
            while groups := self._unfinished():
                began = time.perf_counter()
                seconds, last = ROUND_SECONDS * min(1, self._threads / len(groups)), self._round_end()
                advancing.clear()
                advancing.extend(pool.submit(self._advance, group, seconds, last, stop) for group in groups)
                for future in advancing:
                    future.result()
                self._seconds += time.perf_counter() - began
                yield self.position
        finally:
            stop.set()
            wait(advancing, STOP_SECONDS)
            pool.shutdown(wait=False)

    @property
    def position(self) -> int:
        """How far the slowest seed is, in the budget's unit."""
        return min(self._points() * self._begins.step, self.budget)

    @property
    def finished(self) -> bool:
        return not self._unfinished()

    @property
    def intact(self) -> bool:
        """Whether it can be saved. An error or a hang inside a chunk leaves a state half changed."""
        return not any(group.mid_chunk for group in self._groups)

    def curves(self) -> Curves:
        """The points that every seed has passed."""
        points = self._points()
        positions = np.minimum(np.arange(1, points + 1) * self._begins.step, self.budget)
        return Curves(
            self.unit, positions, self._reported({name: curve[:points].T for name, curve in self._curves.items()})
        )

    def result(self) -> Learned:
        state = self._state()
        tables = self._algorithm.learned(self._problem, self._settings, state)
        snapshots = {position: self._reported(then) for position, then in self._history(tables).items()}
        tables = self._reported(tables)
        steps, converged = int(state["steps"].sum()), state.get("finished")
        return Learned(self._seeds, tables, self.curves(), snapshots, steps, converged, self._seconds, self._restarted)

    def checkpoint(self) -> PerSeed:
        """Plain arrays. Live objects, which are Gymnasium's environments, are left out."""
        done = np.concatenate([np.full(group.rows.stop - group.rows.start, group.done) for group in self._groups])
        return {
            "done": done,
            "seconds": np.array(self._seconds),
            "restarted": np.array(self._restarted),
            **{f"state/{name}": array for name, array in self._state().items() if array.dtype != object},
            **{f"curve/{name}": curve[: done.max()] for name, curve in self._curves.items()},
            **{f"snapshot/{name}": history for name, history in self._snapshots.items()},
        }

    def _reported(self, arrays: PerSeed) -> PerSeed:
        """Every algorithm maximises rewards. In a problem of costs, its values are given as costs."""
        mdp = self._problem
        return arrays | {name: mdp.reported(arrays[name]) for name in VALUES if isinstance(mdp, Mdp) and name in arrays}

    def _history(self, tables: PerSeed) -> dict[int, PerSeed]:
        """The snapshots so far, ending with the present `tables`."""
        snapshots = {}
        for slot, chunk in enumerate(self._snapshot_chunks):
            if chunk < self._points():
                snapshot = {name: history[slot].copy() for name, history in self._snapshots.items()}
                for group in self._groups:
                    if group.done <= chunk:  # it had stopped by then
                        for name, table in tables.items():
                            snapshot[name][group.rows] = table[group.rows]
                snapshots[self._begins[chunk]] = snapshot
        if snapshots:
            snapshots[self.position] = tables
        return snapshots

    def _restore(self, checkpoint: PerSeed) -> None:
        for key, array in checkpoint.items():
            kind, _, name = key.partition("/")
            if kind == "state":
                for group in self._groups:
                    group.state[name] = array[group.rows].copy()
            elif kind == "curve":
                self._curve(name)[: len(array)] = array
            elif kind == "snapshot":
                self._snapshots[name] = array.copy()
        for group in self._groups:
            group.done = int(checkpoint["done"][group.rows.start])
        lost = any(g.done and array.dtype == object for g in self._unfinished() for array in g.state.values())
        self._seconds, self._restarted = float(checkpoint["seconds"]), lost or bool(checkpoint["restarted"])

    def _warm_up(self) -> None:
        """Compile and import on a state that is thrown away, so that neither counts as training."""
        state = self._algorithm.start(self._problem, self._settings, self._seeds[:1])
        self._algorithm.advance(self._problem, self._settings, state, range(1))

    def _advance(self, group: _Group, seconds: float, last: int, stop: Event) -> None:
        deadline = time.perf_counter() + seconds
        with np.errstate(all="ignore"):  # a seed that diverges is found afterwards, by its tables
            while group.done < last and not (group.finished or stop.is_set()):
                if group.done in self._snapshot_chunks:
                    self._take_snapshot(group)
                begin, group.mid_chunk = self._begins[group.done], True
                chunk = range(begin, min(begin + self._begins.step, self.budget))
                for name, point in self._algorithm.advance(self._problem, self._settings, group.state, chunk).items():
                    self._curve(name)[group.done, group.rows] = point
                group.done, group.mid_chunk = group.done + 1, False
                if time.perf_counter() > deadline:
                    break

    def _take_snapshot(self, group: _Group) -> None:
        for name, table in self._algorithm.learned(self._problem, self._settings, group.state).items():
            shape = len(self._snapshot_chunks), len(self._seeds), *table.shape[1:]
            history = self._snapshots.setdefault(name, np.zeros(shape, table.dtype))
            history[self._snapshot_chunks.index(group.done), group.rows] = table

    def _curve(self, name: str) -> Array:
        """`(chunk, seed)`. Threads may race to create it, and `setdefault` gives them all the same one."""
        if name not in self._curves:
            self._curves.setdefault(name, np.full((len(self._begins), len(self._seeds)), np.nan))
        return self._curves[name]

    def _round_end(self) -> int:
        """The chunk at which a round stops: the next that is due a checkpoint, or the last."""
        if every := self._settings.checkpoint_every:
            due = (self.position // every + 1) * every
            return min(-(-due // self._begins.step), len(self._begins))
        return len(self._begins)

    def _unfinished(self) -> list[_Group]:
        groups = [group for group in self._groups if group.done < len(self._begins) and not group.finished]
        return sorted(groups, key=lambda group: group.done)

    def _points(self) -> int:
        unfinished = self._unfinished()
        return unfinished[0].done if unfinished else max(group.done for group in self._groups)

    def _state(self) -> PerSeed:
        return {name: np.concatenate([group.state[name] for group in self._groups]) for name in self._groups[0].state}


def _group_rows(seeds: int, threads: int, checkpoint: PerSeed | None) -> list[slice]:
    """Equally many groups for each thread. Seeds that a checkpoint left at different chunks do not share one."""
    groups = min(seeds, threads * -(-seeds // (threads * GROUP_SEEDS)))
    cuts = {seeds * group // groups for group in range(groups + 1)}
    if checkpoint:
        cuts.update(np.flatnonzero(np.diff(checkpoint["done"])) + 1)
    return [slice(begin, end) for begin, end in pairwise(sorted(cuts))]
