"""Tables for people: CSV with the names of states and actions."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.formats.cells import inert
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.sensitivity import Sensitivity
from rlalgos.planning.solve import Solution
from rlalgos.problems.mdp import Mdp

PAIR_TABLES, STATE_TABLES = ("q", "theta", "pi"), ("v", "long_run")


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def solution_rows(solution: Solution) -> Iterator[Sequence[object]]:
    """An MDP's can be read back as a policy. A chain's hold its analysis."""
    mdp = solution.mdp
    if mdp.is_chain:
        columns = _chain_columns(ChainAnalysis.of(mdp)) | ({mdp.value_word: solution.v} if mdp.reward.any() else {})
        yield "state", *columns
        yield from zip(mdp.states, *(column.tolist() for column in columns.values()), strict=True)
        return
    yield "state", *(["steps_left"] if mdp.horizon else []), "action", mdp.value_word, "ties"
    for state, (name, value) in enumerate(zip(mdp.states, solution.v.tolist(), strict=True)):
        action, *ties = solution.best_actions(state) or [""]
        if not mdp.horizon:
            yield name, action, value, " | ".join(ties)
            continue
        for most, least, action in stretches(solution, state):
            with_all = (value, " | ".join(ties)) if most == mdp.horizon else ("", "")
            steps = f"{most} to {least}" if most > least else str(most)
            yield name, steps if action else "", action, *with_all


def stretches(solution: Solution, state: int) -> Iterator[tuple[int, int, str]]:
    """From the most steps left to the fewest: each action of a state, after the most and the fewest that it is for."""
    mdp, schedule = solution.mdp, solution.found.schedule
    assert schedule is not None
    bounds = [0, *(np.flatnonzero(np.diff(schedule[:, state])) + 1).tolist(), len(schedule)]
    for below, most in reversed([*pairwise(bounds)]):
        pair = schedule[below, state]
        yield most, below + 1, mdp.actions[mdp.pair_action[pair]] if pair >= 0 else ""


def grid_rows(grid: Sensitivity) -> Iterator[Sequence[object]]:
    yield *grid.axes, f"{'cost' if grid.costs else 'value'} from the start", "error bound"
    for point in grid.points:
        yield *point.settings.values(), point.start_value, point.error_bound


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
