"""Experience replay: each seed's latest steps, from which transitions are drawn at random."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.errors import InputError
from rlalgos.neural import collector, scaling
from rlalgos.neural.batches import Transitions, means, padded, tensors
from rlalgos.neural.fast import ring
from rlalgos.neural.fast.records import Fields, Rollout, record_rows
from rlalgos.neural.settings import ReplaySettings
from rlalgos.problems.control import Control

if TYPE_CHECKING:
    from torch import Tensor


def check_size(problem: Control, settings: ReplaySettings) -> None:
    collector.check_size(problem, settings.environments, settings.rollout_steps)
    if (size := settings.steps_kept()) > (most := collector.MOST_NUMBERS // record_rows(problem)):
        masks = ", or more with masks=false" if problem.mask_size > problem.features else ""
        raise InputError(
            f"a replay of {size:,} steps would take over 1 GB for each seed. replay_size can be {most:,} here{masks}"
        )


def start(problem: Control, settings: ReplaySettings, seeds: Sequence[int]) -> PerSeed:
    """All of a training state but its networks. The replay keeps the latest steps of all environments together."""
    count, environments = len(seeds), settings.environments
    state = collector.Collector.start(problem, environments, seeds)
    state |= scaling.start(problem, settings, count, environments)
    shape = count, environments, settings.steps_kept() // environments + 1, record_rows(problem)
    return state | {"replay": np.zeros(shape, np.float32), "replay_clock": np.zeros(count, np.int64)}


def add(state: PerSeed, rollout: Rollout) -> None:
    ring.write(state["replay"], state["replay_clock"], rollout.records)


def sample(problem: Control, settings: ReplaySettings, state: PerSeed) -> Transitions:
    """Each spans up to `lookahead` steps of one episode. Its reward is their discounted sum.

    The replay holds raw numbers, so old steps too come in the latest units.
    """
    seeds, size, scaled = len(state["replay"]), padded(settings.batch_size), scaling.Scaling.of(state).apply
    before, after = Fields.of(problem, seeds, size), Fields.of(problem, seeds, size)
    columns, places = np.zeros((3, seeds, size), np.float32), np.empty((settings.batch_size, 2), np.uint64)
    arguments = state["replay"], state["replay_clock"], state["rng"], settings.lookahead, problem.discount, places
    ring.draw(*arguments, before, after, columns)
    reward, discount, weight = columns[:, :, None]
    seen = scaled(before.observation), before.mask, scaled(after.observation), after.mask
    return Transitions(*tensors(*seen, before.action, scaling.in_units(reward, state), discount, weight))


def value_unit(settings: ReplaySettings, state: PerSeed) -> Array:
    """(seed,): what a Q of 1 is worth in the environment's own rewards."""
    return state["reward_unit"] / settings.reward_scale


def curves(settings: ReplaySettings, state: PerSeed, diagnostics: Mapping[str, Tensor], batch: Transitions) -> PerSeed:
    found = means(diagnostics, batch.weight)
    return found | {"value_estimate": found["value_estimate"] * value_unit(settings, state)}
