"""From a problem's source and options to the problem: built in, a file, or a Gymnasium id."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from rlalgos.errors import InputError, explained_by, located, unknown
from rlalgos.formats.files import digest
from rlalgos.formats.grid import Sheet, read_sheet
from rlalgos.formats.matrix import parse_matrix
from rlalgos.formats.maze_file import maze_kind, parse_maze
from rlalgos.formats.mdp_yaml import read_yaml_mdp
from rlalgos.formats.model import MdpFile, MdpOptions
from rlalgos.formats.problem_code import REQUIRED, ProblemCode
from rlalgos.formats.problem_file import ProblemFile
from rlalgos.problems import control, environment_options, toy_text
from rlalgos.problems.control import Control
from rlalgos.problems.maze import GeneratedMazeOptions, Maze, MazeOptions, maze_mdp, with_rewards
from rlalgos.problems.mdp import Criterion, Mdp
from rlalgos.problems.names import BUILT_IN, is_code, is_file
from rlalgos.problems.vacuum import Vacuum, VacuumOptions
from rlalgos.settings import FiniteOptions, Model

Problem = Mdp | Control | Vacuum

_FOLDER = Path(__file__).parent / "problems" / "builtin"
_MODELS: dict[str, type[Model]] = {"maze": GeneratedMazeOptions, "dyna-maze": MazeOptions, "vacuum": VacuumOptions}
_LENIENCIES = {"rescale", "ignore_unknown"}
"""They say whether a file is read, and never how, so they are no part of a problem's label."""
_READING = _LENIENCIES | {"sheet", "spaces", "ignore_cost", "horizon"}
"""A run stores these only if they are set."""


@dataclass(frozen=True)
class Loaded:
    problem: Problem
    options: dict[str, Any]  # all of them, defaults included
    label: str  # the source and the options that are not defaults: the same for the same problem


def options_model(source: str, options: Mapping[str, Any]) -> type[Model] | None:
    """The options that a source takes, for which a file is opened. Code and Gymnasium ids have no such model."""
    if is_file(source) and not is_code(source):
        return ProblemFile(Path(source), options).options_model
    return _MODELS.get(source, MdpOptions) if source in BUILT_IN else None


def option_names(source: str, options: Mapping[str, Any]) -> list[str]:
    """With `**` among them if an environment takes any name."""
    with located(source):
        if is_code(source):
            return [*dict.fromkeys([*ProblemCode(Path(source)).defaults, "horizon"])]
        model = options_model(source, options)
        return list(model.model_fields) if model else environment_options.names(source)


