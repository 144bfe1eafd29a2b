"""The loop that every step-by-step tabular learner runs: act, see the outcome, update."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import template
from rlalgos.compiled.random import generators
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings, Count
from rlalgos.tabular.world import World, draw_outcome, draw_start, world_of

UNDECIDED = -1
"""What an update returns unless it has already chosen the next pair."""
_LONGEST_CHUNK = 2_000_000  # steps
_STATE, _PAIR, _LENGTH = range(3)
_EARNED, _EPISODES, _RETURNS, _LENGTHS = range(4)


class LoopSettings(AlgorithmSettings):
    steps: Count = 2_000_000
    """The steps of each seed. The default follows the problem's size."""
    episodes: Count | None = None
    """Train for this many episodes instead of `steps`, and draw the curves by episode."""
    max_steps: Count = 1000
    """Cut an episode here. The cut is not an ending: the value of what would follow still counts."""

    def budget(self) -> tuple[int, str]:
        return (self.episodes, "episodes") if self.episodes else (self.steps, "steps")

    def chunk(self) -> int:
        return min(super().chunk(), max(1, _LONGEST_CHUNK // self.max_steps) if self.episodes else _LONGEST_CHUNK)


class Agent(NamedTuple):
    """One seed's tables, or a batch of them with the seed as the first axis."""

    q: Array
    visits: Array
    memory: Array  # whatever else the algorithm keeps
    rng: Array


class Run(NamedTuple):
    """A chunk of training for a batch of seeds."""

    world: World
    agents: Agent
    cursors: Array  # (seed, 3): where the running episode stands
    totals: Array  # (seed, 4): its return so far, and sums over the chunk's finished episodes
    steps: Array
    length: int
    by_episode: bool
    max_steps: int


def start(mdp: Mdp, seeds: Sequence[int], memory: Array | None = None, entries: int | None = None) -> PerSeed:
    """Tables of zeros, with an entry for each pair unless `entries` says otherwise."""
    count, shape = len(seeds), (len(seeds), entries or mdp.pairs)
    return {
        "q": np.zeros(shape),
        "visits": np.zeros(shape),
        "memory": np.zeros((count, 0)) if memory is None else np.repeat(memory[None], count, axis=0),
        "rng": generators(seeds),
        "cursors": np.tile([0, UNDECIDED, 0], (count, 1)),
        "totals": np.zeros((count, 4)),
        "steps": np.zeros(count, np.int64),
    }


def advance(
    kernel: Callable[[Run, Any], None], rule: Any, mdp: Mdp, settings: LoopSettings, state: PerSeed, chunk: range
) -> PerSeed:
    """Run an algorithm's kernel, which gets `rule`, its own constants, and report on the finished episodes."""
    agents, totals = Agent(*(state[name] for name in Agent._fields)), state["totals"]
    totals[:, _EPISODES:] = 0
    course = len(chunk), bool(settings.episodes), settings.max_steps
    kernel(Run(world_of(mdp), agents, state["cursors"], totals, state["steps"], *course), rule)
    episodes = np.where(totals[:, _EPISODES] > 0, totals[:, _EPISODES], np.nan)
    metrics = {"episode_return": totals[:, _RETURNS] / episodes}
    return metrics | {"episode_steps": totals[:, _LENGTHS] / episodes} if mdp.may_end.any() else metrics


@template
def interact(act: Callable[..., int], update: Callable[..., int], run: Run, rule: Any) -> None:
    """`act(world, agent, rule, step, state)` gives a pair; `update(world, agent, rule, step, pair, outcome)` learns."""
    world, agents = run.world, run.agents
    for seed in range(len(run.steps)):
        agent = Agent(agents.q[seed], agents.visits[seed], agents.memory[seed], agents.rng[seed])
        cursor, totals, step = run.cursors[seed], run.totals[seed], run.steps[seed]
        state, pair, length, earned = cursor[_STATE], cursor[_PAIR], cursor[_LENGTH], totals[_EARNED]
        left = run.length
        while left:
            if length == 0:
                state, pair = draw_start(world, agent.rng), UNDECIDED
            if pair == UNDECIDED:
                pair = act(world, agent, rule, step, state)
            outcome = draw_outcome(world, pair, agent.rng)
            pair = update(world, agent, rule, step, pair, outcome)
            state, earned = np.int64(world.next_state[outcome]), earned + world.reward[outcome]
            step, length = step + 1, length + 1
            if world.ends[outcome] or length == run.max_steps:
                totals[_EPISODES] += 1
                totals[_RETURNS] += earned
                totals[_LENGTHS] += length
                earned, length = 0.0, 0
            left -= length == 0 or not run.by_episode
        cursor[_STATE], cursor[_PAIR], cursor[_LENGTH] = state, pair, length
        totals[_EARNED], run.steps[seed] = earned, step
