"""`run`, `rerun` and `resume`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from flows.cli.flags import NO_FLAGS, DaskFlag, JsonFlag, RunFlags, SetFlag, StoreFlag, TrustFlag
from flows.cli.process import announce_compiling
from flows.cli.tables import show_reports
from flows.servers.session import session
from rlalgos.errors import InputError
from rlalgos.experiments.assignments import settings
from tasks.reporting.progress import say
from tasks.reporting.report import Report
from tasks.storage.store import Store, Unreachable

if TYPE_CHECKING:
    from flows.experiment import Job


def run(
    *experiments: str,
    flags: RunFlags = NO_FLAGS,
    dask: DaskFlag = None,
    store: StoreFlag = None,
    json: JsonFlag = False,
) -> int:
    """Train, score and track experiments.

    Parameters
    ----------
    experiments
        Built-in names or YAML files, or `all`. With none, the four core experiments.
    """
    from rlalgos.experiments.resolve import plan, start_workers_for

    announce_compiling()
    planned = plan(experiments, flags.changes())
    start_workers_for([] if dask else planned[:1])

    def start(job: Job) -> list[Report]:
        from flows.experiment import attempt
        from flows.suite import run_suite

        if len(planned) == 1 and not dask:
            return [attempt(planned[0], job)]
        return run_suite(", ".join(experiments)[:100] or "core four", planned, job)

    return show_reports(in_session(Store.at(store), start, dask), Store.at(store), json)


def rerun(
    run: str,
    /,
    *,
    assignments: SetFlag = (),
    trust_code: TrustFlag = False,
    store: StoreFlag = None,
    json: JsonFlag = False,
) -> int:
    """Run a tracked experiment again, and check the result against the original.

    Parameters
    ----------
    run
        A run's id, or the start of it. With --set, the new run is a variation, shown beside the original.
    """
    from rlalgos.experiments.experiment import Changes
    from rlalgos.experiments.migration import migrated
    from rlalgos.experiments.resolve import loosened, plan, start_workers_for
    from rlalgos.formats.yaml_text import value_text
    from tasks.tracking.stored import load_run

    announce_compiling()
    original = load_run(run, store)
    original.store.create()
    changes = Changes(settings=settings(assignments))
    stored = migrated(as_stored := original.experiment(trust_code))
    then, now = as_stored.parameters(), stored.parameters()
    if kept := [f"{key}={value_text(now.get(key))}" for key in then | now if then.get(key) != now.get(key)]:
        say(f"This run is from release 0.1.0. To do as that did, the rerun has {', '.join(kept)}.")
    [experiment] = plan([loosened(stored, changes.settings)], changes)
    start_workers_for([experiment])
    if assignments:
        experiment = experiment.model_copy(update={"name": " ".join([experiment.name, *assignments])[:200]})
        if not original.inputs_intact:
            say("The stored experiment or input files are not those that the original ran on.")

    def start(job: Job) -> list[Report]:
        from flows.rerun import rerun

        return rerun(original.id, experiment, job, varied=bool(assignments))

    reports = in_session(original.store, start)
    if assignments and original.complete and not json:
        reports.insert(0, replace(original.report(), name=f"{original.name} (original)", failure=None))
    return show_reports(reports, original.store, json)


def resume(run: str, /, *, trust_code: TrustFlag = False, store: StoreFlag = None, json: JsonFlag = False) -> int:
    """Finish an interrupted run, from its last checkpoint.

    Parameters
    ----------
    run
        A run's id, or the start of it.
    """
    from tasks.storage.provenance import conditions
    from tasks.tracking.stored import load_run

    announce_compiling()
    stopped = load_run(run, store).whole
    if stopped.status == "RUNNING":
        raise InputError(f"the run {stopped.id[:8]} is still running, or was started on another machine")
    if stopped.complete and stopped.status != "KILLED":
        say(f"The run {stopped.id[:8]} is already complete.")
        return show_reports([stopped.report()], stopped.store, json)
    experiment = stopped.experiment(trust_code)
    if not stopped.inputs_intact:
        raise InputError(f"the stored experiment or input files of {stopped.id[:8]} were changed, so it cannot go on")
    if changes := stopped.changes_since(conditions()):
        raise InputError(
            f"one run cannot mix two versions ({'; '.join(changes)}). Use `rlalgos rerun {stopped.id[:8]}`"
        )

    def start(job: Job) -> list[Report]:
        from flows.experiment import attempt

        return [attempt(experiment, job.model_copy(update={"resume": stopped.id}))]

    return show_reports(in_session(stopped.store, start), stopped.store, json)


def in_session(store: Store, start: Callable[[Job], list[Report]], dask: str | None = None) -> list[Report]:
    """Call `start` with the servers up. It imports its flow only then."""
    check_cluster(dask)
    with session(store):
        from flows.experiment import Job
        from flows.supervision.supervised import reports_of

        return reports_of(store, "the flow run", lambda: start(Job(store=str(store.folder), dask=dask)))


def check_cluster(address: str | None) -> None:
    if not address:
        return
    if not find_spec("prefect_dask"):
        raise InputError("--dask needs the dask extra. In the project's folder: pip install '.[dask]'")
    from distributed import Client

    try:
        Client(address, timeout=5).close()
    except (OSError, ValueError) as error:
        raise Unreachable(f"the Dask scheduler at {address} does not answer: {error}") from None
