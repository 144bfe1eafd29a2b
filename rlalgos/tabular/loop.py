"""The loop that every step-by-step tabular learner runs: act, see the outcome, update."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import as_index, inline, template
from rlalgos.compiled.random import generators
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings, Count
from rlalgos.tabular.world import World, draw_outcome, draw_start, world_of

UNDECIDED = 2**32 - 1
"""What an update returns unless it has already chosen the next pair."""
_LONGEST_CHUNK = 2_000_000  # steps
_TOGETHER = 16
"""Seeds that take turns. Each step waits on the one before it, and the processor fills that wait with the others."""
_STATE, _PAIR, _OUTCOME, _LENGTH, _LEFT = range(5)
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

    first_pair: Array  # which entries are each state's actions
    q: Array
    visits: Array
    best: Array  # (state,): its largest q, for those who keep that up to date
    greedy: Array  # (state,): the pair that has it, or UNDECIDED if several do
    memory: Array  # whatever else the algorithm keeps
    rng: Array


class Transition(NamedTuple):
    """One step of experience, which is all that an update sees of the problem."""

    state: int
    pair: int  # the state with the action that was taken
    reward: float
    next_state: int
    ends: bool
    discount: float
    outcome: int  # the same whenever this pair has this result


class Run(NamedTuple):
    """A chunk of training for a batch of seeds."""

    world: World
    agents: Agent
    cursors: Array  # (seed, 5): where the episode stands, and what is left of the chunk
    totals: Array  # (seed, 4): its return so far, and sums over the chunk's finished episodes
    steps: Array
    by_episode: bool
    max_steps: int


def start(mdp: Mdp, seeds: Sequence[int], memory: Array | None = None, entries: int | None = None) -> PerSeed:
    """Tables of zeros, with an entry for each pair unless `entries` says otherwise."""
    count, shape = len(seeds), (len(seeds), entries or mdp.pairs)
    return {
        "q": np.zeros(shape),
        "visits": np.zeros(shape),
        "best": np.zeros((count, len(mdp.states))),
        "greedy": np.full((count, len(mdp.states)), UNDECIDED, np.uint32),
        "memory": np.zeros((count, 0)) if memory is None else np.repeat(memory[None], count, axis=0),
        "rng": generators(seeds),
        "cursors": np.zeros((count, 5), np.int64),
        "totals": np.zeros((count, 4)),
        "steps": np.zeros(count, np.int64),
    }


def advance(
    kernel: Callable[[Run, Any], None], rule: Any, mdp: Mdp, settings: LoopSettings, state: PerSeed, chunk: range
) -> PerSeed:
    """Run an algorithm's kernel, which gets `rule`, its own constants, and report on the finished episodes."""
    world, totals = world_of(mdp), state["totals"]
    agents = Agent(world.first_pair, *(state[name] for name in Agent._fields[1:]))
    totals[:, _EPISODES:], state["cursors"][:, _LEFT] = 0, len(chunk)
    kernel(
        Run(world, agents, state["cursors"], totals, state["steps"], bool(settings.episodes), settings.max_steps), rule
    )
    episodes = np.where(totals[:, _EPISODES] > 0, totals[:, _EPISODES], np.nan)
    metrics = {"episode_return": totals[:, _RETURNS] / episodes}
    return metrics | {"episode_steps": totals[:, _LENGTHS] / episodes} if mdp.may_end.any() else metrics


@template
def interact(act: Callable[..., int], update: Callable[..., int], run: Run, rule: Any) -> None:
    """`act(agent, rule, step, state)` gives a pair, and `update(agent, rule, step, transition)` learns."""
    world, agents, cursors = run.world, run.agents, run.cursors
    for first in range(0, len(run.steps), _TOGETHER):
        seeds, going = range(np.uint64(first), np.uint64(min(first + _TOGETHER, len(run.steps)))), True
        while going:
            going = False
            for seed in seeds:
                agent, cursor = _one(agents, seed), cursors[seed]
                if cursor[_LEFT] and cursor[_LENGTH] == 0:
                    cursor[_STATE], cursor[_PAIR] = draw_start(world, agent.rng), UNDECIDED
                if cursor[_LEFT] and cursor[_PAIR] == UNDECIDED:
                    cursor[_PAIR] = act(agent, rule, run.steps[seed], as_index(cursor[_STATE]))
            for seed in seeds:
                if cursors[seed, _LEFT]:
                    cursors[seed, _OUTCOME] = draw_outcome(world, as_index(cursors[seed, _PAIR]), agents.rng[seed])
            for seed in seeds:
                cursor = cursors[seed]
                if cursor[_LEFT]:
                    transition = _transition(
                        world, as_index(cursor[_STATE]), as_index(cursor[_PAIR]), as_index(cursor[_OUTCOME])
                    )
                    cursor[_PAIR] = update(_one(agents, seed), rule, run.steps[seed], transition)
                    _count(run, cursor, run.totals[seed], transition)
                    cursor[_STATE], run.steps[seed], going = transition.next_state, run.steps[seed] + 1, True


@inline
def _one(agents: Agent, seed: int) -> Agent:
    first_pair, q, visits, best, greedy, memory, rng = agents
    return Agent(first_pair, q[seed], visits[seed], best[seed], greedy[seed], memory[seed], rng[seed])


@inline
def _transition(world: World, state: int, pair: int, outcome: int) -> Transition:
    reward, next_state, ends = world.reward[outcome], np.int64(world.next_state[outcome]), world.ends[outcome]
    return Transition(state, pair, reward, int(next_state), ends, world.discount, outcome)


@inline
def _count(run: Run, cursor: Array, totals: Array, transition: Transition) -> None:
    earned, length = totals[_EARNED] + transition.reward, cursor[_LENGTH] + 1
    if transition.ends or length == run.max_steps:
        totals[_EPISODES] += 1
        totals[_RETURNS] += earned
        totals[_LENGTHS] += length
        earned, length = 0.0, 0
    totals[_EARNED], cursor[_LENGTH] = earned, length
    cursor[_LEFT] -= length == 0 or not run.by_episode
