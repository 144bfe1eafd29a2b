"""The settings that the neural algorithms share."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rlalgos.settings import AlgorithmSettings, Count, InputFile, Model, Positive


def _widths(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value if isinstance(value, list | tuple) else [value]


Activation = Literal["elu", "relu", "tanh"]
Environments = Annotated[int, Field(ge=1, le=4096)]
Lookahead = Annotated[int, Field(ge=1, le=1000)]
Widths = Annotated[tuple[Annotated[int, Field(ge=1, le=2048)], ...], Field(max_length=8), BeforeValidator(_widths)]


class NetworkSettings(Model):
    hidden: Widths = (4,)
    """The hidden layer's width, or a list of widths."""
    activation: Activation = "elu"
    """The hidden layers' activation: elu, relu or tanh."""
    rescale: bool = False
    """Map each observation's declared bounds onto −1 to 1. It has no effect beside `normalise`."""
    masks: bool = True
    """Take only the actions that the environment's mask allows, if it gives one."""
    evaluation_episodes: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """The episodes on which each seed is scored. By default 100, or fewer where those would far outlast training."""


class GradientSettings(AlgorithmSettings, NetworkSettings):
    """For algorithms that train a network by its gradient."""

    hidden: Widths = (64, 64)
    """The hidden layer's width, or a list of widths."""
    activation: Activation = "tanh"
    """The hidden layers' activation: elu, relu or tanh."""
    normalise: bool = True
    """Scale observations and rewards by their running statistics, so that their units do not matter."""
    network: InputFile | None = None
    """A Python file with your own PyTorch module, in place of the dense network."""


class SteppedSettings(GradientSettings):
    """For algorithms that learn after a fixed number of steps, wherever the episodes stand."""

    steps: Count = 100_000
    """The steps of each seed, over all its environments, rounded up to whole rollouts."""
    environments: Environments = 8
    """The environments that each seed plays side by side."""
    rollout_steps: Count = 32
    """The steps that each environment takes between two rounds of learning."""
    learning_rate: Positive = 0.002
    """Adam's step size at the start. It falls to 0 in a straight line."""
    reward_scale: Positive = 1.0
    """Rewards are multiplied by this for learning, after `normalise`. Values within about ±10 are learned best."""

    def budget(self) -> tuple[int, str]:
        return self.steps, "steps"

    def chunk(self) -> int:
        return self.rollout_size()

    def rollout_size(self) -> int:
        return self.environments * self.rollout_steps

    def learning_rate_at(self, step: int) -> float:
        return self.learning_rate * (1 - step / self.steps)


class ReplaySettings(SteppedSettings):
    """For algorithms that learn from a memory of their steps."""

    activation: Activation = "relu"
    """The hidden layers' activation: elu, relu or tanh."""
    updates: Count = 16
    """The gradient steps after each rollout."""
    batch_size: Annotated[int, Field(ge=1, le=2**16)] = 128
    """The transitions drawn for each gradient step."""
    replay_size: Count = 100_000
    """The latest steps that are kept to draw from."""
    lookahead: Lookahead = 3
    """The steps of real reward in a target, before the target network takes over."""

    def chunk(self) -> int:
        """Tiny rollouts share a point of the curves."""
        return self.rollout_size() * max(1, min(256, self.steps // 500) // self.rollout_size())

    def steps_kept(self) -> int:
        return max(min(self.replay_size, self.steps), self.rollout_size())


class ActorCriticSettings(ReplaySettings):
    """For an actor of real numbers with twin critics."""

    steps: Count = 20_000
    """The steps of each seed, over all its environments, rounded up to whole rollouts."""
    environments: Environments = 1
    """The environments that each seed plays side by side."""
    rollout_steps: Count = 1
    """The steps that each environment takes between two rounds of learning."""
    updates: Count = 1
    """The gradient steps after each rollout."""
    random_steps: Annotated[int, Field(ge=0)] = 1000
    """The first steps, in which actions are uniformly random and only the critics learn. At most a quarter of all."""
    target_rate: Annotated[float, Field(gt=0, le=1)] = 0.01
    """The share of the way that a target network moves to its network in each update."""

    def is_random(self, step: int) -> bool:
        return step < min(self.random_steps, self.steps // 4)
