"""Distributions over actions, from a network's outputs `(seed, output, sample)`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from torch import Tensor


def chosen(outputs: Tensor, action: Tensor) -> Tensor:
    """The output of each sample's action."""
    return outputs.gather(1, action.long())


class Categorical:
    """The softmax of logits. A single logit is the log-odds of the first of two actions."""

    def __init__(self, logits: Tensor) -> None:
        self._logits = logits

    def log_prob(self, action: Tensor) -> Tensor:
        from torch.nn.functional import logsigmoid

        if self._logits.shape[1] == 1:
            return logsigmoid(self._logits * (1 - 2 * action))
        return chosen(self._logits.log_softmax(dim=1), action)

    def entropy(self) -> Tensor:
        from torch.nn.functional import pad

        logs = (pad(self._logits, (0, 0, 0, 1)) if self._logits.shape[1] == 1 else self._logits).log_softmax(dim=1)
        return -(logs.exp() * logs).sum(dim=1, keepdim=True)
