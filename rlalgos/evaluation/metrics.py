"""What the metrics are called, and which one speaks for a run."""

from collections.abc import Collection

SHARES = ("solved", "converged", "never_ends", "never_arrives")
"""Each seed has 1 or 0."""
LOWER_IS_BETTER = (
    "gap",
    "max_gap",
    "value_error",
    "path_length",
    "long_run_error",
    "never_ends",
    "never_arrives",
)

_HEADLINES = ("value", "return_greedy", "dust", "value_error", "absorption_steps", "value_sampled")


def headline(names: Collection[str]) -> str | None:
    """The score to show and to rank by. A greedy policy that never ends has none."""
    if "never_ends" in names and "value" not in names:
        return None
    return next((name for name in _HEADLINES if name in names), None)


def goodness(name: str, value: float) -> float:
    """A metric with its sign set so that more is better."""
    return -value if name in LOWER_IS_BETTER else value
