"""Kernels over samples, shaped `(seed, sample)`. No result depends on the padding or on the other seeds."""

import math

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, first_lane, full, load, store, total
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN, Fields, Rollout

_EARNED, _EPISODES, _RETURNS, _STEPS = range(4)


def no_totals(seeds: int, environments: int) -> Array:
    return np.zeros((seeds, -(-environments // WIDTH), 4, WIDTH), np.float32)


@kernel
def add_up(rollout: Rollout, all_totals: Array, steps: Array, finished: Array) -> None:
    """Count each seed's live steps, and add the episodes that finished and their returns to `finished`."""
    for seed in range(len(steps)):
        for pack in range(all_totals.shape[1]):
            totals = all_totals[seed, pack]
            earned, episodes, returns, lives = load(totals, _EARNED), full(0), full(0), full(0)
            for time in range(rollout.lengths[seed, pack]):
                record = rollout.records[seed, pack, time]
                live, last = load(record, LIVE), load(record, LAST)
                earned = earned * live + load(record, REWARD)
                episodes, returns, lives = episodes + last, returns + earned * last, lives + live
                earned = earned * (1 - last)
            for row, lanes in enumerate((earned, episodes, returns, lives)):
                store(totals, row, lanes)
            for lane in range(WIDTH):
                finished[seed, 0] += totals[_EPISODES, lane]
                finished[seed, 1] += totals[_RETURNS, lane]
                steps[seed] += np.int64(totals[_STEPS, lane])


def episode_lengths(totals: Array) -> Array:
    """`(seed, pack, lane)`, after a rollout of one episode each."""
    return totals[:, :, _STEPS].astype(np.int64)


@kernel
def line_up(rollout: Rollout, lengths: Array, discount: float, fields: Fields, columns: Array) -> None:
    """Copy whole episodes one after another, into zeros. `columns` gets their rewards, discounts, weights and times."""
    for seed in range(len(lengths)):
        rewards, discounts, weights, end = columns[0, seed], columns[1, seed], columns[2, seed], 0
        for pack in range(lengths.shape[1]):
            for lane in range(WIDTH):
                records, begin, end, row = rollout.records[seed, pack], end, end + lengths[seed, pack, lane], SEEN
                for field in fields:
                    for own_row in range(field.shape[1]):
                        _copy(records, row, lane, field[seed, own_row, begin:end])
                        row += 1
                _copy(records, REWARD, lane, rewards[begin:end])
                discounts[begin:end], times = discount, columns[3, seed, begin:end]
                for time in range(len(times)):
                    times[time] = time
                if end:
                    discounts[end - 1] = 0
        weights[:end] = 1 / end


@inline
def _copy(records: Array, row: int, lane: int, target: Array) -> None:
    for time in range(len(target)):
        target[time] = records[time, np.uint64(row), np.uint64(lane)]


@kernel
def sum_backwards(terms: Array, factors: Array, stride: int, sums: Array) -> None:
    for seed in range(len(terms)):
        for last in range(terms.shape[1] - stride, terms.shape[1]):
            later = full(0)  # lanes have a fused multiply-add, which halves the wait
            for i in range(last, -1, -stride):
                later = terms[seed, np.uint64(i)] + factors[seed, np.uint64(i)] * later
                sums[seed, np.uint64(i)] = first_lane(later)


@inline
def _mean(values: Array, weights: Array, origin: np.float32, power: int) -> float:
    """The weighted mean of (value − origin) to the first or second power."""
    sums, shares = full(0), full(0)
    for vector in range(len(values) // WIDTH):
        term = load(values, vector) - origin
        sums, shares = (
            sums + (term * term if power == 2 else term) * load(weights, vector),
            shares + load(weights, vector),
        )
    return float(total(sums) / total(shares))


@kernel
def average(values: Array, weights: Array, means: Array) -> None:
    for seed in range(len(values)):
        means[seed] = _mean(values[seed], weights[seed], np.float32(0), 1)


@kernel
def standardise(values: Array, weights: Array, results: Array) -> None:
    for seed in range(len(values)):
        first = 0
        while first < values.shape[1] - 1 and not weights[seed, first]:
            first += 1
        origin = values[seed, first]  # so that equal values have just that mean
        mean = np.float32(origin + _mean(values[seed], weights[seed], origin, 1))
        spread = math.sqrt(_mean(values[seed], weights[seed], mean, 2))
        for vector in range(values.shape[1] // WIDTH):
            scaled = (load(values[seed], vector) - mean) * (1 / spread)
            store(results[seed], vector, full(0) if spread == 0 or not weights[seed, first] else scaled)
