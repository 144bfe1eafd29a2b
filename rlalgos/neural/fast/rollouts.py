"""Rollouts on compiled dynamics: physics and policy in one loop, an episode in each lane."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import inline, kernel, template
from rlalgos.compiled.lanes import WIDTH, Body, Lanes, aligned, any_set, full, load, maximum, noise, store, where
from rlalgos.compiled.random import bits
from rlalgos.neural.fast.acting import Actor, choose_numbers, choose_options, scratch
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN, TERMINATED, Limits, Rollout, record_rows
from rlalgos.problems import acrobot, cartpole, mountain_car, pendulum
from rlalgos.problems.control import Control

_USED, _RUNNING, _LENGTH = 4, 5, 6
"""The rows that follow a `Body` in the state."""
_TOGETHER = 4
"""Seeds that take turns. Each step waits on the one before it, and the processor fills that wait with the others."""


class _Worlds(NamedTuple):
    rngs: Array
    lanes: Array  # (seed, pack, row, lane)
    units: Array


def start(problem: Control, seeds: int, environments: int) -> PerSeed:
    packs = -(-environments // WIDTH)
    lanes = np.zeros((seeds, packs, _LENGTH + 1, WIDTH), np.float32)
    lanes[:, :, _USED] = (np.arange(packs * WIDTH) < environments).reshape(packs, WIDTH)
    return {"lanes": lanes}


def play(problem: Control, actor: Actor, limits: Limits, state: PerSeed) -> Rollout:
    packs = state["lanes"].shape[:2]
    records = aligned(*packs, limits.steps + 1, record_rows(problem), WIDTH)
    rollout, worlds = Rollout(records, np.zeros(packs, np.int64)), _Worlds(state["rng"], state["lanes"], scratch(actor))
    _KERNELS[problem.dynamics or ""](actor, limits, worlds, rollout)
    return rollout


@inline
def _draws(rng: Array) -> Body:
    return noise(bits(rng)), noise(bits(rng)), noise(bits(rng)), noise(bits(rng))


@inline
def _either(flags: Lanes, a: Body, b: Body) -> Body:
    return (where(flags, a[0], b[0]), where(flags, a[1], b[1]), where(flags, a[2], b[2]), where(flags, a[3], b[3]))


@template
def _play(
    reset: Callable[[Body], Body],
    observe: Callable[[Body], Any],
    step: Callable[[Body, Lanes], tuple[Body, Lanes, Lanes]],
    choose: Callable[[Actor, int, Array, Array, Array], None],
    actor: Actor,
    limits: Limits,
    worlds: _Worlds,
    rollout: Rollout,
) -> None:
    seeds, packs = rollout.lengths.shape
    for first in range(0, seeds, _TOGETHER):
        for pack in range(packs):
            for time in range(limits.steps + 1):
                going = False
                for seed in range(np.uint64(first), np.uint64(min(first + _TOGETHER, seeds))):
                    if rollout.lengths[seed, pack] < time:
                        continue
                    rng, kept, record = worlds.rngs[seed], worlds.lanes[seed, pack], rollout.records[seed, pack, time]
                    body, used = (load(kept, 0), load(kept, 1), load(kept, 2), load(kept, 3)), load(kept, _USED)
                    running, length = load(kept, _RUNNING), load(kept, _LENGTH)
                    if time == 0 and not limits.restart:
                        body, running, length = reset(_draws(rng)), used, full(0)

                    _note_observation(record, observe(body))
                    if time == limits.steps or not (limits.restart or any_set(running)):
                        _note_step(record, full(0), full(0), full(0), full(0))
                        store(record, len(record) - 1, full(0))
                        continue
                    choose(actor, seed, worlds.units, rng, record)
                    after, reward, ends = step(body, load(record, len(record) - 1))
                    length = (length + 1) * running
                    last = maximum(ends, length >= limits.time_limit)
                    _note_step(record, reward, ends, last, running)

                    if limits.restart:
                        _keep(kept, _either(running, after, reset(_draws(rng))), where(running, 1 - last, used), length)
                    else:
                        _keep(kept, _either(running, after, body), running * (1 - last), length)
                    rollout.lengths[seed, pack], going = time + 1, True
                if not going:
                    break


@inline
def _note_observation(record: Array, observation: tuple[Lanes, ...]) -> None:
    for i in range(len(observation)):
        store(record, SEEN + i, observation[i])


@inline
def _note_step(record: Array, reward: Lanes, ends: Lanes, last: Lanes, live: Lanes) -> None:
    store(record, REWARD, reward * live)
    store(record, TERMINATED, ends * live)
    store(record, LAST, last * live)
    store(record, LIVE, live)


@inline
def _keep(kept: Array, body: Body, running: Lanes, length: Lanes) -> None:
    for row in range(4):
        store(kept, row, body[row])
    store(kept, _RUNNING, running)
    store(kept, _LENGTH, length)


@kernel
def _cartpole(actor: Actor, limits: Limits, worlds: _Worlds, rollout: Rollout) -> None:
    _play(cartpole.reset, cartpole.observe, cartpole.step, choose_options, actor, limits, worlds, rollout)


@kernel
def _acrobot(actor: Actor, limits: Limits, worlds: _Worlds, rollout: Rollout) -> None:
    _play(acrobot.reset, acrobot.observe, acrobot.step, choose_options, actor, limits, worlds, rollout)


@kernel
def _mountain_car(actor: Actor, limits: Limits, worlds: _Worlds, rollout: Rollout) -> None:
    _play(mountain_car.reset, mountain_car.observe, mountain_car.step, choose_options, actor, limits, worlds, rollout)


@kernel
def _pendulum(actor: Actor, limits: Limits, worlds: _Worlds, rollout: Rollout) -> None:
    _play(pendulum.reset, pendulum.observe, pendulum.step, choose_numbers, actor, limits, worlds, rollout)


_KERNELS = {"cartpole": _cartpole, "acrobot": _acrobot, "mountain-car": _mountain_car, "pendulum": _pendulum}
