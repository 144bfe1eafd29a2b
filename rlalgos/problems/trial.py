"""A trial of whether an environment does what its transition table says. It can refute a table, not prove one."""

import copy
import math
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from scipy import special

from rlalgos.errors import InputError, exits_as_errors

Table = dict[tuple[int, int, int, float, bool], float]
"""The probability of each (state, action, next state, reward, ending)."""
Outcome = tuple[int, float, bool]
Listed = dict[int, dict[int, dict[Outcome, float]]]  # the same, by state and action
T = TypeVar("T")

RESETS, STEPS, LONGEST_WALK = 1000, 20_000, 1000
IMPLAUSIBLE = 1e-12
"""A count with less chance than this refutes its probability."""
_NOT_EXACT = "so no answer from it would be exact. reinforce, ppo and dqn learn from the environment itself"


def only_start(env: Any) -> int | None:
    """The state in which it always begins, if there is one."""
    try:
        [state] = _starts(env)
    except Exception:  # several starts, or a reset of the user's that does not work
        return None
    return state


def tried(env: Any, table: Table, start: Mapping[int, float]) -> list[str]:
    """Refuse an environment that contradicts its table. The notes say what else the model leaves out."""
    listed: Listed = {}
    for (state, action, next_state, reward, ends), probability in table.items():
        listed.setdefault(state, {}).setdefault(action, {})[next_state, reward, ends] = probability
    try:
        starts, (steps, was_cut) = _starts(env), _walk(_seeded_copy(env), listed)
    except Exception as error:  # one that is just for planning may have no working step
        return [f"The table P was not checked against reset and step, which fail with {error!r}."]
    if (first := _refuted(starts, start)) is not None:
        found = f"reset began in state {first} in {starts[first]} of {starts.total()} tries"
        raise InputError(f"{found}, where initial_state_distrib has {start.get(first, 0):g}, {_NOT_EXACT}")
    for (state, action), counts in steps.items():
        if outcome := _refuted(counts, chances := listed[state][action]):
            found = f"in state {state}, action {action} gave (next state, reward, terminated) = {outcome}"
            share = f"in {counts[outcome]} of {counts.total()} steps, where P has {chances.get(outcome, 0):g}"
            raise InputError(f"{found} {share}, {_NOT_EXACT}")
    notes = ["The environment cuts its episodes short, and that limit is not part of the model."] if was_cut else []
    if any(len(choices) < getattr(getattr(env, "action_space", None), "n", 0) for choices in listed.values()):
        notes.append("An action that P does not list for a state is not allowed there.")
    return notes


@exits_as_errors()
def _starts(env: Any) -> Counter[int]:
    env = _seeded_copy(env)
    return Counter(int(env.reset()[0]) for _ in range(RESETS))


@exits_as_errors()
def _walk(env: Any, listed: Listed) -> tuple[dict[tuple[int, int], Counter[Outcome]], bool]:
    """How often each outcome came after each state and action of a random walk, and whether an episode was cut."""
    seen, choose = defaultdict[tuple[int, int], Counter[Outcome]](Counter), random.Random(0).choice
    state, over, was_cut = 0, True, False
    for step in range(STEPS):
        if over or step % LONGEST_WALK == 0:
            state = int(env.reset()[0])
        if over := state not in listed:
            continue
        action = choose([*listed[state]])
        observation, reward, ends, cut, _ = env.step(action)
        nearest = min((each for _, each, _ in listed[state][action]), key=lambda each: abs(each - reward))
        reward = nearest if math.isclose(nearest, reward, rel_tol=1e-6) else float(reward)  # single precision passes
        seen[state, action][int(observation), reward, bool(ends)] += 1
        state, over, was_cut = int(observation), ends or cut, was_cut or bool(cut)
    return seen, was_cut


def _refuted(counts: Counter[T], chances: Mapping[T, float]) -> T | None:
    """An outcome that came too often or too seldom for its chance."""
    for outcome in {**counts, **chances}:
        count, total, chance = counts[outcome], counts.total(), min(chances.get(outcome, 0), 1)
        if min(special.bdtr(count, total, chance), special.bdtrc(count - 1, total, chance)) < IMPLAUSIBLE:
            return outcome
    return None


def _seeded_copy(env: Any) -> Any:
    """The caller's environment keeps its generator and its place."""
    env = copy.copy(env)
    env.render_mode = None
    env.reset(seed=0)
    return env
