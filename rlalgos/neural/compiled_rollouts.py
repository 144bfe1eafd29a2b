"""Rollouts on compiled dynamics: physics and policy in one loop, an episode in each lane."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rlalgos.arrays import Array
from rlalgos.compiled.kernel import inline, kernel, template
from rlalgos.compiled.lanes import Body, Lanes, any_set, full, load, maximum, noise, store, where
from rlalgos.compiled.random import bits
from rlalgos.neural.acting import Policy, choose
from rlalgos.neural.records import ACTION, LAST, LIVE, RECORD_ROWS, REWARD, TERMINATED, Course, Rollout
from rlalgos.problems import acrobot, cartpole, mountain_car

USED, RUNNING, LENGTH = 4, 5, 6
"""The rows that follow a `Body` in `Worlds.lanes`."""


class Worlds(NamedTuple):
    rngs: Array
    lanes: Array  # (seed, pack, row, lane)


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
    policy: Policy,
    course: Course,
    worlds: Worlds,
    rollout: Rollout,
) -> None:
    for seed in range(worlds.lanes.shape[0]):
        for pack in range(worlds.lanes.shape[1]):
            rng, weights, kept = worlds.rngs[seed], policy.weights[seed], worlds.lanes[seed, pack]
            body = load(kept, 0), load(kept, 1), load(kept, 2), load(kept, 3)
            used, running, length = load(kept, USED), load(kept, RUNNING), load(kept, LENGTH)
            if not course.restart:
                body, running, length = reset(_draws(rng)), used, full(0)

            for time in range(course.steps + 1):
                record, observation = rollout.records[seed, pack, time], observe(body)
                for i in range(len(observation)):
                    scaled = observation[i] * policy.layout.scale[i] + policy.layout.shift[i]
                    store(policy.units, i, scaled)
                    store(record, RECORD_ROWS + i, scaled)
                if time == course.steps or not (course.restart or any_set(running)):
                    rollout.lengths[seed, pack] = time
                    break

                action = choose(policy, weights, rng)
                after, reward, ends = step(body, action)
                length = (length + 1) * running
                last = maximum(ends, length >= course.time_limit)
                store(record, ACTION, action)
                store(record, REWARD, reward * running)
                store(record, TERMINATED, ends * running)
                store(record, LAST, last * running)
                store(record, LIVE, running)
                if course.restart:
                    body, running = (_either(running, after, reset(_draws(rng))), where(running, 1 - last, used))
                else:
                    body, running = _either(running, after, body), running * (1 - last)

            for row in range(4):
                store(kept, row, body[row])
            store(kept, RUNNING, running)
            store(kept, LENGTH, length)


@kernel
def _cartpole(policy: Policy, course: Course, worlds: Worlds, rollout: Rollout) -> None:
    _play(cartpole.reset, cartpole.observe, cartpole.step, policy, course, worlds, rollout)


@kernel
def _acrobot(policy: Policy, course: Course, worlds: Worlds, rollout: Rollout) -> None:
    _play(acrobot.reset, acrobot.observe, acrobot.step, policy, course, worlds, rollout)


@kernel
def _mountain_car(policy: Policy, course: Course, worlds: Worlds, rollout: Rollout) -> None:
    _play(mountain_car.reset, mountain_car.observe, mountain_car.step, policy, course, worlds, rollout)


PLAY = {"cartpole": _cartpole, "acrobot": _acrobot, "mountain-car": _mountain_car}
