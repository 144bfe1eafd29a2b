"""Gymnasium's Pendulum, compiled. Its state is an angle from upright and a spin; the rest of a `Body` is unused."""

import math

from rlalgos.compiled.elementary import clip, cos, sin, wrapped
from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import Body, Lanes, full

GRAVITY, SECONDS, TOP_SPIN, MOST_TORQUE = 10.0, 0.05, 8.0, 2.0


@inline
def reset(draws: Body) -> Body:
    return math.tau * draws[0] - math.pi, 2 * draws[1] - 1, full(0), full(0)


@inline
def observe(body: Body) -> tuple[Lanes, Lanes, Lanes]:
    return cos(body[0]), sin(body[0]), body[1]


@inline
def step(body: Body, action: Lanes) -> tuple[Body, Lanes, Lanes]:
    """The next state, the reward, and whether the episode ends. The rod has unit mass and length."""
    angle, spin, torque = body[0], body[1], MOST_TORQUE * clip(action, -1, 1)
    cost = angle * angle + 0.1 * spin * spin + 0.001 * torque * torque
    spin = clip(spin + SECONDS * (1.5 * GRAVITY * sin(angle) + 3 * torque), -TOP_SPIN, TOP_SPIN)
    return (wrapped(angle + SECONDS * spin), spin, body[2], body[3]), 0 - cost, full(0)
