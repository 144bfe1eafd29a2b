"""How experience is laid out, whichever source it comes from."""

from typing import NamedTuple

from rlalgos.arrays import Array

RECORD_ROWS = 5
ACTION, REWARD, TERMINATED, LAST, LIVE = range(RECORD_ROWS)
"""The first rows of a step's record. The network's inputs follow. `LAST` is set by a time limit too."""


class Limits(NamedTuple):
    """Of one rollout."""

    environments: int
    steps: int
    time_limit: int  # of an episode
    restart: bool  # go on from the last rollout and restart finished episodes, rather than play one each


class Rollout(NamedTuple):
    """What the environments did, side by side, in packs of `WIDTH` lanes.

    As in Gymnasium's vector API, the step after an episode's last is not a transition: it is not `LIVE`, and
    its inputs are the final observation. So the inputs at `t + 1` always follow the transition at `t`.
    """

    records: Array  # (seed, pack, time, row, lane)
    lengths: Array  # (seed, pack): the steps taken. The record after them holds inputs alone

    def rows(self, environments: int) -> Array:
        """The records as `(seed, row, time, environment)`."""
        seeds, _, times, rows, _ = self.records.shape
        return self.records.transpose(0, 3, 2, 1, 4).reshape(seeds, rows, times, -1)[..., :environments]
