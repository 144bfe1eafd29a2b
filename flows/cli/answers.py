"""How exact answers are shown."""

from collections.abc import Callable, Mapping, Sequence
from decimal import ROUND_CEILING, Context
from itertools import islice
from typing import Any, cast

import numpy as np

from flows.cli.tables import show_table, write
from rlalgos.errors import listed
from rlalgos.formats.maze_file import maze_text
from rlalgos.formats.named_tables import grid_rows, solution_rows, stretches
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.sensitivity import MOST_SOLVES, Sensitivity, settings_text
from rlalgos.planning.solve import Solution
from rlalgos.problems.mdp import Mdp

MOST_ROWS, WIDEST_MAZE = 40, 60
MOST_CHANGES = 200_000
"""Of action with the steps left, in the JSON. The CSV file has no limit."""


def solution_json(solution: Solution) -> dict[str, Any]:
    mdp = solution.mdp
    answer = {
        "values": solution.values,
        "policy": solution.policy,
        "start_value": solution.start_value,
        "error_bound": solution.error_bound,
        "path_length": solution.path_length,
        "solve_seconds": solution.seconds,
        "converged": solution.converged,
        "ties": solution.tied_actions,
        "terminal_states": mdp.names(mdp.terminal),
        "is_cost": mdp.costs,
        "notes": mdp.notes,
    }
    if mdp.horizon:
        answer["policy_by_steps_left"] = _schedule_json(solution)
    return answer | {"chain": _chain_json(mdp)} if mdp.is_chain else answer


def show_solution(solution: Solution) -> None:
    mdp = solution.mdp
    if mdp.maze and not mdp.horizon and max(mdp.maze.floor.shape) <= WIDEST_MAZE:
        write(maze_text(mdp.maze, mdp.actions_of(solution.pairs)) + "\n")
    header, *rows = islice(solution_rows(solution), MOST_ROWS + 2)
    if len(rows) <= MOST_ROWS or mdp.horizon or not mdp.maze:
        show_table([str(name).replace("_", " ") for name in header], ([*map(_cell, row)] for row in rows[:MOST_ROWS]))
    if len(rows) > MOST_ROWS:
        write(f"There are {len(mdp.states):,} states. --output FILE.csv saves them all.")
    if mdp.is_chain:
        write()
        for closed in _closed_classes(ChainAnalysis.of(mdp), mdp.states)[:MOST_ROWS]:
            write(f"Closed class {closed['class']}, of period {closed['period']}: {listed(closed['states'])}")
    if mdp.reward.any() or not mdp.is_chain:
        terms = " a step, in the long run" if mdp.average else f", at discount {mdp.discount:.15g}"
        terms += f", with {mdp.horizon:,} step{'s' * (mdp.horizon > 1)} left" if mdp.horizon else ""
        write(f"\n{mdp.value_word.capitalize()} from the start: {_cell(solution.start_value)}{terms}.")
        if solution.error_bound < np.inf:
            write(f"Every {mdp.value_word} is within {_rounded_up(solution.error_bound)} of the optimum.")
    if solution.path_length:
        write(f"The path takes {solution.path_length:,} steps.")
    elif mdp.has_one_path:
        write("At these rewards and this discount, no path to a goal earns measurably more than this policy.")


def show_caveats(solution: Solution, out: Callable[[str], None]) -> None:
    mdp = solution.mdp
    for note in mdp.notes:
        out(note)
    if dead := mdp.names(np.isinf(solution.v)):
        out(f"Dead ends, from which no policy is sure to end and so there is no finite value: {listed(dead)}")
    if not mdp.is_chain and (resting := mdp.names(solution.never_ends)):
        out(f"From here the best policy never ends, and stays in a loop that earns nothing: {listed(resting)}")
    if solution.error_bound == np.inf:
        out("The solver could not prove a bound, so these values may be far from the optimum.")
    elif not solution.converged:
        out("The solver stopped short of its tolerance, so the error bound is larger than asked for.")


