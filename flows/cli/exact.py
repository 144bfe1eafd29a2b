"""`solve` and `evaluate`, which start no server and track nothing."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from flows.cli.flags import PICTURE_SUFFIXES, JsonFlag, SetFlag, StoreFlag, check_output
from flows.cli.process import announce_compiling
from flows.cli.tables import show_json, write
from rlalgos.errors import InputError, listed, located, unknown
from rlalgos.experiments.assignments import settings
from rlalgos.problems.names import is_file
from tasks.progress import say

if TYPE_CHECKING:
    from rlalgos.planning.solve import Solution
    from rlalgos.problems.mdp import Mdp

WORST_STATES = 10


def solve(problem: str, /, *, assignments: SetFlag = (), output: Path | None = None, json: JsonFlag = False) -> int:
    """The exact answer to a finite problem: values, policy and error bound.

    Parameters
    ----------
    problem
        A built-in name, a Gymnasium id with a transition table, or a file. --set also takes tolerance.
    output
        Save the whole table (.csv) or the picture (.png, .svg, .pdf).
    """
    from flows.cli import answers
    from rlalgos.planning.solve import solve_mdp

    check_output(output, ".csv", *PICTURE_SUFFIXES)
    if output and output.resolve() == Path(problem).resolve():
        raise InputError("--output would overwrite the problem's own file")
    mdp, tolerance = _load(problem, assignments)
    with located(problem):
        solution = solve_mdp(mdp, tolerance)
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
    problem: str, /, *, policy: str, assignments: SetFlag = (), store: StoreFlag = None, json: JsonFlag = False
) -> int:
    """A policy's exact value, its gap to the optimum, and the states where it loses most.

    Parameters
    ----------
    problem
        As for `solve`.
    policy
        A CSV or Excel file with state, action and optionally probability, a folder of such files, or the id of a run.
    """
    from flows.cli import answers
    from rlalgos.evaluation.exact import Judge
    from rlalgos.formats.named_tables import best_actions
    from rlalgos.formats.policy_file import named_policy, read_policy

    mdp, tolerance = _load(problem, assignments)
    if tolerance:
        raise InputError("tolerance is for `solve` alone")
    if Path(policy).is_dir():
        return _grade(mdp, Path(policy), json)
    if is_file(policy):
        read = read_policy(Path(policy), mdp)
    else:
        from tasks.tracking.stored import load_run

        run = load_run(policy, store)
        with located(f"the policy of run {policy}"):
            read = named_policy(run.policy, mdp)
    with located(problem):
        found = (judge := Judge(mdp)).assess(pi := read.pi)
    worst = [
        {
            "state": mdp.states[state],
            "actions": [mdp.actions[mdp.pair_action[p]] for p in range(*mdp.first_pair[state : state + 2]) if pi[p]],
            "best_actions": best_actions(judge.optimum, state),
            "loss": float(found.losses[state]),
            "value": float(found.values[state]),
            "optimal_value": float(judge.optimum.v[state]),
        }
        for state in (-found.losses).argsort(kind="stable")[:WORST_STATES].tolist()
        if found.losses[state]
    ]
    if json:
        show_json({"metrics": found.metrics, "worst_states": worst, "notes": [*mdp.notes, *read.notes]})
    else:
        answers.show_assessment(found.metrics, worst)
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
    for path in paths:
        try:
            read = read_policy(path, mdp)
            grades[path.name] = {"metrics": judge.assess(read.pi).metrics, "error": None, "notes": [*read.notes]}
        except InputError as error:
            grades[path.name] = {"metrics": {}, "error": str(error).removeprefix(f"{path}: "), "notes": []}
    show_json({"policies": grades}) if as_json else answers.show_grades(grades)
    answers.show_caveats(judge.optimum, say)
    return 2 if any(grade["error"] for grade in grades.values()) else 0


def _load(problem: str, assignments: tuple[str, ...]) -> tuple[Mdp, float | None]:
    from rlalgos.planning.solve import SolveSettings
    from rlalgos.problems.catalog import load_mdp, option_names

    announce_compiling()
    given = settings(assignments)
    options = {key.removeprefix("problem."): given.pop(key) for key in list(given) if key.startswith("problem.")}
    for key in given.keys() - SolveSettings.model_fields:
        names = option_names(problem, options)
        raise unknown("key", key, [*SolveSettings.model_fields, *(f"problem.{name}" for name in names)])
    chosen = SolveSettings.checked(given)
    return load_mdp(problem, options, chosen.discount), chosen.tolerance


def _save(solution: Solution, title: str, path: Path) -> None:
    from rlalgos.formats.named_tables import solution_rows, write_csv

    if path.suffix.lower() == ".csv":
        write_csv(path, solution_rows(solution))
    else:
        from rlalgos.plots.gallery import policy_picture
        from rlalgos.plots.style import styled

        with styled():
            policy_picture(solution.mdp, solution.v, solution.mdp.certain(solution.pairs), title).savefig(path)
    say(f"Saved {path}")
