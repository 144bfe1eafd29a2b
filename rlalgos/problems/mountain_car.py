"""Gymnasium's MountainCar, compiled. Its state is a position and a velocity; the rest of a `Body` is unused."""

from rlalgos.compiled.elementary import clip, cos
from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import Body, Lanes, full, maximum, where

PUSH, GRAVITY, TOP_SPEED = 0.001, 0.0025, 0.07
LEFT_WALL, FLAG, RIGHT_WALL = -1.2, 0.5, 0.6


@inline
def reset(draws: Body) -> Body:
    return 0.2 * draws[0] - 0.6, full(0), full(0), full(0)


@inline
def observe(body: Body) -> tuple[Lanes, Lanes]:
    return body[0], body[1]


@inline
def step(body: Body, action: Lanes) -> tuple[Body, Lanes, Lanes]:
    """The next state, the reward, and whether the episode ends."""
    position, velocity = observe(body)
    velocity = clip(velocity + (action - 1) * PUSH - GRAVITY * cos(3 * position), -TOP_SPEED, TOP_SPEED)
    position = clip(position + velocity, LEFT_WALL, RIGHT_WALL)
    velocity = where(position > LEFT_WALL, velocity, maximum(velocity, 0))
    return (position, velocity, body[2], body[3]), full(-1), (position >= FLAG) * (velocity >= 0)
