"""One look for every picture, and the way pictures and animations are saved."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from rlalgos.plots.labels import short

Frame = TypeVar("Frame")

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, RED, GREEN, ORANGE, PURPLE, SKY = COLOURS = ("#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9")
GREY = "#999999"
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a state may be named $x
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-4, 9),
    "legend.frameon": False,
}


@contextmanager
def styled() -> Iterator[None]:
    """Draw and save inside this."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def new_chart(width: float, height: float, title: str) -> Figure:
    """Its margins make room for its ticks, labels and legends."""
    figure = Figure(figsize=(width, height), dpi=100, layout="constrained")
    figure.suptitle(short(title, int(width * 10)))
    return figure


def new_figure(width: float, height: float, title: str, **inches: float) -> Figure:
    """For a drawing to scale. `inches` are its four margins."""
    figure = Figure(figsize=(width, height), dpi=100)
    figure.subplots_adjust(
        inches["left"] / width,
        inches["bottom"] / height,
        1 - inches["right"] / width,
        1 - inches["top"] / height,
        0.3,
        0.45,
    )
    figure.suptitle(short(title, int(width * 10)), y=1 - 0.12 / height)
    return figure


def animate(
    figure: Figure, artists: Sequence[Artist], show: Callable[[Frame], object], frames: Iterable[Frame]
) -> list[Image.Image]:
    """Call `show` for each frame, and redraw just the artists that it changes."""
    canvas: Any = FigureCanvasAgg(figure)
    for artist in artists:
        artist.set_animated(True)
    canvas.draw()
    background, images = canvas.copy_from_bbox(figure.bbox), []
    for frame in frames:
        show(frame)
        canvas.restore_region(background)
        for artist in artists:
            figure.draw_artist(artist)
        images.append(Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB"))
    samples = np.vstack([np.asarray(images[index]) for index in (0, len(images) // 2, -1)])
    palette = Image.fromarray(samples).quantize(255, Image.Quantize.FASTOCTREE)
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]


def save_gif(images: Sequence[Image.Image], path: Path, milliseconds: int) -> None:
    """The last frame stays up for a moment before the loop restarts."""
    durations = [milliseconds] * (len(images) - 1) + [1500]
    images[0].save(path, save_all=True, append_images=images[1:], duration=durations, loop=0, optimize=False)
