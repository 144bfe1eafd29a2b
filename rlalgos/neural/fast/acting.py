"""From a network's outputs to actions. Both sources of rollouts choose their actions here."""

import math
from typing import NamedTuple

from rlalgos.arrays import Array
from rlalgos.compiled.elementary import clip, exp, tanh
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.lanes import WIDTH, Lanes, aligned, full, load, maximum, noise, store, where
from rlalgos.compiled.random import bits, normal
from rlalgos.neural.fast.dense import forward
from rlalgos.neural.fast.records import SEEN

FIRST_LOG_SPREAD, LEAST_LOG_SPREAD, MOST_LOG_SPREAD = -0.5, -5.0, 1.0
"""A Gaussian's log standard deviation is the network's output plus the first, kept between the other two."""


class Actor(NamedTuple):
    """A batch of seeds' networks and the way they act, as kernels take it."""

    sizes: Array
    activation: int
    weights: Array  # (seed, weight)
    scale: Array  # (seed, feature): the first layer sees observation × scale + shift
    shift: Array
    choices: Array  # (part,), or empty for real numbers
    parts: int
    masked: bool
    squashed: bool
    sample: bool  # these four are a `Behaviour`
    epsilon: float
    noise: float
    held: Array


class _Options(NamedTuple):
    """The choices for one part of an action."""

    size: int
    units: Array
    first_logit: int
    record: Array
    first_flag: int  # of the mask, or −1


def scratch(actor: Actor) -> Array:
    """Room for one vector of units. A policy over two actions has one output, so a spare row is its second logit."""
    units = aligned(sum(actor.sizes.tolist()) + 1, WIDTH)
    units.fill(0)
    return units


@inline
def _outputs(actor: Actor, seed: int, units: Array, record: Array) -> int:
    for i in range(actor.sizes[0]):
        store(units, i, load(record, SEEN + i) * actor.scale[seed, i] + actor.shift[seed, i])
    return forward(actor.sizes, actor.activation, actor.weights[seed], units, full(0))


@inline
def choose_numbers(actor: Actor, seed: int, units: Array, rng: Array, record: Array) -> None:
    """Write an action of real numbers into each lane of a record. The outputs are the means, and then the spreads."""
    first = _outputs(actor, seed, units, record)
    for part in range(actor.parts):
        action = load(units, first + part)
        if actor.sample:
            log_spread = load(units, first + actor.parts + part) + FIRST_LOG_SPREAD
            action = action + exp(clip(log_spread, LEAST_LOG_SPREAD, MOST_LOG_SPREAD)) * normal(rng)
        if actor.squashed:
            action = tanh(action)
        if actor.noise > 0:
            action = clip(action + actor.noise * normal(rng), -1, 1)
        if actor.epsilon > 0:
            action = where(noise(bits(rng)) >= actor.epsilon, action, 2 * noise(bits(rng)) - 1)
        store(record, len(record) - actor.parts + part, action)


@inline
def choose_options(actor: Actor, seed: int, units: Array, rng: Array, record: Array) -> None:
    """Write an action of choices into each lane of a record."""
    first, flags = _outputs(actor, seed, units, record), SEEN + actor.sizes[0]
    if actor.sample and actor.sizes[-1] == 1 and actor.choices[0] == 2 and not actor.masked:  # just a shortcut
        store(record, len(record) - 1, noise(bits(rng)) * (1 + exp(0 - load(units, first))) >= 1)
        return
    for part in range(actor.parts):
        options = _Options(actor.choices[part], units, first, record, flags if actor.masked else -1)
        action, best = _best(options)
        if actor.held[seed] >= 0:
            action = where(_allowed(options, actor.held[seed]), actor.held[seed], action)
        if actor.sample or actor.epsilon > 0:
            drawn = _drawn(options, best, 1.0 if actor.sample else 0.0, rng)
            action = drawn if actor.sample else where(noise(bits(rng)) >= actor.epsilon, action, drawn)
        store(record, len(record) - actor.parts + part, action)
        first, flags = first + options.size, flags + options.size


@inline
def _allowed(options: _Options, option: int) -> Lanes:
    return full(1) if options.first_flag < 0 else load(options.record, options.first_flag + option)


@inline
def _best(options: _Options) -> tuple[Lanes, Lanes]:
    """The allowed choice with the largest logit, and that logit. Among NaN it is the first that is allowed."""
    action, best = full(-1), full(-math.inf)
    for option in range(options.size):
        logit = load(options.units, options.first_logit + option)
        better = _allowed(options, option) * maximum(logit > best, full(0) > action)
        action, best = where(better, option, action), where(better, logit, best)
    return action, best


@inline
def _drawn(options: _Options, best: Lanes, sharpness: float, rng: Array) -> Lanes:
    """From the softmax of the allowed logits times `sharpness`. At 0, each is as likely as the others."""
    total, below, action = full(0), full(0), full(0)
    for option in range(options.size):
        total = total + _odds(options, option, best, sharpness)
    draw = noise(bits(rng)) * total
    for option in range(options.size):
        action = where(_allowed(options, option) * (draw >= below), option, action)
        below = below + _odds(options, option, best, sharpness)
    return action


@inline
def _odds(options: _Options, option: int, best: Lanes, sharpness: float) -> Lanes:
    return _allowed(options, option) * exp(sharpness * (load(options.units, options.first_logit + option) - best))


@kernel
def choose_for(actor: Actor, units: Array, record: Array, first: int, rngs: Array, seen: Array, actions: Array) -> None:
    """Actions `(seed, episode, part)` for what was seen `(seed, episode, row)`, of some seeds from `first` on."""
    seeds, episodes, rows = seen.shape
    for seed in range(seeds):
        for begin in range(0, episodes, WIDTH):
            lanes = min(WIDTH, episodes - begin)
            for lane in range(lanes):
                for row in range(rows):
                    record[SEEN + row, lane] = seen[seed, begin + lane, row]
            if len(actor.choices):
                choose_options(actor, first + seed, units, rngs[first + seed], record)
            else:
                choose_numbers(actor, first + seed, units, rngs[first + seed], record)
            for lane in range(lanes):
                for part in range(actor.parts):
                    actions[seed, begin + lane, part] = record[SEEN + rows + part, lane]
