"""Walks on a Markov chain, to set beside its exact analysis."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import kernel
from rlalgos.compiled.random import generators
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.problems.markov_chain import Chain
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings, Count
from rlalgos.tabular.world import World, draw_outcome, draw_start, world_of

PROBLEMS = (Chain,)
_analysis = lru_cache(maxsize=1)(ChainAnalysis.of)


class Settings(AlgorithmSettings):
    walks: Count = 10_000
    """The walks of each seed, each from the start."""
    stay: Count = 1000
    """The steps for which a walk goes on once it is in a closed class. They give the long-run shares."""
    max_steps: Count = 1_000_000
    """Give up on a walk that is not in a closed class by then. The share of such walks is reported."""

    def budget(self) -> tuple[int, str]:
        return self.walks, "walks"

    def chunk(self) -> int:
        return min(super().chunk(), 1 + 1_000_000 // self.stay, 1000)


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """`totals` counts the walks, those absorbed, and their steps until then."""
    visits, totals = np.zeros((len(seeds), len(mdp.states))), np.zeros((len(seeds), 3))
    return {"rng": generators(seeds), "visits": visits, "totals": totals, "steps": np.zeros(len(seeds), np.int64)}


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    world, recurrent = world_of(mdp), _analysis(mdp).recurrent
    for seed, (rng, visits, totals) in enumerate(zip(state["rng"], state["visits"], state["totals"], strict=True)):
        state["steps"][seed] += _walk(
            world, recurrent, len(chunk), settings.stay, settings.max_steps, rng, visits, totals
        )
    return {"absorption_steps_so_far": state["totals"][:, 2] / state["totals"][:, 1]}


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    walks, absorbed, steps = state["totals"].T
    return {
        "long_run": state["visits"] / (absorbed.clip(min=1) * settings.stay)[:, None],
        "absorption_steps": steps / absorbed.clip(min=1),
        "walks_cut": 1 - absorbed / walks.clip(min=1),
    }


@kernel
def _walk(
    world: World, recurrent: Array, walks: int, stay: int, max_steps: int, rng: Array, visits: Array, totals: Array
) -> int:
    steps = 0
    for _ in range(walks):
        state, length = draw_start(world, rng), 0
        while not recurrent[state] and length < max_steps:
            state, length = world.next_state[draw_outcome(world, world.first_pair[state], rng)], length + 1
        totals[0] += 1
        steps += length
        if recurrent[state]:
            totals[1] += 1
            totals[2] += length
            for _ in range(stay):
                visits[state] += 1
                if world.first_pair[state] < world.first_pair[state + 1]:
                    state = world.next_state[draw_outcome(world, world.first_pair[state], rng)]
            steps += stay
    return steps
