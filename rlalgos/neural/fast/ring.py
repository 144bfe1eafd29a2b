"""A ring of each environment's latest records, shaped `(seed, environment, time, row)`."""

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH
from rlalgos.compiled.random import below
from rlalgos.neural.fast.records import LIVE, REWARD, SEEN, TERMINATED, Fields


@kernel
def write(rings: Array, clocks: Array, records: Array) -> None:
    """A seed's clock counts its steps. The record at that time holds only what was seen, until the next rollout."""
    seeds, environments, length, rows = rings.shape
    for seed in range(seeds):
        for time in range(records.shape[2]):
            place = (clocks[seed] + time) % length
            for environment in range(environments):
                record = records[seed, environment // WIDTH, time]
                for row in range(rows):
                    rings[seed, environment, place, row] = record[row, environment % WIDTH]
        clocks[seed] += records.shape[2] - 1


@kernel
def draw(
    rings: Array,
    clocks: Array,
    rngs: Array,
    lookahead: int,
    discount: float,
    places: Array,
    before: Fields,
    after: Fields,
    columns: Array,
) -> None:
    """`columns` gets the rewards, discounts and weights.

    `places` has room for each sample's environment and time. They are all drawn first, so that their reads overlap.
    """
    seeds, environments, length, _ = rings.shape
    for seed in range(seeds):
        own, rng, rewards, discounts, weights = (
            rings[seed],
            rngs[seed],
            columns[0, seed],
            columns[1, seed],
            columns[2, seed],
        )
        latest, stored = (clocks[seed] - 1) % length, min(clocks[seed], length - 1)
        for i in range(len(places)):
            places[i, 0], time = below(rng, environments), latest - below(rng, stored)
            places[i, 1] = time + length * (time < 0)
        for i in range(len(places)):
            first = own[places[i, 0], places[i, 1]]
            weights[i] = first[LIVE] * (1 / len(places))
            _copy(first, before, seed, i)
        for i in range(len(places)):
            ring, place, total, weight = own[places[i, 0]], places[i, 1], 0.0, 1.0
            for _ in range(lookahead):
                total, weight = total + weight * ring[place, REWARD], weight * discount * (1 - ring[place, TERMINATED])
                place = place + np.uint64(1) if np.int64(place) + 1 < length else np.uint64(0)
                if not ring[place, LIVE]:  # the episode is over, a resume broke it off, or this is the present
                    break
            rewards[i], discounts[i] = total, weight
            _copy(ring[place], after, seed, i)


@inline
def _copy(record: Array, fields: Fields, seed: int, sample: int) -> None:
    row = _copy_rows(record, np.uint64(SEEN), fields.observation[seed], sample)
    row = _copy_rows(record, row, fields.mask[seed], sample)
    _copy_rows(record, row, fields.action[seed], sample)


@inline
def _copy_rows(record: Array, first: np.uint64, field: Array, sample: int) -> np.uint64:
    for row in range(np.uint64(len(field))):
        field[row, sample] = record[first + np.uint64(row)]
    return first + np.uint64(len(field))
