"""Dyna-Q (Sutton, 1990): after each real Q-learning update, make more on remembered outcomes."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from rlalgos.arrays import PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import below
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular import control, q_learning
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
    """The memory counts each outcome and each pair, and lists the pairs tried. The list's length is its last entry."""
    return control.start(mdp, settings, seeds, memory=np.zeros((3, len(mdp.next_state) + 1), np.int64))


@inline
def update(world: World, agent: Agent, rule: Rule, step: int, pair: int, outcome: int) -> int:
    seen, taken, tried = agent.memory[0], agent.memory[1], agent.memory[2]
    if not taken[pair]:
        tried[tried[-1]] = pair
        tried[-1] += 1
    seen[outcome] += 1
    taken[pair] += 1

    q_learning.update(world, agent, rule, step, pair, outcome)
    for _ in range(rule.planning_steps):
        recalled = tried[below(agent.rng, tried[-1])]
        # An outcome is replayed as often as it was seen. Replaying just the latest would be biased.
        replayed, left = int(np.int64(world.first_outcome[recalled])), below(agent.rng, taken[recalled])
        for earlier in range(replayed, world.first_outcome[recalled + 1] - 1):
            left -= seen[earlier]
            replayed += left >= 0
        q_learning.update(world, agent, rule, step, recalled, replayed)
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(epsilon_greedy, update, run, rule)


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    return control.advance(_learn, mdp, settings, state, chunk, settings.planning_steps)
