"""`solve` and `evaluate`, which start no server and track nothing."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from flows.cli.flags import PICTURE_SUFFIXES, JsonFlag, SetFlag, StoreFlag, TrustFlag, check_output
from flows.cli.process import announce_compiling
from flows.cli.tables import show_json, write
from rlalgos.errors import InputError, listed, located
from rlalgos.experiments.assignments import axes, settings
from rlalgos.problems.names import is_file
from tasks.reporting.progress import say

if TYPE_CHECKING:
    from rlalgos.planning.solve import Solution
    from rlalgos.problems.mdp import Mdp


def solve(
    problem: str,
    /,
    *,
    assignments: SetFlag = (),
    grid: Annotated[tuple[str, ...], Parameter(show_default=False)] = (),
    output: Path | None = None,
    json: JsonFlag = False,
) -> int:
    """The exact answer to a finite problem: values, policy and a proven error bound.

    Parameters
    ----------
    problem
        A built-in name, a Gymnasium id with a transition table, or a file. --set also takes tolerance, and
        criterion=average for the long-run average per step.
    grid
        KEY=A,B,C: give the value at each, and find where the policy changes. Repeatable.
    output
        Save the whole table (.csv) or the picture (.png, .svg, .pdf).
    """
    from flows.cli import answers

    check_output(output, ".csv", *PICTURE_SUFFIXES)
    if output and output.resolve() == Path(problem).resolve():
        raise InputError("--output would overwrite the problem's own file")
    announce_compiling()
    if grid:
        return _solve_grid(problem, settings(assignments), axes(grid), output, json)
    solution = _solved(problem, settings(assignments))
    if json:
        show_json(answers.solution_json(solution))
        answers.show_caveats(solution, say)
    else:
        answers.show_solution(solution)
        answers.show_caveats(solution, write)
    if output:
        _save(solution, Path(problem).name, output)
    return int(not solution.converged)


def evaluate(
    problem: str,
    /,
    *,
    policy: str,
    seed: int | None = None,
    assignments: SetFlag = (),
    output: Path | None = None,
    trust_code: TrustFlag = False,
    store: StoreFlag = None,
    json: JsonFlag = False,
) -> int:
    """A policy's exact value, its gap to the optimum, and the states where it loses most. For a network, its return.

    Parameters
    ----------
    problem
        As for `solve`. For a network, a Gymnasium id, and --set takes evaluation_episodes, masks and problem.KEY.
    policy
        A CSV or Excel file with state, action, and optionally probability and steps_left; a folder of such files;
        or the id of a run.
    seed
        Which of the run's seeds. By default the best.
    output
        Save a video (.gif) of a network's episode.
    """
    from flows.cli import answers
    from rlalgos.evaluation.exact import Judge
    from rlalgos.formats.policy_file import named_policy, read_policy

    announce_compiling()
    run = None
    if not (Path(policy).is_dir() or is_file(policy)):
        from flows.cli.playing import play
        from tasks.tracking.stored import load_run
        from tasks.tracking.trained_network import TrainedNetwork, has_network

        run = load_run(policy, store)
        run = run if seed is None else run.of_seed(seed)
        if has_network(run):
            check_output(output, ".gif")
            return play(TrainedNetwork.of(run, problem, settings(assignments), trust_code), output, json)
    if output or (seed is not None and not run):
        raise InputError("--output is for the run of a network" if output else "--seed is for a run, not for a file")
    mdp, tolerance = _load(problem, settings(assignments))
    if tolerance:
        raise InputError("tolerance is for `solve` alone")
    if Path(policy).is_dir():
        return _grade(mdp, Path(policy), json)
    if run is None:
        read = read_policy(Path(policy), mdp)
    else:
        with located(f"the policy of run {policy}"):
            read = named_policy(run.policy, mdp)
    with located(problem):
        found = (judge := Judge(mdp)).assess(read.pi, read.by_steps_left)
    if json:
        show_json({"metrics": found.metrics, "worst_states": found.worst_states, "notes": [*mdp.notes, *read.notes]})
    else:
        answers.show_assessment(found.metrics, found.worst_states)
    for note in read.notes:
        say(f"{policy}: {note}")
    answers.show_caveats(judge.optimum, say)
    return 0


def _grade(mdp: Mdp, folder: Path, as_json: bool) -> int:
    """Everything in the folder gets a line. A file that cannot be read does not stop the others."""
    from flows.cli import answers
    from rlalgos.evaluation.exact import Judge
    from rlalgos.formats.policy_file import read_policy

    entries = sorted(folder.iterdir())
    if hidden := [path.name for path in entries if path.name.startswith((".", "~$", "__MACOSX"))]:
        say(f"Hidden files were skipped: {listed(hidden, most=100)}")
    if not (paths := [path for path in entries if path.name not in hidden]):
        raise InputError(f"there is no file in {folder}")
    judge, grades = Judge(mdp), dict[str, dict[str, Any]]()
    optimum = judge.optimum  # a problem that is refused is no fault of the files
    for path in paths:
        try:
            read = read_policy(path, mdp)
            metrics = judge.assess(read.pi, read.by_steps_left).metrics
            grades[path.name] = {"metrics": metrics, "error": None, "notes": [*read.notes]}
        except InputError as error:
            grades[path.name] = {"metrics": {}, "error": str(error).removeprefix(f"{path}: "), "notes": []}
    show_json({"policies": grades}) if as_json else answers.show_grades(grades)
    answers.show_caveats(optimum, say)
    return 2 if any(grade["error"] for grade in grades.values()) else 0


def _solve_grid(
    problem: str, given: dict[str, Any], grid: dict[str, list[Any]], output: Path | None, as_json: bool
) -> int:
    from flows.cli import answers
    from rlalgos.formats.named_tables import grid_rows, write_csv
    from rlalgos.planning.sensitivity import Sensitivity

    found = Sensitivity(lambda point: _solved(problem, given | point), grid)
    if as_json:
        points, changes = [*map(vars, found.points)], [*map(vars, found.changes)]
        show_json({"points": points, "changes": changes, "is_cost": found.costs, "notes": [*found.notes]})
    else:
        answers.show_grid(found)
    answers.show_grid_caveats(found, say if as_json else write)
    if output and output.suffix.lower() == ".csv":
        write_csv(output, grid_rows(found))
    elif output:
        from rlalgos.plots.planning import by_setting
        from rlalgos.plots.style import styled

        with styled():
            by_setting(found, Path(problem).name).savefig(output)
    if output:
        say(f"Saved {output}")
    return int(not all(point.converged for point in found.points))


def _solved(problem: str, given: Mapping[str, Any]) -> Solution:
    from rlalgos.planning.solve import solve_mdp

    mdp, tolerance = _load(problem, given)
    with located(problem):
        return solve_mdp(mdp, tolerance)


def _load(problem: str, given: Mapping[str, Any]) -> tuple[Mdp, float | None]:
    from rlalgos.catalog import load_mdp, split_settings
    from rlalgos.planning.solve import SolveSettings

    options, own = split_settings(problem, given, SolveSettings.model_fields)
    chosen = SolveSettings.checked(own)
    return load_mdp(problem, options, chosen.discount, chosen.criterion), chosen.tolerance


def _save(solution: Solution, title: str, path: Path) -> None:
    from rlalgos.formats.named_tables import solution_rows, write_csv

    if path.suffix.lower() == ".csv":
        write_csv(path, solution_rows(solution))
    else:
        from rlalgos.plots.finite import solution_picture
        from rlalgos.plots.style import styled

        with styled():
            solution_picture(solution, title).savefig(path)
    say(f"Saved {path}")
