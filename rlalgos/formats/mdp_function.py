"""An MDP as a function from a state to its actions and their outcomes, explored from the start."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from rlalgos.errors import InputError
from rlalgos.formats.cells import name_of
from rlalgos.formats.model import MdpFile, distinct
from rlalgos.problems.mdp import MOST_OUTCOMES, Outcomes

MOST_STATES = 1_000_000
Actions = Callable[[Any], Mapping[Any, Iterable[Sequence[Any]]]]


def explored(start: Hashable, actions_of: Actions, costs: bool, most_states: int) -> MdpFile:
    """Breadth first. A state that only ends the episode, or only has probability 0, is not asked for its actions."""
    states, actions, queue, queued = {_hashable(start): 0}, dict[Hashable, int](), [start], {start}
    indices, numbers = array("i"), array("d")  # by outcome: state, action, next state, ends; probability, reward
    for state in queue:
        for action, outcomes in _choices(actions_of, state).items():
            pair, first = (states[state], actions.setdefault(action, len(actions))), len(numbers)
            for outcome in outcomes:
                try:
                    chance, following, reward, ends = outcome if len(outcome) == 4 else (*outcome, False)
                    numbers.extend((chance, reward))
                    indices.extend((*pair, states.setdefault(following, len(states)) if chance else 0, bool(ends)))
                except (TypeError, ValueError):
                    raise InputError(
                        f"state {_name(state)}, action {_name(action)}: {outcome!r:.80} is no outcome. It should be "
                        "(probability, next state, reward), with a next state that can be a dictionary's key"
                    ) from None
                if chance and not ends and following not in queued:
                    queued.add(following)
                    queue.append(following)
                if len(states) > most_states or len(numbers) > 2 * MOST_OUTCOMES:
                    raise InputError(
                        f"there are over {most_states:,} states or {MOST_OUTCOMES:,} outcomes. The last state found is "
                        f"{_name(following):.80}. Does it grow without end? If not, raise most_states"
                    )
            if len(numbers) == first:
                raise InputError(f"state {_name(state)}, action {_name(action)}: there are no outcomes")
    whole, (chances, rewards) = np.reshape(indices, (-1, 4)).T, np.reshape(numbers, (-1, 2)).T
    rows = Outcomes(whole[0], whole[1], whole[2], chances, 0 - rewards if costs else rewards, whole[3] > 0)
    names = distinct("states", tuple(map(_name, states))), distinct("actions", tuple(map(_name, actions)))
    return MdpFile(rows, *names, costs=costs)


def _hashable(start: Hashable) -> Hashable:
    try:
        hash(start)
    except TypeError:
        raise InputError(f"the start cannot be {start!r:.80}: a state has to be fit for a dictionary's key") from None
    return start


def _choices(actions_of: Actions, state: Hashable) -> Mapping[Any, Iterable[Sequence[Any]]]:
    choices = actions_of(state)
    if not (isinstance(choices, Mapping) and all(isinstance(each, Iterable) for each in choices.values())):
        raise InputError(
            f"state {_name(state)}: the function returned {choices!r:.80}. It should return a dictionary from each "
            "action to a list of its outcomes, and {} where the episode ends"
        )
    return choices


def _name(item: object) -> str:
    """As `str` has it, but for the quotes and the NumPy types inside a tuple."""
    return f"({', '.join(map(_name, item))})" if type(item) is tuple else name_of(str(item))
