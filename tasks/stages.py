"""The four stages of an experiment, each a Prefect task."""

from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any, TypeVar

from prefect import Task, task
from prefect.cache_policies import NO_CACHE
from prefect.runtime import flow_run

from rlalgos.evaluation.scores import Scores, score
from rlalgos.experiments import resolve
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.resolve import Setup
from rlalgos.training import Learned, Training
from tasks import artifacts, descriptions
from tasks.checkpoints import Checkpoints
from tasks.exhibits import exhibit
from tasks.progress import progress_bar
from tasks.report import Report
from tasks.tracking import tags
from tasks.tracking.run import TrackedRun

T = TypeVar("T")


def _may_pass(task: Any, task_run: Any, state: Any) -> bool:
    """An outage may be over on a second try. A bug, bad input or a full disk is not."""
    return isinstance(state.data, ConnectionError | TimeoutError)


def _stage(name: str, *delays: float) -> Callable[[Callable[..., T]], Task[..., T]]:
    return task(
        name=name,
        task_run_name=lambda: f"{name} {flow_run.name}",
        cache_policy=NO_CACHE,
        persist_result=False,
        retries=len(delays),
        retry_delay_seconds=list(delays) or None,
        retry_condition_fn=_may_pass,
    )


@_stage("set up")
def set_up(experiment: Experiment, run: TrackedRun, labels: Mapping[str, str]) -> Setup:
    """Load the problem from copies of the inputs, so that the run stores just what it read."""
    given = run.folder("given")
    setup = resolve.set_up(artifacts.copy_inputs(experiment, given))
    artifacts.write_experiment(setup.experiment, given)
    parameters = descriptions.parameters(setup.experiment)
    run.open(
        setup.experiment.name, setup.problem_label, parameters, descriptions.labels(setup.experiment) | dict(labels)
    )
    run.upload(given)
    return setup


@_stage("train", 1, 5)
def train(setup: Setup, run: TrackedRun) -> Learned:
    """From the run's checkpoint, if it has one: a retry and a resume are the same thing."""
    checkpoints, seeds = (Checkpoints(run.checkpoint, setup.settings.checkpoint_every), setup.experiment.seed_list)
    training = Training(setup.algorithm, setup.problem, setup.settings, seeds, checkpoints.latest())
    label = f"Training {setup.experiment.name} (run {run.id[:8]})"
    try:
        with progress_bar(label, training.budget) as show, closing(training.rounds()) as rounds:
            for position in rounds:
                show(position)
                checkpoints.save_if_due(training)
                if run.curves.due:
                    run.curves.log_in_background(training.curves())
    finally:
        if training.intact:
            checkpoints.save(training)
    return training.result()


@_stage("evaluate")
def evaluate(setup: Setup, learned: Learned) -> Scores:
    return score(setup, learned)


@_stage("log", 2, 4, 8, 16, 30)
def log(setup: Setup, learned: Learned, scores: Scores, run: TrackedRun, pictures: bool) -> Report:
    results, experiment = run.folder("results"), setup.experiment
    run.curves.log(learned.curves)
    artifacts.write_results(setup, learned, scores, results)
    run.upload(results)
    seeds = run.log_seeds(learned, scores)
    if pictures:
        exhibit(run.store, run.experiment_id, run.id, setup, learned, scores)
    run.log_metrics(scores.metrics)
    run.failure = descriptions.failure(experiment, scores)
    report = Report(
        experiment.name, run.id, run.experiment_id, flow_run.id, scores.metrics, seeds, scores.notes, run.failure
    )
    summary = descriptions.summary(setup, report)
    restarted = {tags.RESTARTED: "true"} if learned.restarted else {}
    run.tag(
        {
            tags.DESCRIPTION: summary,
            tags.SEAL: artifacts.seal(results / "tables.npz", results / "scores.json"),
            **restarted,
        }
    )
    return report
