"""QuantEcon's modified policy iteration, with the best of several numbers of evaluation sweeps."""

import time

import numpy as np
from quantecon.markov import DiscreteDP

from benchmarks.job import serve
from benchmarks.models import MODELS, error_bound


def job(model, size, discount, sweeps=(5, 10, 20, 40)):
    transitions, rewards = MODELS[model](*size)
    pairs = np.divmod(np.arange(len(rewards)), len(rewards) // transitions.shape[1])
    problem = DiscreteDP(rewards, transitions, discount, *pairs)
    problem.solve("mpi", max_iter=2)

    def solved(k):
        began = time.perf_counter()
        values = problem.solve("mpi", epsilon=1e-6, max_iter=10**5, k=k).v
        return time.perf_counter() - began, values

    seconds, values = min(map(solved, sweeps), key=lambda result: result[0])
    return {
        "seconds": seconds,
        "work": 1,
        "score": values.mean(),
        "error": error_bound(transitions, rewards, discount, values),
    }


if __name__ == "__main__":
    serve(job)
