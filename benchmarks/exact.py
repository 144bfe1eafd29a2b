"""Exact answers: beside Storm at discount 1, and how the time grows with the size."""

import json
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

import rlalgos
from benchmarks.models import random_mdp, slippery_grid
from benchmarks.ours import mdp_of
from benchmarks.processes import RLALGOS, cost
from benchmarks.report import figure, heading, row, spread
from benchmarks.side_by_side import PEERS_PYTHON, result_of

ROUNDS = 5


def main():
    with TemporaryDirectory() as folder:
        heading("Beside Storm", "Model", "States", "Ours, ms", "Storm, ms", "Ratio")
        for model in 93, 933, 9333, "csma", "coin", "wlan", "firewire":
            _beside_storm(model, Path(folder, "model.npz"))
        heading("Growth", "Model", "10,000 states", "100,000 states", "Largest bound")
        for title, build in GROWING.items():
            solved = [[rlalgos.solve(build(states)) for _ in range(3)] for states in (10_000, 100_000)]
            assert all(solution.converged for each in solved for solution in each), title
            seconds = (figure(median(solution.seconds for solution in each)) for each in solved)
            row(title, *seconds, f"{max(each[0].error_bound for each in solved):.0e}")
        heading("A long horizon", "Work", "Seconds", "GB")
        options = "--set", "problem.size=100", "--set", "problem.slip=0.2", "--set", "problem.horizon=1000"
        for command in ("solve", "--output", "policy.csv"), ("evaluate", "--policy", "policy.csv"):
            spent = cost(folder, RLALGOS, command[0], "maze", *options, *command[1:])
            row(f"`{command[0]}`, 1,000 steps on 10,000 states", figure(spent.seconds), f"{spent.gigabytes:.2f}")


def _beside_storm(model, path):
    work, ours, theirs = json.dumps({"model": model, "path": str(path)}), [], []
    for _ in range(ROUNDS):
        theirs.append(result_of(PEERS_PYTHON, "benchmarks.peers.solve_storm", work)["seconds"])
        ours.append((result := result_of(sys.executable, "benchmarks.ours", "solve_episodic", work))["seconds"])
        assert result["error"] < 2e-6, result  # Storm's own precision is 1e-6
    with np.load(path) as saved:
        states = len(saved["values"])
    title, times = model if isinstance(model, str) else f"{model:,} stages", (ours, theirs)
    ratios = [their / our for our, their in zip(*times, strict=True)]
    row(title, f"{states:,}", *(figure(1000 * median(each)) for each in times), spread(ratios, "×"))


def _peeling(states):
    def choices(state):
        on = {"on": [(0.5, state + 1, -1), (0.5, -1, -1, True)]} if state < states else {}
        return {"wait": [(1, state, -1)], **on} | ({} if state else {"leave": [(1, -1, 0, True)]})

    return rlalgos.from_function(0, choices)


def _lake(states):
    side = round(states**0.5)
    tiles = np.where(np.random.default_rng(0).random((side, side)) < 0.1, "H", "F")
    tiles[:2, :2] = tiles[-2:, -2:] = "F"
    tiles[0, 0], tiles[-1, -1] = "S", "G"
    with TemporaryDirectory() as folder:
        (path := Path(folder, "lake.txt")).write_text("\n".join(map("".join, tiles)))
        return rlalgos.load(path, 1, slip=2 / 3)


def _average(transitions, rewards):
    return rlalgos.load(mdp_of(transitions, rewards, 1), criterion="average")


GROWING = {
    "Dead ends that peel off one by one": _peeling,
    "A slippery maze, discount 1": lambda states: rlalgos.load("maze", 1, size=round(states**0.5), loops=0.1, slip=0.2),
    "A slippery lake, discount 1": _lake,
    "Random states, on average": lambda states: _average(*random_mdp(states, 4, 3)),
    "A slippery grid, on average": lambda states: _average(*slippery_grid(*[round(states**0.5)] * 2)),
}
