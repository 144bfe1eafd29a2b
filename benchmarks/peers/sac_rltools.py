"""RLtools' SAC, in C++ with its own Pendulum compiled in. It needs g++ and OpenBLAS's headers."""

import os
import tempfile
import time
from functools import cache, partial
from pathlib import Path

import gymnasium

from benchmarks.job import serve
from benchmarks.peers.process_seeds import on_all_cores

HEADER = """#include <rl_tools/rl/environments/pendulum/operations_cpu.h>
namespace pendulums = rl_tools::rl::environments;
template <typename Real, typename Index>
using ENVIRONMENT_FACTORY = pendulums::Pendulum<pendulums::pendulum::Specification<Real, Index>>;
"""
SIZES = {"ACTOR_HIDDEN_DIM": 64, "CRITIC_HIDDEN_DIM": 64, "ACTOR_BATCH_SIZE": 128, "CRITIC_BATCH_SIZE": 128}


@cache
def compiled(steps):
    os.environ.pop("OPENBLAS_CORETYPE", None)  # so that it picks its best kernels
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from rltools import SAC

    (folder := Path(tempfile.gettempdir(), "rlalgos-rltools")).mkdir(exist_ok=True)
    if not (header := folder / "environment.h").exists():
        header.write_text(HEADER)
    pendulum = {"path": str(folder), "action_dim": 1, "observation_dim": 3}
    return SAC(pendulum, interface_name=f"pendulum_{steps}", enable_evaluation=False, STEP_LIMIT=steps, **SIZES)


def train(steps, seed):
    state, began = compiled(steps).State(seed), time.perf_counter()
    while not state.step():  # until its limit
        pass
    seconds, env, earned = time.perf_counter() - began, gymnasium.make("Pendulum-v1"), 0
    for episode in range(20):
        observation = env.reset(seed=episode)[0]
        for _ in range(200):
            observation, reward, *_ = env.step([2 * state.action(observation)[0]])
            earned += reward
    return seconds, earned / 20


def job(seeds, steps):
    compiled(steps)  # once, before the processes fork
    return on_all_cores(partial(train, steps), seeds, steps)


if __name__ == "__main__":
    serve(job)
