"""Values, policies and tables over the states: as bars, as lines, or as maps."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import Image

from rlalgos.arrays import Array
from rlalgos.plots.coordinates import coordinates, in_order
from rlalgos.plots.labels import MOST_LABELS, distinct, name_ticks, rounded, short
from rlalgos.plots.style import BLUE, COLOURS, GREY, animate, new_chart
from rlalgos.problems.mdp import Mdp

MOST_DOTS, MOST_CELLS, MOST_KEYS = 5000, 4_000_000, 16
_CELLS: dict[str, Any] = {"aspect": "auto", "interpolation": "nearest", "origin": "lower"}


def by_state(mdp: Mdp, series: Mapping[str, Array], label: str, title: str, pi: Array | None = None) -> Figure:
    """With `pi`, the policy is drawn too."""
    series = {name: np.where(np.isfinite(values), values, np.nan) for name, values in series.items()}
    places, pi = coordinates(mdp.states), None if mdp.is_chain else pi
    if places is not None and np.isnan(places[~mdp.terminal]).all():
        places = None
    if places is not None and places.shape[1] == 1:
        figure = _lines(mdp, places[:, 0], series, label, title, pi)
    elif places is not None and np.prod([len(np.unique(axis)) for axis in places.T]) <= MOST_CELLS:
        figure = _maps(mdp, places, series, label, title, pi)
    else:
        return _bars(mdp, series, label, title, pi)
    if others := np.flatnonzero(np.isnan(places[:, 0]) & ~mdp.terminal).tolist():
        values = next(iter(series.values()))
        named = ", ".join(f"{short(mdp.states[state], 20)} ({rounded(values[state])})" for state in others)
        figure.supxlabel(f"Not drawn: {named}", size=9)
    return figure


def action_cells(axes: Axes, mdp: Mdp, actions: Array, extent: tuple[float, float, float, float]) -> None:
    """A grid of actions in colours, with their key. −1 is none."""
    used = (order := in_order(mdp.actions))[np.isin(order, actions)]
    places = np.zeros(len(mdp.actions), int)
    places[used] = np.arange(len(used))
    graded = len(used) > len(COLOURS) or (len(used) > 2 and coordinates(mdp.actions, others=0) is not None)
    colours = colormaps["viridis"](np.linspace(0, 1, len(used))) if graded else COLOURS[: max(1, len(used))]
    cells = np.ma.masked_where(actions < 0, places[actions])
    axes.imshow(cells, ListedColormap(colours), extent=extent, vmin=0, vmax=len(colours) - 1, **_CELLS)
    every = max(1, -(-len(used) // MOST_KEYS))
    keys, names = [Patch(color=colour) for colour in colours], [mdp.actions[each] for each in used.tolist()]
    axes.legend(keys[::every], distinct(names[::every], 18), title="action", loc="upper left", bbox_to_anchor=(1, 1))


def table_learning(mdp: Mdp, name: str, frames: Mapping[str, Array]) -> list[Image.Image]:
    """A table over the pairs or over the states, as it changes."""
    order, names, over_pairs = in_order(mdp.states), mdp.states, name in ("q", "theta", "pi")
    if over_pairs:
        order = np.argsort(order.argsort()[mdp.pair_state], kind="stable")
        names = [f"{mdp.states[s]} {mdp.actions[a]}" for s, a in zip(mdp.pair_state, mdp.pair_action, strict=True)]
    history, labels = np.array(list(frames.values()))[:, order], list(frames)
    history[~np.isfinite(history)] = np.nan
    figure = new_chart(5.6, 4, "")
    axes = figure.add_subplot(xlabel="state and action" if over_pairs else "state", ylabel=name.replace("_", " "))
    axes.plot([-0.5, len(order) - 0.5], [np.nanmin(history, initial=0), np.nanmax(history, initial=0)], alpha=0)
    axes.axhline(0, color=GREY, linewidth=0.5)
    name_ticks(axes.xaxis, [names[index] for index in order.tolist()], 14, most=24)
    dots = axes.plot(history[0], "o", color=BLUE, markersize=8 if len(order) <= MOST_LABELS else 2)[0]
    caption = figure.suptitle(labels[-1])

    def show(index: int) -> None:
        dots.set_ydata(history[index])
        caption.set_text(labels[index])

    return animate(figure, [dots, caption], show, range(len(labels)))


def _bars(mdp: Mdp, series: Mapping[str, Array], label: str, title: str, pi: Array | None) -> Figure:
    """Or dots, for many states."""
    figure, axes = _stacked(mdp, np.arange(len(mdp.states)), label, title, pi)
    shown, width = np.arange(0, len(mdp.states), -(-len(mdp.states) // MOST_DOTS)), 0.8 / len(series)
    for index, (name, values) in enumerate(series.items()):
        if len(shown) <= MOST_LABELS:
            axes.bar(shown + (index + 0.5) * width - 0.4, values, width, color=COLOURS[index], label=name)
        else:
            axes.plot(shown, values[shown], ".x"[index % 2], markersize=3, color=COLOURS[index], label=name)
    name_ticks(figure.axes[-1].xaxis, mdp.states)
    if len(series) > 1:
        axes.legend()
    return figure


def _lines(mdp: Mdp, places: Array, series: Mapping[str, Array], label: str, title: str, pi: Array | None) -> Figure:
    figure, axes = _stacked(mdp, places, label, title, pi)
    order = places.argsort()
    going, ending = order[~mdp.terminal[order]], order[mdp.terminal[order]]
    for index, (name, values) in enumerate(series.items()):
        style = "." * (len(going) <= MOST_LABELS) + ("-", "--")[index % 2]
        axes.plot(places[going], values[going], style, color=COLOURS[index], label=name)
    if np.isfinite(places[ending]).any():
        axes.plot(places[ending], next(iter(series.values()))[ending], "x", color=GREY, label="an ending")
    if len(axes.lines) > 1:
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
    return figure


def _stacked(mdp: Mdp, places: Array, label: str, title: str, pi: Array | None) -> tuple[Figure, Axes]:
    """Empty axes for the values, and below them the policy. A dot's size is its action's probability."""
    figure = new_chart(8, 4.6 if pi is None else 6.8, title)
    if pi is None:
        return figure, figure.add_subplot(xlabel="state", ylabel=label)
    upper, lower = figure.subplots(2, sharex=True, height_ratios=[3, 2])
    upper.set_ylabel(label)
    lower.set(xlabel="state", ylabel="action")
    pairs = np.flatnonzero(pi > 0.005)
    pairs = pairs[:: max(1, len(pairs) // MOST_DOTS)]
    if (sizes := coordinates(mdp.actions, others=0)) is not None and sizes.shape[1] == 1:
        heights = sizes[mdp.pair_action[pairs], 0]
        lower.locator_params(axis="y", integer=bool((sizes % 1 == 0).all()))
    else:
        used, heights = np.unique(mdp.pair_action[pairs], return_inverse=True)
        name_ticks(lower.yaxis, [mdp.actions[action] for action in used.tolist()], most=12)
        lower.set_ylim(-0.5, max(1, len(used)) - 0.5)
    lower.scatter(places[mdp.pair_state[pairs]], heights, pi[pairs] * (40 if len(places) <= MOST_LABELS else 10), BLUE)
    return figure, upper


def _maps(mdp: Mdp, places: Array, series: Mapping[str, Array], label: str, title: str, pi: Array | None) -> Figure:
    drawn = np.flatnonzero(np.isfinite(places[:, 0]) & ~mdp.terminal)
    (xs, columns), (ys, rows) = (np.unique(axis, return_inverse=True) for axis in places[drawn].T)

    def grid(entries: Array, blank: float) -> Array:
        cells = np.full((len(ys), len(xs)), blank)
        cells[rows, columns] = entries[drawn]
        return cells

    panels, every = len(series) + (pi is not None), np.concatenate([values[drawn] for values in series.values()])
    figure = new_chart(5.4 * panels, 4.6, title)
    known = every[np.isfinite(every)] if np.isfinite(every).any() else np.zeros(1)
    for place, axes in enumerate(figure.subplots(1, panels, squeeze=False)[0]):
        if place < len(series):
            name, values = list(series.items())[place]
            image = axes.imshow(grid(values, np.nan), "cividis", vmin=known.min(), vmax=known.max(), **_CELLS)
            figure.colorbar(image, ax=axes, label=label)
            axes.set_title(name if len(series) > 1 else "", size="medium")
        elif pi is not None:
            action_cells(
                axes, mdp, grid(mdp.actions_of(mdp.greedy(pi)), -1), (-0.5, len(xs) - 0.5, -0.5, len(ys) - 0.5)
            )
        axes.set(xlabel="the state's first number", ylabel="its second")
        for axis, numbers in (axes.xaxis, xs), (axes.yaxis, ys):
            name_ticks(axis, [rounded(number, 6) for number in numbers.tolist()], most=12)
    return figure
