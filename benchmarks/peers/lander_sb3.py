"""Stable-Baselines3's PPO on LunarLander, for a set number of steps. Seeds share the cores, a process on each."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

from benchmarks.job import serve

PROBLEM = "LunarLander-v3"
SETTINGS = {"n_steps": 128, "batch_size": 256, "n_epochs": 4, "gae_lambda": 0.98, "gamma": 0.999, "ent_coef": 0.01}


def train(steps, seed):
    torch.set_num_threads(1)
    environments = make_vec_env(PROBLEM, 16, seed=seed)
    model = PPO("MlpPolicy", environments, seed=seed, learning_rate=lambda left: left * 1e-3, **SETTINGS)
    began = time.perf_counter()
    model.learn(steps)
    seconds = time.perf_counter() - began
    return seconds, evaluate_policy(model, make_vec_env(PROBLEM, 10, seed=10_000), 10)[0]


def job(seeds, steps):
    workers = min(seeds, os.cpu_count())
    with ProcessPoolExecutor(workers) as pool:
        seconds, scores = np.array(list(pool.map(partial(train, steps), range(seeds)))).T
    return {"seconds": seconds.sum() / workers, "work": seeds * steps, "score": scores.mean()}


if __name__ == "__main__":
    serve(job)
