"""The optimum over a grid of settings, and the settings at which its policy changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from numbers import Real
from typing import Any

from rlalgos.errors import located
from rlalgos.planning.solve import Solution
from rlalgos.settings import combinations

MOST_SOLVES = 400
"""In the search between two neighbouring points."""
PRECISION = 1e-7
"""A change is located to this share of its setting's size."""


@dataclass(frozen=True)
class Point:
    settings: dict[str, Any]
    start_value: float
    error_bound: float
    converged: bool
    values: dict[str, float]
    policy: dict[str, str]
    ties: dict[str, list[str]]

    def differences(self, earlier: Mapping[str, str]) -> dict[str, tuple[str, str]]:
        """The states in which an earlier policy is no longer optimal, each with its action then and now."""
        return {
            state: (earlier[state], action)
            for state, action in self.policy.items()
            if earlier.get(state, action) not in self.ties.get(state, [action])
        }


@dataclass(frozen=True)
class Change:
    key: str
    between: tuple[Any, Any]
    at: float | None  # None for a setting that has nothing between its values, or if the search reached its cap
    others: dict[str, Any]  # the other settings
    states: dict[str, tuple[str, str]]  # each with its action before and after


class Sensitivity:
    """Between neighbours with the same policy, no change is looked for. A horizon's is that with all steps to go."""

    def __init__(self, solve: Callable[[dict[str, Any]], Solution], axes: Mapping[str, Sequence[Any]]) -> None:
        self._solve, self.notes = solve, dict[str, None]()
        self.costs = self.has_horizon = self.capped = False
        self.axes = {key: sorted(axis) if all(map(is_number, axis)) else axis for key, axis in axes.items()}
        self.points = [self._point(settings) for settings in combinations(self.axes)]
        self.changes = [
            change
            for key in axes
            for line in self.lines(key)
            for low, high in pairwise(line)
            for change in self._changes(key, low, high)
        ]

    def lines(self, key: str) -> list[list[Point]]:
        """The points in groups that differ in `key` alone."""
        lines = dict[str, list[Point]]()
        for point in self.points:
            lines.setdefault(repr(others(point.settings, key)), []).append(point)
        return [*lines.values()]

    def _point(self, settings: dict[str, Any]) -> Point:
        with located(f"at {settings_text(settings)}"):
            found = self._solve(settings)
        self.notes |= dict.fromkeys(found.mdp.notes)
        self.costs, self.has_horizon = found.mdp.costs, self.has_horizon or bool(found.mdp.horizon)
        answers = found.start_value, found.error_bound, found.converged, found.values, found.policy, found.tied_actions
        return Point(settings, *answers)

    def _changes(self, key: str, low: Point, last: Point) -> Iterator[Change]:
        """By bisection: find where the policy stops being optimal, and go on with the one that takes over there."""
        first, final = low.settings[key], last.settings[key]
        whole = key != "discount" and isinstance(first, int) and isinstance(final, int)
        numeric, solves, policy = is_number(first) and is_number(final), 0, low.policy
        while last.differences(policy):  # each round moves `low` up
            high, near = last, False
            while numeric and solves < MOST_SOLVES:
                left, right = low.settings[key], high.settings[key]
                size = max(abs(left), abs(right), PRECISION * (final - first))
                if near := right - left <= (1 if whole else PRECISION * size):
                    break
                middle = self._point(low.settings | {key: (left + right) // 2 if whole else (left + right) / 2})
                low, high = (low, middle) if middle.differences(policy) else (middle, high)
                solves += 1
            between, states = (low.settings[key], high.settings[key]), high.differences(policy)
            at = float(f"{sum(between) / 2:.6g}") if near and not whole else None
            self.capped |= numeric and not near
            yield Change(key, between, at, others(low.settings, key), states)
            low, policy = high, high.policy | policy | {state: now for state, (_, now) in states.items()}


def others(settings: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name != key}


def settings_text(settings: Mapping[str, Any]) -> str:
    return ", ".join(f"{key}={value}" for key, value in settings.items())


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)
