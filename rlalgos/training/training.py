"""An experiment's seeds on their way: spread over workers, and gathered again."""

import weakref
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Protocol

import numpy as np

from rlalgos.algorithms import Algorithm
from rlalgos.arrays import Array, PerSeed
from rlalgos.curves import Curves
from rlalgos.settings import AlgorithmSettings
from rlalgos.training import group
from rlalgos.training.group import Group, Progress
from rlalgos.training.learned import Learned
from rlalgos.workers.pool import shares, side_by_side
from rlalgos.workers.worker import Worker

GROUP_SEEDS = 32
ROUND_SECONDS = 0.25
STOP_SECONDS = 3
"""How long a stop waits for the chunks under way. One that hangs is then left behind."""


class Subject(Protocol):
    """A problem, with what training has to know of its kind."""

    problem: Any

    @property
    def keeps_snapshots(self) -> bool: ...

    def workers(self, count: int, *needs: object) -> AbstractContextManager[Sequence[Worker]]: ...

    def along_the_way(self, tables: Callable[[], PerSeed], seeds: Sequence[int], steps: Array) -> PerSeed: ...

    def reported(self, arrays: PerSeed) -> PerSeed: ...


@dataclass(eq=False)
class _Remote:
    """What is known here of a `Group`."""

    rows: slice
    worker: Worker
    done: int = 0
    finished: bool = False
    advancing: bool = False

    def submit(self, method: Callable[..., Any], *arguments: Any) -> Future[Any]:
        return self.worker.submit(group.call, self.rows.start, method, *arguments)


