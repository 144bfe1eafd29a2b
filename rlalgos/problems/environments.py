"""Copies of a Gymnasium environment, stepped one after another."""

import math
import time
import weakref
from contextlib import closing
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces, wrappers

from rlalgos.arrays import Array
from rlalgos.problems.control import Control, make
from rlalgos.workers.watchdog import feed, rest


class Step(NamedTuple):
    """With an entry for each environment."""

    observation: Array
    reward: list[float]
    terminated: list[bool]
    last: list[bool]  # terminated or truncated


class Environments:
    """As Gymnasium's vector API, with flat observations and actions from 0. Finished episodes can be left alone."""

    def __init__(self, problem: Control, count: int, time_limit: int) -> None:
        self._first_action, self._copies = problem.first_action, list[gymnasium.Env[Any, Any]]()
        self.close = weakref.finalize(self, _close, self._copies)
        for _ in range(count):
            feed()
            env = make(problem.source, {**problem.options, "max_episode_steps": time_limit})
            is_flat = isinstance(env.observation_space, spaces.Box) and len(env.observation_space.shape) == 1
            self._copies.append(env if is_flat else wrappers.FlattenObservation(env))
        rest()
        self._observations = np.zeros((count, problem.features), np.float32)
        self.running = [False] * count

    def reset(self, seed: int) -> Array:
        for index, env in enumerate(self._copies):
            feed()
            self._observations[index], self.running[index] = env.reset(seed=seed + index)[0], True
        rest()
        return self._observations

    def step(self, actions: Array, restart: bool) -> Step:
        """With `restart`, an environment whose episode is over takes this step to begin the next."""
        count, running = len(self._copies), self.running
        rewards, ends, lasts = [0.0] * count, [False] * count, [False] * count
        for index, (env, action) in enumerate(zip(self._copies, actions + self._first_action, strict=True)):
            feed()
            if running[index]:
                self._observations[index], reward, terminated, truncated, _ = env.step(action)
                rewards[index], ends[index] = float(reward), bool(terminated)
                lasts[index], running[index] = bool(terminated or truncated), not (terminated or truncated)
            elif restart:
                self._observations[index], running[index] = env.reset()[0], True
        rest()
        return Step(self._observations, rewards, ends, lasts)


def _close(copies: list[gymnasium.Env[Any, Any]]) -> None:
    for env in copies:
        feed()
        env.close()
    rest()


def history(problem: Control, steps: int, seconds: float = 0.2) -> list[bytes]:
    """What a fixed seed and fixed random actions lead to, step by step. A slow environment takes fewer."""
    with closing(Environments(problem, 1, problem.time_limit)) as envs:
        seen, deadline = [envs.reset(0).tobytes()], time.monotonic() + seconds
        for actions in np.random.default_rng(0).integers(problem.actions, size=(steps - 1, 1)):
            seen.append(b"".join(np.array(part).tobytes() for part in envs.step(actions, restart=True)))
            if time.monotonic() > deadline:
                break
    return seen


def ignores_seed(problem: Control) -> bool:
    return history(problem, 400, math.inf) != history(problem, 400, math.inf)
