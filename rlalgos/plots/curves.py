"""Learning curves with their bands, and rankings."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, NullFormatter, StrMethodFormatter

from rlalgos.arrays import Array
from rlalgos.curves import Curves
from rlalgos.plots.style import BLUE, COLOURS, new_figure, short

MOST_POINTS = 125
_LINES = ("-", "--", ":", "-.")


def learning_curves(runs: Mapping[str, Curves], title: str) -> Figure:
    """A panel for each metric and unit that varies: the mean over seeds, with its 95% interval."""
    levels: dict[tuple[str, str], set[float]] = {}
    for curves in runs.values():
        for name, curve in curves.metrics.items():
            if len(known := curve[np.isfinite(curve)]):
                levels.setdefault((name, curves.unit), set()).update((known.min(), known.max()))
    varying = [panel for panel, values in levels.items() if len(values) > 1]
    panels = (varying or list(levels))[:6] or [("no episode finished", "")]
    columns, rows = min(len(panels), 3), -(-len(panels) // 3)
    legend = 0.24 * len(runs) + 0.1 if len(runs) > 1 else 0
    figure = new_figure(max(6.5, 4.6 * columns), 3.7 * rows + legend, title, bottom=0.6 + legend)
    handles = {}
    for place, (name, unit) in enumerate(panels, 1):
        axes = figure.add_subplot(rows, columns, place, xlabel=unit, ylabel=name.replace("_", " "))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        means = []
        for index, (label, curves) in enumerate(runs.items()):
            if name in curves.metrics and curves.unit == unit:
                positions, mean, low, high = curves.binned(MOST_POINTS).band(name)
                colour, line = COLOURS[index % len(COLOURS)], _LINES[index % len(_LINES)]
                handles[label] = axes.plot(positions, mean, line, color=colour, marker="." * (len(mean) < 8))[0]
                axes.fill_between(positions, low, high, color=colour, alpha=0.2, linewidth=0)
                means.append(mean)
        drawn = np.concatenate([[], *means])
        if name == "residual" and len(drawn) and drawn.max() > 100 * drawn[drawn > 0].min(initial=np.inf):
            axes.set_yscale("log")
            axes.yaxis.set_minor_formatter(NullFormatter())
        elif name.startswith("episode") and _has_outliers(drawn):
            axes.set_yscale("symlog", linthresh=abs(drawn).min() / 2, subs=[2, 5])
            axes.set(ylim=sorted(drawn[[abs(drawn).argmin(), abs(drawn).argmax()]] * [0.8, 1.25]))
            axes.set_ylabel(f"{axes.get_ylabel()} (log scale)")
            axes.yaxis.set_minor_formatter(StrMethodFormatter("{x:g}"))
        if axes.get_yscale() != "linear":
            axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    if len(runs) > 1:
        figure.legend(handles.values(), [short(label, 80) for label in handles], loc="lower center")
    return figure


def _has_outliers(means: Array) -> bool:
    """A few dreadful early episodes would flatten the rest of a linear plot."""
    return bool(len(means) and (means.min() > 0 or means.max() < 0) and abs(means).max() > 8 * np.median(abs(means)))


def ranking(panels: Mapping[str, Mapping[str, Sequence[float]]], title: str) -> Figure:
    """In each panel, each label has a mean, its interval, and maybe the seeds' range to draw in that one's place."""
    margin = 0.4 + 0.08 * max(len(short(label, 50)) for rows in panels.values() for label in rows)
    heights = [0.2 + 0.26 * len(rows) for rows in panels.values()]
    figure = new_figure(5 + margin, 0.55 + sum(heights) + 0.75 * len(panels), title, left=margin)
    grid = figure.add_gridspec(len(panels), height_ratios=heights, hspace=0.75 / np.mean(heights))
    for place, (metric, rows) in enumerate(panels.items()):
        axes = figure.add_subplot(grid[place], xlabel=short(metric, 70))
        means, lows, highs, least, most = np.array([*rows.values()]).T
        axes.hlines(range(len(rows)), np.where(np.isnan(least), lows, np.nan), highs, color=BLUE)
        axes.hlines(range(len(rows)), least, most, color=BLUE, linestyles=":")
        if np.isfinite(least).any():
            axes.set_title("Dotted: the seeds' range", loc="right", size="small", pad=2)
        axes.xaxis.set_major_locator(MaxNLocator(6))
        axes.plot(means, range(len(rows)), "o", color=BLUE)
        axes.set_yticks(range(len(rows)), [short(label, 50) for label in rows])
        axes.set_ylim(len(rows) - 0.5, -0.5)
    return figure
