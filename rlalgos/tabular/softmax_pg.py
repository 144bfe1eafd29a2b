"""The classic policy gradient for mazes. After an episode of T steps, with N its visit counts:

    θ(s, a) ← θ(s, a) + η [N(s, a) − π(a | s) N(s)] / T

The rule climbs E[1 / T] and ignores rewards.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import generators
from rlalgos.problems.maze import Maze
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings, Count, Positive
from rlalgos.tabular.actions import draw_pair, pairs, softmax
from rlalgos.tabular.world import World, draw_outcome, draw_start, world_of

PROBLEMS = (Maze,)
ADVICE = "softmax-pg learns little from long episodes, so it fails on big mazes. Try --algorithm natural-pg."


class Settings(AlgorithmSettings):
    episodes: Count = 20_000
    """Stop after this many episodes, even if the policy still changes."""
    max_steps: Count = 100_000
    """Give up on an episode here. Only an episode that reaches a goal is learned from."""
    learning_rate: Positive = 0.1
    """η."""
    beta: Positive = 1.0
    """The inverse temperature: π = softmax(βθ)."""
    tolerance: Positive = 1e-4
    """An episode is quiet if it changes the probabilities by less than this, in all."""
    patience: Count = 10
    """Stop after this many quiet episodes in a row."""

    def budget(self) -> tuple[int, str]:
        return self.episodes, "episodes"

    def chunk(self) -> int:
        return min(super().chunk(), 50)


class Rule(NamedTuple):
    max_steps: int
    learning_rate: float
    beta: float
    tolerance: float
    patience: int


class Walkers(NamedTuple):
    theta: Array
    pi: Array
    rng: Array
    quiet: Array  # episodes in a row
    steps: Array
    played: Array  # episodes


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    pi = np.tile(mdp.uniform_policy, (len(seeds), 1))
    walkers = Walkers(np.ones_like(pi), pi, generators(seeds), *np.zeros((3, len(seeds)), np.int64))
    return walkers._asdict() | {"finished": np.zeros(len(seeds), bool)}


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    assert mdp.maze
    walkers = Walkers(*(state[name] for name in Walkers._fields))
    steps, played = walkers.steps.copy(), walkers.played.copy()
    rule = Rule(*(getattr(settings, name) for name in Rule._fields))
    _learn(world_of(mdp), mdp.maze.goals[mdp.maze.floor], rule, walkers, len(chunk), np.empty(mdp.pairs))
    state["finished"][:] = walkers.quiet >= settings.patience
    return {"episode_steps": (walkers.steps - steps) / (walkers.played - played)}


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    return {"theta": state["theta"], "pi": state["pi"], "policy": mdp.actions_of(mdp.greedy(state["theta"]))}


@inline
def update(world: World, rule: Rule, theta: Array, pi: Array, visits: Array, length: int) -> float:
    """Returns Σ |Δπ|. Overwrites `visits`."""
    change = 0.0
    for state in range(len(world.first_pair) - 1):
        state_visits = 0.0
        for pair in pairs(world.first_pair, state):
            state_visits += visits[pair]
        if state_visits:
            before = visits
            for pair in pairs(world.first_pair, state):
                theta[pair] += rule.learning_rate * (visits[pair] - pi[pair] * state_visits) / length
                before[pair] = pi[pair]
            softmax(world.first_pair, state, theta, rule.beta, pi)
            for pair in pairs(world.first_pair, state):
                change += abs(pi[pair] - before[pair])
    return change


@kernel
def _learn(world: World, goals: Array, rule: Rule, walkers: Walkers, episodes: int, visits: Array) -> None:
    for seed in range(len(walkers.rng)):
        theta, pi, rng = walkers.theta[seed], walkers.pi[seed], walkers.rng[seed]
        for _ in range(episodes):
            if walkers.quiet[seed] >= rule.patience:
                break
            visits[:] = 0
            state, length, ended = draw_start(world, rng), 0, False
            while not ended and length < rule.max_steps:
                pair = draw_pair(world.first_pair, state, pi, rng)
                outcome = draw_outcome(world, pair, rng)
                visits[pair] += 1
                state, length, ended = (int(np.int64(world.next_state[outcome])), length + 1, world.ends[outcome])
            walkers.steps[seed] += length
            walkers.played[seed] += 1
            if goals[state]:
                quiet = update(world, rule, theta, pi, visits, length) < rule.tolerance
                walkers.quiet[seed] = walkers.quiet[seed] + 1 if quiet else 0
