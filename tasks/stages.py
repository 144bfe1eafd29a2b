"""The four stages of an experiment, each a Prefect task."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import wraps
from typing import Any, TypeVar

from prefect import State, states, task
from prefect.cache_policies import NO_CACHE
from prefect.exceptions import ExternalSignal, PrefectSignal
from prefect.runtime import flow_run

from rlalgos.errors import exits_as_errors
from rlalgos.evaluation.scores import Scores
from rlalgos.evaluation.verdict import Outcome
from rlalgos.experiments import resolve
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.resolve import Setup
from rlalgos.experiments.results import score
from rlalgos.training.learned import Learned
from tasks.reporting import descriptions, flow_page
from tasks.reporting.pictures import log_curves, log_pictures
from tasks.reporting.progress import progress_bar
from tasks.reporting.report import Report
from tasks.runtime import interrupts
from tasks.storage import artifacts, seals
from tasks.storage.checkpoints import Checkpoints
from tasks.storage.store import StoreError, redacted
from tasks.tracking import tags
from tasks.tracking.reruns import judged
from tasks.tracking.run import TrackedRun

T = TypeVar("T")


def _may_pass(task: Any, task_run: Any, state: Any) -> bool:
    """An outage may be over on a second try. A bug, bad input or a full disk is not."""
    return isinstance(state.data, ConnectionError | TimeoutError)


def _stage(name: str, *delays: float) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """A task. One that is cancelled returns that state, since Prefect takes any interruption for a crash."""
    as_task = task(
        name=name,
        task_run_name=lambda: f"{name} {flow_run.name}",
        cache_policy=NO_CACHE,
        persist_result=False,
        retries=len(delays),
        retry_delay_seconds=list(delays) or None,
        retry_condition_fn=_may_pass,
    )

    def decorate(stage: Callable[..., T]) -> Callable[..., T]:
        @as_task
        @wraps(stage)
        def in_task(*arguments: Any) -> Any:
            try:
                with _faults_as_errors():
                    return stage(*arguments)
            except interrupts.Cancelled as cancelled:
                return states.Cancelled(message=str(cancelled))

        @wraps(stage)
        def call(*arguments: Any) -> Any:
            if isinstance(result := in_task(*arguments), State):
                raise interrupts.Cancelled(result.message)
            return result

        return call

    return decorate


@contextmanager
def _faults_as_errors() -> Iterator[None]:
    """Whatever a user's code raises fails its run. Only a real signal stops the whole command."""
    try:
        with exits_as_errors():
            yield
    except (Exception, KeyboardInterrupt, ExternalSignal, PrefectSignal):
        raise
    except BaseException as error:  # such as asyncio's cancellation, or a panic in Rust
        raise RuntimeError(f"the code raised {error!r}").with_traceback(error.__traceback__) from None


@_stage("set up")
def set_up(experiment: Experiment, run: TrackedRun, labels: Mapping[str, str]) -> Setup:
    """Load the problem from copies of the inputs, so that the run stores just what it read."""
    given = run.folder("given")
    experiment = experiment.model_copy(update={"name": experiment.name or (flow_page.typed_name() or "")[:200]})
    setup = resolve.set_up(artifacts.copy_inputs(experiment, given))
    artifacts.write_experiment(setup.experiment, given)
    labels = {**descriptions.labels(setup.experiment), **seals.input_tags(run.store, given), **labels}
    run.open(setup.experiment.name, setup.problem_label, descriptions.parameters(setup.experiment), labels)
    run.upload(given)
    return setup


@_stage("train", 1, 5)
def train(setup: Setup, run: TrackedRun) -> Learned:
    """From the run's checkpoint, if it has one: a retry and a resume are the same thing."""
    checkpoints = Checkpoints(run.checkpoint, setup.settings.checkpoint_every)
    with (
        progress_bar(f"Training {setup.experiment.name} (run {run.id[:8]})", setup.settings.budget()[0]) as show,
        closing(setup.training(checkpoints.latest())) as training,
    ):
        try:
            with flow_page.showing_progress(run.store, training, run.link), closing(training.rounds()) as rounds:
                for position in rounds:
                    show(position)
                    checkpoints.save_if_due(training)
                    if run.curves.due:
                        run.curves.log_in_background(training.curves())
                    interrupts.obey()
        finally:
            if training.intact:
                checkpoints.save(training)
        learned = training.result()
    artifacts.write_learned(setup, learned, run.folder("results"))  # a run that fails from here on still stores them
    return learned


@_stage("evaluate")
def evaluate(setup: Setup, learned: Learned) -> Scores:
    if setup.kind.is_exact:
        return score(setup, learned)
    with progress_bar(f"Scoring {setup.experiment.name}", len(learned.seeds) + 1) as show:  # the best is scored twice

        def on_the_way(seeds: float) -> None:
            show(seeds)
            interrupts.obey()

        return score(setup, learned, on_the_way)


@_stage("log", 2, 4, 8, 16, 30)
def log(setup: Setup, learned: Learned, scores: Scores, run: TrackedRun, pictures: bool) -> Report:
    """The tables and the scores come first, since a server may refuse any of the rest."""
    results, experiment = run.folder("results"), setup.experiment
    artifacts.write_scores(setup, learned, scores, results)
    run.upload(results)
    seal = seals.result_seal(results / "tables.npz", results / "scores.json")
    run.tag({tags.PENDING: "true", tags.SEAL: seal} | ({tags.RESTARTED: "true"} if learned.restarted else {}))

    run.log_metrics(scores.metrics)
    run.curves.log(learned.curves)
    seeds = run.log_seeds(learned, scores)
    notes = scores.notes + _draw(setup, learned, scores, run, pictures)
    failure = descriptions.failure(experiment, scores)
    report = Report(experiment.name, run.id, run.experiment_id, flow_run.id, scores.metrics, seeds, notes, failure)
    report = judged(report, run, setup, Outcome(learned.seeds, learned.tables, scores.seeds))
    run.conclude(report)
    return report


def _draw(setup: Setup, learned: Learned, scores: Scores, run: TrackedRun, pictures: bool) -> list[str]:
    """A result stands without its pictures, so a fault in drawing them is a note."""
    try:
        if pictures:
            return log_pictures(run.store, run.experiment_id, run.id, setup, learned, scores)
        log_curves(run.store, run.id, setup, learned)
    except (StoreError, OSError):
        raise
    except Exception as error:
        return [redacted(f"The pictures or the model could not be made. {type(error).__name__}: {error}")]
    return []
