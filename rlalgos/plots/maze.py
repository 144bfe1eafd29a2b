"""A maze with its values and policy, and animations of walking it and of learning it."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.quiver import Quiver
from PIL import Image

from rlalgos.arrays import Array
from rlalgos.plots.labels import rounded
from rlalgos.plots.style import BLUE, GREEN, RED, animate, new_figure
from rlalgos.problems.maze import ACTIONS, Maze
from rlalgos.problems.mdp import Mdp

NAMED_SIDE, ARROWED_SIDE, WALLED_SIDE = 12, 40, 150
"""Up to these sizes cells get names, arrows and walls. Past them, the values and the path stay legible."""
WALK_FRAMES, LONGEST_WALK = 50, 2000
_LONGEST_ARROW, _BETWEEN_TEXTS = 0.42, 0.25
"""In cells. The second stays clear of a name above it and a value below it."""
_PALE = ListedColormap(colormaps["Blues"](np.linspace(0.03, 0.6, 128)))
_STEPS = dict(zip(ACTIONS, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))


def maze_policy(mdp: Mdp, maze: Maze, values: Array, pi: Array, title: str) -> Figure:
    """Arrows over values. An arrow's length is its action's probability."""
    side = max(maze.floor.shape)
    figure = _figure(maze, 1, title, inches=4.5 if side < 6 else 7.5, right=1.8)
    axes = _board(figure.add_subplot(), mdp, maze, named=True)
    grid = np.full(maze.floor.shape, np.nan)
    grid[maze.floor] = np.where(np.isfinite(values) & ~_unvisited(maze), values, np.nan)
    thin = -(-side // 700)
    rows, columns = maze.floor.shape
    image = axes.imshow(grid[::thin, ::thin], _PALE, extent=(-0.5, columns - 0.5, rows - 0.5, -0.5), zorder=0)
    figure.colorbar(image, cax=axes.inset_axes((1.04, 0, 0.04, 1)), label=mdp.value_word)
    if side <= ARROWED_SIDE:
        _arrows(axes, mdp, maze, pi, _BETWEEN_TEXTS if side <= NAMED_SIDE else _LONGEST_ARROW)
    if side <= NAMED_SIDE:
        _write_values(axes, maze, grid)
    elif maze is mdp.maze and np.isin(pi, (0, 1)).all():
        axes.plot(*_places(maze, maze.path(mdp.actions_of(mdp.greedy(pi)))), color=RED, linewidth=1.5)
    return figure


def walks(mdp: Mdp, maze: Maze, paths: Mapping[str, Sequence[int]]) -> list[Image.Image]:
    """Walks side by side, such as before and after learning. A long walk skips steps."""
    figure = _figure(maze, len(paths), "", inches=2.6 if max(maze.floor.shape) < 6 else 4, top=0.45)
    panels = []
    for place, (label, path) in enumerate(paths.items(), 1):
        axes = _board(figure.add_subplot(1, len(paths), place), mdp, maze, named=False)
        axes.set_title(f"{label}: {'over ' * (len(path) > LONGEST_WALK)}{len(path) - 1:,} steps", size=11)
        trail = axes.plot([], [], color=BLUE, alpha=0.4)[0]
        walker = axes.plot([], [], "o", color=BLUE, markersize=max(5, 60 / max(maze.floor.shape)))[0]
        panels.append((_places(maze, path), -(-len(path) // WALK_FRAMES), trail, walker))

    def show(frame: int) -> None:
        for places, stride, trail, walker in panels:
            trail.set_data(places[:, : frame * stride + 1])
            walker.set_data(places[:, : frame * stride + 1][:, -1:])

    frames = range(min(WALK_FRAMES + 1, max(map(len, paths.values()))))
    return animate(figure, [artist for panel in panels for artist in panel[2:]], show, frames)


def maze_learning(mdp: Mdp, maze: Maze, frames: Mapping[str, tuple[Array, Array | None]]) -> list[Image.Image]:
    """Each frame is a policy, and the values if there are any."""
    figure = _figure(maze, 1, "", inches=3.2 if max(maze.floor.shape) < 6 else 5, top=0.45)
    axes = _board(figure.add_subplot(), mdp, maze, named=False)
    last_pi, last_values = list(frames.values())[-1]
    grid, caption = np.full(maze.floor.shape, np.nan), figure.text(0.5, 0.93, "", ha="center")
    grid[maze.floor] = np.nan if last_values is None else last_values
    image, arrows = axes.imshow(grid, _PALE), _arrows(axes, mdp, maze, last_pi, _LONGEST_ARROW)

    def show(label: str) -> None:
        pi, values = frames[label]
        grid[maze.floor] = np.nan if values is None else np.where(_unvisited(maze), np.nan, values)
        image.set_data(grid)
        arrows.set_UVC(*_LONGEST_ARROW * _vectors(mdp, maze, pi))
        caption.set_text(label)

    return animate(figure, [image, *axes.collections, *axes.texts, caption], show, frames)


def _figure(maze: Maze, panels: int, title: str, inches: float, **margins: float) -> Figure:
    rows, columns = np.maximum(inches * np.array(maze.floor.shape) / max(maze.floor.shape), 1.5)
    margins = {"left": 0.2, "right": 0.2, "top": 0.55, "bottom": 0.2} | margins
    width = panels * columns + margins["left"] + margins["right"]
    return new_figure(width, rows + margins["top"] + margins["bottom"], title, **margins)


def _board(axes: Axes, mdp: Mdp, maze: Maze, named: bool) -> Axes:
    rows, columns = maze.floor.shape
    axes.set(xlim=(-0.55, columns - 0.45), ylim=(rows - 0.45, -0.55), aspect="equal", autoscale_on=False)
    axes.set_axis_off()
    thin, extent = -(-max(rows, columns) // 700), (-0.5, columns - 0.5, rows - 0.5, -0.5)
    if not maze.floor.all():
        axes.imshow(np.where(maze.floor, np.nan, 0)[::thin, ::thin], ListedColormap(["#333333"]), extent=extent)
    left, right, bottom, top = extent
    walls = [[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]]
    if max(rows, columns) <= WALLED_SIDE:
        walls += [[(x + 0.5, y - 0.5), (x + 0.5, y + 0.5)] for y, x in np.argwhere(maze.floor & ~maze.open_right)]
        walls += [[(x - 0.5, y + 0.5), (x + 0.5, y + 0.5)] for y, x in np.argwhere(maze.floor & ~maze.open_down)]
    width = np.clip(40 / max(rows, columns), 0.5, 3)
    axes.add_collection(LineCollection(walls, colors="#333333", linewidths=width, capstyle="projecting"), autolim=False)
    small = max(rows, columns) <= NAMED_SIDE
    marks = ("start", maze.starts, RED), ("goal", maze.goals, GREEN), ("hole", maze.holes, "black")
    for label, cells, colour in marks:
        for row, column in np.argwhere(cells)[:200]:
            # In a corner where there is room, clear of the arrow and the walker.
            place, align = (
                ((column + 0.44, row - 0.44), ("right", "top")) if small else ((column, row), ("center",) * 2)
            )
            text = label if max(rows, columns) <= 4 else label[0].upper()
            axes.text(*place, text, color=colour, weight="bold", size=10, ha=align[0], va=align[1])
    if named and small:
        for name, (column, row) in zip(mdp.states, _places(maze, range(len(mdp.states))).T, strict=True):
            axes.text(column - 0.44, row - 0.45, name, va="top", size=_font(maze), color="#555555")
    return axes


def _write_values(axes: Axes, maze: Maze, grid: Array) -> None:
    cells = np.argwhere(np.isfinite(grid))
    texts = [rounded(grid[row, column], 3) for row, column in cells]
    size = _font(maze) * min(1, 7 / max(map(len, texts), default=1))
    for (row, column), text in zip(cells, texts, strict=True):
        axes.text(column + 0.44, row + 0.47, text, ha="right", va="bottom", size=size)


def _font(maze: Maze) -> float:
    return float(np.clip(70 / max(maze.floor.shape), 6.5, 10))


def _places(maze: Maze, states: Sequence[int]) -> Array:
    """(2, state): x and y."""
    return np.array(np.divmod(maze.cells[list(states)], maze.floor.shape[1])[::-1])


def _unvisited(maze: Maze) -> Array:
    """(state,): where no step is ever taken from."""
    return np.asarray((maze.goals | maze.holes)[maze.floor])


def _vectors(mdp: Mdp, maze: Maze, pi: Array) -> Array:
    pi = np.where(_unvisited(maze)[mdp.pair_state], 0, pi)
    return np.asarray(pi * np.array([_STEPS[action] for action in mdp.actions])[mdp.pair_action].T)


def _arrows(axes: Axes, mdp: Mdp, maze: Maze, pi: Array, length: float) -> Quiver:
    places = _places(maze, mdp.pair_state.tolist())
    return axes.quiver(
        *places,
        *length * _vectors(mdp, maze, pi),
        angles="xy",
        units="xy",
        scale=1,
        width=0.03,
        headwidth=5,
        minshaft=2,
        minlength=0,
    )
