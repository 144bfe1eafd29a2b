"""A small MDP or Markov chain as a graph, and tables of any size as charts."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch
from PIL import Image

from rlalgos.arrays import Array
from rlalgos.plots.style import BLUE, COLOURS, GREY, animate, new_figure, short
from rlalgos.problems.mdp import Mdp

MOST_STATES, MOST_LABELS = 8, 40
_RADIUS = 0.2


def fits_a_graph(mdp: Mdp) -> bool:
    return len(mdp.states) <= MOST_STATES and len(mdp.next_state) <= MOST_LABELS


def graph(mdp: Mdp, values: Array, pi: Array, title: str) -> Figure:
    """States on a ring, with their values. An arrow lists the actions that lead along it; chosen ones are bold."""
    places = np.exp(1j * (np.pi / 2 - np.arange(len(mdp.states)) * 2 * np.pi / len(mdp.states)))
    lowest = places.imag.min()
    figure = new_figure(7, 0.7 + 1.75 * (2.7 - lowest), title, left=0.1, right=0.1, bottom=0.3, top=0.4)
    axes = figure.add_subplot(xlim=(-1.9, 1.9), ylim=(lowest - 0.8, 1.9), aspect="equal")
    axes.set_axis_off()
    for name, place, value in zip(mdp.states, places, values, strict=True):
        axes.add_patch(Circle(_xy(place), _RADIUS, facecolor="#E8F1F8", edgecolor=BLUE, zorder=3))
        text = short(name, 9) + (f"\n{value:.4g}" if mdp.reward.any() else "")
        axes.text(*_xy(place), text, ha="center", va="center", zorder=4)

    edges = defaultdict[tuple[int, int], list[tuple[str, bool]]](list)
    for outcome, pair in enumerate(np.arange(mdp.pairs).repeat(np.diff(mdp.first_outcome))):
        action = "" if mdp.is_chain else f"{short(mdp.actions[mdp.pair_action[pair]])}: "
        reward = mdp.reward[outcome]
        reward = "" if not reward else f" ({-reward:.4g})" if mdp.costs else f" ({reward:+.3g})"
        line = f"{action}{mdp.probability[outcome]:.3g}{reward}", bool(pi[pair] > 0)
        edges[mdp.pair_state[pair], mdp.next_state[outcome]].append(line)
    for (source, target), lines in edges.items():
        _edge(axes, places[source], places[target], lines)
    paid = "cost" if mdp.costs else "reward"
    key = "probability" if mdp.is_chain else f"action: probability ({paid}). The policy's actions are bold and blue"
    figure.text(0.5, 0.02, f"Arrows show {key}.", ha="center", size=9)
    return figure


def by_state(mdp: Mdp, series: Mapping[str, Array], label: str, title: str) -> Figure:
    """Bars by name for a few states, and otherwise dots by number."""
    count, named = len(mdp.states), len(mdp.states) <= MOST_LABELS
    figure = new_figure(8, 4.6, title, bottom=1.2 if named else 0.6)
    axes = figure.add_subplot(xlabel="state" if named else "state, by number", ylabel=label)
    shown, width = np.arange(0, count, -(-count // 5000)), 0.8 / len(series)
    for index, (name, values) in enumerate(series.items()):
        values = np.where(np.isfinite(values), values, np.nan)[shown]
        if named:
            axes.bar(shown + (index + 0.5) * width - 0.4, values, width, color=COLOURS[index], label=name)
        else:
            axes.plot(shown, values, ".x"[index % 2], markersize=3, color=COLOURS[index], label=name)
    if named:
        axes.set_xticks(shown, [short(name, 10) for name in mdp.states], rotation=90 * (count > 8))
    if len(series) > 1:
        axes.legend()
    return figure


def table_learning(mdp: Mdp, name: str, frames: Mapping[str, Array]) -> list[Image.Image]:
    """A table over the pairs or over the states, as it changes."""
    history = np.array(list(frames.values()))
    history[~np.isfinite(history)] = np.nan
    count, over_pairs = history.shape[1], name in ("q", "theta", "pi")
    figure = new_figure(5.6, 3.8, "", bottom=1.1, top=0.4)
    axes = figure.add_subplot(xlabel="state and action" if over_pairs else "state", ylabel=name.replace("_", " "))
    axes.plot([-0.5, count - 0.5], [np.nanmin(history, initial=0), np.nanmax(history, initial=0)], alpha=0)
    axes.axhline(0, color=GREY, linewidth=0.5)
    if count <= MOST_LABELS:
        pairs = [f"{mdp.states[s]} {mdp.actions[a]}" for s, a in zip(mdp.pair_state, mdp.pair_action, strict=True)]
        names = [short(each, 11) for each in (pairs if over_pairs else mdp.states)]
        axes.set_xticks(range(count), names, rotation=90 * (count > 6), size=8)
    dots = axes.plot(history[0], "o", color=BLUE, markersize=8 if count <= MOST_LABELS else 2)[0]
    caption, labels = figure.text(0.5, 0.93, "", ha="center"), list(frames)

    def show(index: int) -> None:
        dots.set_ydata(history[index])
        caption.set_text(labels[index])

    return animate(figure, [dots, caption], show, range(len(labels)))


def _xy(place: complex) -> tuple[float, float]:
    return place.real, place.imag


def _edge(axes: Axes, source: complex, target: complex, lines: list[tuple[str, bool]]) -> None:
    if source == target:  # a loop, on the ring's outside
        begin, end = (source * (1 + _RADIUS * np.exp(turn)) for turn in (-0.6j, 0.6j))
        bend, middle = 1.7, source * (1.52 + 0.04 * len(lines)) + 0.15 * source.real
    else:
        heading = (target - source) / abs(target - source)
        begin, end = source + _RADIUS * heading * np.exp(-0.4j), target - _RADIUS * heading * np.exp(0.4j)
        bend, middle = 0.2, begin + (end - begin) * (0.36 - 0.092j)  # off centre, clear of the way back
    chosen = any(bold for _, bold in lines)
    style: dict[str, Any] = {
        "arrowstyle": "-|>",
        "mutation_scale": 16,
        "connectionstyle": f"arc3,rad={bend}",
        "shrinkA": 0,
        "shrinkB": 0,
    }
    axes.add_patch(FancyArrowPatch(_xy(begin), _xy(end), color=BLUE if chosen else GREY, lw=1 + chosen, **style))
    lines = (
        lines
        if len(lines) <= 4
        else [*sorted(lines, key=lambda line: not line[1])[:3], (f"and {len(lines) - 3} more", False)]
    )
    for index, (text, bold) in enumerate(lines):
        axes.text(
            *_xy(middle + 0.1j * ((len(lines) - 1) / 2 - index)),
            text,
            ha="center",
            va="center",
            size=9,
            weight="bold" if bold else "normal",
            color=BLUE if bold else "#555555",
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 1},
        )
