"""The settings that the neural algorithms share."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rlalgos.settings import AlgorithmSettings, Count, Model, Positive


def _widths(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value if isinstance(value, list | tuple) else [value]


Activation = Literal["elu", "relu", "tanh"]
Widths = Annotated[tuple[Annotated[int, Field(ge=1, le=2048)], ...], Field(max_length=8), BeforeValidator(_widths)]


class NetworkSettings(Model):
    hidden: Widths = (4,)
    """The hidden layer's width, or a list of widths."""
    activation: Activation = "elu"
    """The hidden layers' activation: elu, relu or tanh."""
    rescale: bool = False
    """Map each bounded observation onto −1 to 1 before the first layer."""


class SteppedSettings(AlgorithmSettings, NetworkSettings):
    """For algorithms that learn after a fixed number of steps, wherever the episodes stand."""

    hidden: Widths = (64, 64)
    """The hidden layer's width, or a list of widths."""
    rescale: bool = True
    """Map each bounded observation onto −1 to 1 before the first layer."""
    steps: Count = 100_000
    """The steps of each seed, over all its environments, rounded up to whole rollouts."""
    environments: Annotated[int, Field(ge=1, le=4096)] = 8
    """The environments that each seed plays side by side."""
    rollout_steps: Count = 32
    """The steps that each environment takes between two rounds of learning."""
    learning_rate: Positive = 0.002
    """Adam's step size at the start. It falls to 0 in a straight line."""
    reward_scale: Positive = 0.1
    """Rewards are multiplied by this for learning, which goes best when values are within about ±10."""

    def budget(self) -> tuple[int, str]:
        return self.steps, "steps"

    def chunk(self) -> int:
        return self.rollout_size()

    def rollout_size(self) -> int:
        return self.environments * self.rollout_steps

    def learning_rate_at(self, step: int) -> float:
        return self.learning_rate * (1 - step / self.steps)
