"""From names and flags to experiments with nothing left to a default.

Later wins: the algorithm's defaults, the problem's, the experiment, the preset, the flags.
"""

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, cast

from rlalgos import catalog
from rlalgos.algorithms import ALGORITHMS, Algorithm, find_algorithm
from rlalgos.arrays import PerSeed
from rlalgos.catalog import Problem
from rlalgos.errors import InputError, located, unknown
from rlalgos.experiments.experiment import FORMAT, Changes, Experiment
from rlalgos.experiments.files import anchored, find_experiment
from rlalgos.experiments.migration import migrated
from rlalgos.experiments.names import CORE, expanded
from rlalgos.formats.yaml_text import read_yaml
from rlalgos.kinds import kind_of
from rlalgos.kinds.kind import Kind
from rlalgos.problems.control import Control
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.names import is_file
from rlalgos.problems.unrolled import unrolled
from rlalgos.settings import AlgorithmSettings
from rlalgos.training.training import Training
from rlalgos.workers.pool import start_early

MOST_CHUNKS = 1_000_000
MOST_ENTRIES = 100_000_000
"""Of a table or a curve, over all seeds."""


@dataclass(frozen=True)
class Setup:
    """A resolved experiment, with the things that it names."""

    experiment: Experiment
    kind: Kind[Any, Any]
    problem_label: str
    algorithm: Algorithm
    settings: AlgorithmSettings

    @property
    def problem(self) -> Problem:
        return cast(Problem, self.kind.problem)

    def training(self, checkpoint: PerSeed | None = None) -> Training:
        return Training(self.algorithm, self.kind, self.settings, self.experiment.seed_list, checkpoint)


def plan(experiments: Sequence[str | Experiment], changes: Changes, folder: Path = Path()) -> list[Experiment]:
    """A suite: names, files or experiments, changed by the flags and resolved. Paths are relative to `folder`."""
    chosen = [_switched(experiment, changes, folder) for experiment in _chosen(experiments, changes, folder)]
    for key in changes.settings:
        if not any(_takes(experiment, key, changes) for experiment in chosen):
            raise unknown("key", key, dict.fromkeys(key for experiment in chosen for key in _keys(experiment, changes)))
    if changes.preset and not any(experiment.algorithm in _textbook() for experiment in chosen):
        raise InputError(f"the preset {changes.preset} exists only for {', '.join(_textbook())}")
    return [set_up(_changed(experiment, changes, folder)).experiment for experiment in chosen]


def set_up(experiment: Experiment) -> Setup:
    """Load and check everything that an experiment names, and fill in every default."""
    experiment = _with_preset(experiment)
    spec, algorithm = experiment.problem, find_algorithm(experiment.algorithm)
    loaded = catalog.load(spec.source, spec.options, experiment.discount, algorithm.PROBLEMS)
    problem, name = loaded.problem, experiment.title
    with located(name):
        lack = ", which has no transition table P" if isinstance(problem, Control) and Mdp in algorithm.PROBLEMS else ""
        if isinstance(problem, Mdp) and problem.horizon:
            problem, lack = unrolled(problem), " with a horizon"
        if not (kind := kind_of(problem)).types & set(algorithm.PROBLEMS):
            raise InputError(
                f"{experiment.algorithm} does not fit {spec.source}{lack}. These do: {_fitting(experiment)}"
            )
        kind, settings = _settled(kind, algorithm, experiment.settings)
        seeds = experiment.seed_list if getattr(algorithm, "RANDOM", True) else experiment.seed_list[:1]
        _check_size(kind.table_size, settings, len(seeds))
        kind.check()
    resolved = {
        "name": name,
        "problem": {"source": spec.source, **loaded.options},
        "settings": settings.plain(),
        "discount": problem.discount,
        "seeds": seeds,
        "format": FORMAT,
    }
    return Setup(Experiment.checked(experiment.model_dump() | resolved), kind, loaded.label, algorithm, settings)


def start_workers_for(experiments: Sequence[Experiment]) -> None:
    """Those that train networks, so that they import PyTorch while this process does something else."""
    modules = {name: f"rlalgos.{module}" for name, (module, _) in ALGORITHMS.items() if module.startswith("neural.")}
    if neural := [each for each in experiments if each.algorithm in modules]:
        needed = [modules[neural[0].algorithm], "rlalgos.neural.fast.operation", "rlalgos.kinds"]
        start_early(max(len(each.seed_list) for each in neural), needed)


def changes_problem(keys: Iterable[str]) -> bool:
    return any(key == "discount" or key.startswith("problem") for key in keys)


def loosened(experiment: Experiment, keys: Iterable[str]) -> Experiment:
    """A resolved experiment whose `keys` are about to change. Defaults that suited the old problem are let go."""
    if not (changes_problem(keys) and hasattr(algorithm := find_algorithm(experiment.algorithm), "defaults")):
        return experiment
    fields = algorithm.Settings.model_fields
    defaults = {key: field.default for key, field in fields.items()} | algorithm.defaults(set_up(experiment).problem)
    chosen = {key: value for key, value in experiment.settings.items() if value != defaults[key]}
    return experiment.model_copy(update={"settings": chosen})


