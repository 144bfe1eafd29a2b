"""Double Q-learning (van Hasselt, 2010): one table picks the next action, and the other values it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import below, uniform
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.control import Rule, Settings, best_pair, epsilon_greedy, learned, note_best, step_size, target
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


def defaults(mdp: Mdp) -> dict[str, Any]:
    """Each table learns from half of the steps."""
    single = control.defaults(mdp)
    return single | {"steps": 2 * single["steps"], "horizon": 2 * single["horizon"]}


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """The memory holds the two tables, then their visits. The agent acts on their mean."""
    return control.start(mdp, settings, seeds, memory=np.zeros((4, mdp.pairs)))


@inline
def update(agent: Agent, rule: Rule, step: int, transition: Transition) -> int:
    pair, coin = transition.pair, below(agent.rng, 2)
    own, other, visits = agent.memory[coin], agent.memory[1 - coin], agent.memory[2 + coin]
    draw = uniform(agent.rng)
    future = 0.0 if transition.ends else other[best_pair(agent.first_pair, own, transition.next_state, draw)]
    own[pair] += step_size(rule, visits, pair) * (target(transition, future) - own[pair])
    agent.q[pair] = (own[pair] + other[pair]) / 2
    note_best(agent, transition.state)
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
