"""Tables for people: CSV with the names of states and actions."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.formats.cells import inert
from rlalgos.planning.solve import Solution
from rlalgos.problems.markov_chain import ChainAnalysis
from rlalgos.problems.mdp import Mdp

PAIR_TABLES, STATE_TABLES = ("q", "theta", "pi"), ("v", "long_run")


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def best_actions(solution: Solution, state: int) -> list[str]:
    """The policy's action, then those that tie with it."""
    mdp, chosen = solution.mdp, solution.pairs[state]
    tied = [pair for pair in range(*mdp.first_pair[state : state + 2]) if pair != chosen and solution.ties[pair]]
    return [mdp.actions[mdp.pair_action[pair]] for pair in [chosen, *tied]] if chosen >= 0 else []


def solution_rows(solution: Solution) -> Iterator[Sequence[object]]:
    """An MDP's can be read back as a policy. A chain's hold its analysis."""
    mdp = solution.mdp
    if mdp.is_chain:
        columns = _chain_columns(ChainAnalysis(mdp)) | ({"value": solution.v} if mdp.reward.any() else {})
        yield "state", *columns
        yield from zip(mdp.states, *(column.tolist() for column in columns.values()), strict=True)
        return
    yield "state", "action", "value", "ties"
    for state, (name, value) in enumerate(zip(mdp.states, solution.v.tolist(), strict=True)):
        action, *ties = best_actions(solution, state) or [""]
        yield name, action, value, " | ".join(ties)


def _chain_columns(chain: ChainAnalysis) -> dict[str, Array]:
    columns = {"class": chain.classes, "stationary": chain.stationary, "steps to absorption": chain.absorption_steps}
    if len(chain.closed) > 10 or chain.absorption is None:
        return columns
    return columns | {
        f"ends in class {label}": chances for label, chances in zip(chain.closed, chain.absorption.T, strict=True)
    }


def table_rows(mdp: Mdp, name: str, table: Array, seeds: Sequence[int]) -> Iterator[Sequence[object]]:
    """A learned table, with a row for each state or pair and a column for each seed."""
    columns = [f"seed {seed}" for seed in seeds]
    if name in PAIR_TABLES:
        yield "state", "action", *columns
        for state, action, row in zip(mdp.pair_state, mdp.pair_action, table.T, strict=True):
            yield mdp.states[state], mdp.actions[action], *row.tolist()
    else:
        yield "state", *columns
        cells = np.array([*mdp.actions, ""], object)[table] if name == "policy" else table
        yield from ((state, *row.tolist()) for state, row in zip(mdp.states, cells.T, strict=True))


def labels(mdp: Mdp) -> PerSeed:
    """What the entries of the learned tables stand for, to store beside them."""
    names = {"states": np.array(mdp.states), "actions": np.array(mdp.actions)}
    return names | {"pair_state": mdp.pair_state, "pair_action": mdp.pair_action}
