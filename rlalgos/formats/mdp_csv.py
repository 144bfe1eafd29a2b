"""An MDP or a Markov chain as CSV: one row per outcome, or a chain's square matrix."""

import csv
import math
from dataclasses import replace

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.formats.cells import name_of, number_of
from rlalgos.formats.mdp_arrays import chain_file
from rlalgos.formats.model import MdpFile
from rlalgos.formats.table import SEPARATORS, Header, Table
from rlalgos.formats.text import decoded
from rlalgos.problems.mdp import CHAIN_ACTIONS, MOST_OUTCOMES, Outcomes

COLUMNS = {
    **dict.fromkeys(["state", "idstatefrom"], "state"),
    **dict.fromkeys(["action", "idaction"], "action"),
    **dict.fromkeys(["nextstate", "idstateto"], "next_state"),
    **dict.fromkeys(["probability", "prob"], "probability"),
    "reward": "reward",
    **dict.fromkeys(["terminal", "terminated", "done"], "terminal"),
}
LARGEST_MATRIX = 2**25  # bytes


def parse_csv(data: bytes) -> MdpFile:
    if not (header := Header.find(data, COLUMNS)):
        return _matrix(data)
    has_actions = "action" in header.columns
    table = Table(data, header, ["state", "next_state", "probability", *["reward"] * has_actions])
    if not 0 < len(table) <= MOST_OUTCOMES:
        raise InputError(f"there are {len(table):,} rows, and there should be 1 to {MOST_OUTCOMES:,}")
    states, actions, zeros = dict[str, int](), dict[str, int](), np.zeros(len(table), np.int32)
    state = table.names("state", states)
    with_rows = len(states)
    rows = Outcomes(
        state=state,
        action=table.names("action", actions) if has_actions else zeros,
        next_state=table.names("next_state", states),
        probability=table.numbers("probability"),
        reward=table.numbers("reward") if "reward" in table else zeros,
        ends=table.flags("terminal") if "terminal" in table else zeros > 0,
    )
    table.refuse(rows.probability < 0, "a negative probability")
    if "terminal" in table:
        undeclared = (rows.next_state >= with_rows) & ~rows.ends
        table.refuse(undeclared, "the state {} has no rows, but this outcome is not marked terminal", "next_state")
    elif len(states) > with_rows:
        respelled = _respelled(list(states), with_rows)[rows.next_state]
        table.refuse(respelled, "the state {} has no rows, but one that is spelled almost like it has", "next_state")
    return MdpFile(rows, list(states), tuple(actions) if has_actions else CHAIN_ACTIONS)


def _respelled(states: list[str], with_rows: int) -> Array:
    """Which states without rows differ from one with rows only as `Old` from `old`, or `1.0` from `1`."""
    plain = [name.casefold().removesuffix(".0") for name in states]
    taken = set(plain[:with_rows])
    return np.array([index >= with_rows and name in taken for index, name in enumerate(plain)])


def _matrix(data: bytes) -> MdpFile:
    """Rows of probabilities. The states' names may stand above them, beside them, or both."""
    lines = decoded(data).splitlines() if len(data) <= LARGEST_MATRIX else []
    for separator in reversed(SEPARATORS):
        rows = [(n, [*map(name_of, row)]) for n, row in enumerate(csv.reader(lines, delimiter=separator), 1)]
        rows = [(line, row) for line, row in rows if any(row)]
        for above, beside in (0, 0), (1, 1), (1, 0), (0, 1):
            size = len(rows) - above
            if size > 1 and all(len(row) == size + beside for _, row in rows) and _is_numeric(rows[above][1][beside:]):
                names = rows[0][1][beside:] if above else [row[0] for _, row in rows] if beside else None
                if above and beside and names != [row[0] for _, row in rows[1:]]:
                    raise InputError("the names above the matrix are not those beside it, in the same order")
                if names and len(set(names)) < size:
                    raise InputError("two states of the matrix have the same name")
                chain = chain_file(np.array([_probabilities(line, row[beside:]) for line, row in rows[above:]]))
                return replace(chain, states=names or chain.states)
    raise InputError("no header with state, action, next_state, probability and reward, and no square matrix")


def _is_numeric(cells: list[str]) -> bool:
    return all(math.isfinite(number_of(cell.replace(",", "."))) for cell in cells)


def _probabilities(line: int, cells: list[str]) -> list[float]:
    numbers = [number_of(cell.replace(",", ".")) for cell in cells]
    for cell, number in zip(cells, numbers, strict=True):
        if not number >= 0:
            raise InputError(f"line {line}: {cell!r} is not a probability")
    return numbers
