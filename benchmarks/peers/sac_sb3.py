"""Stable-Baselines3's SAC on Pendulum. Seeds share the cores, a process on each."""

import time
from functools import partial

import torch
from stable_baselines3 import SAC
from stable_baselines3.common.evaluation import evaluate_policy

from benchmarks.job import serve
from benchmarks.peers.process_seeds import on_all_cores


def train(steps, seed):
    torch.set_num_threads(1)
    sizes = {"batch_size": 128, "policy_kwargs": {"net_arch": [64, 64]}}
    model = SAC("MlpPolicy", "Pendulum-v1", learning_rate=1e-3, learning_starts=0, seed=seed, **sizes)
    began = time.perf_counter()
    model.learn(steps)
    return time.perf_counter() - began, evaluate_policy(model, model.get_env(), 5)[0]


def job(seeds, steps):
    return on_all_cores(partial(train, steps), seeds, steps)


if __name__ == "__main__":
    serve(job)
