"""A small MDP or Markov chain as a graph. Places are complex numbers, and lengths are in inches."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Circle, FancyArrowPatch
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from rlalgos.arrays import Array
from rlalgos.plots.coordinates import in_order
from rlalgos.plots.labels import MOST_LABELS, distinct, rounded
from rlalgos.plots.style import BLUE, GREY, new_figure
from rlalgos.problems.mdp import Mdp

MOST_STATES, MOST_LINES = 8, 4
_POINTS, _LINE_HEIGHT, _BEND, _ROOMY = 9, 0.17, 0.16, 3
_ALONG = np.linspace(0, 1, 41)

Edges = dict[tuple[int, int], list[tuple[str, bool]]]
"""From a state to a state: the lines of its label, and whether the policy takes each."""


@dataclass(frozen=True)
class _Layout:
    states: Array  # (state,)
    arrows: Array  # (edge, point along it)
    labels: Array  # (edge,)
    crowded: bool  # whether a label covers another, a state or an arrow's head
    ambiguous: bool  # whether one lies on another's arrow


def fits_a_graph(mdp: Mdp) -> bool:
    return len(mdp.states) <= MOST_STATES and len(mdp.next_state) <= MOST_LABELS


def graph(mdp: Mdp, values: Array, pi: Array, title: str) -> Figure:
    """States on a ring, with their values. An arrow lists the actions that lead along it; chosen ones are bold."""
    edges, texts = _edges(mdp, pi), [_wrapped(name) for name in distinct(mdp.states, 32)]
    if mdp.reward.any():
        texts = [[*lines, rounded(value)] for lines, value in zip(texts, values, strict=True)]
    radius = max(0.33, *(abs(_half_size(lines)) + 0.02 for lines in texts))
    sizes = np.array([_half_size([text for text, _ in lines]) for lines in edges.values()])
    for growth in range(8):
        ring = (1.1 + radius) * max(1, len(texts) / 4) ** 0.7 * 1.2**growth
        layout = _layout(in_order(mdp.states).argsort(), edges, sizes, ring, radius)
        if not (layout.crowded or (layout.ambiguous and ring < _ROOMY)):
            break

    around = [layout.states + radius * (1 + 1j), layout.states - radius * (1 + 1j), layout.arrows.ravel()]
    figure, axes = _canvas(np.concatenate([*around, layout.labels + sizes, layout.labels - sizes]), title)
    for place, lines in zip(layout.states, texts, strict=True):
        axes.add_patch(Circle(_xy(place), radius, facecolor="#E8F1F8", edgecolor=BLUE))
        axes.text(*_xy(place), "\n".join(lines), ha="center", va="center", size=_POINTS)
    for arrow, middle, label in zip(layout.arrows, layout.labels, edges.values(), strict=True):
        _draw_edge(axes, arrow, middle, label)
    paid = "cost" if mdp.costs else "reward"
    key = "probability" if mdp.is_chain else f"action: probability ({paid}). The policy's actions are bold and blue"
    figure.text(0.5, 0.1 / figure.get_figheight(), f"Arrows show {key}.", ha="center", size=9)
    return figure


def _edges(mdp: Mdp, pi: Array) -> Edges:
    edges: Edges = defaultdict(list)
    actions = distinct(mdp.actions, 16)
    for outcome, pair in enumerate(np.arange(mdp.pairs).repeat(np.diff(mdp.first_outcome))):
        action, paid = "" if mdp.is_chain else f"{actions[mdp.pair_action[pair]]}: ", mdp.reported(mdp.reward[outcome])
        reward = f" ({'+' if paid > 0 and not mdp.costs else ''}{rounded(paid)})" if paid else ""
        line = f"{action}{mdp.probability[outcome]:.3g}{reward}", bool(pi[pair] > 0)
        edges[mdp.pair_state[pair], mdp.next_state[outcome]].append(line)
    for lines in edges.values():
        if len(lines) > MOST_LINES:
            lines.sort(key=lambda line: not line[1])
            lines[MOST_LINES - 1 :] = [(f"and {len(lines) - MOST_LINES + 1} more", False)]
    return edges


def _wrapped(name: str) -> list[str]:
    """Also after an underscore."""
    return [line.replace("_ ", "_") for line in textwrap.wrap(re.sub("_(?=.)", "_ ", name), 16)]


def _half_size(lines: Sequence[str]) -> complex:
    font = FontProperties(size=_POINTS, weight="bold")
    width = max((text_to_path.get_text_width_height_descent(line, font, False)[0] for line in lines), default=0)
    return complex(width / 72 + 0.08, _LINE_HEIGHT * len(lines) + 0.02) / 2


def _layout(turns: Array, edges: Edges, sizes: Array, ring: float, radius: float) -> _Layout:
    """Each label goes where it covers the fewest others, and then the least of other arrows."""
    first = np.pi if len(turns) == 2 else np.pi / 2
    states = ring * np.exp(1j * (first - turns * 2 * np.pi / len(turns)))
    arrows = np.array([_arrow(states[source], states[target], radius) for source, target in edges])
    taken, taken_sizes = list(states), [radius * (0.9 + 0.9j)] * len(states)
    crowded = ambiguous = False
    for edge, ((source, target), size) in enumerate(zip(edges, sizes, strict=True)):
        if source == target:  # beyond the loop
            outward = states[source] / ring
            clearance = 1.4 * complex(outward.real * size.real, outward.imag * size.imag) + 0.05 * outward
            options = arrows[edge, [20]] + clearance
        else:
            options = arrows[edge, sorted(range(4, 36), key=lambda point: abs(point - 17))]
        covered = _overlaps(options, size, np.array(taken), np.array(taken_sizes))
        hidden = _overlaps(options, size, np.delete(arrows, edge, 0).ravel(), 0.03 + 0.03j)
        heads = _overlaps(options, size, arrows[:, -2], 0.08 + 0.08j)
        best = np.lexsort([hidden, covered + heads])[0]
        taken.append(options[best])
        taken_sizes.append(size)
        crowded |= bool(covered[best] + heads[best])
        ambiguous |= bool(hidden[best])
    return _Layout(states, arrows, np.array(taken[len(states) :]), crowded, ambiguous)


def _arrow(source: complex, target: complex, radius: float) -> Array:
    """Points along it. It bends to its right, clear of the way back. A loop lies outside the ring."""
    if source == target:
        outward = source / abs(source)
        begin, end = (source + radius * outward * np.exp(turn) for turn in (-0.55j, 0.55j))
        control = source + (radius + 0.75) * outward
    else:
        heading = (target - source) / abs(target - source)
        begin, end = source + radius * heading * np.exp(-0.3j), target - radius * heading * np.exp(0.3j)
        control = begin + (end - begin) * (0.5 - 1j * _BEND)
    return np.asarray((1 - _ALONG) ** 2 * begin + 2 * _ALONG * (1 - _ALONG) * control + _ALONG**2 * end)


def _overlaps(places: Array, size: complex, others: Array, other_sizes: Array | complex) -> Array:
    """(place,): how many of the other boxes a box there would touch."""
    apart, reach = places[:, None] - others, size + other_sizes
    return np.asarray(((abs(apart.real) < reach.real) & (abs(apart.imag) < reach.imag)).sum(axis=1))


def _canvas(points: Array, title: str) -> tuple[Figure, Axes]:
    """Axes in inches, around the points."""
    width, height = max(6.5, np.ptp(points.real) + 0.4), np.ptp(points.imag) + 0.3
    left, bottom = (points.real.min() + points.real.max() - width) / 2, points.imag.min() - 0.15
    figure = new_figure(width, height + 0.7, title, left=0, right=0, bottom=0.3, top=0.4)
    axes = figure.add_subplot(xlim=(left, left + width), ylim=(bottom, bottom + height))
    axes.set_axis_off()
    return figure, axes


def _draw_edge(axes: Axes, arrow: Array, middle: complex, lines: list[tuple[str, bool]]) -> None:
    chosen, path = any(bold for _, bold in lines), Path(np.column_stack([arrow.real, arrow.imag]))
    colour = BLUE if chosen else GREY
    axes.add_patch(FancyArrowPatch(path=path, arrowstyle="-|>", mutation_scale=16, color=colour, lw=1 + chosen))
    for index, (text, bold) in enumerate(lines):
        axes.text(
            *_xy(middle + 1j * _LINE_HEIGHT * ((len(lines) - 1) / 2 - index)),
            text,
            ha="center",
            va="center",
            size=_POINTS,
            weight="bold" if bold else "normal",
            color=BLUE if bold else "#555555",
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 1},
        )


def _xy(place: complex) -> tuple[float, float]:
    return place.real, place.imag
