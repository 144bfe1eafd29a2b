"""From a problem's source and options to the problem: built in, a file, or a Gymnasium id."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from rlalgos.errors import InputError, located
from rlalgos.formats.maze_file import read_maze
from rlalgos.formats.mdp_arrays import ArrayOptions, parse_npz
from rlalgos.formats.mdp_yaml import read_yaml_mdp
from rlalgos.formats.model import MdpFile, MdpOptions
from rlalgos.formats.text import read_bytes
from rlalgos.problems import control, toy_text
from rlalgos.problems.control import Control
from rlalgos.problems.markov_chain import Chain
from rlalgos.problems.maze import GeneratedMazeOptions, Maze, MazeOptions, maze_mdp, with_rewards
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.names import BUILT_IN, is_file
from rlalgos.problems.vacuum import Vacuum, VacuumOptions
from rlalgos.settings import Model

Problem = Mdp | Control | Vacuum

_FOLDER = Path(__file__).with_name("builtin")
_MDP_SUFFIXES = {".csv": MdpOptions, ".tsv": MdpOptions, ".yaml": MdpOptions, ".yml": MdpOptions, ".npz": ArrayOptions}


@dataclass(frozen=True)
class Loaded:
    problem: Problem
    options: dict[str, Any]  # all of them, defaults included
    label: str  # the source and the options that are not defaults: the same for the same problem


def options_model(source: str) -> type[Model] | None:
    """The options that a source takes. Those of a Gymnasium id are its own affair."""
    if source in ("maze", "vacuum"):
        return GeneratedMazeOptions if source == "maze" else VacuumOptions
    if source in BUILT_IN or is_file(source):
        return _MDP_SUFFIXES.get(_path(source).suffix.lower(), MazeOptions)
    return None


def option_names(source: str) -> list[str]:
    """With `**` among them if an environment takes any name."""
    return list(model.model_fields) if (model := options_model(source)) else _environment_options(source)


def kinds_of(problem: Problem) -> set[type]:
    """What an algorithm's `PROBLEMS` has to name for it to fit."""
    if not isinstance(problem, Mdp):
        return {type(problem)}
    return {Mdp, *[Maze] * bool(problem.maze), *[Chain] * problem.is_chain}


def load(source: str, options: Mapping[str, Any], discount: float | None, kinds: Sequence[type] = (Mdp,)) -> Loaded:
    """A Gymnasium id becomes an `Mdp` if it has a table and `kinds` has no use for the environment itself."""
    with located(source):
        if source.endswith(".py"):
            raise InputError(f"name an environment that it registers, as in {Path(source).stem}:Name-v0")
        model = options_model(source)
        if not model:
            return _environment(source, options, control.DISCOUNT if discount is None else discount, kinds)
        given = model.checked(options, "problem.")
        if isinstance(given, VacuumOptions):
            return _vacuum(given)
        content = fingerprint(Path(source)) if is_file(source) else source
        problem, defaults = _finite(_Source(source, content), given, discount)
        resolved = defaults | given.model_dump(exclude_none=True)
        return Loaded(problem, resolved, _label(content, {k: v for k, v in resolved.items() if v != defaults[k]}))


def load_mdp(source: str, options: Mapping[str, Any], discount: float | None) -> Mdp:
    problem = load(source, options, discount).problem
    if not isinstance(problem, Mdp):
        raise InputError(f"{source} is not a finite problem, so it has no exact answer. Use `rlalgos run`")
    return problem


def fingerprint(path: Path) -> str:
    """A file's name and a digest of its content."""
    return f"{path.name} {sha256(read_bytes(path)).hexdigest()[:12]}"


def _path(source: str) -> Path:
    return _FOLDER / BUILT_IN[source][0] if source in BUILT_IN else Path(source)


def _label(name: str, options: Mapping[str, Any]) -> str:
    return f"{name} ({', '.join(f'{key}={value}' for key, value in sorted(options.items()))})" if options else name


@dataclass(frozen=True)
class _Source:
    """Equal for files with the same content, so that a big one is read once for the checks and the run."""

    name: str = field(compare=False)
    content: str


@lru_cache(maxsize=1)
def _finite(key: _Source, options: Model, discount: float | None) -> tuple[Mdp, dict[str, Any]]:
    """The model, and the defaults of its options."""
    source = key.name
    if isinstance(options, MdpOptions):
        return _read_mdp(_path(source), options).mdp(options.start, discount), type(options)().model_dump()
    assert isinstance(options, MazeOptions)
    if isinstance(options, GeneratedMazeOptions) and options.size:
        maze = Maze.generate(options.size, options.loops, options.seed)
    elif isinstance(options, GeneratedMazeOptions) and (options.loops or options.seed):
        raise InputError("problem.loops and problem.seed are for a generated maze. Set problem.size too")
    else:
        maze = read_maze(_path(source))
    return maze_mdp(maze, options, discount), with_rewards(type(options)(), maze).model_dump()


def _read_mdp(path: Path, options: MdpOptions) -> MdpFile:
    if isinstance(options, ArrayOptions):
        return parse_npz(read_bytes(path), options.actions_first)
    if path.suffix.lower() in (".yaml", ".yml"):
        return read_yaml_mdp(path)
    from rlalgos.formats.mdp_csv import parse_csv  # Arrow is imported for CSV alone

    return parse_csv(read_bytes(path))


def _vacuum(options: VacuumOptions) -> Loaded:
    with located(options.room or "room"):
        room = read_maze(Path(options.room or _path("vacuum")))
        if room.starts.sum() != 1 or (room.open_right != room.floor).any():
            raise InputError("a room is a tile map with one S")
    row, column = np.argwhere(room.starts)[0] + 1
    changed = options.model_dump(exclude_defaults=True) | (
        {"room": fingerprint(Path(options.room))} if options.room else {}
    )
    vacuum = Vacuum(np.pad(room.floor & ~room.holes, 1), (int(row), int(column)), options.seconds)
    return Loaded(vacuum, options.model_dump(), _label("vacuum", changed))


def _environment(source: str, options: Mapping[str, Any], discount: float, kinds: Sequence[type]) -> Loaded:
    with control.make(source, options) as env:
        finite = toy_text.has_table(env) and Control not in kinds
        problem = toy_text.from_environment(env, discount) if finite else Control.of(env, source, options, discount)
    return Loaded(problem, dict(options), _label(source, options))


def _environment_options(source: str) -> list[str]:
    with located(source), control.make(source, {}) as env:
        parameters = inspect.signature(type(env.unwrapped)).parameters.values()
    return ["max_episode_steps", *("**" if p.kind is p.VAR_KEYWORD else p.name for p in parameters)]
