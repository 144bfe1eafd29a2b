"""What is said about a run, a suite or a sweep. The terminal, MLflow and Prefect all show these words."""

from collections.abc import Mapping, Sequence

from rlalgos.evaluation.metrics import headline, shared_headline, shown_as
from tasks.reporting.document import Line, Link, Picture, Summary, Table
from tasks.reporting.links import flow_run_page, run_page
from tasks.reporting.report import Report, best_possible, by_problem, number, score_text, with_margin
from tasks.tracking import tags

CURVES = "pictures/curves.png"
PICTURES_SHOWN = 4
"""Of a suite's runs."""
FAILURES_SHOWN = 3
"""Of a sweep's points. Its table marks them all."""


def run_summary(report: Report, labels: Mapping[str, str], status: str, store_flag: str = "") -> Summary:
    """Of a run with these tags and this status in MLflow, however far it got."""
    if tags.OUTCOME in labels:
        return Summary([[line] for line in labels[tags.OUTCOME].splitlines()])
    lines: list[Line] = [[sentence] for sentence in [*_outcome(report, status), *report.notes]]
    links, pictures = [], []
    if tags.RERUN_OF in labels:
        lines.insert(0 if report.verdict else 1, _origin(report, labels))
    if labels[tags.KIND] == "seed":
        links.append(Link("All seeds", run_page(report.experiment_id, labels[tags.PARENT])))
    elif report.run_id and report.metrics:
        links.append(Link("Pictures and tables", run_page(report.experiment_id, report.run_id, CURVES)))
        pictures.append(Picture("Learning curves", report.run_id, CURVES))
    if tags.SWEEP in labels:
        links.append(Link("Its sweep", run_page(None, labels[tags.SWEEP])))
    if status == "KILLED" and labels[tags.KIND] == "experiment":
        lines.append([f"To go on: rlalgos resume {report.run_id}{store_flag}"])
    return Summary(lines, [*links, *_flow_link(labels)], pictures=pictures)


def suite_summary(reports: Sequence[Report]) -> Summary:
    failed = sum(bool(report.failure) for report in reports)
    first = f"{failed} of {len(reports)} experiments failed." if failed else f"All {len(reports)} experiments finished."
    if len(reports) == 1:
        first = _outcome(reports[0], "FINISHED")[0]
    pictures = [Picture(each.name, each.run_id, CURVES) for each in reports if each.run_id and each.metrics]
    lines = [[line] for line in (first, *remarks(reports))]
    return Summary(lines, tables=[results_table(reports)], pictures=pictures[:PICTURES_SHOWN])


def sweep_summary(
    sweep: Report, labels: Mapping[str, str], reports: Sequence[Report], metric: str | None, comparison: str
) -> Summary:
    """`reports` are ranked, after a tune's winner on fresh seeds. `comparison` is the page with their curves."""
    assert sweep.run_id
    points = [report for report in reports if report.rank]
    failed, problems, best = [report for report in reports if report.failure], len(by_problem(points)), reports[0]
    lines: list[Line] = [[f"Failed: {len(failed)} of {len(reports)} runs failed."]] if failed else []
    lines += [[_named(each, each.name), f": {each.failure}"] for each in failed[:FAILURES_SHOWN]]
    if problems > 1:
        lines.append([f"{len(points)} points on {problems} problems, which are ranked apart."])
    elif best.metrics:
        lines.append([f"Best of {len(points)} points: ", _named(best, best.name), f". {result(best)}"])
    lines += [[line] for line in reuse(reports)]
    links = [
        Link("Compare the points", comparison),
        Link("All their metrics", run_page(sweep.experiment_id, sweep.run_id, "ranking.csv")),
        *_flow_link(labels),
    ]
    pictures = [Picture("Ranking", sweep.run_id, "ranking.png"), Picture("Learning curves", sweep.run_id, "curves.png")]
    return Summary(lines, links, ranking_tables(reports, metric), pictures)


def result(report: Report) -> str:
    """One sentence."""
    metrics, seeds = report.metrics, len(report.seeds)
    if "solved" not in metrics:
        lead = f"Mean of {seeds} seeds" if seeds > 1 else "Result"
    elif seeds > 1:
        lead = f"Solved by {round(metrics['solved'] * seeds)} of {seeds} seeds"
    else:
        lead = "Solved" if metrics["solved"] else "Not solved"
    return f"{lead}: {_score(metrics)}."


