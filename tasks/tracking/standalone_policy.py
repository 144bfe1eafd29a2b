"""A trained network as an MLflow model. This file is stored with the weights, and needs no rlalgos."""

import json
import math
import runpy
from collections.abc import Mapping
from typing import Any

import mlflow
import numpy as np


class GreedyPolicy(mlflow.pyfunc.PythonModel):  # type: ignore[name-defined, misc]
    """From one of the environment's observations, or a batch of them, to a batch of actions.

    A mask that is no part of the observation goes beside it: `{"observation": …, "action_mask": …}`.
    """

    def load_context(self, context: Any) -> None:
        with np.load(context.artifacts["weights"]) as file:
            self.arrays = dict(file)
        self.spaces = json.loads(self.arrays["spaces"].item())
        self.own = self._own_network(context.artifacts["network"]) if "network" in context.artifacts else None

    def predict(self, context: Any, model_input: Any, params: Any = None) -> Any:
        import torch

        if isinstance(model_input, list) and isinstance(model_input[0], Mapping):
            return np.concatenate([self.predict(context, each) for each in model_input])
        flat, mask = self._read(model_input)
        with torch.no_grad():
            outputs = self._dense(flat) if self.own is None else self.own(self._shaped(flat))
        return self._actions(outputs.numpy(), mask)

    def _read(self, given: Any) -> tuple[np.ndarray, np.ndarray | None]:
        space, place = self.spaces["observation"], self.spaces["mask_in_observation"]
        if place is not None:
            flat = flattened(space, given)
            return flat, flat[:, place]
        observed = any(key == "action_mask" for key, _ in space.get("parts", ()))
        if isinstance(given, Mapping) and given.keys() >= {"observation", "action_mask"} and not observed:
            flat, mask = flattened(space, given["observation"]), given["action_mask"]
            return flat, (np.asarray(mask) if len(flat) > 1 else np.hstack([*map(np.ravel, mask)])).reshape(
                len(flat), -1
            )
        if self.spaces["masked"]:
            raise ValueError('This policy needs the mask too. Give it {"observation": …, "action_mask": …}.')
        return flattened(space, given), None

    def _dense(self, flat: np.ndarray) -> Any:
        import torch
        from torch.nn import functional

        units = torch.from_numpy(flat)
        for index in range(sum(name.startswith("weight_") for name in self.arrays)):
            units = getattr(functional, str(self.arrays["activation"]))(units) if index else units
            weight, bias = (torch.from_numpy(self.arrays[f"{part}_{index}"]) for part in ("weight", "bias"))
            units = functional.linear(units, weight, bias)
        return units

    def _own_network(self, path: str) -> Any:
        import torch

        shape = self.spaces["shape"]
        shape = {key: tuple(each) for key, each in shape.items()} if isinstance(shape, dict) else tuple(shape)
        with torch.random.fork_rng(devices=[]), torch.no_grad():
            torch.default_generator.manual_seed(0)
            module = runpy.run_path(path)["Network"](shape, int(self.arrays["outputs"])).eval()
            module(self._shaped(np.zeros((3, len(self.arrays["scale"])), np.float32)))  # lazy layers get weights
            for name, tensor in *module.named_parameters(), *module.named_buffers():
                tensor.copy_(torch.as_tensor(self.arrays.get(f"network/{name}", tensor)))
        return module

    def _shaped(self, flat: np.ndarray) -> Any:
        import torch

        scaled, shape = torch.from_numpy(flat * self.arrays["scale"] + self.arrays["shift"]), self.spaces["shape"]
        if not isinstance(shape, dict):
            return scaled.reshape(-1, *shape)
        parts = zip(shape.items(), scaled.split([*map(math.prod, shape.values())], dim=1), strict=True)
        return {key: part.reshape(-1, *each).contiguous() for (key, each), part in parts}

    def _actions(self, outputs: np.ndarray, mask: np.ndarray | None) -> Any:
        origin, unit, low, high = (self.arrays[f"action_{name}"] for name in ("origin", "unit", "low", "high"))
        if choices := self.spaces["choices"]:
            # With two actions there may be just one output, the log-odds of the first.
            logits = np.pad(outputs, [(0, 0), (0, sum(choices) - outputs.shape[1])])
            logits = logits if mask is None else np.where(mask, logits, -np.inf)
            parts = np.stack([part.argmax(axis=1) for part in np.split(logits, np.cumsum(choices), axis=1)[:-1]], 1)
        else:
            parts = np.tanh(outputs[:, : len(origin)]) if "squashed" in self.arrays else outputs[:, : len(origin)]
        values, dtype = np.clip(origin + unit * parts, low, high), np.dtype(self.spaces["action_dtype"])
        return (values if dtype.kind == "f" else values.round()).astype(dtype).reshape(-1, *self.spaces["action_shape"])


def flattened(space: dict[str, Any], given: Any) -> np.ndarray:
    """`(batch, feature)`, as Gymnasium flattens each observation. A batch that is flat already stays as it is."""
    if "parts" in space and not isinstance(given, np.ndarray):
        is_list = isinstance(given, list)
        if is_list and (isinstance(given[0], tuple) or np.shape(given[0]) == (space["size"],)):
            return np.vstack([flattened(space, np.array(each) if isinstance(each, list) else each) for each in given])
        if is_list or isinstance(given, Mapping | tuple):
            return np.hstack([flattened(part, given[key]) for key, part in space["parts"]])
    array, shape = np.asarray(given), tuple(space.get("shape", [None]))
    if array.ndim in (1, 2) and array.shape[-1] == space["size"] and (shape or array.ndim == 2):
        return array.reshape(-1, space["size"]).astype(np.float32)
    if shape not in (array.shape, array.shape[1:]):
        raise ValueError(f"An array of the shape {array.shape} is neither an observation nor a batch of them.")
    if "counts" not in space:
        return array.reshape(-1, space["size"]).astype(np.float32)
    values = array.reshape(-1, len(space["counts"])) - space["starts"]
    flags = [values[:, part, None] == np.arange(count) for part, count in enumerate(space["counts"])]
    if not all(each.any(axis=1).all() for each in flags):
        raise ValueError(f"The observation {given} is outside its space.")
    return np.hstack(flags).astype(np.float32)


mlflow.models.set_model(GreedyPolicy())
