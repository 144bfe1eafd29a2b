"""Rollouts on Gymnasium's own environments, in the same records as the compiled ones."""

from collections.abc import Callable

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.lanes import WIDTH
from rlalgos.compiled.random import draw_seed
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN, TERMINATED, Limits, Rollout, record_rows
from rlalgos.problems.control import Control
from rlalgos.problems.environments import Environments


def start(problem: Control, seeds: int, environments: int) -> PerSeed:
    return {
        "environments": np.full(seeds, None),  # made on first use, and again after a resume
        "seen": np.zeros((seeds, environments, problem.features + problem.mask_size), np.float32),
    }


def play(problem: Control, act: Callable[[Array, int], Array], limits: Limits, state: PerSeed) -> Rollout:
    environments, seen, rngs = state["environments"], state["seen"], state["rng"]
    seeds, packs, action = len(environments), -(-limits.environments // WIDTH), -problem.action_space.parts
    records = np.zeros((seeds, limits.steps + 1, record_rows(problem), packs * WIDTH), np.float32)
    lengths = np.zeros(seeds, np.int64)

    def reset(seed: int) -> None:
        environments[seed] = environments[seed] or Environments(problem, limits.environments, limits.time_limit)
        seen[seed] = environments[seed].reset(draw_seed(rngs[seed]))

    for seed in range(seeds):
        if not limits.restart:
            reset(seed)
        for time, record in enumerate(records[seed, ..., : limits.environments]):
            record[SEEN:action] = seen[seed].T
            if time == limits.steps or not (limits.restart or any(environments[seed].running)):
                lengths[seed] = time
                break
            if environments[seed] is None:
                reset(seed)
                continue
            [actions] = act(seen[seed : seed + 1], seed)
            record[action:], record[LIVE] = actions.T, environments[seed].running
            step = environments[seed].step(actions, limits.restart)
            seen[seed], record[REWARD], record[TERMINATED], record[LAST] = step

    packed = records.reshape(*records.shape[:3], packs, WIDTH).transpose(0, 3, 1, 2, 4)
    return Rollout(np.ascontiguousarray(packed), lengths[:, None].repeat(packs, axis=1))
