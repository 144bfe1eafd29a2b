"""Distributions over actions, from a network's outputs `(seed, output, sample)`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rlalgos.neural.fast.acting import FIRST_LOG_SPREAD, LEAST_LOG_SPREAD, MOST_LOG_SPREAD
from rlalgos.problems.actions import Actions

if TYPE_CHECKING:
    from torch import Tensor

_LOG_ROOT_TAU = math.log(math.tau) / 2


def chosen(outputs: Tensor, action: Tensor) -> Tensor:
    """The output of each sample's action."""
    return outputs.gather(1, action.long())


def masked(outputs: Tensor, mask: Tensor) -> Tensor:
    """With each forbidden action's as low as can be. It stays finite, so that 0 × it is 0. A mask may be empty."""
    return outputs.masked_fill(mask == 0, -1e30) if mask.shape[1] else outputs


def distribution(actions: Actions, outputs: Tensor, mask: Tensor) -> Gaussian | Categorical:
    return Gaussian(outputs) if actions.continuous else Categorical(outputs, mask, actions.choices)


class Categorical:
    """For each part of an action, the softmax of its allowed logits.

    A single logit is the log-odds of the first of two actions.
    """

    def __init__(self, logits: Tensor, mask: Tensor, choices: tuple[int, ...]) -> None:
        self._logits, self._mask, self._choices = logits, mask, choices
        self._is_odds = logits.shape[1] < sum(choices)

    def log_prob(self, action: Tensor) -> Tensor:
        from torch.nn.functional import logsigmoid

        if self._is_odds and not self._mask.shape[1]:
            return logsigmoid(self._logits * (1 - 2 * action))
        first, *others = map(chosen, self._log_probs(), _parts(action, [1] * len(self._choices)))
        return sum(others, first)

    def entropy(self) -> Tensor:
        first, *others = ((logs.exp() * logs).sum(dim=1, keepdim=True) for logs in self._log_probs())
        return -sum(others, first)

    def _log_probs(self) -> list[Tensor]:
        from torch.nn.functional import pad

        logits = masked(pad(self._logits, (0, 0, 0, 1)) if self._is_odds else self._logits, self._mask)
        return [part.log_softmax(dim=1) for part in _parts(logits, [*self._choices])]


def _parts(tensor: Tensor, sizes: list[int]) -> Sequence[Tensor]:
    return tensor.split(sizes, dim=1) if len(sizes) > 1 else [tensor]


class Gaussian:
    """Each part of an action has its own mean and spread."""

    def __init__(self, outputs: Tensor) -> None:
        self._mean, spread = outputs.chunk(2, dim=1)
        self._log_spread = (spread + FIRST_LOG_SPREAD).clamp(LEAST_LOG_SPREAD, MOST_LOG_SPREAD)

    def log_prob(self, action: Tensor) -> Tensor:
        return self._log_density((action - self._mean) / self._log_spread.exp()).sum(dim=1, keepdim=True)

    def entropy(self) -> Tensor:
        return (self._log_spread + (_LOG_ROOT_TAU + 0.5)).sum(dim=1, keepdim=True)

    def squashed_sample(self, noise: Tensor) -> tuple[Tensor, Tensor]:
        """tanh of the draw that standard normal `noise` stands for, and its log-probability."""
        from torch.nn.functional import softplus

        draw = self._mean + self._log_spread.exp() * noise
        log_slope = 2 * (math.log(2) - draw - softplus(-2 * draw))  # log(1 − tanh²), without the cancellation
        return draw.tanh(), (self._log_density(noise) - log_slope).sum(dim=1, keepdim=True)

    def _log_density(self, deviation: Tensor) -> Tensor:
        return -0.5 * deviation * deviation - _LOG_ROOT_TAU - self._log_spread
