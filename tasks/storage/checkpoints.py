"""A run's latest checkpoint. It is on this machine, so that a server's outage costs no training."""

import os
import time
from pathlib import Path

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.training.training import Training

SECONDS = 5.0


class Checkpoints:
    def __init__(self, path: Path, every: int | None) -> None:
        self._path, self._every = path, every
        self._position, self._due = 0, time.monotonic() + SECONDS

    def latest(self) -> PerSeed | None:
        return dict(np.load(self._path)) if self._path.exists() else None

    def save_if_due(self, training: Training) -> None:
        passed = self._every and training.position // self._every > self._position // self._every
        if passed or time.monotonic() > self._due:
            self.save(training)

    def save(self, training: Training) -> None:
        """Under another name first, so that a kill or a full disk leaves the one before whole."""
        began, partial = time.monotonic(), self._path.with_suffix(".partial")
        try:
            with partial.open("wb") as file:
                np.savez(file, allow_pickle=False, **training.checkpoint())
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self._path)
        finally:
            partial.unlink(missing_ok=True)
        now = time.monotonic()
        self._position, self._due = training.position, now + max(SECONDS, 20 * (now - began))
