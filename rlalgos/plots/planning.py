"""How the best policy changes with the steps left, and the best value with a setting."""

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from rlalgos.arrays import Array
from rlalgos.planning.sensitivity import Sensitivity, is_number, others, settings_text
from rlalgos.plots.graph import MOST_LABELS
from rlalgos.plots.style import COLOURS, GREY, new_figure, short
from rlalgos.problems.mdp import Mdp

_MOST_CELLS, _MOST_KEYS = 700, 16


def by_steps_left(mdp: Mdp, schedule: Array, title: str) -> Figure:
    """`schedule` holds the pairs with 1 step left, with 2, and so on, and −1 for none. Time runs to the right."""
    states = np.flatnonzero(~mdp.terminal)
    named, horizon = len(states) <= MOST_LABELS, len(schedule)
    height = 1.6 + 0.3 * max(len(states), 4) if len(states) <= 12 else 7
    figure = new_figure(8.5, height, title, left=1.4, right=1.9)
    axes = figure.add_subplot(xlabel="steps left", ylabel="state" if named else "state, by number")
    actions = mdp.actions_of(schedule[:: -(-horizon // _MOST_CELLS), states[:: -(-len(states) // _MOST_CELLS)]].T)
    used = np.unique(actions[actions >= 0])
    colours = COLOURS[: len(used)] if len(used) <= len(COLOURS) else colormaps["viridis"](np.linspace(0, 1, len(used)))
    cells = np.ma.masked_where(actions < 0, np.searchsorted(used, actions))
    extent = 0.5, horizon + 0.5, len(states) - 0.5, -0.5
    axes.imshow(cells, ListedColormap(colours), None, aspect="auto", interpolation="nearest", extent=extent)
    axes.invert_xaxis()
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    if named:
        axes.set_yticks(range(len(states)), [short(mdp.states[state], 12) for state in states.tolist()])
        axes.hlines(np.arange(0.5, len(states) - 1), 0.5, horizon + 0.5, "white")
    every = -(-len(used) // _MOST_KEYS)
    keys, names = [Patch(color=colour) for colour in colours], [short(mdp.actions[each]) for each in used.tolist()]
    axes.legend(keys[::every], names[::every], title="action", loc="upper left", bbox_to_anchor=(1.01, 1))
    return figure


def by_setting(grid: Sensitivity, title: str) -> Figure:
    """Against the first setting, with a line for each combination of the others."""
    key, figure = next(iter(grid.axes)), new_figure(8, 4.8, title, left=1, bottom=0.9)
    axes = figure.add_subplot(xlabel=key, ylabel=f"{'cost' if grid.costs else 'value'} from the start")
    for index, line in enumerate(lines := grid.lines(key)):
        colour, rest = COLOURS[index % len(COLOURS)], others(line[0].settings, key)
        places = [value if is_number(value) else str(value) for value in grid.axes[key]]
        axes.plot(places, [point.start_value for point in line], "o-", color=colour, label=settings_text(rest))
        for change in grid.changes:
            if change.key == key and change.others == rest and all(map(is_number, grid.axes[key])):
                axes.axvline(sum(change.between) / 2, color=colour if len(lines) > 1 else GREY, linestyle=":")
    if 1 < len(lines) <= _MOST_KEYS:
        axes.legend()
    if len(axes.lines) > len(lines):
        figure.text(0.5, 0.02, "The policy changes at each dotted line.", ha="center", size=9)
    return figure
