"""What a kind of problem has to say, and what it may leave as it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Generic, NamedTuple, Self, TypeVar

from rlalgos.arrays import Array, PerSeed
from rlalgos.curves import Curves
from rlalgos.evaluation.metrics import Metrics
from rlalgos.settings import Model
from rlalgos.threads import cores
from rlalgos.training.learned import Learned
from rlalgos.workers.worker import Worker

Problem = TypeVar("Problem")
Policy = TypeVar("Policy")
Show = Callable[[float], object]
"""Is told how many seeds have been scored so far."""


class Exported(NamedTuple):
    arrays: PerSeed
    network_file: str | None


class Kind(ABC, Generic[Problem, Policy]):
    """One problem of the kind. Matplotlib is slow to import, so `draw` does that itself."""

    is_exact = False
    """Whether scores are worked out, rather than measured on episodes."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def policy(self, tables: PerSeed, row: int) -> Policy:
        """One seed's policy, from an algorithm's tables."""

    @abstractmethod
    def score(self, learned: Learned, rows: Sequence[int], stream: int, show: Show) -> list[Metrics]:
        """Of the seeds in `rows`. Any episodes are drawn from that stream of each seed."""

    @abstractmethod
    def draw(self, learned: Learned, row: int, title: str, folder: Path) -> None:
        """Save the pictures of one seed."""

    def with_settings(self, settings: Model) -> Self:
        """For where an algorithm's settings change how the problem is played or scored."""
        return self

    def along_the_way(self, tables: Callable[[], PerSeed], seeds: Sequence[int], steps: Array) -> PerSeed:
        """Points of more curves, ten times in a training that will take each seed about so many `steps`."""
        return {}

    @property
    def types(self) -> set[type]:
        """An algorithm fits if its `PROBLEMS` has one of these."""
        return {type(self.problem)}

    @property
    def table_size(self) -> int:
        """The entries of a seed's largest table, where the problem decides that."""
        return 1

    def check(self) -> None:
        """Raise an `InputError` if nothing can be learned."""

    @property
    def keeps_snapshots(self) -> bool:
        return False

    def workers(self, count: int, *needs: object) -> AbstractContextManager[Sequence[Worker]]:
        """Up to `count`, to train on. Kernels release the GIL, so threads will do."""
        return nullcontext([Worker() for _ in range(min(count, cores()))])

    @property
    def has_costs(self) -> bool:
        return False

    def reported(self, arrays: PerSeed) -> PerSeed:
        """Tables or curves, as the user should see them."""
        return arrays

    @property
    def true_infinities(self) -> Mapping[str, float]:
        """By table. Any other entry that is not finite means that training diverged."""
        return {}

    def yardsticks(self) -> Metrics:
        """What a score is held against, if that is not among each seed's scores."""
        return {}

    def caveats(self, seeds: Sequence[Metrics]) -> list[str]:
        """What a person should know before trusting the seeds' scores."""
        return []

    def advice(self, curves: Curves, seeds: Sequence[Metrics]) -> list[str]:
        """Why some may be unsolved."""
        return []

    @property
    def has_video(self) -> bool:
        return False

    def save_video(self, learned: Learned, row: int, path: Path) -> None:
        """Of one seed, as a GIF."""
        raise NotImplementedError

    def labels(self) -> PerSeed:
        """Stored with the tables, to say what their entries stand for."""
        return {}

    def spreadsheets(self, learned: Learned) -> Mapping[str, Iterable[Sequence[object]]]:
        """The tables as rows for people, by file name."""
        return {}

    def exported(self, learned: Learned, row: int) -> Exported | None:
        """One seed as a model that acts without rlalgos, if there can be one."""
        return None

    def why_unrepeatable(self) -> str | None:
        """If a seed does not decide what happens."""
        return None
