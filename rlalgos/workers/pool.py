"""Worker processes that stay between uses, since each takes seconds to import PyTorch."""

import os
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, FIRST_EXCEPTION, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import cloudpickle

from rlalgos.errors import WorkerDied
from rlalgos.threads import cores, whole_number
from rlalgos.workers import watchdog
from rlalgos.workers.surroundings import Surroundings
from rlalgos.workers.user_modules import Values, assign, users_modules, values_in
from rlalgos.workers.worker import Kept, StandIn, Worker, WorkerProcess

T = TypeVar("T")
Job = Generator[float, None, T]
"""It yields the amount of each piece of work that it does, and returns its result."""
Trial = Callable[[int], list[bytes]]
"""What an environment does in up to so many steps, from a fixed seed."""
TRIAL_STEPS = 200
PROGRESS_SECONDS = 0.2

_idle: list[WorkerProcess] = []
_taking = Lock()
os.register_at_fork(after_in_child=_idle.clear)


def most_workers() -> int:
    return whole_number("RLALGOS_WORKERS", cores())


def start_early(count: int, modules: Sequence[str]) -> None:
    """So that they import `modules` while this process is busy with something else."""
    _idle.extend(WorkerProcess(modules) for _ in range(min(count, most_workers()) - len(_idle)))


@contextmanager
def workers_for(source: str, trial: Trial, count: int, needs: object) -> Iterator[Sequence[Worker]]:
    """Up to `count` workers that can take `needs`, and in which the environment `source` does what it does here.

    If there can be none such, the one worker is this process.
    """
    watchdog.allowed_seconds()  # refuses a bad value
    workers = [_take() for _ in range(min(count, most_workers()))]
    try:
        yield workers if workers and _fit(workers, source, trial, needs) else [StandIn()]
    finally:
        for worker in workers:
            _give_back(worker)


def side_by_side(calls: Sequence[tuple[Any, ...]]) -> list[Any]:
    """Each call is a worker, a function and its arguments. The first error is raised at once."""
    futures = [worker.submit(*call) for worker, *call in calls]
    for future in wait(futures, return_when=FIRST_EXCEPTION).done:
        future.result()
    return [future.result() for future in futures]


def spread(workers: Sequence[Worker], jobs: Sequence[Callable[[], T]]) -> list[T]:
    return side_by_side([(worker, _run, job) for worker, job in zip(workers, jobs, strict=True)])


def spread_with_progress(
    workers: Sequence[Worker], jobs: Sequence[Callable[[], Job[T]]], show: Callable[[float], object]
) -> list[T]:
    """`show` gets the amount of work that is done, of all jobs together."""
    side_by_side([(worker, _begin, job) for worker, job in zip(workers, jobs, strict=True)])
    done, results = 0.0, dict[int, T]()
    under_way = {worker.submit(_go_on): place for place, worker in enumerate(workers)}
    while under_way:
        for future in wait(under_way, return_when=FIRST_COMPLETED).done:
            place, (work, ending) = under_way.pop(future), future.result()
            show(done := done + work)
            if ending:
                [results[place]] = ending
            else:
                under_way[workers[place].submit(_go_on)] = place
    return [results[place] for place in range(len(jobs))]


def shares(seeds: int, count: int) -> list[slice]:
    return [slice(seeds * share // count, seeds * (share + 1) // count) for share in range(count)]


def _take() -> WorkerProcess:
    """One that imported an older version of a user's module is of no use."""
    stamps = {name: (module.__file__, _modified(module.__file__ or "")) for name, module in users_modules().items()}
    with _taking:
        worker = _idle.pop(0) if _idle else WorkerProcess()
    if not (worker.ready and all(stamps.get(name, stamp) == stamp for name, stamp in worker.stamps.items())):
        worker.kill()
        worker = WorkerProcess()
    worker.stamps.update(stamps)
    return worker


def _give_back(worker: WorkerProcess) -> None:
    with suppress(WorkerDied):
        if worker.ready:
            worker.call(dict.clear)
            _idle.append(worker)
            return
    worker.kill()


def _fit(workers: Sequence[Worker], source: str, trial: Trial, needs: object) -> bool:
    """The trial comes here last, so that an environment that crashes at once does so in a worker."""
    try:
        arguments = Surroundings.here(source), cloudpickle.dumps(needs)
        imported = side_by_side([(worker, _adopt, *arguments) for worker in workers])
        values = values_in(set().union(*imported))
        tried = side_by_side([(worker, _try, values, trial) for worker in workers])
        repeats = all(_agree(*twice) for twice in tried)  # one that ignores its seed cannot be checked
        here = trial(min(len(first) for first, _ in tried)) if repeats else []
    except WorkerDied:
        raise
    except Exception:  # if the fault is the environment's own, it comes up again in this process
        return False
    return all(_agree(first, here) for first, _ in tried)


def _adopt(kept: Kept, surroundings: Surroundings, needs: bytes) -> set[str]:
    surroundings.adopt()
    cloudpickle.loads(needs)
    watchdog.arm()
    return set(users_modules())


def _try(kept: Kept, values: Values, trial: Trial) -> tuple[list[bytes], list[bytes]]:
    assign(values)
    return trial(TRIAL_STEPS), trial(TRIAL_STEPS)


def _agree(first: list[bytes], second: list[bytes]) -> bool:
    return first[: len(second)] == second[: len(first)]


def _run(kept: Kept, job: Callable[[], T]) -> T:
    return job()


def _begin(kept: Kept, job: Callable[[], Job[Any]]) -> None:
    kept["job"] = job()


def _go_on(kept: Kept) -> tuple[float, list[Any]]:
    """For a moment. Returns the work that the job has done in it, and a list with its result once there is one."""
    pause, work = time.monotonic() + PROGRESS_SECONDS, 0.0
    try:
        while time.monotonic() < pause:
            work += next(kept["job"])
    except StopIteration as end:
        return work, [end.value]
    return work, []


def _modified(file: str) -> int:
    with suppress(OSError):
        return Path(file).stat().st_mtime_ns
    return 0
