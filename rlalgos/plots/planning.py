"""How the best policy changes with the steps left, and the best value with a setting."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rlalgos.arrays import Array
from rlalgos.planning.sensitivity import Sensitivity, is_number, others, settings_text
from rlalgos.plots.coordinates import in_order
from rlalgos.plots.labels import MOST_LABELS, name_ticks
from rlalgos.plots.states import MOST_KEYS, action_cells
from rlalgos.plots.style import COLOURS, GREY, new_chart
from rlalgos.problems.mdp import Mdp

_MOST_CELLS = 700


def by_steps_left(mdp: Mdp, schedule: Array, title: str) -> Figure:
    """`schedule` holds the pairs with 1 step left, with 2, and so on, and −1 for none. Time runs to the right."""
    states = (order := in_order(mdp.states))[~mdp.terminal[order]]
    horizon = len(schedule)
    figure = new_chart(8.5, 1.6 + 0.3 * max(len(states), 4) if len(states) <= 12 else 7, title)
    axes = figure.add_subplot(xlabel="steps left", ylabel="state")
    actions = mdp.actions_of(schedule[:: -(-horizon // _MOST_CELLS), states[:: -(-len(states) // _MOST_CELLS)]].T)
    action_cells(axes, mdp, actions, (0.5, horizon + 0.5, -0.5, len(states) - 0.5))
    axes.set(xlim=(horizon + 0.5, 0.5), ylim=(len(states) - 0.5, -0.5))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    name_ticks(axes.yaxis, [mdp.states[state] for state in states.tolist()])
    if len(states) <= MOST_LABELS:
        axes.hlines(np.arange(0.5, len(states) - 1), 0.5, horizon + 0.5, "white")
    return figure


def by_setting(grid: Sensitivity, title: str) -> Figure:
    """Against the first setting, with a line for each combination of the others."""
    key, figure = next(iter(grid.axes)), new_chart(8, 4.8, title)
    axes = figure.add_subplot(xlabel=key, ylabel=f"{'cost' if grid.costs else 'value'} from the start")
    for index, line in enumerate(lines := grid.lines(key)):
        colour, rest = COLOURS[index % len(COLOURS)], others(line[0].settings, key)
        places = [value if is_number(value) else str(value) for value in grid.axes[key]]
        axes.plot(places, [point.start_value for point in line], "o-", color=colour, label=settings_text(rest))
        for change in grid.changes:
            if change.key == key and change.others == rest and all(map(is_number, grid.axes[key])):
                axes.axvline(sum(change.between) / 2, color=colour if len(lines) > 1 else GREY, linestyle=":")
    if 1 < len(lines) <= MOST_KEYS:
        axes.legend()
    if len(axes.lines) > len(lines):
        figure.supxlabel("The policy changes at each dotted line.", size=9)
    return figure
