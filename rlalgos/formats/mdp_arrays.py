"""An MDP or a Markov chain as dense arrays, in memory or in an `.npz` file."""

import io
import zipfile
import zlib
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.model import MdpFile, MdpOptions
from rlalgos.formats.text import LARGEST_FILE
from rlalgos.problems.mdp import CHAIN_ACTIONS, MOST_OUTCOMES, Outcomes


class ArrayOptions(MdpOptions):
    actions_first: bool = False
    """The arrays are (action, state, next state), as in the MDP toolbox."""


def parse_npz(data: bytes, actions_first: bool) -> MdpFile:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        arrays = dict(np.load(io.BytesIO(data))) if unpacked <= LARGEST_FILE else None
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, MemoryError) as error:
        raise InputError(f"this is not an .npz file of plain arrays: {error}") from None
    if arrays is None:
        raise InputError(f"its arrays unpack to {unpacked / 2**30:.1f} GB, and the limit is 1 GB")
    if "transitions" not in arrays:
        raise InputError(f"it needs the arrays transitions and rewards, and has {', '.join(arrays) or 'none'}")
    file = arrays_file(arrays["transitions"], arrays.get("rewards"), actions_first)
    return (
        replace(file, discount=float(_numbers("discount", arrays["discount"]).flat[0]))
        if "discount" in arrays
        else file
    )


def chain_file(matrix: Array) -> MdpFile:
    return replace(arrays_file(matrix[:, None], np.zeros(len(matrix))), actions=CHAIN_ACTIONS)


def arrays_file(transitions: ArrayLike, rewards: ArrayLike | None, actions_first: bool = False) -> MdpFile:
    """A row of NaN forbids an action. Rewards are per outcome, per (state, action), or per state."""
    chances = _numbers("transitions", transitions)
    if chances.ndim == 2 and rewards is None:
        return chain_file(chances)
    if rewards is None:
        raise InputError("rewards is missing")
    given, payoffs = chances.shape, _numbers("rewards", rewards)
    if actions_first and chances.ndim == 3:
        chances, payoffs = chances.swapaxes(0, 1), payoffs.swapaxes(0, 1) if payoffs.ndim == 3 else payoffs
    if chances.ndim != 3 or chances.shape[0] != chances.shape[2]:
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
    return MdpFile(rows, [*map(str, range(chances.shape[0]))], tuple(map(str, range(chances.shape[1]))))


def _numbers(name: str, values: ArrayLike) -> Array:
    try:
        if np.size(values) > LARGEST_FILE // 8:
            raise ValueError(f"it has over {LARGEST_FILE // 8:,} entries, which is the limit")
        return np.asarray(values, float)
    except (ValueError, TypeError) as error:
        raise InputError(f"{name} cannot be read as an array of numbers: {error}") from None
