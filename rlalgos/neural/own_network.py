"""A user's PyTorch module in place of the dense network. Each seed's tensors lie end to end in one flat vector."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import draw_seed
from rlalgos.errors import InputError, exits_as_errors, located
from rlalgos.neural.scaling import Scaling
from rlalgos.problems.observations import Shape
from rlalgos.user_code import module_from_file

if TYPE_CHECKING:
    from torch import Tensor, nn

TENSOR = "network/"
"""Before the name of each of its tensors among the tables."""


class OwnNetwork:
    block = 256
    """Samples go through in blocks, so that no sum depends on the padding after them."""

    def __init__(self, path: Path, shape: Shape, outputs: int) -> None:
        self._shape, self.outputs = shape, outputs
        shapes = shape if isinstance(shape, dict) else {"": shape}
        bounds = pairwise(accumulate(map(math.prod, shapes.values()), initial=0))
        self._parts = {key: (slice(*ends), each) for (key, each), ends in zip(shapes.items(), bounds, strict=True)}
        # A convolution needs the same units at every place of a picture.
        self.pooled = tuple(features for features, each in self._parts.values() if len(each) > 1)
        with located(path.name):
            with _as_input_error("it cannot be loaded"):
                source = module_from_file(path)
            if not hasattr(source, "Network"):
                raise InputError("it should define `class Network(torch.nn.Module)`, made as Network(shape, outputs)")
            self._class = source.Network
            self._module = self._made(0)
            self._tensors = _tensors_of(self._module)
            self._check()
        self._sizes = [tensor.numel() for tensor in self._tensors.values()]
        self.size = sum(self._sizes)

    def __call__(self, weights: Tensor, inputs: Tensor) -> Tensor:
        import torch

        def of_seed(own: Tensor, samples: Tensor) -> Tensor:
            return torch.cat([*map(self.with_weights(own), samples.T.split(self.block))]).T

        return torch.stack([of_seed(own, samples) for own, samples in zip(weights, inputs, strict=True)])

    def with_weights(self, weights: Tensor) -> Callable[[Tensor], Tensor]:
        """One seed's function from `(sample, feature)` to `(sample, output)`."""
        from torch.func import functional_call

        tensors = {}
        for (name, like), numbers in zip(self._tensors.items(), weights.split(self._sizes), strict=True):
            tensor = numbers.view(like.shape).to(like.dtype, copy=True)  # a copy is aligned alike for every seed
            tensors[name] = tensor if like.requires_grad else tensor.detach()
        return lambda flat: functional_call(self._module, tensors, (self._shaped(flat),))

    def initial(self, rngs: Array, output_gain: float = 1.0) -> Array:
        """As its constructor sets them, with no gain, since it is not known which layer is the last."""
        made = (_tensors_of(self._made(draw_seed(rng))).values() for rng in rngs)
        return np.array([np.concatenate([each.numpy(force=True).ravel() for each in own]) for own in made], np.float32)

    def tables(self, weights: Array, scaling: Scaling, output_unit: Array) -> PerSeed:
        tables = {"scale": scaling.scale.copy(), "shift": scaling.shift.copy(), "output_unit": output_unit.copy()}
        parts = np.split(weights.copy(), np.cumsum(self._sizes)[:-1], axis=1)
        for (name, like), numbers in zip(self._tensors.items(), parts, strict=True):
            tables[TENSOR + name] = numbers.reshape(len(weights), *like.shape)
        return tables | {"outputs": np.full(len(weights), self.outputs)}

    def weights_in(self, tables: PerSeed) -> Array:
        seeds = len(tables["scale"])
        return np.concatenate([tables[TENSOR + name].reshape(seeds, -1) for name in self._tensors], axis=1)

    def _shaped(self, flat: Tensor) -> Tensor | dict[str, Tensor]:
        import torch

        parts = {
            key: flat[:, features].reshape(len(flat), *shape).clone(memory_format=torch.contiguous_format)
            for key, (features, shape) in self._parts.items()
        }
        return parts if isinstance(self._shape, dict) else parts[""]

    def _made(self, seed: int) -> nn.Module:
        """It runs once, so that lazy layers get their weights."""
        import torch

        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            with _as_input_error(f"Network({self._shape}, {self.outputs}) failed"):
                module: nn.Module = self._class(self._shape, self.outputs).eval()
            self._tried(module)
        return module

    def _tried(self, module: nn.Module, count: int = 3) -> Tensor:
        import torch

        features = sum(math.prod(shape) for _, shape in self._parts.values())
        with _as_input_error(f"it failed on observations of the shape {self._shape}, in a batch of {count}"):
            outputs = module(self._shaped(torch.linspace(-1, 1, 3 * features).view(3, -1)[:count]))
        if not (isinstance(outputs, torch.Tensor) and outputs.shape == (count, self.outputs)):
            found = tuple(outputs.shape) if isinstance(outputs, torch.Tensor) else f"a {type(outputs).__name__}"
            raise InputError(
                f"for a batch of {count} it should return a tensor of the shape ({count}, {self.outputs}), not {found}"
            )
        return outputs

    def _check(self) -> None:
        import torch

        if any(name.endswith("running_mean") for name in self._tensors):
            raise InputError("batch normalisation would never learn its statistics here. Use LayerNorm or GroupNorm")
        with torch.random.fork_rng(devices=[]), torch.enable_grad():
            first, second, alone = self._tried(self._module), self._tried(self._module), self._tried(self._module, 1)
        if not first.requires_grad:
            raise InputError("its outputs depend on no parameter that could be trained")
        if not torch.equal(first, second):
            raise InputError("it gives other outputs each time for the same observations, so no run could be repeated")
        if not torch.allclose(alone, first[:1], rtol=1e-3, atol=1e-4):
            raise InputError("its outputs for one observation depend on the others in the batch")


def _tensors_of(module: nn.Module) -> dict[str, Tensor]:
    """A buffer with infinities, such as attention's mask, stays in the module. It would pass for divergence."""
    return dict(module.named_parameters()) | {
        name: each for name, each in module.named_buffers() if each.isfinite().all()
    }


@contextmanager
def _as_input_error(text: str) -> Iterator[None]:
    try:
        with exits_as_errors():
            yield
    except Exception as error:  # the user's code may raise anything
        raise InputError(f"{text}. {type(error).__name__}: {error}") from None
