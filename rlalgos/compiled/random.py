"""Each seed's random numbers: SplitMix64 (Steele, Lea and Flood), whose whole state is one integer.

A batch of generators is a `(seed, 1)` array inside the training state. Kernels take one row.
"""

import math
from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.elementary import sin
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, Lanes, log, noise, sqrt, store

TRAINING, EVALUATION, SELECTION, MONITORING = range(4)
"""Independent streams of one seed, so that no score is measured on episodes that were learned from."""


def generators(seeds: Sequence[int], stream: int = TRAINING) -> Array:
    return np.array([np.random.SeedSequence(s, spawn_key=[stream]).generate_state(1, np.uint64) for s in seeds])


@inline
def bits(rng: Array) -> np.uint64:
    rng[0] += np.uint64(0x9E3779B97F4A7C15)
    z: np.uint64 = rng[0]
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


@inline
def uniform(rng: Array) -> float:
    """A draw from [0, 1)."""
    return float(np.int64(bits(rng) >> np.uint64(11))) * 2.0**-53


@inline
def below(rng: Array, count: int) -> int:
    """A draw from 0 to `count` − 1."""
    return int(uniform(rng) * count)


def uniforms(rngs: Array, *shape: int) -> Array:
    """Draws from [0, 1), shaped `(seed, *shape)`."""
    draws = np.empty((len(rngs), *shape))
    _fill(rngs, draws.reshape(len(rngs), -1))
    return draws


@inline
def normal(rng: Array) -> Lanes:
    """A standard normal draw in each lane (Box and Muller)."""
    return sqrt(-2 * log(1 - noise(bits(rng)))) * sin(math.tau * noise(bits(rng)))


def normals(rngs: Array, *shape: int) -> Array:
    """Standard normal draws in float32, shaped `(seed, *shape)`. Their count is a multiple of `WIDTH`."""
    draws = np.empty((len(rngs), *shape), np.float32)
    _fill_normal(rngs, draws.reshape(len(rngs), -1))
    return draws


def numpy_generator(rng: Array) -> np.random.Generator:
    """A NumPy generator that one seed's generator seeds, for draws outside the hot loops."""
    return np.random.default_rng(draw_seed(rng))


def draw_seed(rng: Array) -> int:
    return int(uniforms(rng[None], 1).item() * 2**53)


@kernel
def _fill(rngs: Array, draws: Array) -> None:
    for seed in range(draws.shape[0]):
        for i in range(draws.shape[1]):
            draws[seed, i] = uniform(rngs[seed])


@kernel
def _fill_normal(rngs: Array, draws: Array) -> None:
    for seed in range(draws.shape[0]):
        for vector in range(draws.shape[1] // WIDTH):
            store(draws[seed], vector, normal(rngs[seed]))
