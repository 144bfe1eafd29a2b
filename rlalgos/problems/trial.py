"""A trial of whether an environment does what its transition table says. It can refute a table, not prove one."""

import copy
import math
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from scipy import special

from rlalgos.errors import InputError

Table = dict[tuple[int, int, int, float, bool], float]
"""The probability of each (state, action, next state, reward, ending)."""
Outcome = tuple[int, float, bool]
T = TypeVar("T")

RESETS, STEPS, LONGEST_WALK = 1000, 20_000, 1000
IMPLAUSIBLE = 1e-12
"""A count with less chance than this refutes its probability."""
_NOT_EXACT = "so no answer from it would be exact. reinforce, ppo and dqn learn from the environment itself"


def observed_starts(env: Any) -> Counter[int]:
    env = _seeded_copy(env)
    return Counter(int(env.reset()[0]) for _ in range(RESETS))


def check_starts(seen: Counter[int], chances: Mapping[int, float]) -> None:
    if (state := _refuted(seen, chances)) is not None:
        found = f"reset began in state {state} in {seen[state]} of {seen.total()} tries"
        raise InputError(f"{found}, where initial_state_distrib has {chances.get(state, 0):g}, {_NOT_EXACT}")


def check_steps(env: Any, table: Table) -> None:
    """Walk at random, and compare what happens with the table."""
    listed = defaultdict[int, dict[int, dict[Outcome, float]]](dict)
    for (state, action, next_state, reward, ends), probability in table.items():
        listed[state].setdefault(action, {})[next_state, reward, ends] = probability
    for (state, action), counts in _walk(_seeded_copy(env), dict(listed)).items():
        if outcome := _refuted(counts, chances := listed[state][action]):
            found = f"in state {state}, action {action} gave (next state, reward, terminated) = {outcome}"
            share = f"in {counts[outcome]} of {counts.total()} steps, where P has {chances.get(outcome, 0):g}"
            raise InputError(f"{found} {share}, {_NOT_EXACT}")


def _walk(env: Any, listed: Mapping[int, dict[int, dict[Outcome, float]]]) -> dict[tuple[int, int], Counter[Outcome]]:
    """How often each outcome came after each state and action. A reward in single precision is the table's too."""
    seen, choose = defaultdict[tuple[int, int], Counter[Outcome]](Counter), random.Random(0).choice
    state, over = 0, True
    for step in range(STEPS):
        if over or step % LONGEST_WALK == 0:
            state = int(env.reset()[0])
        if over := state not in listed:
            continue
        action = choose([*listed[state]])
        observation, reward, ends, cut, _ = env.step(action)
        nearest = min((each for _, each, _ in listed[state][action]), key=lambda each: abs(each - reward))
        reward = nearest if math.isclose(nearest, reward, rel_tol=1e-6) else float(reward)
        seen[state, action][int(observation), reward, bool(ends)] += 1
        state, over = int(observation), ends or cut
    return seen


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
