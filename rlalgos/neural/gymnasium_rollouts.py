"""Rollouts on Gymnasium's own environments, through its vector API."""

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.compiled.lanes import WIDTH
from rlalgos.compiled.random import draw_seed
from rlalgos.neural.acting import Policy, act
from rlalgos.neural.records import ACTION, LAST, LIVE, RECORD_ROWS, REWARD, TERMINATED, Course, Rollout
from rlalgos.problems.control import Control


def start(problem: Control, seeds: int, environments: int) -> PerSeed:
    return {
        "environments": np.full(seeds, None),  # made on first use, and again after a resume
        "observations": np.zeros((seeds, environments, problem.features), np.float32),
        "running": np.zeros((seeds, environments), bool),
    }


def play(problem: Control, policy: Policy, course: Course, state: PerSeed) -> Rollout:
    environments, observations, running = state["environments"], state["observations"], state["running"]
    seeds, packs = len(environments), -(-course.environments // WIDTH)
    records = np.zeros((seeds, course.steps + 1, RECORD_ROWS + problem.features, packs * WIDTH), np.float32)
    lengths = np.zeros(seeds, np.int64)

    def reset(seed: int) -> None:
        if environments[seed] is None:
            environments[seed] = problem.environments(course.environments, course.time_limit)
        observations[seed], running[seed] = (environments[seed].reset(seed=draw_seed(state["rng"][seed]))[0], True)

    for seed in range(seeds):
        if not course.restart:
            reset(seed)
        alone = policy._replace(weights=policy.weights[seed : seed + 1])
        for time, record in enumerate(records[seed, ..., : course.environments]):
            record[RECORD_ROWS:] = (observations[seed] * policy.layout.scale + policy.layout.shift).T
            if time == course.steps or not (course.restart or running[seed].any()):
                lengths[seed] = time
                break
            if environments[seed] is None:
                reset(seed)
                continue
            actions = act(alone, state["rng"][seed : seed + 1], observations[seed : seed + 1])[0]
            observations[seed], reward, terminated, truncated, _ = environments[seed].step(
                actions + problem.first_action
            )
            live, last = running[seed], terminated | truncated
            record[ACTION], record[LIVE] = actions, live
            record[REWARD], record[TERMINATED], record[LAST] = reward * live, terminated & live, last & live
            running[seed] = ~last & (live | course.restart)

    packed = records.reshape(*records.shape[:3], packs, WIDTH).transpose(0, 3, 1, 2, 4)
    return Rollout(np.ascontiguousarray(packed), lengths[:, None].repeat(packs, axis=1))
