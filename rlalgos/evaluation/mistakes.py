"""The states in which a policy's own action loses most, if all later actions are optimal."""

from collections.abc import Callable, Iterable
from typing import NotRequired, TypedDict

import numpy as np

from rlalgos.arrays import Array
from rlalgos.planning.horizon import Stage, policy_stages, stages
from rlalgos.problems.mdp import Mdp

MOST_STATES = 10


class Mistake(TypedDict):
    state: str
    actions: list[str]
    best_actions: list[str]
    loss: float
    value: float
    optimal_value: float
    steps_left: NotRequired[int]


def mistakes(mdp: Mdp, pi: Array, values: Array, optimum: Stage) -> tuple[Array, list[Mistake]]:
    """Each state's loss, and the worst states. `values` are the policy's."""
    covered = (mdp.per_state(np.add, pi) > 0) & np.isfinite(optimum.values)
    chosen = mdp.per_state(np.add, np.multiply(pi, optimum.q, where=pi > 0, out=np.zeros_like(pi)))
    losses = np.subtract(optimum.values, chosen, where=covered, out=np.zeros_like(chosen))
    noise = 2 * optimum.errors.max() + 1e-14 * abs(optimum.values)
    losing = np.flatnonzero(losses := np.where(losses > noise, losses, 0))

    def described(state: int) -> Mistake:
        pairs, best = range(*mdp.first_pair[state : state + 2]), optimum.policy[state]
        tied = [pair for pair in pairs if pair != best and optimum.q[pair] >= optimum.q[best] - noise[state]]
        return Mistake(
            state=mdp.states[state],
            actions=[mdp.actions[mdp.pair_action[pair]] for pair in pairs if pi[pair]],
            best_actions=[mdp.actions[mdp.pair_action[pair]] for pair in [best, *tied]],
            loss=float(losses[state]),
            value=mdp.reported(float(values[state])),
            optimal_value=mdp.reported(float(optimum.values[state])),
        )

    return losses, [*map(described, losing[np.argsort(-losses[losing], kind="stable")[:MOST_STATES]].tolist())]


def mistakes_by_steps_left(mdp: Mdp, policies: Callable[[], Iterable[Array]]) -> tuple[Array, Array, list[Mistake]]:
    """The policy's values with all steps to go, each state's largest loss, and the worst states with their moments."""
    largest, worst = np.zeros(len(mdp.states)), dict[str, Mistake]()
    each = zip(policies(), policy_stages(mdp, policies()), stages(mdp), strict=True)
    for steps_left, (pi, values, optimum) in enumerate(each, 1):
        losses, found = mistakes(mdp, pi, values, optimum)
        largest = np.maximum(largest, losses)
        for mistake in found:
            if mistake["state"] not in worst or mistake["loss"] > worst[mistake["state"]]["loss"]:
                worst[mistake["state"]] = mistake | {"steps_left": steps_left}
    return values, largest, sorted(worst.values(), key=lambda mistake: -mistake["loss"])[:MOST_STATES]
