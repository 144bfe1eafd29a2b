"""Experience for a batch of seeds, from compiled dynamics where there are some, or else from Gymnasium."""

from collections.abc import Sequence

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.kernel import kernel
from rlalgos.compiled.lanes import WIDTH, load, store
from rlalgos.compiled.random import generators
from rlalgos.errors import InputError
from rlalgos.neural import compiled_rollouts, gymnasium_rollouts
from rlalgos.neural.acting import Policy
from rlalgos.neural.compiled_rollouts import LENGTH, USED, Worlds
from rlalgos.neural.records import LAST, LIVE, RECORD_ROWS, REWARD, Course, Rollout
from rlalgos.problems.control import Control

MOST_NUMBERS = 2**28
"""The float32 values that one seed's rollout, or its replay memory, may hold: 1 GB."""

_EARNED, _EPISODES, _RETURNS, _STEPS = range(4)


def check_size(problem: Control, environments: int, steps: int) -> None:
    if max(environments, WIDTH) * steps * (RECORD_ROWS + problem.features) > MOST_NUMBERS:
        raise InputError(f"{environments:,} environments × {steps:,} steps would take over 1 GB for each seed")


def start(problem: Control, seeds: Sequence[int], environments: int) -> PerSeed:
    """The part of a training state that `play` and `tally` need."""
    packs = -(-environments // WIDTH)
    state = {
        "rng": generators(seeds),
        "steps": np.zeros(len(seeds), np.int64),
        "totals": np.zeros((len(seeds), packs, 4, WIDTH), np.float32),
    }
    if not problem.dynamics:
        return state | gymnasium_rollouts.start(problem, len(seeds), environments)
    lanes = np.zeros((len(seeds), packs, LENGTH + 1, WIDTH), np.float32)
    lanes[:, :, USED] = (np.arange(packs * WIDTH) < environments).reshape(packs, WIDTH)
    return state | {"lanes": lanes}


def play(problem: Control, policy: Policy, course: Course, state: PerSeed) -> Rollout:
    if problem.dynamics:
        packs = state["lanes"].shape[:2]
        records = np.empty((*packs, course.steps + 1, RECORD_ROWS + problem.features, WIDTH), np.float32)
        records[:, :, -1] = 0
        rollout = Rollout(records, np.empty(packs, np.int64))
        compiled_rollouts.PLAY[problem.dynamics](policy, course, Worlds(state["rng"], state["lanes"]), rollout)
    else:
        rollout = gymnasium_rollouts.play(problem, policy, course, state)
    _add_up(rollout, state["totals"])
    return rollout


def tally(state: PerSeed) -> PerSeed:
    """Count the steps since the last tally, and report the mean return of the episodes that finished."""
    totals = state["totals"][:, :, _EPISODES:]
    episodes, returns, steps = totals.astype(float).sum(axis=3).cumsum(axis=1)[:, -1].T
    totals[:] = 0
    state["steps"] += steps.astype(np.int64)
    return {"episode_return": returns / np.where(episodes > 0, episodes, np.nan)}


@kernel
def _add_up(rollout: Rollout, all_totals: Array) -> None:
    for seed in range(all_totals.shape[0]):
        for pack in range(all_totals.shape[1]):
            totals = all_totals[seed, pack]
            for time in range(rollout.lengths[seed, pack]):
                record = rollout.records[seed, pack, time]
                live, last = load(record, LIVE), load(record, LAST)
                earned = load(totals, _EARNED) * live + load(record, REWARD)
                store(totals, _EARNED, earned * (1 - last))
                store(totals, _EPISODES, load(totals, _EPISODES) + last)
                store(totals, _RETURNS, load(totals, _RETURNS) + earned * last)
                store(totals, _STEPS, load(totals, _STEPS) + live)
