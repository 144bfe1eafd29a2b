"""The one model that names, files, flags, schedules, sweeps and reruns all turn into."""

import operator
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from rlalgos import algorithms
from rlalgos.errors import unknown
from rlalgos.evaluation.metrics import METRICS, SPREAD
from rlalgos.problems.names import is_code, is_file
from rlalgos.settings import Model, Probability

MOST_SEEDS = 10_000
FORMAT: Final = 2

_COMPARISONS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
_REQUIREMENT = re.compile(r"\s*(\w+)\s*(>=|<=|==|>|<)\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)\s*")


class ProblemSpec(Model):
    """A problem's source. Any other key is one of its options."""

    model_config = ConfigDict(extra="allow", str_strip_whitespace=True)

    source: str
    """A built-in name, a Gymnasium id or a file."""

    @model_validator(mode="before")
    @classmethod
    def _just_a_source(cls, value: Any) -> Any:
        return {"source": value} if isinstance(value, str) else value

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


class Choices(Model):
    """What both an experiment and the flags that change it can say."""

    model_config = ConfigDict(str_strip_whitespace=True)  # a form shows no space or line break at the end

    seeds: int | tuple[int, ...] | None = None
    """N for seeds 0 to N − 1, or a list of seeds. The default is 10. A planner has one."""
    preset: Literal["textbook"] | None = None
    """textbook gives the classic settings in place of the tuned ones."""
    require: tuple[str, ...] = ()
    """Checks on the run's metrics, such as solved>=0.9."""

    @field_validator("seeds")
    @classmethod
    def _check_seeds(cls, seeds: int | tuple[int, ...] | None) -> int | tuple[int, ...] | None:
        if seeds is not None and not 1 <= (seeds if isinstance(seeds, int) else len(seeds)) <= MOST_SEEDS:
            raise ValueError(f"there should be 1 to {MOST_SEEDS:,} seeds")
        if isinstance(seeds, tuple) and not (len(set(seeds)) == len(seeds) and 0 <= min(seeds) <= max(seeds) < 2**53):
            raise ValueError("seeds should all differ, and be from 0 to 2⁵³ − 1")
        return seeds

    @field_validator("require", mode="before")
    @classmethod
    def _check_requirements(cls, require: Any) -> Any:
        require = [require] if isinstance(require, str) else require or ()
        if not isinstance(require, list | tuple) or not all(_REQUIREMENT.fullmatch(str(check)) for check in require):
            raise ValueError("each should be a metric, one of >= <= > < ==, and a number, as in 'solved>=0.9'")
        return require

    def check_spelling(self) -> None:
        """For checks that no run is about to answer. A user's algorithm may have metrics of any other name."""
        for match in filter(None, map(_REQUIREMENT.fullmatch, self.require)):
            name = match[1].rpartition("_")[0] if match[1].endswith(SPREAD) else match[1]
            if not {name, name.removeprefix("best_")} & METRICS.keys() and get_close_matches(name, METRICS, cutoff=0.8):
                raise unknown("metric", name, METRICS)

    def missed(self, metrics: Mapping[str, float]) -> list[str]:
        """Each requirement that the metrics do not meet, with the reason. No score hides a lost seed."""
        missed, metrics = [], {"diverged": 0.0, **metrics}
        for match in filter(None, map(_REQUIREMENT.fullmatch, self.require)):
            name, comparison, limit = match.groups()
            if metrics["diverged"] and not name.startswith(("solved", "diverged")):
                missed.append(f"{match[0]} ({metrics['diverged']:.0%} of the seeds diverged)")
            elif name not in metrics:
                missed.append(f"{match[0]} (the run has no metric {name})")
            elif not _COMPARISONS[comparison](metrics[name], float(limit)):
                missed.append(f"{match[0]} ({name} is {metrics[name]:.6g})")
        return missed


class Experiment(Choices):
    """A problem, an algorithm, their settings, and the seeds."""

    name: Annotated[str, Field(max_length=200)] = ""
    """What its runs are called. By default, the problem and the algorithm."""
    problem: ProblemSpec
    algorithm: str
    """A built-in algorithm, or your own as a Python file or module."""
    settings: dict[str, Any] = {}
    """The algorithm's settings. `rlalgos list ALGORITHM` shows them."""
    discount: Probability | None = None
    """By default, the problem's own."""
    format: Literal[1, 2] = FORMAT
    """The version of this format."""

    @property
    def title(self) -> str:
        source = Path(self.problem.source).stem if is_file(self.problem.source) else self.problem.source
        return self.name or f"{source}-{Path(self.algorithm).name.removesuffix('.py')}"

    @property
    def seed_list(self) -> tuple[int, ...]:
        return self.seeds if isinstance(self.seeds, tuple) else tuple(range(self.seeds or 10))

    @property
    def names_code(self) -> bool:
        """Whether running it runs code that is not part of rlalgos or Gymnasium."""
        own = self.algorithm not in algorithms.ALGORITHMS or bool(self.settings.get("network"))
        return own or self.imports_code or is_code(self.problem.source)

    @property
    def imports_code(self) -> bool:
        """Whether it names a module of the user's, of which a run keeps no copy."""
        module = "." in self.algorithm and not is_code(self.algorithm)
        return module or (":" in self.problem.source and not is_file(self.problem.source))

    def parameters(self) -> dict[str, Any]:
        """Everything but the seeds, under the keys that `--set` takes."""
        options = {f"problem.{key}": value for key, value in self.problem.options.items()}
        return (
            {"problem": self.problem.source, "algorithm": self.algorithm, "discount": self.discount}
            | options
            | self.settings
        )

    def with_parameters(self, parameters: Mapping[str, Any]) -> Self:
        problem, fields = self.problem.model_dump(), self.model_dump()
        for key, value in parameters.items():
            if key == "problem" or key.startswith("problem."):
                problem[key.partition(".")[2] or "source"] = value
            elif key in ("algorithm", "discount"):
                fields[key] = value
            else:
                fields["settings"][key] = value
        return self.checked(fields | {"problem": problem})


class Changes(Choices):
    """What the flags change in the experiments that they are given with."""

    problem: str | None = None
    """Another problem."""
    algorithm: str | None = None
    """Another algorithm."""
    settings: dict[str, Any] = {}
    """Values for discount, an algorithm's settings, or problem.KEY."""
    fresh_seeds: bool = False
    """Draw new seeds."""
