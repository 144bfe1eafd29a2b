"""Copies of a Gymnasium environment, stepped one after another."""

import math
import time
import weakref
from contextlib import closing
from typing import Any, NamedTuple

import gymnasium
import numpy as np

from rlalgos.arrays import Array
from rlalgos.problems.checked_environment import CheckedEnvironment
from rlalgos.problems.control import Control, make
from rlalgos.workers.watchdog import feed, rest


class Step(NamedTuple):
    """With an entry for each environment."""

    seen: Array  # the flat observation, and then the mask
    reward: list[float]
    terminated: list[bool]
    last: list[bool]  # terminated or truncated


class Environments:
    """As Gymnasium's vector API, in the numbers that a network deals in. Finished episodes can be left alone."""

    def __init__(self, problem: Control, count: int, time_limit: int) -> None:
        self._actions, self.copies = problem.action_space, list[gymnasium.Env[Any, Any]]()
        self.close = weakref.finalize(self, _close, self.copies)
        for _ in range(count):
            feed()
            self.copies.append(make(problem.source, {**problem.options, "max_episode_steps": time_limit}))
        rest()
        self._seen = np.zeros((count, problem.features + problem.mask_size), np.float32)
        self._checked = [
            CheckedEnvironment(problem, env, seen) for env, seen in zip(self.copies, self._seen, strict=True)
        ]
        self.running = [False] * count

    @property
    def has_masks(self) -> bool:
        return any(each.has_masks for each in self._checked)

    def reset(self, seed: int, count: int | None = None) -> Array:
        """Begin an episode in all of them, or in the first `count`."""
        for index in range(count or len(self.copies)):
            feed()
            self._checked[index].reset(seed + index)
            self.running[index] = True
        return self._all_seen()

    def step(self, actions: Array, restart: bool) -> Step:
        """With `restart`, an environment whose episode is over takes this step to begin the next."""
        count, running = len(self.copies), self.running
        rewards, ends, lasts = [0.0] * count, [False] * count, [False] * count
        for index, action in enumerate(self._actions.in_space(actions)):
            if running[index]:
                feed()
                rewards[index], ends[index], lasts[index] = self._checked[index].step(action)
                running[index] = not lasts[index]
            elif restart:
                feed()
                self._checked[index].reset()
                running[index] = True
        return Step(self._all_seen(), rewards, ends, lasts)

    def render(self) -> Any:
        """The first one's picture."""
        feed()
        picture: Any = self.copies[0].render()
        rest()
        return picture

    def _all_seen(self) -> Array:
        rest()
        if not np.isfinite(self._seen).all():
            for each in self._checked:
                each.check_finite()
        return self._seen


def _close(copies: list[gymnasium.Env[Any, Any]]) -> None:
    for env in copies:
        feed()
        env.close()
    rest()


def history(problem: Control, steps: int, seconds: float = 0.2) -> list[bytes]:
    """What a fixed seed and fixed random actions lead to, step by step. A slow environment takes fewer."""
    with closing(Environments(problem, 1, problem.time_limit)) as envs:
        seen, rng, deadline = envs.reset(0), np.random.default_rng(0), time.monotonic() + seconds
        record = [seen.tobytes()]
        for _ in range(steps - 1):
            step = envs.step(_random_action(problem, seen[0, problem.features :], rng), restart=True)
            record.append(b"".join(np.array(part).tobytes() for part in step))
            if time.monotonic() > deadline:
                break
    return record


def gives_masks(problem: Control) -> bool:
    with closing(Environments(problem, 1, problem.time_limit)) as envs:
        envs.step(_random_action(problem, envs.reset(0)[0, problem.features :], np.random.default_rng(0)), restart=True)
        return envs.has_masks


def _random_action(problem: Control, mask: Array, rng: np.random.Generator) -> Array:
    if problem.action_space.continuous:
        return rng.uniform(-1, 1, (1, problem.actions))
    scores = rng.random(problem.actions) + (mask if problem.masked else 0)
    return np.array([[part.argmax() for part in np.split(scores, np.cumsum(problem.action_space.choices))[:-1]]])


def ignores_seed(problem: Control) -> bool:
    return history(problem, 400, math.inf) != history(problem, 400, math.inf)
