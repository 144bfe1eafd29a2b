"""TD(0) (Sutton, 1988): V(s) ← V(s) + α [r + γ V(s′) − V(s)], while following a given policy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import inline, kernel
from rlalgos.formats.policy_file import read_policy
from rlalgos.problems.mdp import Mdp
from rlalgos.settings import InputFile
from rlalgos.tabular import loop
from rlalgos.tabular.actions import draw_pair
from rlalgos.tabular.control import Rule, StepSizeSettings, step_size, step_size_defaults, target
from rlalgos.tabular.loop import UNDECIDED, Agent, Run, Transition, interact

PROBLEMS = (Mdp,)


class Settings(StepSizeSettings):
    policy: InputFile | None = None
    """A CSV or Excel file with the policy to follow. By default, the uniform policy."""


def defaults(mdp: Mdp) -> dict[str, Any]:
    return step_size_defaults(mdp, patience=1)


def check(mdp: Mdp, settings: Settings) -> None:
    _policy(mdp, settings)


def start(mdp: Mdp, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    """Here the agent's table holds V. Its memory holds the policy."""
    return loop.start(mdp, seeds, _policy(mdp, settings), entries=len(mdp.states))


@inline
def follow(agent: Agent, rule: Rule, step: int, state: int) -> int:
    return draw_pair(agent.first_pair, state, agent.memory, agent.rng)


@inline
def update(agent: Agent, rule: Rule, step: int, transition: Transition) -> int:
    v, state = agent.q, transition.state
    v[state] += step_size(rule, agent.visits, state) * (target(transition, v[transition.next_state]) - v[state])
    return UNDECIDED


@kernel
def _learn(run: Run, rule: Rule) -> None:
    interact(follow, update, run, rule)


def advance(mdp: Mdp, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    metrics = loop.advance(_learn, Rule(settings.learning_rate or 0.0, settings.horizon), mdp, settings, state, chunk)
    return metrics | {"value_estimate": mdp.at_start(state["q"])}


def learned(mdp: Mdp, settings: Settings, state: PerSeed) -> PerSeed:
    return {"v": state["q"], "pi": state["memory"]}


def _policy(mdp: Mdp, settings: Settings) -> Array:
    return read_policy(Path(settings.policy), mdp).pi if settings.policy else mdp.uniform_policy
