"""Dyna-Q (Sutton, 1990): after each real Q-learning update, make more on remembered outcomes."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import below
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control, loop, q_learning
from rlalgos.tabular.control import Rule, defaults, epsilon_greedy, learned
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, interact
from rlalgos.tabular.world import World

__all__ = ["PROBLEMS", "Settings", "advance", "defaults", "learned", "start"]

PROBLEMS = (Mdp,)


class Settings(control.Settings):
    planning_steps: Annotated[int, Field(ge=0, le=1000)] = 5
    """The remembered outcomes that are replayed after each real step."""

    def chunk(self) -> int:
        return min(super().chunk(), 2_000_000 // (1 + self.planning_steps))


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """The memory holds each pair's last outcome, and a list of the pairs tried. Its length is the last entry."""
    return loop.start(mdp, seeds, memory=np.array([[-1], [0]]).repeat(mdp.pairs + 1, axis=1))


@inline
def update(world: World, agent: Agent, rule: Rule, step: int, pair: int, outcome: int) -> int:
    last_outcome, tried = agent.memory[0], agent.memory[1]
    if last_outcome[pair] < 0:
        tried[tried[-1]] = pair
        tried[-1] += 1
    last_outcome[pair] = outcome

    q_learning.update(world, agent, rule, step, pair, outcome)
    for _ in range(rule.planning_steps):
        recalled = tried[below(agent.rng, tried[-1])]
        q_learning.update(world, agent, rule, step, recalled, last_outcome[recalled])
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    return control.advance(_learn, mdp, settings, state, chunk, settings.planning_steps)
