"""A network of your own: two convolutions over a picture, such as the view of a MiniGrid agent.

rlalgos run --problem MiniGrid-Empty-5x5-v0 --algorithm ppo --set network=examples/convolution.py --set steps=40000
"""

from torch import Tensor, nn


class Network(nn.Module):
    """`shape` is a picture's (height, width, channel), or a dictionary that has that under "image"."""

    def __init__(self, shape: tuple[int, ...] | dict[str, tuple[int, ...]], outputs: int) -> None:
        super().__init__()
        height, width, channels = shape["image"] if isinstance(shape, dict) else shape
        stride = max(1, min(height, width) // 20)
        self.layers = nn.Sequential(
            nn.Conv2d(channels, 8, kernel_size=stride + 1, stride=stride),
            nn.ReLU(),
            nn.Conv2d(8, 16, kernel_size=2, stride=2),
            nn.ReLU(),
            nn.Flatten(),
            nn.LazyLinear(64),
            nn.ReLU(),
            nn.Linear(64, outputs),
        )

    def forward(self, observation: Tensor | dict[str, Tensor]) -> Tensor:
        """From a batch of observations to `(batch, outputs)`."""
        picture = observation["image"] if isinstance(observation, dict) else observation
        return self.layers(picture.permute(0, 3, 1, 2))
