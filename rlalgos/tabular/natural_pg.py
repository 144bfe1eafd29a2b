"""An entropy-regularised natural actor-critic.

For a softmax policy, the natural gradient is the advantage (Kakade, 2001). With an entropy bonus at
temperature τ, a step is θ(s) ← (1 − η) θ(s) + η A(s) / τ. The critic learns Q by expected SARSA.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.compiled.random import uniform
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import Positive, Probability
from rlalgos.tabular import control, loop
from rlalgos.tabular.actions import any_pair, draw_pair, pairs, softmax
from rlalgos.tabular.control import Rule, StepSizeSettings, step_size, target
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

PROBLEMS = (Mdp,)
THETA, PI = range(2)
"""The rows of an agent's memory."""


class Settings(StepSizeSettings):
    actor_rate: Annotated[float, Field(gt=0, le=1)] = 0.3
    """η, the actor's step size."""
    temperature: Positive = 0.3
    """τ at the start, in units of reward. The default follows the size of the rewards."""
    final_temperature: Positive = 0.001
    """τ at the end. It falls geometrically."""
    epsilon: Probability = 0.3
    """The share of random actions, which keep the critic informed once the policy is sharp."""


class Rates(NamedTuple):
    critic: Rule
    actor: float
    temperature: float
    epsilon: float


def defaults(mdp: Mdp) -> dict[str, Any]:
    rewards = abs(mdp.reward[mdp.reward != 0])
    size = float(np.median(rewards)) if len(rewards) else 1.0
    noise = {"learning_rate": 1.0} if mdp.deterministic else {}
    temperatures = {"temperature": (0.3 if mdp.deterministic else 0.01) * size, "final_temperature": 1e-5 * size}
    return control.step_size_defaults(mdp) | noise | temperatures


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    return loop.start(mdp, seeds, memory=np.array([np.zeros(mdp.pairs), mdp.uniform_policy]))


@inline
def act(agent: Agent, rates: Rates, step: int, state: int) -> int:
    if uniform(agent.rng) < rates.epsilon:
        return any_pair(agent.first_pair, state, uniform(agent.rng))
    return draw_pair(agent.first_pair, state, agent.memory[PI], agent.rng)


@inline
def _expected(first_pair: Array, state: int, pi: Array, q: Array) -> float:
    value = 0.0
    for pair in pairs(first_pair, state):
        value += pi[pair] * q[pair]
    return value


@inline
def update(agent: Agent, rates: Rates, step: int, transition: Transition) -> int:
    q, theta, pi = agent.q, agent.memory[THETA], agent.memory[PI]
    state, pair = transition.state, transition.pair
    future = _expected(agent.first_pair, transition.next_state, pi, q)
    q[pair] += step_size(rates.critic, agent.visits, pair) * (target(transition, future) - q[pair])
    value = _expected(agent.first_pair, state, pi, q)
    for other in pairs(agent.first_pair, state):
        theta[other] += rates.actor * ((q[other] - value) * (1 / rates.temperature) - theta[other])
    softmax(agent.first_pair, state, theta, 1.0, pi)
    return UNDECIDED


@kernel
def _learn(run: Run, rates: Rates) -> None:
    interact(act, update, run, rates)


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    cooled = (settings.final_temperature / settings.temperature) ** (chunk.start / settings.budget()[0])
    critic = Rule(settings.learning_rate or 0.0, settings.horizon)
    rates = Rates(critic, settings.actor_rate, settings.temperature * cooled, settings.epsilon)
    return loop.advance(_learn, rates, mdp, settings, state, chunk)


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    theta, pi = state["memory"][:, THETA], state["memory"][:, PI]
    return {"theta": theta, "pi": pi, "q": state["q"], "policy": mdp.actions_of(mdp.greedy(theta))}
