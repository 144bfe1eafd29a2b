"""Stable-Baselines3's PPO with the RL Zoo's settings for CartPole. Seeds share the cores, a process on each."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

from benchmarks.job import serve

ZOO = {"n_steps": 32, "batch_size": 256, "gae_lambda": 0.8, "gamma": 0.98, "n_epochs": 20}


class Scoring(BaseCallback):
    """Plays 100 greedy episodes off the clock, and stops the training at a score of 475."""

    def __init__(self, period):
        super().__init__()
        self.period, self.seconds, self.score = period, 0.0, 0.0

    def _on_step(self):
        if self.num_timesteps % self.period == 0:
            began = time.perf_counter()
            self.score = evaluate_policy(self.model, make_vec_env("CartPole-v1", 100, seed=10_000), 100)[0]
            self.seconds += time.perf_counter() - began
        return self.score < 475


def train(steps, seed):
    torch.set_num_threads(1)
    falling = {"learning_rate": lambda left: left * 1e-3, "clip_range": 0.2 if steps else lambda left: left * 0.2}
    model = PPO("MlpPolicy", make_vec_env("CartPole-v1", 8, seed=seed), seed=seed, **ZOO, **falling)
    scoring, began = Scoring(steps or 2048), time.perf_counter()
    model.learn(steps or 100_000, callback=scoring)
    return time.perf_counter() - began - scoring.seconds, scoring.score


def job(seeds, steps=None):
    """Without `steps`, until it scores 475."""
    workers = min(len(seeds), os.cpu_count())
    with ProcessPoolExecutor(workers) as pool:
        seconds, scores = np.array(list(pool.map(partial(train, steps), seeds))).T
    return {"seconds": seconds.sum() / workers, "work": len(seeds), "score": scores.mean()}


if __name__ == "__main__":
    serve(job)
