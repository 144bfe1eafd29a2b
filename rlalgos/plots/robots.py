"""The pole on its cart, and the vacuum robot."""

import math

from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from PIL import Image, ImageDraw

from rlalgos.arrays import Array
from rlalgos.plots.style import BLUE, ORANGE, RED, new_chart
from rlalgos.problems.vacuum import Vacuum

POLE_STRIDE = 4
"""Steps of 20 ms in each frame."""


def pole(observations: Array) -> list[Image.Image]:
    frames, pixels, track = [], 90, 150  # per metre, and the track's height
    for step, (position, _, angle, _) in list(enumerate(observations[:500].tolist(), 1))[::-POLE_STRIDE][::-1]:
        image = Image.new("P", (480, 190), "white")
        draw, x = ImageDraw.Draw(image), 240 + pixels * position
        draw.line([240 - 2.4 * pixels, track, 240 + 2.4 * pixels, track], "grey", 2)
        draw.rectangle([x - 24, track - 12, x + 24, track + 12], BLUE)
        draw.line(
            [x, track - 8, x + 1.2 * pixels * math.sin(angle), track - 8 - 1.2 * pixels * math.cos(angle)], ORANGE, 7
        )
        draw.text((10, 8), f"step {step}", "black")
        frames.append(image)
    return frames


def heat_map(grid: Array, robot: Array, title: str) -> Figure:
    figure = new_chart(6.4, 5, title)
    axes = figure.add_subplot(xlabel="r, the largest turn (radians)", ylabel="p, the chance of moving forward")
    half = 0.5 / (len(grid) - 1)
    image = axes.imshow(
        grid, "cividis", origin="lower", aspect="auto", extent=(-half * math.pi, (1 + half) * math.pi, -half, 1 + half)
    )
    axes.plot(robot[1], robot[0], "*", color=RED, markeredgecolor="white", markersize=16)
    axes.annotate("best", (robot[1], robot[0]), (-10, -4), textcoords="offset points", ha="right")
    figure.colorbar(image, label="dust collected")
    return figure


def trail(vacuum: Vacuum, places: Array, title: str) -> Figure:
    figure = new_chart(7.5, 5.4, title)
    axes = figure.add_subplot(xlabel="column", ylabel="row")
    rows, columns = vacuum.floor[1:-1, 1:-1].shape
    axes.imshow(
        vacuum.floor[1:-1, 1:-1], ListedColormap(["#333333", "white"]), vmin=0, vmax=1, extent=(0, columns, rows, 0)
    )
    axes.plot(*(places[:20_000, ::-1].T - 1), color=BLUE, linewidth=0.7)
    axes.plot(vacuum.start[1] - 0.5, vacuum.start[0] - 0.5, "o", color=RED)
    axes.annotate("start", (vacuum.start[1], vacuum.start[0] - 1), color=RED, weight="bold")
    return figure
