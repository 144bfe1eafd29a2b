"""The textbook REINFORCE as a plain PyTorch and Gymnasium loop, for one seed."""

import time

import gymnasium
import numpy as np
import torch

from benchmarks.job import serve


def job(iterations=250):
    torch.set_num_threads(1)
    torch.manual_seed(0)
    env, rng = gymnasium.make("CartPole-v1", max_episode_steps=200), np.random.default_rng(0)
    env.reset(seed=0)
    network = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.ELU(), torch.nn.Linear(4, 1), torch.nn.Flatten(0))
    optimiser = torch.optim.Adam(network.parameters(), lr=0.01)
    steps, began = [], time.perf_counter()
    for _ in range(iterations):
        observations, lefts, returns = [], [], []
        for _ in range(10):
            (observation, _), over = env.reset(), False
            while not over:
                with torch.no_grad():
                    left = rng.random() < network(torch.from_numpy(observation)).sigmoid().item()
                observations.append(observation)
                lefts.append(float(left))
                observation, _, terminated, truncated, _ = env.step(int(not left))
                over = terminated or truncated
            returns.extend((1 - 0.95 ** np.arange(len(lefts) - len(returns), 0, -1)) / 0.05)
        credit = torch.tensor((returns - np.mean(returns)) / np.std(returns), dtype=torch.float32)
        logits = network(torch.from_numpy(np.array(observations)))
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(logits, torch.tensor(lefts), credit).backward()
        optimiser.step()
        steps.append(len(lefts))
    return {"seconds": time.perf_counter() - began, "work": sum(steps), "score": np.mean(steps[-10:]) / 10}


if __name__ == "__main__":
    serve(job)
