"""Experience replay: each seed's latest steps, from which transitions are drawn at random."""

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.errors import InputError
from rlalgos.neural.batches import Transitions, padded, tensors
from rlalgos.neural.collector import MOST_NUMBERS
from rlalgos.neural.fast import ring
from rlalgos.neural.fast.records import RECORD_ROWS, Rollout
from rlalgos.problems.control import Control


def check_size(problem: Control, size: int) -> None:
    if size > (most := MOST_NUMBERS // (RECORD_ROWS + problem.features)):
        raise InputError(f"a replay of {size:,} steps would take over 1 GB for each seed. The limit here is {most:,}")


def start(problem: Control, seeds: int, environments: int, size: int) -> PerSeed:
    """The part of a training state that keeps `size` steps of all environments together."""
    shape = seeds, environments, size // environments + 1, RECORD_ROWS + problem.features
    return {"replay": np.zeros(shape, np.float32), "replay_clock": np.zeros(seeds, np.int64)}


def add(state: PerSeed, rollout: Rollout) -> None:
    ring.write(state["replay"], state["replay_clock"], rollout.records)


def sample(state: PerSeed, size: int, lookahead: int, discount: float) -> Transitions:
    """Each spans up to `lookahead` steps of one episode. Its reward is their discounted sum."""
    seeds, _, _, rows = state["replay"].shape
    observations = np.zeros((2, seeds, rows - RECORD_ROWS, padded(size)), np.float32)
    columns, places = np.zeros((4, seeds, 1, padded(size)), np.float32), np.empty((size, 2), np.uint64)
    arguments = state["replay"], state["replay_clock"], state["rng"], lookahead, discount, places
    ring.draw(*arguments, observations, columns.reshape(4, seeds, -1))
    return Transitions(*tensors(*observations, *columns))
