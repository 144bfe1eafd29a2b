"""A problem with a horizon as one without: the steps left become part of the state, so that any algorithm can run."""

import re
from dataclasses import replace
from functools import lru_cache

import numpy as np

from rlalgos.arrays import Array, spans
from rlalgos.errors import InputError
from rlalgos.problems.mdp import MOST_OUTCOMES, Mdp

MOST_STATES = 2_000_000
NAME = re.compile(r"(.*), (\d+) steps? left", re.S)


def timed_name(state: str, steps_left: int) -> str:
    return f"{state}, {steps_left} step{'s' * (steps_left > 1)} left"


@lru_cache(maxsize=1)
def unrolled(mdp: Mdp) -> Mdp:
    """Its states are those of `reachable`, in order, and then one for every ending."""
    taken, states = (reached := reachable(mdp)).nonzero()
    assert mdp.horizon
    first_pair, pairs = spans(mdp.first_pair, states)
    first_outcome, outcomes = spans(mdp.first_outcome, pairs)
    after = (taken + 1).repeat(np.diff(first_outcome[first_pair]))
    ends, next_state = mdp.ends[outcomes] | (after == mdp.horizon), np.full(len(outcomes), len(states), np.int32)
    places = after[~ends] * len(mdp.states) + mdp.next_state[outcomes[~ends]]
    next_state[~ends] = np.searchsorted(np.flatnonzero(reached), places)
    names = map(timed_name, (mdp.states[state] for state in states.tolist()), (mdp.horizon - taken).tolist())
    return replace(
        mdp,
        states=[*names, "end"],
        first_pair=np.append(first_pair, first_pair[-1]),
        pair_action=mdp.pair_action[pairs],
        first_outcome=first_outcome,
        next_state=next_state,
        probability=mdp.probability[outcomes],
        reward=mdp.reward[outcomes],
        ends=ends,
        expected_reward=mdp.expected_reward[pairs],
        reward_error=mdp.reward_error[pairs],
        start=np.append(np.where(taken == 0, mdp.start[states], 0), 0),
        horizon=None,
        maze=None,
        board=None,
        unrolled_from=mdp,
    )


def schedule_of(mdp: Mdp, policy: Array) -> Array:
    """A policy of an unrolled problem as the original's pairs, with 1 step left, with 2, and so on. −1 is none."""
    assert mdp.unrolled_from
    reached = reachable(mdp.unrolled_from)
    schedule = np.full(reached.shape, -1, np.int32)
    schedule[reached] = mdp.unrolled_from.first_pair[reached.nonzero()[1]] + (policy - mdp.first_pair[:-1])[:-1]
    return schedule[::-1]


def reachable(mdp: Mdp) -> Array:
    """(steps taken, state): whether an episode can be there, and go on."""
    assert mdp.horizon
    reached, arrivals = np.zeros((mdp.horizon, len(mdp.states)), bool), mdp.links.T
    sizes, here, states, outcomes = np.diff(mdp.first_outcome[mdp.first_pair]), mdp.start > 0, 0, 0
    for taken in range(mdp.horizon):
        states, outcomes = states + int(here.sum()), outcomes + int(sizes[here].sum())
        if states > MOST_STATES or outcomes > MOST_OUTCOMES:
            raise InputError(
                f"counting each state once for each number of steps left, there are over {MOST_STATES:,} states or "
                f"{MOST_OUTCOMES:,} outcomes, which is the limit for a run. `solve` and `evaluate` go further"
            )
        reached[taken], here = here, arrivals @ here > 0
    return reached
