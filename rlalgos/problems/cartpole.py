"""Gymnasium's CartPole, compiled: Barto, Sutton and Anderson's pole, by Euler steps."""

import math

from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import Body, Lanes, absolute, full, maximum

GRAVITY, PUSH, SECONDS = 9.8, 10.0, 0.02
POLE_MASS, TOTAL_MASS, HALF_LENGTH = 0.1, 1.1, 0.5
TRACK_END, FALLEN = 2.4, math.radians(12)


@inline
def reset(draws: Body) -> Body:
    a, b, c, d = draws
    return 0.1 * a - 0.05, 0.1 * b - 0.05, 0.1 * c - 0.05, 0.1 * d - 0.05


@inline
def observe(body: Body) -> Body:
    return body


@inline
def step(body: Body, action: Lanes) -> tuple[Body, Lanes, Lanes]:
    """The next state, the reward, and whether the episode ends."""
    position, velocity, angle, spin = body
    # A live pole is within 12° of upright, where these short series are exact to float32.
    square = angle * angle
    sin = angle + angle * square * (square * (1 / 120) - 1 / 6)
    cos = 1 + square * (square * (1 / 24) - 1 / 2)
    pull = (action * (2 * PUSH) - PUSH + POLE_MASS * HALF_LENGTH * spin * spin * sin) * (1 / TOTAL_MASS)
    torque = (GRAVITY * sin - cos * pull) * (1 / (HALF_LENGTH * (4 / 3 - POLE_MASS / TOTAL_MASS * cos * cos)))
    acceleration = pull - POLE_MASS * HALF_LENGTH / TOTAL_MASS * cos * torque
    position, angle = position + SECONDS * velocity, angle + SECONDS * spin
    ends = maximum(absolute(position) > TRACK_END, absolute(angle) > FALLEN)
    return (position, velocity + SECONDS * acceleration, angle, spin + SECONDS * torque), full(1), ends
