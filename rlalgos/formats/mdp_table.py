"""An MDP or a Markov chain as a table, with one row for each outcome."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from rlalgos.errors import InputError, listed
from rlalgos.formats.cells import flag_of, number_of
from rlalgos.formats.header import Columns, Header
from rlalgos.formats.model import IGNORING, IgnoringOptions, MdpFile, is_meaningful, net
from rlalgos.problems.mdp import CHAIN_ACTIONS, MOST_OUTCOMES, Outcomes

if TYPE_CHECKING:
    from rlalgos.formats.table import Table

COLUMNS = Columns(
    {
        **dict.fromkeys(["state", "idstatefrom", "statefrom", "fromstate"], "state"),
        **dict.fromkeys(["action", "idaction"], "action"),
        **dict.fromkeys(["nextstate", "idstateto", "stateto", "tostate"], "next_state"),
        **dict.fromkeys(["probability", "prob"], "probability"),
        "reward": "reward",
        "cost": "cost",
        **dict.fromkeys(["terminal", "terminated", "done"], "terminal"),
    },
    required=["state", "next_state", "probability"],
    loose={"from": "state", "to": "next_state"},
)
_WITHOUT_COST = replace(COLUMNS, names={key: name for key, name in COLUMNS.names.items() if name != "cost"})


def parse_table(header: Header, options: IgnoringOptions) -> MdpFile:
    from rlalgos.formats.table import Table  # Arrow is imported for tables alone

    columns, waived = COLUMNS, []
    if options.ignore_cost:
        columns, waived = _WITHOUT_COST, [index for index, name in enumerate(header.names) if name == "cost"]
        header = replace(header, names=columns.of(header.titles))
    has_actions, costs = "action" in header.names, "cost" in header.names and "reward" not in header.names
    header.check(columns, also=["reward"] if has_actions and not costs else [])
    table = Table(header)
    if len(table) > MOST_OUTCOMES:
        raise InputError(f"there are {len(table):,} rows, and the limit is {MOST_OUTCOMES:,}")
    if not options.ignore_unknown:
        _check_ignored(table, waived)
    states, actions, zeros = dict[str, int](), dict[str, int](), np.zeros(len(table), np.int32)
    state = table.names("state", states)
    with_rows = len(states)
    action = table.names("action", actions) if has_actions else zeros
    next_state = table.names("next_state", states)
    probability, decimals = table.probabilities()
    reward = table.numbers("reward") if "reward" in table else zeros
    reward = net(reward, table.numbers("cost")) if "cost" in table else reward
    ends = table.flags("terminal") if "terminal" in table else zeros > 0
    rows = Outcomes(state, action, next_state, probability, reward, ends, decimals)
    _check_states(table, rows, list(states), with_rows)
    return MdpFile(
        rows, list(states), tuple(actions) if has_actions else CHAIN_ACTIONS, notes=_notes(table), costs=costs
    )


def _notes(table: Table) -> tuple[str, ...]:
    """A line above the header is a title, unless it seems to set something."""
    above = [row for row in table.header.grid.head if row.line < table.header.line]
    lines = [" ".join(" ".join(row.cells).split()) for row in above if is_meaningful(" ".join(row.cells))]
    return (f"What stands above the header was ignored: {'; '.join(lines)}", *table.notes) if lines else table.notes


def _check_ignored(table: Table, waived: list[int]) -> None:
    """Refuse the unknown columns that could change the problem. An unknown `action` shows in the sums."""
    header, ignored = table.header, {index: cells for index, cells in table.ignored.items() if index not in waived}
    numeric = [index for index, cells in ignored.items() if _are_numbers(cells)]
    if numeric and "reward" not in table and "cost" not in table:
        raise InputError(f"{header.lacking(['action', 'reward'], [*map(header.title, table.ignored)])}. {IGNORING}")
    for index, cells in ignored.items():
        title, flags = header.title(index), {*map(flag_of, cells)}
        may_end = True in flags and None not in flags and "terminal" not in table
        if may_end or (is_meaningful(title) and (index in numeric or None not in flags or title.isalpha())):
            known = listed([*dict.fromkeys(COLUMNS.names.values())])
            raise InputError(
                f"line {header.line}: the column {title} is unknown, and could change the problem. "
                f"The known ones are {known}. {IGNORING}"
            )
        after_reward = index and header.names[index - 1] in ("reward", "cost") and header.grid.separator == ","
        if after_reward and index in numeric and (len(cells) < min(len(table), 1000) or not header.titles[index]):
            raise InputError(
                f"the column {title} has numbers such as {cells[0]!r} in some rows, which may be the rest of a number "
                f"with a comma in it. Write the {header.names[index - 1]} without one. {IGNORING}"
            )


def _are_numbers(cells: list[str]) -> bool:
    """Whether most are numbers, or begin with one, as `10 EUR` does."""
    return 2 * sum(not math.isnan(number_of(cell.split()[0], decimal_comma=True)) for cell in cells) > len(cells)


def _check_states(table: Table, rows: Outcomes, states: list[str], with_rows: int) -> None:
    """Refuse the states that a slip of the hand has made. The first `with_rows` of them have rows."""
    twins, rowless = _twins(states), rows.next_state >= with_rows
    if "terminal" in table:
        cause = "the state {} has no rows, but this outcome is not marked terminal"
        table.refuse(rowless & ~rows.ends, cause, "next_state")
    elif twins:
        respelled = [state for state, twin in twins if state >= with_rows > twin]
        cause = "the state {} has no rows, but one that is spelled almost like it has"
        table.refuse(np.isin(rows.next_state, respelled), cause, "next_state")
    if states[0].startswith("#") and not any(name.startswith("#") for name in states[1:]) and len(states) > 1:
        cause = "the first state, {}, looks like a comment. Remove the row, or rename the state"
        table.refuse((rows.state == 0) & (0 not in rows.next_state), cause, "state")
    reached = np.bincount(rows.next_state, minlength=len(states)) > 0
    for state, twin in islice(((one, other) for one, other in twins if other < with_rows and not reached[one]), 100):
        own = rows.state == state
        if not np.isin(rows.action[own], rows.action[rows.state == twin]).any():
            table.refuse(own, f"nothing leads to the state {{}}, which looks like a slip for {states[twin]!r}", "state")


def _twins(states: list[str]) -> list[tuple[int, int]]:
    """Pairs of states, both ways round, that differ only as `Old` and `old` do, or `1.0` and `1`."""
    first, pairs = dict[str, int](), []
    for state, name in enumerate(states):
        twin = first.setdefault(" ".join(name.casefold().split()).removesuffix(".0"), state)
        if twin != state:
            pairs += [(state, twin), (twin, state)]
    return pairs
