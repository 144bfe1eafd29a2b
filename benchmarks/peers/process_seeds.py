"""A function of one seed, run for many with a process on each core."""

import os
from concurrent.futures import ProcessPoolExecutor
from statistics import mean


def on_all_cores(train, seeds, steps):
    """`train` returns its seconds and its score."""
    workers = min(seeds, os.cpu_count())
    with ProcessPoolExecutor(workers) as pool:
        seconds, scores = zip(*pool.map(train, range(seeds)), strict=True)
    return {"seconds": sum(seconds) / workers, "work": seeds * steps, "score": mean(map(float, scores))}
