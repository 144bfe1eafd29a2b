"""Learning curves of a batch of seeds."""

import warnings
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.intervals import mean_interval


@dataclass(frozen=True)
class Curves:
    """Each metric as `(seed, point)`. NaN marks a point with no finished episode, or after a seed stopped."""

    unit: str
    positions: Array  # (point,): in that unit
    metrics: PerSeed

    def band(self, name: str) -> tuple[Array, Array, Array, Array]:
        """Positions, the mean over seeds, and its 95% interval. A seed without a value keeps its last one.

        A position where no seed has a value is left out.
        """
        curve = self.metrics[name]
        latest = np.maximum.accumulate(np.where(np.isfinite(curve), np.arange(curve.shape[1]), 0), axis=1)
        mean, low, high = mean_interval(np.take_along_axis(curve, latest, axis=1))
        known = np.isfinite(mean) & np.isfinite(curve).any(axis=0)
        return self.positions[known], mean[known], low[known], high[known]

    def smoothed(self, window: int) -> "Curves":
        """Each point as the mean of an odd number around it. Near the start there are fewer, to keep a steep rise."""
        places = np.arange(len(self.positions))
        around = abs(places[:, None] - places) <= np.minimum(window // 2, places)[:, None]  # (point, neighbour)

        def averaged(curve: Array) -> Array:
            known = np.isfinite(curve)
            return np.where(
                known, np.where(known, curve, 0) @ around.T / np.maximum(known @ around.T.astype(int), 1), np.nan
            )

        return Curves(self.unit, self.positions, {name: averaged(curve) for name, curve in self.metrics.items()})

    def binned(self, most: int) -> "Curves":
        """At most that many points, each the mean of its neighbours."""
        width = -(-len(self.positions) // most)
        if width <= 1:
            return self
        padding = -len(self.positions) % width

        def merged(curve: Array) -> Array:
            padded = np.pad(curve, [(0, 0), (0, padding)], constant_values=np.nan)
            with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
                return np.asarray(np.nanmean(padded.reshape(len(curve), -1, width), axis=2))

        ends = np.pad(self.positions, (0, padding), mode="edge")[width - 1 :: width]
        return Curves(self.unit, ends, {name: merged(curve) for name, curve in self.metrics.items()})