def show_grid(grid: Sensitivity) -> None:
    header, *rows = grid_rows(grid)
    show_table(
        [*map(str, header)], ([*map(str, row[:-2]), _cell(row[-2]), _rounded_up(cast(float, row[-1]))] for row in rows)
    )
    policy = "policy with all steps to go" if grid.has_horizon else "policy"
    write("" if grid.changes else f"\nThe same {policy} is optimal at every point.")
    for change in grid.changes[:MOST_ROWS]:
        low, high = change.between
        place = f"From {change.key}={low} to {high}" if change.at is None else f"At {change.key}={change.at:g}"
        states = [f"{state} from {before} to {after}" for state, (before, after) in change.states.items()]
        others = f" ({settings_text(change.others)})" if change.others else ""
        write(f"{place}{others} the {policy} changes: {listed(states, most=4)}")
    if len(grid.changes) > MOST_ROWS:
        write(f"There are {len(grid.changes):,} changes. --json gives them all.")


def show_grid_caveats(grid: Sensitivity, out: Callable[[str], None]) -> None:
    for note in islice(grid.notes, MOST_ROWS):
        out(note)
    if grid.capped:
        out(f"The search between two points stopped after {MOST_SOLVES} solves. Closer points would locate the rest.")
    if unproven := [settings_text(point.settings) for point in grid.points if not point.converged]:
        out(f"The solver could not prove a close bound at {listed(unproven)}")


def show_assessment(metrics: Mapping[str, float], worst: Sequence[Mapping[str, Any]]) -> None:
    show_table(["Metric", "Value"], ([name, _cell(value)] for name, value in metrics.items()))
    if "value" not in metrics:
        write("\nThe policy may never end, so at discount 1 it has no value.")
    if not worst:
        write("\nNo action of this policy is measurably worse than the best.")
        return
    write("\nWhere it loses most, counting each state's own action alone:")
    show_table([name.replace("_", " ") for name in worst[0]], ([*map(_cell, row.values())] for row in worst))


def show_grades(grades: Mapping[str, Mapping[str, Any]]) -> None:
    columns = "solved", "value", "gap"
    rows = (
        [name, *(_cell(grade["metrics"].get(column, "–")) for column in columns), _remark(grade)]
        for name, grade in grades.items()
    )
    show_table(["policy", *columns, ""], rows)


def _remark(grade: Mapping[str, Any]) -> str:
    ending = ["It may never end."] if grade["metrics"].get("never_ends") else []
    return str(grade["error"] or " ".join([*ending, *grade["notes"]]))


def _schedule_json(solution: Solution) -> dict[str, Any] | None:
    mdp, schedule = solution.mdp, solution.found.schedule
    assert schedule is not None
    if np.count_nonzero(schedule[1:] != schedule[:-1]) > MOST_CHANGES:
        return None
    return {
        mdp.states[state]: [
            dict(zip(("from", "to", "action"), each, strict=True)) for each in stretches(solution, state)
        ]
        for state in np.flatnonzero(~mdp.terminal).tolist()
    }


def _rounded_up(bound: float) -> str:
    """With two digits."""
    return f"{float(Context(2, ROUND_CEILING).create_decimal(bound)):.1e}"


def _closed_classes(chain: ChainAnalysis, states: Sequence[str]) -> list[dict[str, Any]]:
    order = np.argsort(chain.classes, kind="stable")
    members = np.split(order, np.flatnonzero(np.diff(chain.classes[order])) + 1)
    return [
        {"class": label, "period": period, "states": [states[state] for state in members[label]]}
        for label, period in zip(chain.closed.tolist(), chain.periods.tolist(), strict=True)
    ]


def _chain_json(mdp: Mdp) -> dict[str, Any]:
    chain = ChainAnalysis.of(mdp)
    columns = {"class": chain.classes, "stationary": chain.stationary, "absorption_steps": chain.absorption_steps}
    columns |= {"long_run": chain.long_run} | ({} if chain.absorption is None else {"absorption": chain.absorption})
    by_state = {name: dict(zip(mdp.states, column.tolist(), strict=True)) for name, column in columns.items()}
    return {"classes": _closed_classes(chain, mdp.states)} | by_state


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value + 0:.7g}"
    return listed(value, most=4) if isinstance(value, list) else str(value)
