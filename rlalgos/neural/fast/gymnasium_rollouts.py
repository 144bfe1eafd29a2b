"""Rollouts on Gymnasium's own environments, in the same records as the compiled ones."""

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.compiled.lanes import WIDTH
from rlalgos.compiled.random import draw_seed
from rlalgos.neural.fast.acting import Actor, choose_for, scratch
from rlalgos.neural.fast.records import ACTION, LAST, LIVE, RECORD_ROWS, REWARD, TERMINATED, Limits, Rollout
from rlalgos.problems.control import Control
from rlalgos.problems.environments import Environments


def start(problem: Control, seeds: int, environments: int) -> PerSeed:
    return {
        "environments": np.full(seeds, None),  # made on first use, and again after a resume
        "observations": np.zeros((seeds, environments, problem.features), np.float32),
    }


def play(problem: Control, actor: Actor, limits: Limits, state: PerSeed) -> Rollout:
    environments, observations, rngs = state["environments"], state["observations"], state["rng"]
    seeds, packs = len(environments), -(-limits.environments // WIDTH)
    records = np.zeros((seeds, limits.steps + 1, RECORD_ROWS + problem.features, packs * WIDTH), np.float32)
    lengths, actions, units = np.zeros(seeds, np.int64), np.empty((1, limits.environments), np.int64), scratch(actor)

    def reset(seed: int) -> None:
        environments[seed] = environments[seed] or Environments(problem, limits.environments, limits.time_limit)
        observations[seed] = environments[seed].reset(draw_seed(rngs[seed]))

    for seed in range(seeds):
        if not limits.restart:
            reset(seed)
        for time, record in enumerate(records[seed, ..., : limits.environments]):
            record[RECORD_ROWS:] = observations[seed].T
            if time == limits.steps or not (limits.restart or any(environments[seed].running)):
                lengths[seed] = time
                break
            if environments[seed] is None:
                reset(seed)
                continue
            choose_for(actor, units, seed, rngs, observations[seed : seed + 1], actions)
            record[ACTION], record[LIVE] = actions[0], environments[seed].running
            step = environments[seed].step(actions[0], limits.restart)
            observations[seed], record[REWARD], record[TERMINATED], record[LAST] = step
        inputs = records[seed, : lengths[seed] + 1, RECORD_ROWS:]
        inputs[:] = inputs * actor.scale[:, None] + actor.shift[:, None]

    packed = records.reshape(*records.shape[:3], packs, WIDTH).transpose(0, 3, 1, 2, 4)
    return Rollout(np.ascontiguousarray(packed), lengths[:, None].repeat(packs, axis=1))
