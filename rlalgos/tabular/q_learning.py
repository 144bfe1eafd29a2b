"""Q-learning (Watkins, 1989): Q(s, a) ← Q(s, a) + α [r + γ max Q(s′, ·) − Q(s, a)]."""

from functools import partial

from rlalgos.compiled.kernel import inline, kernel
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control
from rlalgos.tabular.control import Rule, Settings, defaults, epsilon_greedy, learn, learned, start, target
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


@inline
def update(agent: Agent, rule: Rule, step: int, transition: Transition) -> int:
    td_error = target(transition, agent.best[transition.next_state]) - agent.q[transition.pair]
    learn(agent, rule, transition, td_error)
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


advance = partial(control.advance, _learn)
