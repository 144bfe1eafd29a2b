"""Expected SARSA: Q(s, a) ← Q(s, a) + α [r + γ Σ π(a′ | s′) Q(s′, a′) − Q(s, a)], with π ε-greedy."""

from functools import partial

from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.control import (
    Rule,
    Settings,
    best_value,
    epsilon,
    epsilon_greedy,
    learned,
    start,
    step_size,
    target,
)
from rlalgos.tabular.control import on_policy_defaults as defaults
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, interact
from rlalgos.tabular.world import World, pairs

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


@inline
def update(world: World, agent: Agent, rule: Rule, step: int, pair: int, outcome: int) -> int:
    state, total, count = world.next_state[outcome], 0.0, 0
    for following in pairs(world, state):
        total, count = total + agent.q[following], count + 1
    future = (1 - epsilon(rule, step)) * best_value(world, agent.q, state) + epsilon(rule, step) * total / count
    agent.q[pair] += step_size(rule, agent.visits, pair) * (target(world, outcome, future) - agent.q[pair])
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
