"""What every MDP file comes down to, and the options that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from rlalgos.errors import InputError
from rlalgos.problems.mdp import CHAIN_ACTIONS, Mdp, Outcomes, state_index
from rlalgos.settings import Model


class MdpOptions(Model):
    start: str | None = None
    """The name of the start state. By default the file's own, or its first state."""


@dataclass(frozen=True)
class MdpFile:
    rows: Outcomes
    states: Sequence[str]
    actions: Sequence[str]
    start: str | None = None
    discount: float | None = None

    def mdp(self, start: str | None, discount: float | None) -> Mdp:
        """The model, with the caller's start and discount before the file's."""
        discount = self.discount if discount is None else discount
        if discount is None and self.actions == CHAIN_ACTIONS and not self.rows.reward.any():
            discount = 1.0  # there is nothing to discount
        mdp = Mdp.of(self.rows, self.states, self.actions, state_index(self.states, start or self.start), discount or 0)
        if discount is None:
            raise InputError("the file gives no discount. Set one, as in --set discount=0.95")
        return mdp
