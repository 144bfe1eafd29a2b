"""Which pictures a policy for a finite problem gets."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from rlalgos.arrays import Array
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.policy_values import policy_values
from rlalgos.planning.solve import Solution, solve_mdp
from rlalgos.plots import graph, maze, planning, states
from rlalgos.plots.style import save_gif
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.unrolled import schedule_of
from rlalgos.tabular.policy import TablePolicy


def solution_picture(solution: Solution, title: str) -> Figure:
    mdp, schedule = solution.mdp, solution.found.schedule
    if schedule is not None and not mdp.is_chain:
        return planning.by_steps_left(mdp, schedule, f"{title}: the best action")
    return policy_picture(mdp, solution.v, mdp.certain(solution.pairs), title)


def policy_picture(mdp: Mdp, values: Array, pi: Array, title: str) -> Figure:
    """`values` are as they are reported."""
    if mdp.board:
        return maze.maze_policy(mdp, mdp.board, values, pi, title)
    if graph.fits_a_graph(mdp):
        return graph.graph(mdp, values, pi, title)
    if mdp.is_chain and not mdp.reward.any():
        return states.by_state(mdp, {"exact": ChainAnalysis.of(mdp).long_run}, "long-run share of time", title)
    best = solve_mdp(mdp).v
    is_best = np.allclose(values, best, rtol=1e-9, atol=1e-12)
    series = {"optimal": best} if is_best else {"this policy": values, "optimal": best}
    return states.by_state(mdp, series, mdp.value_word, title, pi)


def draw_policy(policy: TablePolicy, title: str, folder: Path) -> None:
    mdp, pi = policy.mdp, policy.pi
    values = mdp.reported(policy_values(mdp, pi).values)
    if (original := mdp.unrolled_from) and policy.greedy is not None:
        picture = planning.by_steps_left(original, schedule_of(mdp, mdp.pairs_of(policy.greedy)), title)
    else:
        picture = policy_picture(mdp, values, pi, title)
    picture.savefig(folder / ("chain.png" if mdp.is_chain else "policy.png"))
    if policy.long_run is not None:
        shares = {"simulated": policy.long_run, "exact": ChainAnalysis.of(mdp).long_run}
        states.by_state(mdp, shares, "long-run share of time", title).savefig(folder / "long_run.png")
    elif policy.predictions is not None:
        series = {"learned": policy.predictions, "exact": values}
        states.by_state(mdp, series, mdp.value_word, title).savefig(folder / "values.png")
    if mdp.board and max(mdp.board.floor.shape) <= maze.ARROWED_SIDE:
        walkers = {"walk": pi} if policy.greedy is None else {"before": mdp.uniform_policy, "after": pi}
        paths = {label: _walk(mdp, each) for label, each in walkers.items()}
        save_gif(maze.walks(mdp, mdp.board, paths), folder / "walk.gif", 200)


def draw_learning(stages: Mapping[str, TablePolicy], folder: Path) -> None:
    """An animation, with a frame for each stage."""
    if not stages:
        return
    mdp = (first := next(iter(stages.values()))).mdp
    if mdp.board and max(mdp.board.floor.shape) <= maze.ARROWED_SIDE and first.greedy is not None:
        shown = {
            label: (each.pi if each.chances is None else each.chances, each.values) for label, each in stages.items()
        }
        save_gif(maze.maze_learning(mdp, mdp.board, shown), folder / "learning.gif", 350)
    elif first.learned:
        tables = {label: each.learned[1] for label, each in stages.items() if each.learned}
        save_gif(states.table_learning(mdp, first.learned[0], tables), folder / "learning.gif", 350)


def _walk(mdp: Mdp, pi: Array) -> list[int]:
    rng = np.random.default_rng(0)

    def draw(first: Array, row: int, chances: Array) -> int:
        return int(first[row] + rng.choice(first[row + 1] - first[row], p=chances[first[row] : first[row + 1]]))

    path = [int(mdp.start.argmax())]
    for _ in range(maze.LONGEST_WALK):
        outcome = draw(mdp.first_outcome, draw(mdp.first_pair, path[-1], pi), mdp.probability)
        path.append(int(mdp.next_state[outcome]))
        if mdp.ends[outcome]:
            break
    return path
