"""Expected SARSA: Q(s, a) ← Q(s, a) + α [r + γ Σ π(a′ | s′) Q(s′, a′) − Q(s, a)], with π ε-greedy."""

from functools import partial

from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.actions import pairs
from rlalgos.tabular.control import Rule, Settings, epsilon, epsilon_greedy, learn, learned, start, target
from rlalgos.tabular.control import on_policy_defaults as defaults
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


@inline
def update(agent: Agent, rule: Rule, step: int, transition: Transition) -> int:
    state, total, count = transition.next_state, 0.0, 0
    for following in pairs(agent.first_pair, state):
        total, count = total + agent.q[following], count + 1
    future = (1 - epsilon(rule, step)) * agent.best[state] + epsilon(rule, step) * total / count
    learn(agent, rule, transition, target(transition, future) - agent.q[transition.pair])
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
