"""A trained network as an MLflow model. This file is stored with the weights, and needs no rlalgos."""

from typing import Any

import mlflow
import numpy as np


class GreedyPolicy(mlflow.pyfunc.PythonModel):  # type: ignore[name-defined, misc]
    """From flat observations, shaped (batch, feature), to the action for each."""

    def load_context(self, context: Any) -> None:
        with np.load(context.artifacts["weights"]) as file:
            self.arrays = dict(file)

    def predict(self, context: Any, model_input: np.ndarray, params: Any = None) -> Any:
        import torch
        from torch.nn import functional

        def layer(index: int, units: torch.Tensor) -> torch.Tensor:
            weight, bias = (torch.from_numpy(self.arrays[f"{part}_{index}"]) for part in ("weight", "bias"))
            return functional.linear(units, weight, bias)

        outputs = layer(0, torch.tensor(np.atleast_2d(np.asarray(model_input, np.float32))))
        for index in range(1, sum(name.startswith("weight_") for name in self.arrays)):
            outputs = layer(index, getattr(functional, str(self.arrays["activation"]))(outputs))
        # With two actions there may be just one output, the log-odds of the first.
        logits = functional.pad(outputs, (0, int(self.arrays["actions"]) - outputs.shape[1]))
        return logits.argmax(dim=1).numpy() + self.arrays["first_action"]


mlflow.models.set_model(GreedyPolicy())
