"""Learning curves with their bands, and rankings."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import EngFormatter, MaxNLocator, NullFormatter

from rlalgos.arrays import Array
from rlalgos.curves import Curves
from rlalgos.evaluation.metrics import CURVES, shown_as
from rlalgos.plots.labels import distinct, rounded, short
from rlalgos.plots.style import BLUE, COLOURS, new_chart

MOST_POINTS = 125
CALM, LEAST_WINDOWS = 0.015, 8
"""A curve is smoothed until its noise is this share of its height, but keeps this many separate stretches."""
_USUAL_BEND = 1.15 * 6**0.5
"""The upper quartile of the size of the second difference of standard normal noise."""
_LINES = ("-", "--", ":", "-.")


def learning_curves(runs: Mapping[str, Curves], title: str, costs: bool = False, most_panels: int = 6) -> Figure:
    """A panel for each metric and unit that varies: the mean over seeds, with its 95% interval."""
    levels: dict[tuple[str, str], set[float]] = {}
    for curves in runs.values():
        for name, curve in curves.metrics.items():
            if len(known := curve[np.isfinite(curve)]):
                levels.setdefault((name, curves.unit), set()).update((known.min(), known.max()))
    varying = [panel for panel, values in levels.items() if len(values) > 1]
    varying.sort(key=lambda panel: CURVES.index(panel[0]) if panel[0] in CURVES else len(CURVES))
    panels = (varying or list(levels))[:most_panels] or [("no episode finished", "")]
    columns, rows = min(len(panels), 3), -(-len(panels) // 3)
    figure = new_chart(max(6.5, 4.6 * columns), 3.7 * rows + (0.24 * len(runs) if len(runs) > 1 else 0), title)
    for place, (name, unit) in enumerate(panels, 1):
        label = shown_as(name, ["is_cost"] if costs else []).replace("_", " ")
        axes = figure.add_subplot(rows, columns, place, xlabel=unit, ylabel=short(label, 36))
        drawn = {index: each for index, each in enumerate(runs.values()) if name in each.metrics and each.unit == unit}
        _panel(axes, name, drawn)
    if len(runs) > 1:
        handles = [Line2D([], [], **_style(index)) for index in range(len(runs))]
        figure.legend(handles, distinct(list(runs), 60), loc="outside lower center")
    return figure


def _panel(axes: Axes, name: str, runs: Mapping[int, Curves]) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    binned = {index: curves.binned(MOST_POINTS) for index, curves in runs.items()}
    window = max((_window(curves.band(name)[1]) for curves in binned.values()), default=1)
    means = []
    for index, curves in binned.items():
        style, seen = _style(index), runs[index].metrics[name]
        positions, mean, low, high = curves.smoothed(window).band(name)
        if len(mean):
            band = np.clip([low, high], seen[np.isfinite(seen)].min(), seen[np.isfinite(seen)].max())
            axes.fill_between(positions, *band, color=style["color"], alpha=0.2, linewidth=0)
        axes.plot(positions, mean, marker="." if len(mean) < 8 else "", **style)
        means.append(mean)
    if window > 1:
        axes.set_title(f"moving average of {window} points", loc="right", size="small", color="#555555", pad=2)
    _scale(axes, name, np.concatenate([[], *means]))


def _style(index: int) -> dict[str, Any]:
    return {"color": COLOURS[index % len(COLOURS)], "linestyle": _LINES[index % len(_LINES)]}


def _window(mean: Array) -> int:
    """The odd number of points over which the noise averages out to a small share of the curve's height."""
    mean = mean / (abs(mean).max(initial=0) or 1)  # so that differences cannot overflow
    if len(mean) < 3 * LEAST_WINDOWS or not (height := np.ptp(np.percentile(mean, [5, 95]))):
        return 1
    noise = np.percentile(abs(np.diff(mean, 2)), 75) / _USUAL_BEND
    return int(min((noise / (CALM * height)) ** 2, len(mean) / LEAST_WINDOWS)) | 1


def _scale(axes: Axes, name: str, means: Array) -> None:
    if name == "residual" and len(means) and means.max() > 100 * means[means > 0].min(initial=np.inf):
        axes.set_yscale("log")
        axes.yaxis.set_minor_formatter(NullFormatter())
    elif name.startswith("episode") and _has_outliers(means):
        axes.set_yscale("symlog", linthresh=abs(means).min() / 2, subs=[2, 5])
        axes.set(ylim=sorted(means[[abs(means).argmin(), abs(means).argmax()]] * [0.8, 1.25]))
        axes.set_ylabel(f"{axes.get_ylabel()} (log scale)")
        axes.yaxis.set_minor_formatter(lambda value, _: rounded(value))
    if axes.get_yscale() != "linear":
        axes.yaxis.set_major_formatter(lambda value, _: rounded(value))


def _has_outliers(means: Array) -> bool:
    """A few dreadful early episodes would flatten the rest of a linear plot."""
    return bool(len(means) and (means.min() > 0 or means.max() < 0) and abs(means).max() > 8 * np.median(abs(means)))


def ranking(panels: Mapping[str, Mapping[str, Sequence[float]]], title: str) -> Figure:
    """In each panel, each label has a mean, its interval, and maybe the seeds' range to draw in that one's place."""
    names = {metric: distinct(list(rows), 50) for metric, rows in panels.items()}
    margin = 0.08 * max(len(name) for shown in names.values() for name in shown)
    heights = [0.2 + 0.26 * len(rows) for rows in panels.values()]
    figure = new_chart(5.4 + margin, 0.45 + sum(heights) + 0.75 * len(panels), title)
    grid = figure.add_gridspec(len(panels), height_ratios=heights)
    for place, (metric, rows) in enumerate(panels.items()):
        axes = figure.add_subplot(grid[place], xlabel=short(metric, 60))
        means, lows, highs, least, most = np.array([*rows.values()]).T
        axes.hlines(range(len(rows)), np.where(np.isnan(least), lows, np.nan), highs, color=BLUE)
        axes.hlines(range(len(rows)), least, most, color=BLUE, linestyles=":")
        if np.isfinite(least).any():
            axes.set_title("Dotted: the seeds' range", loc="right", size="small", pad=2)
        axes.xaxis.set_major_locator(MaxNLocator(6))
        axes.plot(means, range(len(rows)), "o", color=BLUE)
        axes.set_yticks(range(len(rows)), names[metric])
        axes.set_ylim(len(rows) - 0.5, -0.5)
    return figure