class Training:
    """It holds its workers until it is closed. Between rounds, and after Ctrl-C, it can be saved."""

    def __init__(
        self,
        algorithm: Algorithm,
        subject: Subject,
        settings: AlgorithmSettings,
        seeds: Sequence[int],
        checkpoint: PerSeed | None = None,
    ) -> None:
        self._subject, self._settings, self._seeds = subject, settings, tuple(seeds)
        self.budget, self.unit = settings.budget()
        self._begins = range(0, self.budget, settings.chunk())
        further = sorted({0, *(int(1.25**n) for n in range(64))}) if subject.keeps_snapshots else []
        self._snapshot_chunks = [chunk for chunk in further if chunk < len(self._begins)]
        self._curves: PerSeed = {}
        self._snapshots: PerSeed = {}
        self._under_way: dict[Future[Progress], _Remote] = {}
        self._earlier_seconds, self._restarted = 0.0, False

        with ExitStack() as stack:
            workers = stack.enter_context(subject.workers(len(seeds), algorithm, settings))
            self._seconds = dict.fromkeys(workers, 0.0)
            parts = enumerate(_group_rows(len(seeds), len(workers), checkpoint))
            self._groups = [_Remote(rows, workers[index % len(workers)]) for index, rows in parts]
            start = algorithm, subject.problem, settings, subject.along_the_way
            side_by_side(
                [(each.worker, group.create, each.rows.start, *start, self._seeds[each.rows]) for each in self._groups]
            )
            if checkpoint:
                self._restore(checkpoint)
            self.close = weakref.finalize(self, stack.pop_all().close)

    def rounds(self) -> Generator[int, None, None]:
        """Train in short rounds, and yield the position after each. No worker waits for another."""
        if first := {each.worker: each for each in self._unfinished()}.values():
            side_by_side([(each.worker, group.call, each.rows.start, Group.warm_up) for each in first])
        try:
            while unfinished := self._unfinished():
                seconds, last = ROUND_SECONDS * len(self._seconds) / len(self._groups), self._round_end()
                for each in unfinished:
                    if each.done < last and all(each.worker is not busy.worker for busy in self._under_way.values()):
                        each.advancing = True
                        self._under_way[each.submit(Group.advance, seconds, last, self._snapshot_chunks)] = each
                for future in wait(self._under_way, return_when=FIRST_COMPLETED).done:
                    self._take_in(future)
                yield self.position
        finally:
            for future in wait(self._under_way, STOP_SECONDS).done:
                if not future.exception():
                    self._take_in(future)

    @property
    def position(self) -> int:
        """How far the slowest seed is, in the budget's unit."""
        return min(self._points() * self._begins.step, self.budget)

    @property
    def finished(self) -> bool:
        return not self._unfinished()

    @property
    def intact(self) -> bool:
        """After the rounds: whether it can be saved. An error or a hang inside a chunk leaves a state half changed."""
        return all(each.worker.ready and not each.advancing for each in self._groups)

    def curves(self) -> Curves:
        """The points that every seed has passed."""
        points = self._points()
        positions = np.minimum(np.arange(1, points + 1) * self._begins.step, self.budget)
        metrics = {name: curve[:points].T for name, curve in self._curves.items()}
        return Curves(self.unit, positions, self._subject.reported(metrics))

    def result(self) -> Learned:
        tables, state = self._gathered(Group.tables), self._gathered(Group.state, ("steps", "finished"))
        snapshots = {position: self._subject.reported(then) for position, then in self._history(tables).items()}
        tables, steps, converged = self._subject.reported(tables), [*map(int, state["steps"])], state.get("finished")
        return Learned(self._seeds, tables, self.curves(), snapshots, steps, converged, self._spent(), self._restarted)

    def checkpoint(self) -> PerSeed:
        for future in list(self._under_way):
            self._take_in(future)
        done = np.concatenate([np.full(each.rows.stop - each.rows.start, each.done) for each in self._groups])
        return {
            "done": done,
            "seconds": np.array(self._spent()),
            "restarted": np.array(self._restarted),
            **{f"state/{name}": array for name, array in self._gathered(Group.state).items()},
            **{f"curve/{name}": curve[: done.max()] for name, curve in self._curves.items()},
            **{f"snapshot/{name}": history for name, history in self._snapshots.items()},
        }

    def _restore(self, checkpoint: PerSeed) -> None:
        parts: dict[str, PerSeed] = {"state": {}, "curve": {}, "snapshot": self._snapshots}
        for key, array in checkpoint.items():
            part, _, name = key.partition("/")
            parts.get(part, {})[name] = array
        for name, curve in parts["curve"].items():
            self._curve(name)[: len(curve)] = curve
        self._earlier_seconds, self._restarted = float(checkpoint["seconds"]), bool(checkpoint["restarted"])
        for each in self._groups:
            state = {name: array[each.rows].copy() for name, array in parts["state"].items()}
            progress, had_objects = each.submit(Group.restore, state, int(checkpoint["done"][each.rows.start])).result()
            each.done, each.finished = progress.done, progress.finished
            self._restarted |= had_objects and each.done > 0 and each in self._unfinished()

    def _take_in(self, future: Future[Progress]) -> None:
        """It stays under way if it failed."""
        progress, each = future.result(), self._under_way[future]
        for name, points in progress.points.items():
            self._curve(name)[progress.done - len(points) : progress.done, each.rows] = points
        for chunk, tables in progress.snapshots.items():
            for name, table in tables.items():
                if name not in self._snapshots:
                    shape = len(self._snapshot_chunks), len(self._seeds), *table.shape[1:]
                    self._snapshots[name] = np.zeros(shape, table.dtype)
                self._snapshots[name][self._snapshot_chunks.index(chunk), each.rows] = table
        each.done, each.finished, each.advancing = progress.done, progress.finished, False
        self._seconds[each.worker] += progress.seconds
        del self._under_way[future]

    def _history(self, tables: PerSeed) -> dict[int, PerSeed]:
        """The snapshots so far, ending with the present `tables`."""
        snapshots = {}
        for slot, chunk in enumerate(self._snapshot_chunks):
            if chunk < self._points():
                snapshot = {name: history[slot].copy() for name, history in self._snapshots.items()}
                for each in self._groups:
                    if each.done <= chunk:  # it had stopped by then
                        for name, table in tables.items():
                            snapshot[name][each.rows] = table[each.rows]
                snapshots[self._begins[chunk]] = snapshot
        return snapshots | {self.position: tables} if snapshots else {}

    def _curve(self, name: str) -> Array:
        """`(chunk, seed)`."""
        if name not in self._curves:
            self._curves[name] = np.full((len(self._begins), len(self._seeds)), np.nan)
        return self._curves[name]

    def _round_end(self) -> int:
        """The chunk at which a round stops: the next that is due a checkpoint, or the last."""
        if every := self._settings.checkpoint_every:
            due = (self.position // every + 1) * every
            return min(-(-due // self._begins.step), len(self._begins))
        return len(self._begins)

    def _unfinished(self) -> list[_Remote]:
        groups = [each for each in self._groups if each.done < len(self._begins) and not each.finished]
        return sorted(groups, key=lambda each: each.done)

    def _points(self) -> int:
        unfinished = self._unfinished()
        return unfinished[0].done if unfinished else max(each.done for each in self._groups)

    def _spent(self) -> float:
        return self._earlier_seconds + max(self._seconds.values())

    def _gathered(self, method: Callable[..., PerSeed], *arguments: Any) -> PerSeed:
        parts = [each.worker.call(group.call, each.rows.start, method, *arguments) for each in self._groups]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _group_rows(seeds: int, workers: int, checkpoint: PerSeed | None) -> list[slice]:
    """Equally many groups for each worker. Seeds that a checkpoint left at different chunks do not share one."""
    groups = min(seeds, workers * -(-seeds // (workers * GROUP_SEEDS)))
    cuts = {0, *(rows.stop for rows in shares(seeds, groups))}
    if checkpoint:
        cuts.update((np.flatnonzero(np.diff(checkpoint["done"])) + 1).tolist())
    return [slice(begin, end) for begin, end in pairwise(sorted(cuts))]
