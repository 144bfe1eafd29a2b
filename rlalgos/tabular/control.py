"""What Q-learning and its relatives share: ε-greedy exploration, step sizes, and their defaults."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import as_index, inline
from rlalgos.compiled.random import uniform
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import Count, Probability
from rlalgos.tabular import loop
from rlalgos.tabular.actions import any_pair, pairs
from rlalgos.tabular.loop import UNDECIDED, Agent, LoopSettings, Run, Transition


class StepSizeSettings(LoopSettings):
    learning_rate: Annotated[float, Field(gt=0, le=1)] | None = None
    """A constant step size. With null, it is h / (h − 1 + n) at an entry's nth update."""
    horizon: Annotated[float, Field(ge=1)] = 20.0
    """That h. The default is from 0.2 to 1 times 1 / (1 − discount), by problem and algorithm."""


class Settings(StepSizeSettings):
    epsilon: Probability | None = None
    """A constant share of random actions. With null, it falls from 1 to `final_epsilon`."""
    final_epsilon: Probability = 0.2
    """Where the share of random actions ends."""
    exploration_steps: Count = 200_000
    """The steps over which it falls."""
    averaging: Probability = 0.0
    """Store the mean of Q over this last share of the training, which evens out its noise. At 0, the last Q."""


class Rule(NamedTuple):
    learning_rate: float  # 0 for a decaying one
    horizon: float
    final_epsilon: float = 0.0
    epsilon_slope: float = 0.0  # its fall per step
    exploration_steps: int = 0
    planning_steps: int = 0


def step_size_defaults(mdp: Mdp, patience: float = 0.2) -> dict[str, Any]:
    """A budget and a step size that suit the problem.

    With h = patience / (1 − γ), the first estimates' error fades like n ** −patience. More also lets in more noise.
    """
    states, discount = len(mdp.states), min(mdp.discount, 0.999) if mdp.discount < 1 else 0.99
    per_pair = max(2000 if mdp.deterministic else 20_000, 2 * states)
    return {
        "steps": min(max(2_000_000, mdp.pairs * per_pair), 10**9),
        "max_steps": max(1000, 10 * states),
        "horizon": round(max(2.0, patience / (1 - discount)), 6),
    }


def defaults(mdp: Mdp) -> dict[str, Any]:
    if mdp.deterministic:  # there is no noise to average
        return step_size_defaults(mdp) | {"learning_rate": 1.0}
    if mdp.pairs <= 20:  # a random walk gets everywhere, and each pair has samples to spare
        return step_size_defaults(mdp, patience=0.5) | {"steps": 5_000_000, "final_epsilon": 1.0, "averaging": 0.5}
    return step_size_defaults(mdp)


def on_policy_defaults(mdp: Mdp) -> dict[str, Any]:
    """These learn the values of the exploring policy, so it explores little. They also have more to forget."""
    return step_size_defaults(mdp, patience=1) | {"final_epsilon": 0.02, "exploration_steps": 1000}


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int], memory: Array | None = None) -> PerSeed:
    state = loop.start(mdp, seeds, memory)
    return state | {"mean_q": state["q"].copy(), "averaged": np.zeros((len(seeds), 1))}


def advance(
    kernel: Callable[[Run, Rule], None], mdp: Mdp, settings: Settings, state: PerSeed, chunk: range, planning: int = 0
) -> PerSeed:
    first, final = (1.0, settings.final_epsilon) if settings.epsilon is None else (settings.epsilon,) * 2
    slope = (first - final) / settings.exploration_steps
    rule = Rule(settings.learning_rate or 0.0, settings.horizon, final, slope, settings.exploration_steps, planning)
    metrics = loop.advance(kernel, rule, mdp, settings, state, chunk)
    if chunk.stop > (1 - settings.averaging) * settings.budget()[0]:  # Polyak and Ruppert's average
        state["averaged"] += 1
        state["mean_q"] += (state["q"] - state["mean_q"]) / state["averaged"]
    return metrics | {"value_estimate": mdp.at_start(mdp.per_state(np.maximum, state["q"]))}


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    q = np.where(state["averaged"] > 0, state["mean_q"], state["q"])
    return {"q": q, "v": mdp.per_state(np.maximum, q), "policy": mdp.actions_of(mdp.greedy(q))}


@inline
def epsilon(rule: Rule, step: int) -> float:
    return rule.final_epsilon + rule.epsilon_slope * max(rule.exploration_steps - step, 0)


@inline
def step_size(rule: Rule, visits: Array, entry: int) -> float:
    """Count a visit, and give its step size."""
    if rule.learning_rate:
        return rule.learning_rate
    visits[entry] += 1
    return float(rule.horizon / (rule.horizon - 1 + visits[entry]))


@inline
def learn(agent: Agent, rule: Rule, transition: Transition, td_error: float) -> None:
    """Q(s, a) ← Q(s, a) + α δ"""
    agent.q[transition.pair] += step_size(rule, agent.visits, transition.pair) * td_error
    note_best(agent, transition.state)


@inline
def note_best(agent: Agent, state: int) -> None:
    """After a change of its q. A state is looked at more often than it changes."""
    best, second, greedy = _best_two(agent.first_pair, agent.q, state)
    agent.best[state], agent.greedy[state] = best, greedy if best > second else UNDECIDED


@inline
def _best_two(first_pair: Array, q: Array, state: int) -> tuple[float, float, int]:
    """The two largest values, and the first pair that has the largest."""
    greedy, end = np.uint64(first_pair[state]), np.uint64(first_pair[state + 1])
    best, second, pair = q[greedy], -np.inf, greedy + np.uint64(1)
    while pair < end:
        value = q[pair]
        greedy, lesser = pair if value > best else greedy, value if value < best else best
        best, second = value if value > best else best, lesser if lesser > second else second
        pair += np.uint64(1)
    return best, second, int(np.int64(greedy))


@inline
def best_pair(first_pair: Array, q: Array, state: int, draw: float) -> int:
    """A greedy pair. `draw`, from [0, 1), breaks ties: else a learner whose Q is all zeros would never move on."""
    best, second, chosen = _best_two(first_pair, q, state)
    if best == second:
        ties = 0
        for pair in pairs(first_pair, state):
            ties += q[as_index(pair)] == best
        skip = int(draw * ties)
        for pair in pairs(first_pair, state):
            chosen, skip = pair if skip >= 0 else chosen, skip - (q[as_index(pair)] == best)
    return chosen


@inline
def epsilon_greedy(agent: Agent, rule: Rule, step: int, state: int) -> int:
    explores, draw = uniform(agent.rng) < epsilon(rule, step), uniform(agent.rng)
    greedy = int(np.int64(agent.greedy[state]))
    if greedy == UNDECIDED:
        greedy = best_pair(agent.first_pair, agent.q, state, draw)
    return greedy + explores * (any_pair(agent.first_pair, state, draw) - greedy)  # a branch would be mispredicted


@inline
def target(transition: Transition, future: float) -> float:
    """r + γ · future, or r alone at an ending."""
    return transition.reward + (0.0 if transition.ends else transition.discount * future)
