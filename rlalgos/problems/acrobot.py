"""Gymnasium's Acrobot, compiled: the two links of Sutton and Barto's book, by a Runge-Kutta step.

Both links have unit mass, length and moment of inertia, with the centre of mass halfway along.
"""

import math

from rlalgos.compiled.elementary import clip, cos, sin, wrapped
from rlalgos.compiled.kernel import inline
from rlalgos.compiled.lanes import Body, Lanes

GRAVITY, SECONDS = 9.8, 0.2


@inline
def reset(draws: Body) -> Body:
    a, b, c, d = draws
    return 0.2 * a - 0.1, 0.2 * b - 0.1, 0.2 * c - 0.1, 0.2 * d - 0.1


@inline
def observe(body: Body) -> tuple[Lanes, ...]:
    shoulder, elbow, shoulder_spin, elbow_spin = body
    return cos(shoulder), sin(shoulder), cos(elbow), sin(elbow), shoulder_spin, elbow_spin


@inline
def _rates(body: Body, torque: Lanes) -> Body:
    shoulder, elbow, shoulder_spin, elbow_spin = body
    bend = 0.5 * sin(elbow)
    inertia, coupling = 3.5 + cos(elbow), 1.25 + 0.5 * cos(elbow)
    outer_load = 0.5 * GRAVITY * sin(shoulder + elbow)
    load = 1.5 * GRAVITY * sin(shoulder) + outer_load - bend * elbow_spin * (elbow_spin + 2 * shoulder_spin)
    elbow_rate = (torque + coupling / inertia * load - bend * shoulder_spin * shoulder_spin - outer_load) / (
        1.25 - coupling * coupling / inertia
    )
    return shoulder_spin, elbow_spin, (0 - coupling * elbow_rate - load) / inertia, elbow_rate


@inline
def _moved(body: Body, rates: Body, time: float) -> Body:
    return (body[0] + time * rates[0], body[1] + time * rates[1], body[2] + time * rates[2], body[3] + time * rates[3])


@inline
def step(body: Body, action: Lanes) -> tuple[Body, Lanes, Lanes]:
    """The next state, the reward, and whether the episode ends."""
    probe = after = body
    for weight, ahead in (1 / 6, 0.5), (1 / 3, 0.5), (1 / 3, 1.0), (1 / 6, 0.0):
        rates = _rates(probe, action - 1)
        probe, after = _moved(body, rates, ahead * SECONDS), _moved(after, rates, weight * SECONDS)
    shoulder, elbow = wrapped(after[0]), wrapped(after[1])
    spins = clip(after[2], -4 * math.pi, 4 * math.pi), clip(after[3], -9 * math.pi, 9 * math.pi)
    ends = 0 - cos(shoulder) - cos(shoulder + elbow) > 1
    return (shoulder, elbow, spins[0], spins[1]), ends - 1, ends
