"""SARSA (Rummery and Niranjan, 1994): Q(s, a) ← Q(s, a) + α [r + γ Q(s′, a′) − Q(s, a)], then take a′."""

from functools import partial

from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.control import Rule, Settings, epsilon_greedy, learned, start, step_size, target
from rlalgos.tabular.control import on_policy_defaults as defaults
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, interact
from rlalgos.tabular.world import World

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


@inline
def update(world: World, agent: Agent, rule: Rule, step: int, pair: int, outcome: int) -> int:
    following, future = UNDECIDED, 0.0
    if not world.ends[outcome]:
        following = epsilon_greedy(world, agent, rule, step, world.next_state[outcome])
        future = agent.q[following]
    agent.q[pair] += step_size(rule, agent.visits, pair) * (target(world, outcome, future) - agent.q[pair])
    return following


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
