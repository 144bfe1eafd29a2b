"""Q-learning (Watkins, 1989): Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]."""

from functools import partial

from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.control import (
    Rule,
    Settings,
    best_value,
    defaults,
    epsilon_greedy,
    learned,
    start,
    step_size,
    target,
)
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, interact
from rlalgos.tabular.world import World

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


@inline
def update(world: World, agent: Agent, rule: Rule, step: int, pair: int, outcome: int) -> int:
    future = best_value(world, agent.q, world.next_state[outcome])
    agent.q[pair] += step_size(rule, agent.visits, pair) * (target(world, outcome, future) - agent.q[pair])
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
