"""How exact answers are shown."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np

from flows.cli.tables import show_table, write
from rlalgos.errors import listed
from rlalgos.formats.maze_file import maze_text
from rlalgos.formats.named_tables import best_actions, solution_rows
from rlalgos.planning.solve import Solution
from rlalgos.problems.markov_chain import ChainAnalysis

MOST_ROWS, WIDEST_MAZE = 40, 60


def solution_json(solution: Solution) -> dict[str, Any]:
    mdp = solution.mdp
    tied = np.flatnonzero(mdp.per_state(np.add, solution.ties.astype(int)) > 1).tolist()
    answer = {
        "values": solution.values,
        "policy": solution.policy,
        "start_value": solution.start_value,
        "error_bound": solution.error_bound,
        "path_length": solution.path_length,
        "solve_seconds": solution.seconds,
        "converged": solution.converged,
        "ties": {mdp.states[state]: best_actions(solution, state) for state in tied},
        "terminal_states": mdp.names(mdp.terminal),
        "notes": mdp.notes,
    }
    return answer | {"chain": _chain_json(ChainAnalysis(mdp))} if mdp.is_chain else answer


def show_solution(solution: Solution) -> None:
    mdp = solution.mdp
    if mdp.maze and max(mdp.maze.floor.shape) <= WIDEST_MAZE:
        write(maze_text(mdp.maze, mdp.actions_of(solution.pairs)) + "\n")
    header, *rows = islice(solution_rows(solution), MOST_ROWS + 1)
    if len(mdp.states) <= MOST_ROWS or not mdp.maze:
        show_table([str(name) for name in header], ([_cell(cell) for cell in row] for row in rows))
    if len(mdp.states) > MOST_ROWS:
        write(f"There are {len(mdp.states):,} states. --output FILE.csv saves them all.")
    if mdp.is_chain:
        write()
        for closed in islice(_chain_json(ChainAnalysis(mdp), by_state=False)["classes"], MOST_ROWS):
            write(f"Closed class {closed['class']}, of period {closed['period']}: {listed(closed['states'])}")
    if mdp.reward.any() or not mdp.is_chain:
        write(f"\nValue from the start: {_cell(solution.start_value)}, at discount {mdp.discount:g}.")
        write(f"Every value is within {solution.error_bound:.1e} of the optimum.")
    if solution.path_length:
        write(f"The path takes {solution.path_length:,} steps.")
    elif mdp.maze and mdp.deterministic:
        write("At these rewards and this discount, no path to a goal earns measurably more than this policy.")


def show_caveats(solution: Solution, out: Callable[[str], None]) -> None:
    mdp = solution.mdp
    for note in mdp.notes:
        out(note)
    if dead := mdp.names(np.isinf(solution.v)):
        out(f"Dead ends, from which no policy is sure to end and so there is no finite value: {listed(dead)}")
    if not mdp.is_chain and (resting := mdp.names(solution.never_ends)):
        out(f"From here the best policy never ends, and stays in a loop that earns nothing: {listed(resting)}")
    if not solution.converged:
        out("The solver stopped short of its tolerance, so the error bound is larger than asked for.")


def show_assessment(metrics: Mapping[str, float], worst: Sequence[Mapping[str, Any]]) -> None:
    show_table(["Metric", "Value"], ([name, _cell(value)] for name, value in metrics.items()))
    if "value" not in metrics:
        write("\nThe policy may never end, so at discount 1 it has no value.")
    if not worst:
        write("\nNo action of this policy is worse than the best.")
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


def _chain_json(chain: ChainAnalysis, by_state: bool = True) -> dict[str, Any]:
    states = chain.mdp.states
    order = np.argsort(chain.classes, kind="stable")
    members = np.split(order, np.flatnonzero(np.diff(chain.classes[order])) + 1)
    closed = [
        {"class": label, "period": period, "states": [states[state] for state in members[label]]}
        for label, period in zip(chain.closed.tolist(), chain.periods.tolist(), strict=True)
    ]
    columns = {"class": chain.classes, "stationary": chain.stationary, "absorption_steps": chain.absorption_steps}
    columns |= {"long_run": chain.long_run} | ({} if chain.absorption is None else {"absorption": chain.absorption})
    return {"classes": closed} | {
        name: dict(zip(states, column.tolist(), strict=True)) for name, column in columns.items() if by_state
    }


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value + 0:.7g}"
    return listed(value, most=4) if isinstance(value, list) else str(value)
