"""Which pictures a result gets."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from rlalgos.arrays import Array, PerSeed
from rlalgos.compiled.random import EVALUATION, generators
from rlalgos.evaluation.episodes import demonstration
from rlalgos.evaluation.scores import rows_of
from rlalgos.experiments.resolve import Setup
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.policy_values import policy_values
from rlalgos.planning.solve import Solution, solve_mdp
from rlalgos.plots import graph, maze, planning, robots, states
from rlalgos.plots.curves import learning_curves
from rlalgos.plots.style import save_gif, styled
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.unrolled import schedule_of
from rlalgos.problems.vacuum import Vacuum
from rlalgos.training import Learned


def draw_curves(setup: Setup, learned: Learned, folder: Path, most_panels: int = 6) -> None:
    name, seeds = setup.experiment.name, len(learned.seeds)
    heading = f"{name}: mean of {seeds} seeds, with its 95% interval" if seeds > 1 else name
    costs = isinstance(setup.problem, Mdp) and setup.problem.costs
    with styled():
        learning_curves({name: learned.curves}, heading, costs, most_panels).savefig(folder / "curves.png")


def draw_result(setup: Setup, learned: Learned, row: int, folder: Path) -> None:
    """Save the curves of all seeds, and the pictures of the seed in `row`."""
    draw_curves(setup, learned, folder)
    problem, name, seed = setup.problem, setup.experiment.name, learned.seeds[row]
    own, seeds = {key: table[row] for key, table in learned.tables.items()}, len(learned.seeds)
    title = f"{name}, seed {seed}" if seeds > 1 else name
    with styled():
        if isinstance(problem, Mdp):
            _draw_finite(problem, own, title, folder)
            if learned.snapshots and (frames := _learning(problem, learned, row)):
                save_gif(frames, folder / "learning.gif", 350)
        elif isinstance(problem, Vacuum):
            places, (p, r) = problem.trail(own["robot"], generators([seed], EVALUATION)[0]), own["robot"]
            robots.trail(problem, places, f"{title}: p = {p:.2f}, r = {r:.2f}").savefig(folder / "trail.png")
            if "grid" in own:
                robots.heat_map(own["grid"], own["robot"], title).savefig(folder / "heat_map.png")
        elif problem.dynamics == "cartpole":
            observations = demonstration(problem, rows_of(learned.tables, [row]), seed)
            save_gif(robots.pole(observations), folder / "pole.gif", 20 * robots.POLE_STRIDE)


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


def _draw_finite(mdp: Mdp, own: PerSeed, title: str, folder: Path) -> None:
    pi = mdp.certain(mdp.pairs_of(own["policy"])) if "policy" in own else own.get("pi", mdp.uniform_policy)
    values = mdp.reported(policy_values(mdp, pi).values)
    if (original := mdp.unrolled_from) and "policy" in own:
        picture = planning.by_steps_left(original, schedule_of(mdp, mdp.pairs_of(own["policy"])), title)
    else:
        picture = policy_picture(mdp, values, pi, title)
    picture.savefig(folder / ("chain.png" if mdp.is_chain else "policy.png"))
    if "long_run" in own:
        shares = {"simulated": own["long_run"], "exact": ChainAnalysis.of(mdp).long_run}
        states.by_state(mdp, shares, "long-run share of time", title).savefig(folder / "long_run.png")
    elif "v" in own and "policy" not in own:
        states.by_state(mdp, {"learned": own["v"], "exact": values}, mdp.value_word, title).savefig(
            folder / "values.png"
        )
    if mdp.board and max(mdp.board.floor.shape) <= maze.ARROWED_SIDE:
        policies = {"before": mdp.uniform_policy, "after": pi} if "policy" in own else {"walk": pi}
        paths = {label: _walk(mdp, policy) for label, policy in policies.items()}
        save_gif(maze.walks(mdp, mdp.board, paths), folder / "walk.gif", 200)


def _learning(mdp: Mdp, learned: Learned, row: int) -> list[Image.Image]:
    frames = {
        f"after {position:,} {learned.curves.unit}": {name: table[row] for name, table in tables.items()}
        for position, tables in learned.snapshots.items()
    }
    if mdp.board and max(mdp.board.floor.shape) <= maze.ARROWED_SIDE and "policy" in learned.tables:
        policies = {
            label: (own["pi"] if "pi" in own else mdp.certain(mdp.pairs_of(own["policy"])), own.get("v"))
            for label, own in frames.items()
        }
        return maze.maze_learning(mdp, mdp.board, policies)
    name = next((name for name in ("q", "theta", "v", "long_run") if name in learned.tables), None)
    return states.table_learning(mdp, name, {label: own[name] for label, own in frames.items()}) if name else []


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
