"""An episode as the environment itself draws it."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from rlalgos.arrays import PerSeed
from rlalgos.compiled.random import EVALUATION, draw_seed, generators
from rlalgos.evaluation.episodes import Judging
from rlalgos.neural.policy import GREEDY
from rlalgos.plots.style import save_gif
from rlalgos.problems.environments import Environments

MOST_FRAMES, FRAMES_PER_SECOND = 200, 15
LEAST_PIXELS, MOST_PIXELS = 160, 400


def save_video(judging: Judging, tables: PerSeed, seed: int, path: Path) -> None:
    """The first episode that one seed is scored on, or as much of it as fits, at the environment's own speed."""
    problem = replace(judging.problem, options={**judging.problem.options, "render_mode": "rgb_array"})
    rngs = generators([seed], EVALUATION)
    act = judging.policy(tables).acting(problem, GREEDY, rngs)
    with _off_screen(), closing(Environments(problem, 1, problem.time_limit)) as envs:
        rate = envs.copies[0].metadata.get("render_fps") or 4
        seen, stride = envs.reset(draw_seed(rngs[0])), max(1, int(rate / FRAMES_PER_SECOND))
        frames = [_frame(envs)]
        while any(envs.running) and len(frames) < MOST_FRAMES:
            for _ in range(stride):
                seen = envs.step(act(seen[None], 0)[0], restart=False).seen
            frames.append(_frame(envs))
    save_gif(frames, path, round(1000 * stride / rate))


@contextmanager
def _off_screen() -> Iterator[None]:
    """pygame would greet, and open a screen and the sound card. MuJoCo would not find that there is no screen."""
    wanted = {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        wanted["MUJOCO_GL"] = "egl"
    os.environ.update(added := {name: value for name, value in wanted.items() if name not in os.environ})
    try:
        with redirect_stdout(None):
            yield
    finally:
        for name in added:
            del os.environ[name]


def _frame(envs: Environments) -> Image.Image:
    """A tiny picture is enlarged, with its pixels kept sharp."""
    pixels = np.asarray(envs.render())
    image = Image.fromarray(
        (pixels * 255 if pixels.dtype.kind == "f" and pixels.max() <= 1 else pixels).astype(np.uint8)
    )
    zoom = -(-LEAST_PIXELS // max(image.size))
    image = image.convert("RGB").resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    image.thumbnail((MOST_PIXELS, MOST_PIXELS), Image.Resampling.BOX)
    return image.quantize(255, Image.Quantize.FASTOCTREE)
