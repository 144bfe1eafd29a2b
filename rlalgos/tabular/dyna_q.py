"""Dyna-Q (Sutton, 1990): after each real Q-learning update, make more on remembered outcomes."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import as_index, inline, kernel
from rlalgos.compiled.random import below
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control, q_learning
from rlalgos.tabular.control import Rule, defaults, epsilon_greedy, learned
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)
_BY_PAIR = [("first_outcome", np.uint32), ("state", np.uint32), ("taken", np.int64)]
_BY_OUTCOME = [("seen", np.int64), ("reward", float), ("next_state", np.uint32), ("ends", bool)]
MODEL = np.dtype([*_BY_PAIR, *_BY_OUTCOME, ("tried", np.uint32)], align=True)
"""`tried` lists the pairs that were taken. Its last entry is their number."""


class Settings(control.Settings):
    planning_steps: Annotated[int, Field(ge=0, le=1000)] = 5
    """The remembered outcomes that are replayed after each real step."""

    def chunk(self) -> int:
        return min(super().chunk(), 2_000_000 // (1 + self.planning_steps))


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """Nothing is known yet but how many outcomes each pair may have."""
    model = np.zeros(len(mdp.next_state) + 1, MODEL)
    model["first_outcome"][: mdp.pairs + 1] = mdp.first_outcome
    return control.start(mdp, settings, seeds, model)


@inline
def _remember(model: Array, transition: Transition) -> None:
    pair, outcome = model[transition.pair], model[transition.outcome]
    if not pair.taken:
        model[model[-1].tried].tried = transition.pair
        model[-1].tried += 1
    pair.state, pair.taken, outcome.seen = transition.state, pair.taken + 1, outcome.seen + 1
    outcome.reward, outcome.next_state, outcome.ends = transition.reward, transition.next_state, transition.ends


@inline
def _recalled(model: Array, rng: Array, discount: float) -> Transition:
    """Any pair that was tried, with an outcome as often as it was seen. Just the latest would be biased."""
    pair = as_index(model[as_index(below(rng, model[-1].tried))].tried)
    outcome, left = as_index(model[pair].first_outcome), below(rng, model[pair].taken)
    for earlier in range(outcome, model[pair + 1].first_outcome - 1):
        left -= model[as_index(earlier)].seen
        outcome += left >= 0
    result, state = model[as_index(outcome)], as_index(model[pair].state)
    return Transition(state, pair, result.reward, as_index(result.next_state), result.ends, discount, outcome)


@inline
def update(agent: Agent, rule: Rule, step: int, transition: Transition) -> int:
    q_learning.update(agent, rule, step, transition)
    _remember(agent.memory, transition)
    for _ in range(rule.planning_steps):
        q_learning.update(agent, rule, step, _recalled(agent.memory, agent.rng, transition.discount))
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    return control.advance(_learn, mdp, settings, state, chunk, settings.planning_steps)
