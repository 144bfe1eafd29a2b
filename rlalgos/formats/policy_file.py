"""A policy as a table: `state, action`, and optionally `probability`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, explained_by, listed, located, unknown
from rlalgos.formats.cells import inert
from rlalgos.formats.grid import read_sheet
from rlalgos.formats.header import Columns, Header
from rlalgos.planning.reachability import reaches
from rlalgos.problems import rounding
from rlalgos.problems.maze import ACTIONS
from rlalgos.problems.mdp import Mdp

COLUMNS = Columns(
    {
        **dict.fromkeys(["state", "states", "idstate"], "state"),
        **dict.fromkeys(["action", "actions", "idaction"], "action"),
        **dict.fromkeys(["probability", "prob"], "probability"),
    },
    required=["state", "action"],
)
_MOVES = {short: move for move, arrow in zip(ACTIONS, "^>v<", strict=True) for short in (move[0], arrow)}


@dataclass(frozen=True)
class PolicyFile:
    pi: Array  # (pair,): probabilities
    notes: tuple[str, ...]  # how it was read


def read_policy(path: Path, mdp: Mdp) -> PolicyFile:
    from rlalgos.formats.table import Table  # Arrow is imported for tables alone

    with located(path):
        sheet = read_sheet(path, lambda sheet: Header.find(sheet, COLUMNS))
        if not (header := Header.find(sheet, COLUMNS)):
            raise InputError("no header with the columns state and action")
        header.check(COLUMNS)
        table, states, actions = Table(header), dict[str, int](), dict[str, int]()
        state, action = table.names("state", states), table.names("action", actions, optional=True)
        chance, decimals = table.probabilities() if "probability" in table else (np.ones(len(table)), None)
        with explained_by(notes := (*sheet.notes, *table.notes)):
            policy = _policy(mdp, ([*states], state), ([*actions], action), chance, table.refuse, decimals)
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

    states, actions = (([str(row[column]) for row in rows], np.arange(len(rows))) for column in (0, 1))
    return _policy(mdp, states, actions, np.array([row[2] for row in rows], float), refuse)


def _policy(
    mdp: Mdp,
    states: tuple[Sequence[str], Array],
    actions: tuple[Sequence[str], Array],
    chance: Array,
    refuse: Callable[[Array, str], None],
    decimals: Array | None = None,
) -> PolicyFile:
    """`states` and `actions` are names, and which of them each row has. Unreached states may be missing."""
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
    pi = np.bincount(pair[used], chance[used], mdp.pairs).astype(float)
    total = mdp.per_state(np.add, pi)
    if (wrong := ~mdp.terminal[state] & ~_add_up(state, chance, decimals)).any():
        at = state[wrong.argmax()]
        refuse(wrong, f"the rows of state {mdp.states[at]} add up to probability {total[at]:.13g}, not 1")
    sums = np.where(total > 0, total, 1)
    worst = int(abs(sums - 1).argmax())
    notes = (
        (rounding.rescaling_note(sums, f"state {mdp.states[worst]}"),) if abs(sums[worst] - 1) > rounding.NOISE else ()
    )
    only_choice = mdp.uniform_policy == 1
    pi = np.divide(pi, total[mdp.pair_state], where=pi > 0, out=only_choice.astype(float))
    reached = reaches(mdp.chain(pi).T, mdp.start > 0)
    if (missing := reached & ~mdp.terminal & (mdp.per_state(np.add, pi) == 0)).any():
        raise InputError(f"the policy reaches {listed(mdp.names(missing))}, but has no action there")
    return PolicyFile(pi, notes)


def _add_up(state: Array, chance: Array, decimals: Array | None) -> Array:
    """For each row, whether the rows of its state add up to 1, but for rounding."""
    order = np.argsort(state, kind="stable")
    states, first = np.unique(state[order], return_index=True)
    explained = rounding.explained(chance[order], first, None if decimals is None else decimals[order])
    return np.asarray(explained[np.searchsorted(states, state)])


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
