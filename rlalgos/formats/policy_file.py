"""A policy as a table: `state, action`, and optionally `probability` and `steps_left`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, explained_by, located, unknown
from rlalgos.formats.cells import inert
from rlalgos.formats.grid import read_sheet
from rlalgos.formats.header import Columns, Header
from rlalgos.formats.policy_rows import PolicyFile, PolicyRows
from rlalgos.problems.maze import ACTIONS
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.unrolled import NAME, reachable

COLUMNS = Columns(
    {
        **dict.fromkeys(["state", "states", "idstate"], "state"),
        **dict.fromkeys(["action", "actions", "idaction"], "action"),
        **dict.fromkeys(["probability", "prob"], "probability"),
        "stepsleft": "steps_left",
    },
    required=["state", "action"],
)
_ALWAYS = (1, 10**9)
_MOVES = {short: move for move, arrow in zip(ACTIONS, "^>v<", strict=True) for short in (move[0], arrow)}


def read_policy(path: Path, mdp: Mdp) -> PolicyFile:
    if mdp.unrolled_from:
        return _unrolled(read_policy(path, mdp.unrolled_from), mdp.unrolled_from)
    from rlalgos.formats.table import Table  # Arrow is imported for tables alone

    with located(path):
        sheet = read_sheet(path, lambda sheet: Header.find(sheet, COLUMNS))
        if not (header := Header.find(sheet, COLUMNS)):
            raise InputError("no header with the columns state and action")
        header.check(COLUMNS)
        table, states, actions = Table(header), dict[str, int](), dict[str, int]()
        state, action = table.names("state", states), table.names("action", actions, optional=True)
        chance, decimals = table.probabilities() if "probability" in table else (np.ones(len(table)), None)
        spans = dict[str, int]()
        span = table.names("steps_left", spans, optional=True) if "steps_left" in table else np.full(len(table), -1)
        steps = np.array([*map(_steps_left, spans), _ALWAYS])[span]
        cause = "steps_left is {}, and should be a number from 1, or a range such as 4 to 12"
        table.refuse(steps[:, 0] < 1, cause, "steps_left")
        from_solve = {*map(header.title, table.ignored)} <= {"value", "cost", "ties"}
        with explained_by(notes := (*sheet.notes, *(() if from_solve else table.notes))):
            policy = _policy(mdp, ([*states], state), ([*actions], action), chance, steps, table.refuse, decimals)
        return replace(policy, notes=(*notes, *policy.notes))


def named_policy(policy: Mapping[str, str | Mapping[str, float]], mdp: Mdp) -> PolicyFile:
    """From each state's action or its actions' probabilities."""
    rows = [
        (str(state), str(action), chance)
        for state, choice in policy.items()
        for action, chance in (choice if isinstance(choice, Mapping) else {choice: 1.0}).items()
    ]

    def refuse(faulty: Array, cause: str) -> None:
        if faulty.any():
            raise InputError(f"state {rows[faulty.argmax()][0]}: {cause}")

    known, each = {*mdp.states}, np.arange(len(rows))
    # A run with a horizon has the steps left in its states' names.
    timed = [None if state in known else NAME.fullmatch(state) for state, _, _ in rows]
    states = [match[1] if match else row[0] for match, row in zip(timed, rows, strict=True)]
    steps = np.array([(int(match[2]),) * 2 if match else _ALWAYS for match in timed]).reshape(-1, 2)
    chance = np.array([row[2] for row in rows], float)
    return _policy(mdp, (states, each), ([row[1] for row in rows], each), chance, steps, refuse)


def _steps_left(cell: str) -> tuple[int, int]:
    """The fewest and the most, or (0, 0) if the cell says neither."""
    match = re.fullmatch(r"(\d{1,9})(?:\.0)?(?:\s*(?:to|-|–|\.\.)\s*(\d{1,9}))?", cell)
    ends = [int(end) for end in match.groups() if end] if match else [0]
    return min(ends), max(ends)


def _unrolled(policy: PolicyFile, mdp: Mdp) -> PolicyFile:
    assert policy.by_steps_left
    stages = zip(policy.by_steps_left(), reachable(mdp)[::-1], strict=True)
    return PolicyFile(np.concatenate([pi[there[mdp.pair_state]] for pi, there in stages][::-1]), policy.notes)


def _policy(
    mdp: Mdp,
    states: tuple[Sequence[str], Array],
    actions: tuple[Sequence[str], Array],
    chance: Array,
    steps: Array,
    refuse: Callable[[Array, str], None],
    decimals: Array | None = None,
) -> PolicyFile:
    """`states` and `actions` are names, and which of them each row has. Unreached states may be missing.

    `steps` has the fewest and the most steps left for which each row holds.
    """
    if not mdp.horizon:
        refuse((steps != _ALWAYS).any(axis=1), "the action depends on the steps left, so set problem.horizon")
    if mdp.maze:
        walls = {f"S{cell}" for cell in np.flatnonzero(~mdp.maze.floor).tolist()}
        refuse(np.array([name.upper() in walls for name in states[0]], bool)[states[1]], "that cell is a wall")
    state = _indices("state", mdp.states, *states, refuse)
    used = ~mdp.terminal[state] & (chance != 0)
    names = [_MOVES.get(name.lower(), name) for name in actions[0]] if mdp.maze else actions[0]
    action = _indices("action", mdp.actions, names, np.where(used, actions[1], -1), refuse)
    refuse(used & (action < 0), "no action")
    refuse(~(chance >= 0), "a negative probability")
    keys, wanted = (
        mdp.pair_state.astype(np.int64) * len(mdp.actions) + mdp.pair_action,
        state * len(mdp.actions) + action,
    )
    pair = np.searchsorted(keys, wanted).clip(max=mdp.pairs - 1)
    if (barred := used & (keys[pair] != wanted)).any():
        row = barred.argmax()
        refuse(barred, f"the action {mdp.actions[action[row]]} is not allowed in state {mdp.states[state[row]]}")
    return PolicyRows(mdp, state, np.where(used, pair, -1), chance, decimals, steps, refuse).policy()


def _indices(
    kind: str, known: Sequence[str], names: Sequence[str], rows: Array, refuse: Callable[[Array, str], None]
) -> Array:
    # A name may come back with the quote that kept a spreadsheet from running it.
    index = {inert(name): i for i, name in enumerate(known)} | {name: i for i, name in enumerate(known)}
    if len({name.casefold() for name in known}) == len(known):
        index |= {name.casefold(): i for i, name in enumerate(known)}
    index = {f"{name}.0": i for i, name in enumerate(known) if name.isdecimal()} | index  # as pandas writes it
    found = np.array([*(index.get(name, index.get(name.casefold(), -2)) for name in names), -1])[rows]
    if (strange := found == -2).any():
        refuse(strange, str(unknown(kind, names[rows[strange.argmax()]], known)))
    return np.asarray(found)