def split_settings(
    source: str, given: Mapping[str, Any], known: Collection[str]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Keys as for `--set`, parted into the problem's options and the rest, which have to be `known`."""
    options = {key.removeprefix("problem."): value for key, value in given.items() if key.startswith("problem.")}
    rest = {key: value for key, value in given.items() if not key.startswith("problem.")}
    for key in rest.keys() - known:
        raise unknown("key", key, [*known, *(f"problem.{name}" for name in option_names(source, options))])
    return options, rest


def load(source: str, options: Mapping[str, Any], discount: float | None, kinds: Sequence[type] = (Mdp,)) -> Loaded:
    """A Gymnasium id becomes an `Mdp` if it has a table and `kinds` has no use for the environment itself."""
    with located(source):
        if source == "vacuum":
            return _vacuum(VacuumOptions.checked(options, "problem."))
        if source not in BUILT_IN and not is_file(source):
            return _environment(source, options, discount, kinds)
        content = fingerprint(Path(source)) if is_file(source) else source
        return _finite(_Request(source, options, content, repr(sorted(options.items())), discount))


def load_mdp(source: str, options: Mapping[str, Any], discount: float | None, criterion: Criterion = "total") -> Mdp:
    problem = load(source, options, 1.0 if discount is None and criterion == "average" else discount).problem
    if not isinstance(problem, Mdp):
        raise InputError(f"{source} is not a finite problem, so it has no exact answer. Use `rlalgos run`")
    return replace(problem, average=True) if criterion == "average" else problem


def fingerprint(path: Path) -> str:
    """A file's name and a digest of its content."""
    return f"{path.name} {digest(path)[:12]}"


def _label(name: str, options: Mapping[str, Any]) -> str:
    return f"{name} ({', '.join(f'{key}={value}' for key, value in sorted(options.items()))})" if options else name


@dataclass(frozen=True)
class _Request:
    """Equal for files with the same content, so that a big one is read once for the checks and the run."""

    source: str = field(compare=False)
    options: Mapping[str, Any] = field(compare=False)
    content: str
    options_text: str
    discount: float | None


@lru_cache(maxsize=1)
def _finite(request: _Request) -> Loaded:
    if is_code(request.source):
        return _from_code(request)
    read, given = _read(request.source, request.options)
    defaults = type(given)()
    if isinstance(read, Maze):
        assert isinstance(given, MazeOptions) and isinstance(defaults, MazeOptions)
        with explained_by(read.notes):
            mdp, defaults = maze_mdp(read, given, request.discount), with_rewards(defaults, read)
    else:
        assert isinstance(given, MdpOptions)
        unset = given.horizon and request.source in BUILT_IN  # its discount is for the problem without a horizon
        mdp = (replace(read, discount=None) if unset else read).mdp(given, request.discount)
    usual = defaults.model_dump(exclude=_READING)
    resolved = usual | given.model_dump(exclude_defaults=True)
    changed = {key: value for key, value in resolved.items() if value != usual.get(key) and key not in _LENIENCIES}
    notes = mdp.notes if is_file(request.source) else ()  # a built-in problem is as it is meant to be
    return Loaded(replace(mdp, notes=notes), resolved, _label(request.content, changed))


def _from_code(request: _Request) -> Loaded:
    code = ProblemCode(Path(request.source))
    defaults = code.defaults
    own, horizon = (request.options, None) if "horizon" in defaults else _without_horizon(request.options)
    mdp = code.mdp(own := code.checked(own))
    discount = mdp.discount if request.discount is None else request.discount
    plain = {key: value for key, value in defaults.items() if isinstance(value, bool | int | float | str)}
    given = own | ({"horizon": horizon} if horizon else {})
    changed = {key: value for key, value in given.items() if value != plain.get(key, REQUIRED)}
    mdp = replace(mdp, discount=discount, horizon=horizon or mdp.horizon)
    return Loaded(mdp, plain | given, _label(request.content, changed))


def _without_horizon(options: Mapping[str, Any]) -> tuple[dict[str, Any], int | None]:
    others = dict(options)
    return others, FiniteOptions.checked({"horizon": others.pop("horizon", None)}, "problem.").horizon


def _read(source: str, options: Mapping[str, Any]) -> tuple[Maze | MdpFile, Model]:
    """What the source holds, and its checked options."""
    if is_file(source):
        file = ProblemFile(Path(source), options)
        return file.read(given := file.options_model.checked(options, "problem.")), given
    given, path = _MODELS.get(source, MdpOptions).checked(options, "problem."), _FOLDER / BUILT_IN[source][0]
    if isinstance(given, GeneratedMazeOptions) and given.size:
        return Maze.generate(given.size, given.loops, given.seed), given
    if isinstance(given, GeneratedMazeOptions) and (given.loops or given.seed):
        raise InputError("problem.loops and problem.seed are for a generated maze. Set problem.size too")
    if path.suffix == ".yaml":
        return read_yaml_mdp(path), given
    return (parse_maze if isinstance(given, MazeOptions) else parse_matrix)(Sheet(path.read_bytes())), given


def _vacuum(options: VacuumOptions) -> Loaded:
    with located(options.room or "room"):
        room = parse_maze(read_sheet(Path(options.room or _FOLDER / BUILT_IN["vacuum"][0]), maze_kind))
        if room.starts.sum() != 1 or (room.open_right != room.floor).any():
            raise InputError("a room is a tile map with one S")
    row, column = np.argwhere(room.starts)[0] + 1
    changed = options.model_dump(exclude_defaults=True) | (
        {"room": fingerprint(Path(options.room))} if options.room else {}
    )
    vacuum = Vacuum(np.pad(room.floor & ~room.holes, 1), (int(row), int(column)), options.seconds)
    return Loaded(vacuum, options.model_dump(), _label("vacuum", changed))


def _environment(source: str, options: Mapping[str, Any], discount: float | None, kinds: Sequence[type]) -> Loaded:
    horizon = None
    if "horizon" in options and not environment_options.takes_horizon(source, options):
        options, horizon = _without_horizon(options)
    options = environment_options.with_flags(source, options)
    if discount is None:
        discount = 1.0 if horizon else control.DISCOUNT
    with control.make(source, options) as env:
        if toy_text.has_table(env):
            with control.make(source, options) as again:
                toy_text.check_same(env, again)
        finite = toy_text.has_table(env) and Control not in kinds
        if finite and options.get("max_episode_steps") not in (None, -1):
            raise InputError(toy_text.NO_TIME_LIMIT)
        if horizon and not finite:
            raise InputError(
                "problem.horizon is for a transition table. For an environment, set problem.max_episode_steps"
            )
        problem = (
            toy_text.from_environment(env, discount, horizon) if finite else Control.of(env, source, options, discount)
        )
    options |= {"horizon": horizon} if horizon else {}
    return Loaded(problem, options, _label(source, options))
