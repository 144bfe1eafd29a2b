"""Large inputs: many seeds, big files, a long sweep and a full store."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow
from pyarrow import csv

from benchmarks.models import random_mdp
from benchmarks.processes import RLALGOS, cost, stage_times
from benchmarks.report import figure, heading, row


def main():
    heading("Large inputs", "Work", "Seconds", "GB")
    with TemporaryDirectory() as folder:

        def measure(title, *arguments):
            spent = cost(folder, RLALGOS, *arguments)
            row(title, figure(spent.seconds), f"{spent.gigabytes:.2f}")
            return spent

        cost(folder, RLALGOS, "run", "cartpole-pg")
        for side in 316, 1000:
            _write_maze(Path(folder, "maze.txt"), side)
            measure(f"`solve`, a {side:,}×{side:,} maze", "solve", "maze.txt")
        for rows in 500_000, 5_000_000:
            _write_mdp(Path(folder, "mdp.csv"), rows)
            measure(f"`solve`, a CSV of {rows:,} rows", "solve", "mdp.csv", "--set", "discount=0.99")
        for seeds in 100, 1000:
            measure(f"`run cartpole-pg`, {seeds:,} seeds", "run", "cartpole-pg", "--seeds", seeds)

        grid = "learning_rate=" + ",".join(f"{rate:.4f}" for rate in np.geomspace(0.003, 0.1, 50))
        sweep = measure(
            "`sweep cartpole-pg`, 50 points × 20 seeds", "sweep", "cartpole-pg", "--seeds", 20, "--grid", grid, "--json"
        )
        points = json.loads(sweep.output)
        rest = sweep.seconds - sum(point["metrics"]["train_seconds"] for point in points)
        for start, end in (stage_times(folder, point["flow_run_id"]) for point in points):
            rest -= end["evaluate"] - start["evaluate"]
        row("For each point, all but training and evaluation", figure(rest / len(points)), "")

        cost(folder, RLALGOS, "run", "maze-pg", "--seeds", 8000)
        measure("`runs`, among 10,000 runs of experiments and seeds", "runs")
        measure("`compare`, likewise", "compare", points[0]["run_id"][:8], points[1]["run_id"][:8])


def _write_maze(path, side):
    tiles = np.where(np.random.default_rng(0).random((side, side)) < 0.15, "#", ".")
    tiles[:3, :3] = tiles[-3:, -3:] = "."
    tiles[0, 0], tiles[-1, -1] = "S", "G"
    path.write_text("\n".join(map("".join, tiles)))


def _write_mdp(path, rows):
    transitions, rewards = random_mdp(rows // 80)
    entries = transitions.tocoo()
    columns = *np.divmod(entries.row, 8), entries.col, entries.data, rewards[entries.row]
    csv.write_csv(pyarrow.table(list(columns), ["state", "action", "next_state", "probability", "reward"]), path)
