"""How experience is laid out, whichever source it comes from."""

from typing import NamedTuple

import numpy as np

from rlalgos.arrays import Array
from rlalgos.problems.control import Control

REWARD, TERMINATED, LAST, LIVE, SEEN = range(5)
"""The first rows of a step's record. `LAST` is set by a time limit too.

From `SEEN` on come the observation and then the mask, if there is one. The last rows are the parts of the action.
"""


def record_rows(problem: Control) -> int:
    return SEEN + problem.features + problem.mask_size + problem.action_space.parts


class Fields(NamedTuple):
    """Room for samples that are copied out of records, each as `(seed, row, sample)`."""

    observation: Array
    mask: Array
    action: Array

    @classmethod
    def of(cls, problem: Control, seeds: int, samples: int) -> "Fields":
        sizes = problem.features, problem.mask_size, problem.action_space.parts
        return cls(*(np.zeros((seeds, size, samples), np.float32) for size in sizes))


class Limits(NamedTuple):
    """Of one rollout."""

    environments: int
    steps: int
    time_limit: int  # of an episode
    restart: bool  # go on from the last rollout and restart finished episodes, rather than play one each


class Rollout(NamedTuple):
    """What the environments did, side by side, in packs of `WIDTH` lanes.

    As in Gymnasium's vector API, the step after an episode's last is not a transition: it is not `LIVE`, and
    it holds the final observation. So the observation at `t + 1` always follows the transition at `t`.
    """

    records: Array  # (seed, pack, time, row, lane)
    lengths: Array  # (seed, pack): the steps taken. The record after them holds only what was seen

    def rows(self, environments: int) -> Array:
        """The records as `(seed, row, time, environment)`."""
        seeds, _, times, rows, _ = self.records.shape
        return self.records.transpose(0, 3, 2, 1, 4).reshape(seeds, rows, times, -1)[..., :environments]
