"""From a network's outputs to actions. Both sources of rollouts choose their actions here."""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, Lanes, exp, full, load, maximum, minimum, noise, rounded, store, where
from rlalgos.compiled.random import bits
from rlalgos.neural.network import Layout, Network, forward


class Behaviour(NamedTuple):
    """Sample from the softmax of the outputs, or else take the largest but for a share `epsilon` of steps."""

    sample: bool
    epsilon: float = 0.0


GREEDY, SAMPLED = Behaviour(sample=False), Behaviour(sample=True)


class Policy(NamedTuple):
    """A batch of seeds' networks and the way they act, as kernels take it."""

    layout: Layout
    actions: int
    behaviour: Behaviour
    weights: Array  # (seed, weight)
    units: Array  # (unit, lane): scratch space, with the inputs first


def policy_of(network: Network, actions: int, behaviour: Behaviour, weights: Array) -> Policy:
    # A policy over two actions has one output. The spare row after it stays 0, as the second logit.
    units = np.zeros((sum(network.sizes) + 1, WIDTH), np.float32)
    return Policy(network.layout, actions, behaviour, weights, units)


@inline
def choose(policy: Policy, weights: Array, rng: Array) -> Lanes:
    """An action in each lane, for the inputs in `policy.units`."""
    layout, actions, behaviour, _, units = policy
    first = forward(layout, weights, units)
    if behaviour.sample and layout.sizes[-1] == 1 and actions == 2:
        return noise(bits(rng)) * (1 + exp(0 - load(units, first))) >= 1
    best, action = load(units, first), full(0)
    for other in range(1, actions):
        action = where(load(units, first + other) > best, other, action)
        best = maximum(best, load(units, first + other))
    if behaviour.sample:
        total = full(0)
        for other in range(actions):
            total = total + exp(load(units, first + other) - best)
            store(units, first + other, total)
        draw, action = noise(bits(rng)) * total, full(0)
        for other in range(actions - 1):
            action = action + (draw >= load(units, first + other))
    elif behaviour.epsilon > 0:
        anything = minimum(rounded(noise(bits(rng)) * actions - 0.5), actions - 1)
        action = where(noise(bits(rng)) >= behaviour.epsilon, action, anything)
    return action


def act(policy: Policy, rngs: Array, observations: Array) -> Array:
    """Actions shaped `(seed, episode)`, for observations shaped `(seed, episode, feature)`."""
    actions = np.empty(observations.shape[:2], np.int64)
    _act(policy, rngs, np.ascontiguousarray(observations, np.float32), actions)
    return actions


@kernel
def _act(policy: Policy, rngs: Array, observations: Array, actions: Array) -> None:
    seeds, episodes, features = observations.shape
    layout, units = policy.layout, policy.units
    for seed in range(seeds):
        for first in range(0, episodes, WIDTH):
            lanes = min(WIDTH, episodes - first)
            for lane in range(lanes):
                for i in range(features):
                    units[i, lane] = observations[seed, first + lane, i] * layout.scale[i] + layout.shift[i]
            store(units, 0, choose(policy, policy.weights[seed], rngs[seed]))
            for lane in range(lanes):
                actions[seed, first + lane] = units[0, lane]
