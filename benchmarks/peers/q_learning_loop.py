"""Tabular Q-learning as a plain NumPy and Gymnasium loop, for one seed."""

import time

import gymnasium
import numpy as np

from benchmarks.job import serve


def job(problem, steps):
    env, rng = gymnasium.make(problem, max_episode_steps=1000), np.random.default_rng(0)
    q, (state, _) = np.zeros((env.observation_space.n, 4)), env.reset(seed=0)
    began = time.perf_counter()
    for _ in range(steps):
        action = int(rng.integers(4) if rng.random() < 0.3 or not q[state].any() else q[state].argmax())
        after, reward, terminated, truncated, _ = env.step(action)
        q[state, action] += 0.1 * (reward + 0.99 * q[after].max() * (not terminated) - q[state, action])
        state = env.reset()[0] if terminated or truncated else after
    return {"seconds": time.perf_counter() - began, "work": steps, "score": q[0].max()}


if __name__ == "__main__":
    serve(job)
