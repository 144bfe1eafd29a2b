"""What makes discount 1 different: loops that are free, loops that pay, and dead ends."""

from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed
from rlalgos.planning.bellman import action_values, bellman_of
from rlalgos.planning.reachability import sustainable, toward
from rlalgos.problems.mdp import Mdp

MOST_SWEEPS = 100_000


@dataclass(frozen=True)
class Endings:
    """An episode has a finite value if it ends, or comes to *rest* in a loop that earns nothing."""

    resting: Array  # (pair,): it can be part of such a loop
    dead: Array  # (state,): no policy is sure to end or rest from there
    policy: Array  # (state,): it ends or rests from every other state, and rests wherever it can


def endings_of(mdp: Mdp) -> Endings:
    _refuse_paying_loops(mdp)
    resting = sustainable(mdp, ~mdp.may_end & (mdp.expected_reward == 0))
    allowed = np.ones(mdp.pairs, bool)
    while True:  # each round strikes out a state
        policy, distance = toward(mdp, allowed, mdp.may_end | resting)
        dead = np.isinf(distance) & ~mdp.terminal
        if not (allowed & dead[mdp.pair_state]).any():
            return Endings(resting, dead, np.where(mdp.per_state(np.logical_or, resting), mdp.greedy(resting), policy))
        allowed = sustainable(mdp, allowed & ~dead[mdp.pair_state])


def _refuse_paying_loops(mdp: Mdp) -> None:
    """Value iteration over the pairs that never end. Its change per sweep tends to the best loop's mean reward."""
    if not (mdp.expected_reward[~mdp.may_end] > 0).any():
        return
    looping = sustainable(mdp, ~mdp.may_end)
    inside = mdp.per_state(np.logical_or, looping)
    model, values = bellman_of(mdp), np.zeros(len(mdp.states))
    negligible = 1e-12 * abs(mdp.expected_reward[looping]).max(initial=0)
    for sweep in range(1, MOST_SWEEPS + 1):
        gain = np.where(looping, action_values(model, values) - values[mdp.pair_state], -np.inf)
        noise = negligible + 1e-14 * abs(values).max()
        if gain.max() <= noise:
            return
        if sweep.bit_count() == 1 and (paying := sustainable(mdp, gain > noise)).any():
            earning = np.unique(mdp.pair_state[paying & (mdp.expected_reward > 0)])
            names = listed([mdp.states[state] for state in earning])
            raise InputError(f"at discount 1 the loop in state {names} earns without end. Use a discount below 1")
        values[inside] += mdp.per_state(np.maximum, gain)[inside] / 2  # half a step, so that cycles settle too
    raise InputError(f"{MOST_SWEEPS:,} sweeps did not show whether a loop earns without end. Use a discount below 1")
