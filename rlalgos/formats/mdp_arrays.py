"""An MDP or a Markov chain as dense arrays, in memory or in an `.npz` or `.npy` file."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import replace
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed, located
from rlalgos.formats.cells import name_of
from rlalgos.formats.files import LARGEST_FILE, check_unpacked_size
from rlalgos.formats.model import IGNORING, IgnoringOptions, MdpFile, distinct, is_meaningful, net
from rlalgos.problems.mdp import CHAIN_ACTIONS, MOST_OUTCOMES, Outcomes

Names = Iterable[object] | None
_ARRAYS = ("transitions", "rewards", "costs", "discount", "states", "actions", "start")


class ArrayOptions(IgnoringOptions):
    actions_first: bool = False
    """The arrays are (action, state, next state), as in the MDP toolbox."""


def parse_arrays(data: bytes, options: ArrayOptions) -> MdpFile:
    arrays = _loaded(data)
    if "transitions" not in arrays:
        raise InputError(f"it needs the arrays transitions and rewards, and has {listed([*arrays]) or 'none'}")
    ignored = [name for name in arrays if name not in _ARRAYS]
    for name in [] if options.ignore_unknown else ignored:
        if is_meaningful(name) or (not {"rewards", "costs"} & {*arrays} and arrays[name].dtype.kind in "iuf"):
            known = f"The known ones are {listed(_ARRAYS)}"
            raise InputError(f"the array {name} is unknown, and could change the problem. {known}. {IGNORING}")
    rewards, costs, discount, states, actions, start = map(arrays.get, _ARRAYS[1:])
    costs = None if options.ignore_cost else costs
    file = arrays_file(arrays["transitions"], rewards, options.actions_first, states, actions, costs)
    if discount is not None:
        if discount.size != 1:
            raise InputError(f"discount is not one number: it has the shape {discount.shape}")
        file = replace(file, discount=_numbers("discount", discount).item())
    if start is not None:
        if start.size != 1:
            raise InputError("start should be one state's name or number")
        file = replace(file, start=start_name(file, start.item()))
    return (
        replace(file, notes=(f"These arrays are unknown, and were ignored: {listed(ignored)}.",)) if ignored else file
    )


def start_name(file: MdpFile, start: object) -> str:
    """A state's name, or else its place."""
    name = _name(start)
    is_place = name not in file.states and name.isdecimal() and int(name) < len(file.states)
    return file.states[int(name)] if is_place else name


def chain_file(matrix: Array, states: Names = None, rewards: ArrayLike | None = None) -> MdpFile:
    """Rewards are per transition, or per state."""
    if matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"transitions has the shape {matrix.shape}, and a chain's matrix should be square")
    rows, columns = (abs(matrix.sum(axis) - 1) <= 0.005 for axis in (1, 0))
    if columns.all() and not rows.all():
        raise InputError("the rows do not add up to 1, but the columns do: is it transposed?")
    payoffs = np.zeros(len(matrix)) if rewards is None else _numbers("rewards", rewards)
    payoffs = payoffs[:, None] if payoffs.shape == matrix.shape else payoffs
    return arrays_file(matrix[:, None], payoffs, states=states, actions=CHAIN_ACTIONS)


def arrays_file(
    transitions: ArrayLike,
    rewards: ArrayLike | None,
    actions_first: bool = False,
    states: Names = None,
    actions: Names = None,
    costs: ArrayLike | None = None,
) -> MdpFile:
    """A row of NaN forbids an action. Rewards and costs are per outcome, per (state, action), or per state."""
    if costs is not None:
        with located("costs"):
            file = arrays_file(transitions, _numbers("costs", costs), actions_first, states, actions)
        earned = 0.0 if rewards is None else arrays_file(transitions, rewards, actions_first).rows.reward
        rows = replace(file.rows, reward=net(np.asarray(earned), file.rows.reward))
        return replace(file, rows=rows, costs=rewards is None)
    chances = _numbers("transitions", transitions)
    if chances.ndim == 2:
        return chain_file(chances, states, rewards)
    if rewards is None:
        raise InputError("rewards is missing")
    given, payoffs = chances.shape, _numbers("rewards", rewards)
    if actions_first and chances.ndim == 3:
        chances, payoffs = chances.swapaxes(0, 1), payoffs.swapaxes(0, 1) if payoffs.ndim == 3 else payoffs
    if chances.ndim != 3 or chances.shape[0] != chances.shape[2] or not chances.size:
        raise InputError(
            f"transitions has the shape {given}. It should be (state, action, next state), "
            "or (action, state, next state) with --set problem.actions_first=true"
        )
    if not payoffs.ndim or payoffs.shape != chances.shape[: payoffs.ndim]:
        raise InputError(f"rewards has the shape {np.shape(rewards)}, and should have {given} or {chances.shape[:2]}")
    possible = (chances != 0) & ~np.isnan(chances).all(axis=2, keepdims=True)
    possible[..., 0] |= (chances == 0).all(axis=2)  # so that a row of zeros is reported, and not dropped
    if possible.sum() > MOST_OUTCOMES:
        raise InputError(f"there are {possible.sum():,} outcomes, and the limit is {MOST_OUTCOMES:,}")
    index = possible.nonzero()
    rows = Outcomes(index[0], index[1], index[2], chances[index], payoffs[index[: payoffs.ndim]], index[0] < 0)
    return MdpFile(rows, _names("states", states, chances.shape[0]), _names("actions", actions, chances.shape[1]))


def _loaded(data: bytes) -> dict[str, Array]:
    check_unpacked_size(data)
    try:
        loaded = np.load(io.BytesIO(data))
        arrays = {"transitions": loaded} if isinstance(loaded, np.ndarray) else dict(loaded)
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, MemoryError, RuntimeError, TokenError) as error:
        hint = ". Save names as np.array(names, str)" if "Object arrays" in str(error) else ""
        raise InputError(f"this is not a file of plain arrays: {str(error).split('. ')[0]}{hint}") from None
    return {name: np.asarray(array) for name, array in arrays.items()}


def _names(kind: str, given: Any, count: int) -> tuple[str, ...]:
    if given is None:
        return tuple(map(str, range(count)))
    names = tuple(map(_name, np.atleast_1d(given).tolist() if isinstance(given, np.ndarray) else given))
    if len(names) != count or not all(names):
        raise InputError(f"{kind} should be {count:,} names, as in transitions, and is {listed(names) or 'empty'}")
    return distinct(kind, names)


def _name(value: object) -> str:
    return name_of(value.decode(errors="replace") if isinstance(value, bytes) else str(value))


def _numbers(name: str, values: ArrayLike) -> Array:
    try:
        if np.size(values) > LARGEST_FILE // 8:
            raise ValueError(f"it has over {LARGEST_FILE // 8:,} entries, which is the limit")
        return np.asarray(values, float)
    except (ValueError, TypeError) as error:
        raise InputError(f"{name} cannot be read as an array of numbers: {error}") from None
