"""An MDP or a Markov chain as YAML."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field

from rlalgos.errors import InputError, located
from rlalgos.formats.cells import decimals_of, name_of, number_of
from rlalgos.formats.model import MdpFile, net
from rlalgos.formats.yaml_text import read_yaml_as_text
from rlalgos.problems.mdp import CHAIN_ACTIONS, Outcomes, pair_name
from rlalgos.settings import FiniteOptions, Model, Probability

_NOTHING = ("", "null", "~")


def _typed(value: Any) -> Any:
    return number if isinstance(value, str) and not math.isnan(number := number_of(value)) else value


class _Outcome(Model):
    to: str
    p: Annotated[Probability, BeforeValidator(_typed)] = 1.0
    reward: Annotated[float, Field(allow_inf_nan=True), BeforeValidator(_typed)] = 0.0
    cost: Annotated[float, Field(allow_inf_nan=True), BeforeValidator(_typed)] = 0.0
    terminal: bool = False


class _File(FiniteOptions):
    transitions: dict[str, Any]
    discount: Annotated[Probability, BeforeValidator(_typed)] | None = None
    start: str | None = None


def read_yaml_mdp(path: Path) -> MdpFile:
    """`transitions` maps each state to its actions, and each action to its outcomes. A chain skips the actions."""
    file = _File.checked(_mapping(read_yaml_as_text(path, _File.model_fields), "discount and transitions"))
    states = {name: index for index, name in enumerate(dict.fromkeys(map(name_of, file.transitions)))}
    if len(states) < len(file.transitions):
        raise InputError("two states have names that differ only in spaces or in how an accent is stored")
    actions, rows, costs, keys = dict[str, int](), [], [], set[str]()
    for state, choices in file.transitions.items():
        if choices in _NOTHING:
            continue
        with located(f"state {state}"):
            choices = {CHAIN_ACTIONS[0]: choices} if isinstance(choices, list) else _mapping(choices, "actions")
        for action, outcomes in choices.items():
            with located(pair_name(state, action)):
                pair = states[name_of(state)], actions.setdefault(name_of(str(action)), len(actions))
                for entry in outcomes if isinstance(outcomes, list) and outcomes else [outcomes]:
                    outcome = _Outcome.checked(_mapping(entry, "to, p and reward"))
                    if not name_of(outcome.to):
                        raise InputError("`to` is empty")
                    following = states.setdefault(name_of(outcome.to), len(states))
                    decimals = decimals_of(str(entry.get("p")))
                    rows.append((*pair, following, outcome.p, outcome.reward, outcome.terminal, decimals))
                    costs.append(outcome.cost)
                    keys |= outcome.model_fields_set
    if not rows:
        raise InputError("there are no transitions")
    table = Outcomes(*map(np.array, zip(*rows, strict=True)))
    table, start = replace(table, reward=net(table.reward, np.array(costs))), file.start and name_of(file.start)
    only_costs = "cost" in keys and "reward" not in keys
    return MdpFile(table, list(states), tuple(actions), start, file.discount, horizon=file.horizon, costs=only_costs)


def _mapping(value: Any, content: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"expected a mapping of {content}, and found {repr(value)[:60] if value else 'nothing'}")
    return value
