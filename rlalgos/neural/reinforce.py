"""REINFORCE (Williams, 1992): play whole episodes, then make the actions with high returns more likely."""

import math
from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, full, load, store, total
from rlalgos.neural import adam, autograd, rollouts
from rlalgos.neural.acting import SAMPLED, policy_of
from rlalgos.neural.network import Network
from rlalgos.neural.records import ACTION, LIVE, RECORD_ROWS, REWARD, Course, Rollout
from rlalgos.neural.settings import NetworkSettings
from rlalgos.problems.control import Control
from rlalgos.settings import AlgorithmSettings, Count, Positive, Probability

PROBLEMS = (Control,)
BLOCK = 256


class Settings(AlgorithmSettings, NetworkSettings):
    iterations: Count = 250
    """The number of updates."""
    episodes_per_update: Count = 10
    """The episodes played for each update."""
    max_steps: Count = 1000
    """Cut an episode here, or at the environment's own time limit if that comes first."""
    learning_rate: Positive = 0.07
    """Adam's step size at the start."""
    annealing: Probability = 1.0
    """The share of it that is lost by the end, in a straight line. Large late steps can undo a good policy."""

    def budget(self) -> tuple[int, str]:
        return self.iterations, "iterations"

    def chunk(self) -> int:
        return 1

    def least_batch(self) -> int:
        return self.seeds_to_fill(self.episodes_per_update * min(self.max_steps, 200))


def check(problem: Control, settings: Settings) -> None:
    rollouts.check_size(problem, settings.episodes_per_update, min(settings.max_steps, problem.time_limit))


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = rollouts.start(problem, seeds, settings.episodes_per_update)
    weights = Network.policy(problem, settings).initial(state["rng"])
    return state | {"weights": weights, "moments": adam.moments(weights)}


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    network, weights = Network.policy(problem, settings), state["weights"]
    policy = policy_of(network, problem.actions, SAMPLED, weights)
    limit = min(settings.max_steps, problem.time_limit)
    course = Course(settings.episodes_per_update, steps=limit, time_limit=limit, restart=False)
    for iteration in chunk:
        episodes = rollouts.play(problem, policy, course, state)
        gradient = policy_gradient(network, weights, episodes, problem.discount)
        rate = settings.learning_rate * (1 - settings.annealing * iteration / settings.iterations)
        adam.descend(weights, state["moments"], gradient, iteration + 1, rate, math.inf)
    return rollouts.tally(state)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return Network.policy(problem, settings).tables(state["weights"], stochastic=True)


def policy_gradient(network: Network, weights: Array, episodes: Rollout, discount: float) -> Array:
    """For each seed, the gradient of the mean over its steps of normalised return × cross-entropy."""
    blocks, counts = credited(episodes, discount)
    gradients = autograd.gradient(network, weights.repeat(counts, axis=0), blocks, autograd.cross_entropy)
    return np.add.reduceat(gradients, counts.cumsum() - counts)


def credited(episodes: Rollout, discount: float) -> tuple[Array, Array]:
    """The live steps in blocks of inputs, ones, action and credit, and the number of blocks of each seed."""
    seeds, _, _, rows, _ = episodes.records.shape
    most = int(episodes.lengths.sum()) * WIDTH // BLOCK + seeds
    blocks, counts = autograd.aligned(most, rows - RECORD_ROWS + 3, BLOCK), np.empty(seeds, np.int64)
    _assign_credit(episodes, discount, blocks, counts)
    return blocks[: counts.sum()], counts


@kernel
def _assign_credit(episodes: Rollout, discount: float, blocks: Array, counts: Array) -> None:
    first = 0
    for seed in range(len(counts)):
        _credit(episodes.records[seed], episodes.lengths[seed], discount)
        counts[seed] = _pack(episodes.records[seed], episodes.lengths[seed], blocks[first:])
        first += counts[seed]


@inline
def _credit(packs: Array, lengths: Array, discount: float) -> None:
    """Replace one seed's rewards by discounted returns, normalised over all its steps and divided by their number."""
    for pack in range(len(packs)):
        future = full(0)
        for time in range(lengths[pack] - 1, -1, -1):
            record = packs[pack, time]
            future = load(record, REWARD) + discount * future
            store(record, REWARD, future)
    origin, counts, sums, squares = packs[0, 0, REWARD, 0], full(0), full(0), full(0)
    for pack in range(len(packs)):
        for time in range(lengths[pack]):
            record = packs[pack, time]
            deviation = (load(record, REWARD) - origin) * load(record, LIVE)  # exactly 0 if all are equal
            counts, sums, squares = (counts + load(record, LIVE), sums + deviation, squares + deviation * deviation)
    steps, shift = total(counts), total(sums) / total(counts)
    spread = math.sqrt(max(total(squares) / steps - shift**2, 0.0))
    mean, factor = origin + shift, 0.0 if spread == 0 else 1 / (spread * steps)
    for pack in range(len(packs)):
        for time in range(lengths[pack]):
            record = packs[pack, time]
            store(record, REWARD, (load(record, REWARD) - mean) * factor)


@inline
def _pack(packs: Array, lengths: Array, blocks: Array) -> int:
    """Copy one seed's live steps into blocks, and return the number of blocks."""
    features, filled = packs.shape[2] - RECORD_ROWS, 0
    for pack in range(len(packs)):
        records = packs[pack]
        for lane in range(WIDTH):
            time, length = 0, lengths[pack] if records[0, LIVE, lane] else 0
            while length and not records[length - 1, LIVE, lane]:
                length -= 1
            while time < length:
                block, count = (
                    blocks[filled // BLOCK, :, filled % BLOCK :],
                    min(length - time, BLOCK - filled % BLOCK),
                )
                run = records[time : time + count, :, lane]
                for feature in range(features):
                    for i in range(count):
                        block[feature, i] = run[i, RECORD_ROWS + feature]
                for i in range(count):
                    block[features, i], block[features + 1, i], block[features + 2, i] = (
                        1,
                        run[i, ACTION],
                        run[i, REWARD],
                    )
                time, filled = time + count, filled + count
    if filled % BLOCK:
        blocks[filled // BLOCK, :, filled % BLOCK :] = 0
    return -(-filled // BLOCK)