def _settled(
    kind: Kind[Any, Any], algorithm: Algorithm, given: dict[str, Any]
) -> tuple[Kind[Any, Any], AlgorithmSettings]:
    defaults = algorithm.defaults(kind.problem) if hasattr(algorithm, "defaults") else {}
    settings = algorithm.Settings.checked(defaults | given)
    kind = kind.with_settings(settings)
    if hasattr(algorithm, "check"):
        algorithm.check(kind.problem, settings)
    return kind, settings


def _chosen(experiments: Sequence[str | Experiment], changes: Changes, folder: Path) -> list[Experiment]:
    if not experiments and (changes.problem or changes.algorithm):
        if not (changes.problem and changes.algorithm):
            raise InputError("give both --problem and --algorithm, or name an experiment to change")
        return [anchored(Experiment.checked({"problem": changes.problem, "algorithm": changes.algorithm}), folder)]
    chosen = []
    for entry in experiments or CORE:
        chosen += [entry] if isinstance(entry, Experiment) else [_found(name, folder) for name in expanded(entry)]
    return chosen


def _found(name: str, folder: Path) -> Experiment:
    return migrated(find_experiment(str(folder / name) if is_file(name) else name))


def _switched(experiment: Experiment, changes: Changes, folder: Path) -> Experiment:
    """With another problem or algorithm, which keeps those of the experiment's settings that it has too."""
    problem, algorithm = (changes.problem or experiment.problem.source, changes.algorithm or experiment.algorithm)
    if (problem, algorithm) == (experiment.problem.source, experiment.algorithm):
        return experiment
    bare = experiment.model_dump() | {"name": "", "problem": problem, "algorithm": algorithm, "settings": {}}
    switched = anchored(Experiment.checked(bare), folder)
    kept = {key: value for key, value in experiment.parameters().items() if _takes(switched, key, changes)}
    return switched.with_parameters(kept)


def _changed(experiment: Experiment, changes: Changes, folder: Path) -> Experiment:
    choices = {name: getattr(changes, name) or getattr(experiment, name) for name in ("seeds", "preset")}
    experiment = experiment.model_copy(update=choices | {"require": (*experiment.require, *changes.require)})
    if changes.fresh_seeds:
        seeds = secrets.SystemRandom().sample(range(2**31), len(experiment.seed_list))
        experiment = experiment.model_copy(update={"seeds": tuple(seeds)})
    flags = {key: value for key, value in changes.settings.items() if _takes(experiment, key, changes)}
    flags |= {"problem": experiment.problem.source} if changes.problem else {}
    return anchored(_with_preset(experiment).with_parameters(flags), folder)


def _with_preset(experiment: Experiment) -> Experiment:
    preset = _textbook().get(experiment.algorithm, {}) if experiment.preset else {}
    source = preset.get("problems", {}).get(experiment.problem.source, experiment.problem.source)
    return experiment.with_parameters({**preset.get("parameters", {}), "problem": source}).model_copy(
        update={"preset": None}
    )


@cache
def _textbook() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(Path(__file__).with_name("textbook.yaml")))


def _keys(experiment: Experiment, changes: Changes) -> list[str]:
    return [*_own_keys(experiment), *_problem_keys(experiment, changes)]


def _own_keys(experiment: Experiment) -> list[str]:
    return ["discount", *find_algorithm(experiment.algorithm).Settings.model_fields]


def _problem_keys(experiment: Experiment, changes: Changes) -> list[str]:
    """A file's depend on what it holds, and that may depend on its options."""
    options = {key.removeprefix("problem."): value for key, value in changes.settings.items() if "." in key}
    names = catalog.option_names(experiment.problem.source, experiment.problem.options | options)
    return [f"problem.{name}" for name in names]


def _takes(experiment: Experiment, key: str, changes: Changes) -> bool:
    if not key.startswith("problem."):
        return key in _own_keys(experiment)
    return bool({key, "problem.**"} & {*_problem_keys(experiment, changes)})


def _fitting(experiment: Experiment) -> str:
    spec, fitting = experiment.problem, []
    load = cache(
        lambda networks: catalog.load(spec.source, spec.options, experiment.discount, [Control] if networks else [])
    )
    for name in ALGORITHMS:
        algorithm = find_algorithm(name)
        with suppress(InputError):  # a network takes no horizon, and may not take these actions
            if (kind := kind_of(load(Control in algorithm.PROBLEMS).problem)).types & set(algorithm.PROBLEMS):
                _settled(kind, algorithm, {})
                fitting.append(name)
    return ", ".join(fitting)


def _check_size(table_size: int, settings: AlgorithmSettings, seeds: int) -> None:
    budget, unit = settings.budget()
    if (chunks := budget // settings.chunk()) > MOST_CHUNKS:
        raise InputError(f"{budget:,} {unit} are past the limit of {MOST_CHUNKS * settings.chunk():,}")
    if seeds > (most := MOST_ENTRIES // max(chunks, table_size)):
        raise InputError(f"{seeds:,} seeds of this size would not fit in memory. The limit is {most:,}")
