"""SARSA (Rummery and Niranjan, 1994): Q(s, a) ← Q(s, a) + α [r + γ Q(s′, a′) − Q(s, a)], then take a′."""

from functools import partial

from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.control import Rule, Settings, epsilon_greedy, learn, learned, start, target
from rlalgos.tabular.control import on_policy_defaults as defaults
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


@inline
def update(agent: Agent, rule: Rule, step: int, transition: Transition) -> int:
    following, future = UNDECIDED, 0.0
    if not transition.ends:
        following = epsilon_greedy(agent, rule, step, transition.next_state)
        future = agent.q[following]
    learn(agent, rule, transition, target(transition, future) - agent.q[transition.pair])
    return following


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
