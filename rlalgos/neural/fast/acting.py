"""From a network's outputs to actions. Both sources of rollouts choose their actions here."""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.elementary import exp
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, Lanes, aligned, full, load, maximum, minimum, noise, rounded, store, where
from rlalgos.compiled.random import bits
from rlalgos.neural.fast.dense import forward


class Actor(NamedTuple):
    """A batch of seeds' networks and the way they act, as kernels take it."""

    sizes: Array
    activation: int
    scale: Array  # (feature,): the first layer sees observation × scale + shift
    shift: Array
    weights: Array  # (seed, weight)
    actions: int
    sample: bool  # from the softmax of the outputs, rather than take the largest
    epsilon: float  # the share of random actions, if it does not sample
    held: Array  # (seed,): an action to take in place of the largest, or −1


def scratch(actor: Actor) -> Array:
    """Room for one vector of units. A policy over two actions has one output, so a spare row is its second logit."""
    units = aligned(sum(actor.sizes.tolist()) + 1, WIDTH)
    units.fill(0)
    return units


@inline
def choose(actor: Actor, seed: int, units: Array, rng: Array) -> Lanes:
    """An action in each lane, for the inputs in `units`."""
    first = forward(actor.sizes, actor.activation, actor.weights[seed], units, full(0))
    if actor.sample and actor.sizes[-1] == 1 and actor.actions == 2:
        return noise(bits(rng)) * (1 + exp(0 - load(units, first))) >= 1
    best, action = load(units, first), full(0)
    for other in range(1, actor.actions):
        action = where(load(units, first + other) > best, other, action)
        best = maximum(best, load(units, first + other))
    if actor.sample:
        total = full(0)
        for other in range(actor.actions):
            total = total + exp(load(units, first + other) - best)
            store(units, first + other, total)
        draw, action = noise(bits(rng)) * total, full(0)
        for other in range(actor.actions - 1):
            action = action + (draw >= load(units, first + other))
        return action
    if actor.held[seed] >= 0:
        action = full(actor.held[seed])
    if actor.epsilon > 0:
        anything = minimum(rounded(noise(bits(rng)) * actor.actions - 0.5), actor.actions - 1)
        action = where(noise(bits(rng)) >= actor.epsilon, action, anything)
    return action


@kernel
def choose_for(actor: Actor, units: Array, first_seed: int, rngs: Array, observations: Array, actions: Array) -> None:
    """Actions `(seed, episode)` for observations `(seed, episode, feature)`, of some seeds from `first_seed` on."""
    seeds, episodes, features = observations.shape
    for seed in range(first_seed, first_seed + seeds):
        seen = observations[seed - first_seed]
        for first in range(0, episodes, WIDTH):
            lanes = min(WIDTH, episodes - first)
            for lane in range(lanes):
                for i in range(features):
                    units[i, lane] = seen[first + lane, i] * actor.scale[i] + actor.shift[i]
            store(units, 0, choose(actor, seed, units, rngs[seed]))
            for lane in range(lanes):
                actions[seed - first_seed, first + lane] = np.int64(units[0, lane])