def remarks(reports: Sequence[Report]) -> list[str]:
    """What a table of these runs leaves out."""
    lines = []
    for report in reports:
        verdict = [f"{report.verdict}. {report.reason}"] if report.verdict else []
        failure = [f"FAILED: {report.failure}"] if report.failure else []
        lines += [f"{report.name}: {line}" for line in (*report.notes, *verdict, *failure)]
    return lines


def reuse(reports: Sequence[Report]) -> list[str]:
    reused, points = sum(report.reused for report in reports), sum(bool(report.rank) for report in reports)
    return [f"{reused} of {points} points had been run before, and were skipped."] if reused else []


def results_table(reports: Sequence[Report]) -> Table:
    rows = [
        [each.name, each.solved(), _cell(each, score_text(each.metrics)), best_possible(each.metrics), _id(each)]
        for each in reports
    ]
    return Table(["Experiment", "Solved", "Score", "Optimum", "Run"], rows)


def ranking_tables(reports: Sequence[Report], metric: str | None) -> list[Table]:
    """One for each problem, unless each point is another problem."""
    groups = by_problem(reports)
    if len(groups) == len(reports) > 1:
        return [_points("Point", reports, metric, "Each point is another problem, so their scores are not ranked.")]
    return [
        _points("Point, best first", group, metric, f"On {problem}:" if len(groups) > 1 else "")
        for problem, group in groups.items()
    ]


def _points(heading: str, reports: Sequence[Report], metric: str | None, title: str) -> Table:
    known = {name for report in reports for name in report.metrics}
    score = metric if metric and metric != "solved" else shared_headline([known])
    names = [score, *({"training_return"} & known - {score})]
    rows = [
        [
            report.name + " (failed)" * bool(report.failure and report.metrics),
            report.solved(),
            *(_cell(report, with_margin(report.metrics, name)) for name in names),
            number(report.metrics.get("total_steps")),
            _id(report),
        ]
        for report in reports
    ]
    return Table([heading, "Solved", *(shown_as(name, known) for name in names), "total_steps", "Run"], rows, title)


def _outcome(report: Report, status: str) -> list[str]:
    if status == "RUNNING":
        return ["Still running."]
    ending = (
        [f"{'Stopped' if status == 'KILLED' else 'Failed'}: {report.failure.rstrip('.')}."] if report.failure else []
    )
    return [*ending, result(report)] if report.metrics else ending or [f"{status.capitalize()}."]


def _origin(report: Report, labels: Mapping[str, str]) -> Line:
    original = Link(labels[tags.RERUN_OF][:8], run_page(None, labels[tags.RERUN_OF]))
    if tags.VARIATION in labels:
        return ["A variation of ", original, ", with other settings."]
    return ["Rerun of ", original, f": {report.verdict}. {report.reason}" if report.verdict else "."]


def _score(metrics: Mapping[str, float]) -> str:
    if headline(metrics):
        return score_text(metrics) + _yardstick(metrics)
    causes = {"diverged": ", since training diverged", "never_ends": ", since a policy may never end"}
    return "no score" + next((cause for name, cause in causes.items() if metrics.get(name)), "")


def _yardstick(metrics: Mapping[str, float]) -> str:
    if headline(metrics) == "value_error":
        return ", where 0 is exact"
    words = {"threshold": "a threshold", "optimal_value": "an optimum", "exact_absorption_steps": "an exact figure"}
    return next((f", against {words[name]} of {number(metrics[name])}" for name in words if name in metrics), "")


def _cell(report: Report, text: str) -> str:
    return text if report.metrics else "failed"


def _id(report: Report) -> str | Link:
    return _named(report, (report.run_id or "–")[:8])


def _named(report: Report, text: str) -> str | Link:
    return Link(text, run_page(report.experiment_id, report.run_id)) if report.run_id else text


def _flow_link(labels: Mapping[str, str]) -> list[Link]:
    return [Link("Its flow run in Prefect", flow_run_page(labels))] if tags.FLOW_RUN in labels else []
