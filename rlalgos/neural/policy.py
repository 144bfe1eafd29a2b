"""A network with each seed's weights, as something that acts and can be stored."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.lanes import WIDTH
from rlalgos.errors import InputError
from rlalgos.neural.dense_network import DenseNetwork
from rlalgos.neural.fast.acting import Actor, choose_for, scratch
from rlalgos.neural.fast.records import SEEN
from rlalgos.neural.network import Network, fewest_outputs
from rlalgos.neural.own_network import OwnNetwork
from rlalgos.neural.scaling import Scaling
from rlalgos.problems.control import Control
from rlalgos.problems.observations import shape_of

Act = Callable[[Array, int], Array]
"""From what some seeds see `(seed, episode, row)`, and the place of the first, to actions `(seed, episode, part)`."""


class Behaviour(NamedTuple):
    """Sample from the policy's distribution, or else take the best action. A mask holds for all of it."""

    sample: bool
    epsilon: float = 0.0  # the share of uniformly random actions
    noise: float = 0.0  # the standard deviation of what is added to real numbers
    held: Array | None = None  # (seed,): a choice to take in place of the best, or −1


GREEDY, SAMPLED, UNIFORM = Behaviour(sample=False), Behaviour(sample=True), Behaviour(sample=False, epsilon=1.0)


@dataclass(frozen=True, eq=False)
class NetworkPolicy:
    network: Network
    weights: Array  # (seed, weight)
    scaling: Scaling
    stochastic: bool = False  # whether it learned to sample its actions
    squashed: bool = False  # whether real numbers go through tanh

    def acting(self, problem: Control, behaviour: Behaviour, rngs: Array) -> Act:
        actor = self.actor(problem, behaviour)
        units, record = scratch(actor), np.zeros((SEEN + actor.sizes[0] + problem.mask_size + actor.parts, WIDTH), "f")
        through_own = self._through(self.network) if isinstance(self.network, OwnNetwork) else None

        def act(seen: Array, first: int) -> Array:
            seen = through_own(seen, first) if through_own else np.ascontiguousarray(seen, np.float32)
            actions = np.empty((*seen.shape[:2], actor.parts), np.float32)
            choose_for(actor, units, record, first, rngs, seen, actions)
            return actions

        return act

    def actor(self, problem: Control, behaviour: Behaviour) -> Actor:
        """For a user's network, it has no layers, and its inputs are that network's outputs."""
        seeds, actions = len(self.weights), problem.action_space
        if isinstance(self.network, OwnNetwork):
            dense, scaling = DenseNetwork((self.network.outputs,), "relu"), Scaling.none(seeds, self.network.outputs)
        else:
            dense, scaling = self.network, self.scaling
        network = *dense.layout, self.weights, *scaling
        space = np.array(actions.choices, np.int64), actions.parts, problem.masked, self.squashed
        sample, epsilon, noise, held = behaviour
        return Actor._make((*network, *space, sample, epsilon, noise, np.full(seeds, -1) if held is None else held))

    def tables(self, output_unit: Array | None = None) -> PerSeed:
        """As it is stored. `output_unit` is what an output of 1 stands for."""
        seeds = len(self.weights)
        tables = self.network.tables(self.weights, self.scaling, np.ones(seeds) if output_unit is None else output_unit)
        tables["stochastic"] = np.full(seeds, self.stochastic)
        return tables | ({"squashed": np.full(seeds, True)} if self.squashed else {})

    @classmethod
    def from_tables(cls, problem: Control, tables: PerSeed, own_file: str | None = None) -> Self:
        """Raises an `InputError` if the tables do not fit the problem."""
        flags = stochastic, _ = bool(tables["stochastic"].any()), "squashed" in tables
        if own_file:
            outputs = _fitting_outputs(problem, tables["scale"].shape[1], int(tables["outputs"][0]), stochastic)
            own = OwnNetwork(Path(own_file), shape_of(problem.observation_space), outputs)
            return cls(own, own.weights_in(tables), Scaling.of(tables), *flags)
        dense, weights, scaling = DenseNetwork.from_tables(tables)
        _fitting_outputs(problem, dense.sizes[0], dense.sizes[-1], stochastic)
        return cls(dense, weights, scaling, *flags)

    def _through(self, network: OwnNetwork) -> Callable[[Array, int], Array]:
        """A function that puts the network's outputs in place of the observation, before the mask."""
        import torch

        (scale, shift), features = self.scaling, self.scaling.scale.shape[1]
        of_seed = cache(lambda seed: network.with_weights(torch.from_numpy(self.weights[seed])))

        def one(seed: int, seen: Array) -> Array:
            outputs = of_seed(seed)(torch.from_numpy(seen[:, :features] * scale[seed] + shift[seed]))
            return np.concatenate([outputs.numpy(force=True), seen[:, features:]], axis=1, dtype=np.float32)

        return lambda seen, first: np.stack([one(seed, own) for seed, own in enumerate(seen, first)])


def _fitting_outputs(problem: Control, inputs: int, outputs: int, stochastic: bool) -> int:
    if inputs != problem.features:
        raise InputError(f"the network takes {inputs:,} numbers, and an observation has {problem.features:,}")
    spreads = problem.actions * (stochastic and problem.action_space.continuous)
    if outputs - spreads not in (problem.actions, fewest_outputs(problem)):
        raise InputError(f"the network's {outputs:,} outputs do not stand for the actions {problem.action_space.space}")
    return outputs
