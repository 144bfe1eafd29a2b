"""How often a printed 95% interval holds the true mean."""

import numpy as np

import rlalgos
from benchmarks.report import heading, row
from rlalgos.intervals import summary
from tasks.reporting.report import with_margin

SIZES, POPULATION, DRAWS = (2, 3, 5, 10, 30), 1000, 10_000
LAKE = rlalgos.Experiment(problem="FrozenLake-v1", algorithm="q-learning")
RUNS = {
    "`cartpole-pg` after 10 iterations": ("cartpole-pg", {"iterations": 10}, "return_greedy"),
    "`cartpole-pg` after 30": ("cartpole-pg", {"iterations": 30}, "return_greedy"),
    "`cartpole-pg`": ("cartpole-pg", {}, "return_greedy"),
    "`cliff-sarsa`": ("cliff-sarsa", {}, "training_return"),
    "`mdp-td0` after 20,000 steps": ("mdp-td0", {"steps": 20_000}, "value_error"),
    "`q-learning`, FrozenLake-v1, 100,000 steps": (LAKE, {"steps": 100_000}, "value"),
}


def main():
    heading("Intervals", "Scores", *(f"{size} seeds" for size in SIZES))
    rng = np.random.default_rng(0)
    _report("Normal", rng.normal(size=100_000))
    _report("Exponential", rng.exponential(size=100_000))
    _report("Normal, but one seed in ten fails", rng.normal(size=100_000) - 50 * (rng.random(100_000) < 0.1))
    for share in 0.5, 0.9:
        _report(f"`solved`, with chance {share}", (np.arange(POPULATION) < share * POPULATION) * 1.0, is_share=True)
    for title, (experiment, settings, metric) in RUNS.items():
        seeds = rlalgos.train(experiment, seeds=POPULATION, **settings).scores.seeds
        _report(f"{title}, `{metric}`", np.array([scores[metric] for scores in seeds]))


def _report(title, population, is_share=False):
    cells, truth = [], population.mean()
    for size in SIZES:
        found = [summary(draw, is_share) for draw in np.random.default_rng(size).choice(population, (DRAWS, size))]
        shown = (each for each in found if is_share or "±" in with_margin(each, ""))
        held = [each["_low"] <= truth <= each["_high"] for each in shown]
        printed = f" ({len(held) / DRAWS:.0%})" * (len(held) < 0.99 * DRAWS)
        cells.append(f"{np.mean(held):.0%}{printed}" if len(held) >= 100 else "–")
    row(title, *cells)
