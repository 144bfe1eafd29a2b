"""The baseline: every allowed action is equally likely, and nothing is learned."""

from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import uniform
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import Count
from rlalgos.tabular import loop
from rlalgos.tabular.actions import any_pair
from rlalgos.tabular.loop import UNDECIDED, Agent, LoopSettings, Run, Transition, interact

PROBLEMS = (Mdp,)


class Settings(LoopSettings):
    steps: Count = 1_000_000
    """The steps of each seed."""
    max_steps: Count = 10_000
    """Cut an episode here."""


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    return loop.start(mdp, seeds, entries=1)


@inline
def _anything(agent: Agent, rule: None, step: int, state: int) -> int:
    return any_pair(agent.first_pair, state, uniform(agent.rng))


@inline
def _learn_nothing(agent: Agent, rule: None, step: int, transition: Transition) -> int:
    return UNDECIDED


@kernel
def _walk(run: Run, rule: None) -> None:
    interact(_anything, _learn_nothing, run, rule)


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    return loop.advance(_walk, None, mdp, settings, state, chunk)


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    return {"pi": np.tile(mdp.uniform_policy, (len(state["steps"]), 1))}
