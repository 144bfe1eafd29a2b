"""What the metrics are called, and which one speaks for a run."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import SupportsFloat

from rlalgos.errors import unknown

Metrics = dict[str, float]

METRICS = {
    "solved": "1 or 0 for each seed, so the mean is the share of seeds. Absent where it has no meaning.",
    "value": "The exact value of the greedy policy, from the start.",
    "optimal_value": "The best possible value from the start.",
    "gap": "Their difference.",
    "is_cost": "1 in a problem of costs. Values and returns are then costs, and lower is better.",
    "max_gap": "The largest such difference over all states.",
    "value_sampled": "The exact value of the stochastic policy, where there is one.",
    "never_ends": "At discount 1, the policy may never finish. It then has no value, unless its loops earn 0.",
    "path_length": "In a maze without slip, the steps that the policy takes to a goal.",
    "never_arrives": "In a maze without slip, the policy's path reaches no goal.",
    "shortest_path_length": "The steps of a shortest path.",
    "shortest_path_chance": "The chance that a random walk takes a shortest path, of up to 100 steps.",
    "return_greedy": "The mean return of fresh episodes of Gymnasium's own environment: 100, or evaluation_episodes.",
    "return_sampled": "The same with sampled actions, where the policy is stochastic.",
    "sampled_better": "That is above return_greedy by more than three standard errors.",
    "scored_episodes": "The episodes of return_greedy, if under 100 since more would far outlast training.",
    "episodes_cut": "An episode of an environment with no time limit was cut at 10,000 steps.",
    "threshold": "The return at which Gymnasium calls the environment solved.",
    "value_error": "The largest error of learned values, over the states that the policy reaches.",
    "error_bound": "How far a planner's values can be from the optimum.",
    "converged": "The stop rule fired before the cap.",
    "diverged": "The share of seeds whose tables became NaN. They count as unsolved, and the run has no other mean.",
    "absorption_steps": "The simulated mean steps until a chain enters a closed class.",
    "exact_absorption_steps": "The exact figure.",
    "long_run_error": "The largest error of the simulated long-run shares of time.",
    "walks_cut": "The share of walks that were given up at max_steps.",
    "dust": "The vacuum robot's mean dust in 1,000 fresh episodes.",
    "forward": "Its p.",
    "turn": "Its r.",
    "training_return": "The mean of the episode_return curve: what a learner earned while it explored.",
    "best_seed": "The seed with the best score. best_return_greedy or best_dust scores it on new episodes.",
    "total_steps": "For all seeds together: steps of live episodes, or a planner's backups of pairs.",
    "train_seconds": "For all seeds together, without compiling, evaluation or logging.",
}

CURVES = (
    "episode_return",
    "greedy_return",
    "episode_steps",
    "value_estimate",
    "entropy",
    "kl",
    "clip_fraction",
    "explained_variance",
    "temperature",
    "policy_loss",
    "value_loss",
    "residual",
    "best_score",
    "mean_score",
    "absorption_steps_so_far",
)
"""The built-in algorithms' learning curves, with the most telling first."""
SHARES = ("solved", "converged", "never_ends", "never_arrives", "sampled_better", "episodes_cut")
"""Each seed has 1 or 0."""
SPREAD = ("_low", "_high", "_min", "_max")
"""The endings of the metrics that tell the spread of another."""
LOWER_IS_BETTER = (
    "gap",
    "max_gap",
    "value_error",
    "path_length",
    "long_run_error",
    "total_steps",
    "train_seconds",
    "error_bound",
    "never_ends",
    "never_arrives",
    "diverged",
    "walks_cut",
)

_COSTS = ("value", "value_sampled", "optimal_value", "training_return")
_HEADLINES = ("value", "return_greedy", "dust", "value_error", "absorption_steps", "value_sampled")


def headline(names: Collection[str]) -> str | None:
    """The score to show and to rank by. A greedy policy that never ends has none."""
    if "never_ends" in names and "value" not in names:
        return None
    return next((name for name in _HEADLINES if name in names), None)


def goodness(name: str, value: float, metrics: Collection[str]) -> float:
    """One of a run's `metrics`, with its sign set so that more is better."""
    return -value if name in LOWER_IS_BETTER or (name in _COSTS and "is_cost" in metrics) else value


def shown_as(name: str, metrics: Collection[str]) -> str:
    """What to call one of a run's `metrics` in a table."""
    return name.replace("value", "cost").replace("return", "cost") if "is_cost" in metrics else name


def shared_headline(runs: Iterable[Collection[str]]) -> str:
    """The score by which to rank several runs or seeds, of which some may lack it."""
    return headline({name for names in runs for name in names}) or "value"


def noise_scale(name: str, seeds: Iterable[Mapping[str, float]]) -> float:
    """The size of the values that a metric is the difference of, and whose rounding it carries."""
    return max(abs(metrics.get("optimal_value", 0)) for metrics in seeds) if name in ("gap", "max_gap") else 0


def check_metric(name: str | None) -> None:
    if name and name not in METRICS:
        raise unknown("metric", name, METRICS)


def finite(metrics: Mapping[str, SupportsFloat]) -> Metrics:
    """Plain floats, without those that are infinite or NaN."""
    return {name: number for name, value in metrics.items() if math.isfinite(number := float(value))}
