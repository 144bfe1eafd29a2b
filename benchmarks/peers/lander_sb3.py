"""Stable-Baselines3's PPO on LunarLander, for a set number of steps. Seeds share the cores, a process on each."""

import time
from functools import partial

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

from benchmarks.job import serve
from benchmarks.peers.process_seeds import on_all_cores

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
    return on_all_cores(partial(train, steps), seeds, steps)


if __name__ == "__main__":
    serve(job)
