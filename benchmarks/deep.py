"""What the networks learn on many environments, with one set of defaults."""

import rlalgos
from benchmarks.report import figure, heading, row

EXPERIMENTS = {"pendulum-sac": 10, "pendulum-td3": 10, "pendulum-ppo": 10, "lander-ppo": 4}
PPO_STEPS = {
    "LunarLanderContinuous-v3": 500_000,
    "Hopper-v5": 1_000_000,
    "InvertedPendulum-v5": 100_000,
    "MiniGrid-Empty-5x5-v0": 100_000,
    "MiniGrid-DoorKey-5x5-v0": 100_000,
}
UNITS = {"size": 1e-3, "bound": 1e4, "pay": 1e6}, {"size": 1e6, "bound": 1e9, "pay": 1e-3}
SEEDS = 4


def main():
    heading("Networks", "Experiment", "Steps", "Seeds", "Mean greedy return", "The seeds' range")
    for name, seeds in EXPERIMENTS.items():
        report(f"`{name}`", rlalgos.train(name, seeds=seeds))
    for problem, steps in PPO_STEPS.items():
        report(f"`ppo`, {problem}", train("ppo", problem, steps=steps))
    for algorithm in "ppo", "dqn":
        report(f"`{algorithm}`, Shelf", train(algorithm, "benchmarks.environments:Shelf-v0"))
        for units in UNITS:
            result = train(algorithm, {"source": "benchmarks.environments:Threshold-v0", **units})
            report(f"`{algorithm}`, Threshold, size {units['size']:g}, pay {units['pay']:g}", result, units["pay"])


def train(algorithm, problem, **settings):
    return rlalgos.train(rlalgos.Experiment(problem=problem, algorithm=algorithm), seeds=SEEDS, **settings)


def report(title, result, unit=1):
    returns = [metrics["return_greedy"] / unit for metrics in result.scores.seeds]
    mean, reach = figure(sum(returns) / len(returns)), f"{figure(min(returns))} to {figure(max(returns))}"
    row(title, f"{result.setup.settings.steps:,}", len(returns), mean, reach)
