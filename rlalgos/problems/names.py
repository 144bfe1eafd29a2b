"""The built-in problems, and what any other source stands for."""

import re
from pathlib import Path

BUILT_IN = {
    "maze": ("maze.txt", "The 3 × 3 maze, or a generated one with problem.size"),
    "dyna-maze": ("dyna-maze.txt", "Sutton and Barto's 6 × 9 maze"),
    "three-state": ("three-state.yaml", "Géron's MDP of three states"),
    "max-bias": ("max-bias.yaml", "Noisy bets that fool Q-learning"),
    "chain": ("chain.csv", "A Markov chain of four states"),
    "vacuum": ("flat.txt", "A robot that cleans a room"),
}
TEXT_OPTIONS = ("start", "goal", "room", "sheet")
"""The options that hold a name, which `--set` leaves as it was typed."""


def is_file(source: str) -> bool:
    """Whether a source is a path, rather than a built-in name or a Gymnasium id.

    >>> [is_file(source) for source in ("maze", "floor.txt", "Taxi-v4", "my.envs:Walk-v0", "ALE/Pong-v5")]
    [False, True, False, False, False]
    """
    if source in BUILT_IN or re.fullmatch(r"([\w.]{2,}:)?([\w-]+/)?[\w.-]+-v\d+|[\w.]{2,}:[\w-]+", source):
        return False
    return bool(re.search(r"[./\\]", source)) or Path(source).is_file()


def is_code(source: str) -> bool:
    """Whether a problem or an algorithm is a Python file."""
    return source.endswith(".py")
