"""A ring of each environment's latest records, shaped `(seed, environment, time, row)`."""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import kernel
from rlalgos.compiled.random import below
from rlalgos.neural.records import ACTION, LAST, LIVE, RECORD_ROWS, REWARD, TERMINATED


class Batch(NamedTuple):
    """Transitions over up to `lookahead` steps. Inputs are `(seed, feature, sample)`, the rest `(seed, sample)`."""

    inputs: Array
    next_inputs: Array
    actions: Array
    returns: Array
    discounts: Array  # what the value of the next inputs counts for: 0 after an ending
    live: Array


def empty(seeds: int, environments: int, length: int, features: int) -> Array:
    return np.zeros((seeds, environments, length, RECORD_ROWS + features), np.float32)


def add(memory: Array, rows: Array, now: int) -> int:
    """Write a rollout that began at time `now`, and return the time of its last record."""
    times = np.arange(now, now + rows.shape[2])
    memory[:, :, times % memory.shape[2]] = rows.transpose(0, 3, 2, 1)
    return int(times[-1])


def sample(memory: Array, now: int, rngs: Array, size: int, lookahead: int, discount: float) -> Batch:
    seeds, _, _, rows = memory.shape
    inputs = np.empty((2, seeds, rows - RECORD_ROWS, size), np.float32)
    batch = Batch(*inputs, *np.empty((4, seeds, size), np.float32))
    _sample(memory, now, rngs, lookahead, discount, batch)
    return batch


@kernel
def _sample(memory: Array, now: int, rngs: Array, lookahead: int, discount: float, batch: Batch) -> None:
    seeds, environments, length, rows = memory.shape
    for seed in range(seeds):
        for i in range(batch.actions.shape[1]):
            ring = memory[seed, below(rngs[seed], environments)]
            begin = now - 1 - below(rngs[seed], min(now, length - 1))
            total, weight = 0.0, 1.0
            for time in range(begin, min(begin + lookahead, now)):
                record = ring[time % length]
                total += weight * record[REWARD]
                weight *= discount * (1 - record[TERMINATED])
                if record[LAST]:
                    break
            first, after = ring[begin % length], ring[(time + 1) % length]
            batch.actions[seed, i], batch.live[seed, i] = first[ACTION], first[LIVE]
            batch.returns[seed, i], batch.discounts[seed, i] = total, weight
            for feature in range(rows - RECORD_ROWS):
                batch.inputs[seed, feature, i] = first[RECORD_ROWS + feature]
                batch.next_inputs[seed, feature, i] = after[RECORD_ROWS + feature]
