"""Curves as MLflow metrics: thinned, and logged while training goes on."""

import time
from collections.abc import Iterator
from contextlib import suppress
from threading import Lock, Thread

import numpy as np
from mlflow import MlflowClient
from mlflow.entities import Metric

from rlalgos.arrays import Array
from rlalgos.curves import Curves
from rlalgos.evaluation.metrics import METRICS
from tasks.storage.store import StoreError
from tasks.tracking.keys import keys_for

LIVE_SECONDS = 2.0
SEED_POINTS = 25
_SHOWN = np.unique(np.concatenate([np.arange(100), 100 * 1.02 ** np.arange(500)]).astype(int))
"""The first hundred points, then every 2%. That does not depend on when training stops or is resumed."""
_BAND = ("", "_low", "_high")


def curve_keys(curves: Curves) -> dict[str, str]:
    """Under the name of a score, a curve's last point would be shown as that score."""
    return keys_for(curves.metrics, {*METRICS, *(f"best_{name}" for name in METRICS)}, _BAND)


def points(name: str, steps: Array, values: Array) -> Iterator[Metric]:
    now = int(time.time() * 1000)
    known = np.isfinite(values)
    return (
        Metric(name, value, now, step)
        for step, value in zip(steps[known].tolist(), values[known].tolist(), strict=True)
    )


class CurveLog:
    """Logs the points that MLflow does not have yet, so that none is repeated or lost after a fault."""

    def __init__(self, client: MlflowClient, run_id: str, fresh: bool) -> None:
        self._client, self._run_id, self._fresh = client, run_id, fresh
        self._logged: dict[str, set[int]] = {}
        self._lock, self._due = Lock(), time.monotonic() + LIVE_SECONDS

    @property
    def due(self) -> bool:
        return time.monotonic() > self._due and not self._lock.locked()

    def log_in_background(self, curves: Curves) -> None:
        """Training neither waits for the store nor fails with it. `log` catches up."""

        def try_to_log() -> None:
            began = time.monotonic()
            with suppress(StoreError):
                self.log(curves, final=False)
            self._due = time.monotonic() + max(LIVE_SECONDS, 20 * min(time.monotonic() - began, 1))

        self._due = float("inf")
        Thread(target=try_to_log, daemon=True).start()

    def log(self, curves: Curves, final: bool = True) -> None:
        with self._lock:
            try:
                new: list[Metric] = []
                for name, stem in curve_keys(curves).items():
                    steps, *band = curves.band(name)
                    shown = [*steps[_SHOWN[: np.searchsorted(_SHOWN, len(steps))]], *(steps[-1:] if final else ())]
                    for key, values in zip((stem + ending for ending in _BAND), band, strict=True):
                        wanted = np.isin(steps, shown) & ~np.isin(steps, list(self._steps(key)))
                        new += points(key, steps[wanted], values[wanted])
                self._client.log_batch(self._run_id, new)
            except StoreError:
                self._logged, self._fresh = {}, False  # part of the batch may have arrived
                raise
            for metric in new:
                self._logged[metric.key].add(metric.step)

    def _steps(self, key: str) -> set[int]:
        if key not in self._logged:
            history = [] if self._fresh else self._client.get_metric_history(self._run_id, key)
            self._logged[key] = {metric.step for metric in history}
        return self._logged[key]
