"""From a policy's rows to its probabilities, which are checked to add up and to cover the states that it reaches."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from rlalgos.arrays import Array
from rlalgos.errors import InputError, listed
from rlalgos.planning.reachability import reaches
from rlalgos.problems import rounding
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.unrolled import timed_name


@dataclass(frozen=True)
class PolicyFile:
    pi: Array  # (pair,): probabilities. With a horizon, those with all steps to go
    notes: tuple[str, ...]  # how it was read
    by_steps_left: Callable[[], Iterator[Array]] | None = None  # with a horizon: `pi` with 1 step left, 2, and so on


@dataclass(frozen=True)
class PolicyRows:
    mdp: Mdp
    state: Array
    pair: Array  # −1 in a row that has no action
    chance: Array
    decimals: Array | None  # that each chance was typed with
    steps: Array  # (row, 2): the fewest and the most steps left for which it holds
    refuse: Callable[[Array, str], None]  # raises for the first faulty row

    def policy(self) -> PolicyFile:
        mdp = self.mdp
        pi, notes = self._with(mdp.horizon or 1)
        if not mdp.horizon:
            self._check_covered(pi, reaches(mdp.chain(pi).T, mdp.start > 0))
            return PolicyFile(pi, notes)
        here, countdown = mdp.start > 0, range(mdp.horizon, 0, -1)
        for steps_left, stage in zip(countdown, self._stages(countdown), strict=True):
            self._check_covered(stage, here, steps_left)
            here = (here[mdp.pair_state] & (stage > 0)) @ mdp.continuation > 0
        return PolicyFile(pi, notes, lambda: self._stages(countdown[::-1]))

    def _stages(self, counts: range) -> Iterator[Array]:
        """The probabilities for each count of steps left, worked out anew only where some row begins or ends."""
        turns = {*self.steps[:, 0].tolist(), *(self.steps[:, 1] + 1).tolist()}
        for count in counts:
            if count == counts[0] or max(count, count - counts.step) in turns:
                pi, _ = self._with(count)
            yield pi

    def _with(self, steps_left: int) -> tuple[Array, tuple[str, ...]]:
        """The probabilities, and a note if they were rescaled. A state with one action needs no row."""
        mdp, state = self.mdp, self.state
        holds = (self.steps[:, 0] <= steps_left) & (steps_left <= self.steps[:, 1]) & ~mdp.terminal[state]
        used, wrong = holds & (self.pair >= 0), holds.copy()
        pi = np.bincount(self.pair[used], self.chance[used], mdp.pairs).astype(float)
        total = mdp.per_state(np.add, pi)
        if holds.any():
            decimals = None if self.decimals is None else self.decimals[holds]
            wrong[holds] = ~_add_up(state[holds], self.chance[holds], decimals)
        if wrong.any():
            at = state[wrong.argmax()]
            name = f"{timed_name(mdp.states[at], steps_left)}," if mdp.horizon else mdp.states[at]
            self.refuse(wrong, f"the rows of state {name} add up to probability {total[at]:.13g}, not 1")
        sums = np.where(total > 0, total, 1)
        worst = int(abs(sums - 1).argmax())
        pi = np.divide(pi, total[mdp.pair_state], where=pi > 0, out=(mdp.uniform_policy == 1).astype(float))
        if abs(sums[worst] - 1) > rounding.NOISE:
            return pi, (rounding.rescaling_note(sums, f"state {mdp.states[worst]}"),)
        return pi, ()

    def _check_covered(self, pi: Array, reached: Array, steps_left: int = 0) -> None:
        mdp = self.mdp
        if names := mdp.names(reached & ~mdp.terminal & (mdp.per_state(np.add, pi) == 0)):
            places = timed_name(names[0], steps_left) if steps_left else listed(names)
            raise InputError(f"the policy reaches {places}, but has no action there")


def _add_up(state: Array, chance: Array, decimals: Array | None) -> Array:
    """For each row, whether the rows of its state add up to 1, but for rounding."""
    order = np.argsort(state, kind="stable")
    states, first = np.unique(state[order], return_index=True)
    explained = rounding.explained(chance[order], first, None if decimals is None else decimals[order])
    return np.asarray(explained[np.searchsorted(states, state)])
