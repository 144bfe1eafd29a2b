"""How well the defaults learn, over many seeds."""

import rlalgos
from benchmarks.report import figure, heading, row
from rlalgos.evaluation.metrics import headline

TOY_TEXT = "FrozenLake-v1", "FrozenLake8x8-v1", "CliffWalking-v1", "Taxi-v4"
EXPERIMENTS = {
    **dict.fromkeys(["maze-pg", "mdp-q-learning", "cartpole-pg"], 1000),
    **dict.fromkeys(["cartpole-ppo", "cartpole-dqn", "acrobot-ppo", "mountaincar-dqn"], 10),
    **dict.fromkeys(["cartpole-genetic-search", "vacuum-genetic-search"], 10),
}
MAZES, SEEDS_IN_A_MAZE = 10, 10


def main():
    heading("Learning", "Experiment", "Seeds", "Solved", "Mean score", "M steps/s")
    for name, seeds in EXPERIMENTS.items():
        _report(f"`{name}`", [rlalgos.train(name, seeds=seeds)])
    _report("`vacuum-grid-search`, 41 × 41 points", [rlalgos.train("vacuum-grid-search", seeds=2, points=41)])
    for algorithm, problems in ("q-learning", TOY_TEXT), ("natural-pg", TOY_TEXT[:1]):
        for problem in problems:
            _report(f"`{algorithm}`, {problem}", [_train(algorithm, problem, 100)])
        for loops in 0, 0.1:
            mazes = ({"source": "maze", "size": 30, "loops": loops, "seed": seed} for seed in range(MAZES))
            results = [_train(algorithm, maze, SEEDS_IN_A_MAZE) for maze in mazes]
            _report(f"`{algorithm}`, {MAZES} mazes of 30×30, `loops` {loops}", results)

    heading("Tabular learners on FrozenLake 8×8", "Algorithm", "M steps/s")
    for algorithm in "q-learning", "td0", "sarsa", "expected-sarsa", "double-q-learning", "natural-pg", "dyna-q":
        learned = _train(algorithm, "FrozenLake8x8-v1", 32, steps=2_000_000).learned
        row(f"`{algorithm}`", figure(learned.steps / learned.seconds / 1e6))


def _train(algorithm, problem, seeds, **settings):
    return rlalgos.train(rlalgos.Experiment(problem=problem, algorithm=algorithm), seeds=seeds, **settings)


def _report(title, results):
    seeds = [metrics for result in results for metrics in result.scores.seeds]
    solved = f"{sum(metrics['solved'] for metrics in seeds):,.0f}" if "solved" in seeds[0] else ""
    name = headline(seeds[0]) or "value"
    scores = [metrics[name] for metrics in seeds if name in metrics]
    rate = sum(result.learned.steps for result in results) / sum(result.learned.seconds for result in results)
    row(title, f"{len(seeds):,}", solved, f"{name} {sum(scores) / len(scores):.4g}", figure(rate / 1e6))
