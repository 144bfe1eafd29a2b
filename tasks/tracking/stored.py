"""Reading runs back from the store."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mlflow.entities import Run

from rlalgos.arrays import PerSeed
from rlalgos.curves import Curves
from rlalgos.errors import InputError, listed
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.files import experiment_as_written, input_files, read_experiment
from rlalgos.training.learned import Learned
from tasks.reporting.report import Report, SeedReport
from tasks.storage import artifacts, seals
from tasks.storage.store import Store, StoreError, redacted
from tasks.tracking import tags
from tasks.tracking.client import client_of
from tasks.tracking.leases import Lease, mark_killed
from tasks.tracking.lookup import find_run, search, seed_runs


class StoredRun:
    """A run of an experiment or of one of its seeds. Its files are fetched when they are first needed."""

    def __init__(self, store: Store, run: Run) -> None:
        self.store = store
        self.id: str = run.info.run_id
        self.experiment_id: str = run.info.experiment_id
        self.name: str = run.info.run_name
        self.status: str = run.info.status
        if self.status == "RUNNING" and Lease(store, run.data.tags.get(tags.LEASE)).abandoned:
            self.status = "KILLED"  # a store that is full or read-only cannot say so itself
        self.started = datetime.fromtimestamp(run.info.start_time / 1000).astimezone()
        self.location: str = redacted(run.info.artifact_uri)
        self.parameters: dict[str, str] = run.data.params
        self.metrics: dict[str, float] = run.data.metrics
        self.tags: dict[str, str] = run.data.tags

    def __repr__(self) -> str:
        return f"StoredRun({self.name!r}, {self.id})"

    @cached_property
    def whole(self) -> "StoredRun":
        """The experiment's run, which holds the files: this one, or a seed's parent."""
        if self.tags[tags.KIND] == "sweep":
            raise InputError(f"the run {self.id[:8]} is a sweep. Name one of its points")
        if self.tags[tags.KIND] == "seed":
            return StoredRun(self.store, client_of(self.store).get_run(self.tags[tags.PARENT]))
        return self

    @property
    def complete(self) -> bool:
        """Whether everything is logged. The tables and the scores are stored before the rest."""
        return self.has_results and tags.PENDING not in self.whole.tags

    @property
    def has_results(self) -> bool:
        return tags.SEAL in self.whole.tags

    @cached_property
    def results_intact(self) -> bool:
        return seals.result_seal(self.file("tables.npz"), self.file("scores.json")) == self.whole.tags[tags.SEAL]

    @cached_property
    def inputs_intact(self) -> bool:
        folder = self.file("experiment.yaml").parent
        if self.has("inputs"):
            self.file("inputs")
        return seals.inputs_intact(folder, self.whole.tags)

    @property
    def seeds(self) -> list[int]:
        return [int(self.parameters["seed"])] if self.whole is not self else self.labels["seeds"].tolist()

    @property
    def rows(self) -> list[int]:
        """Where this run's seeds are in the experiment's tables."""
        return [row for row, seed in enumerate(self.labels["seeds"]) if self.whole is self or seed == self.seeds[0]]

    @property
    def tables(self) -> PerSeed:
        """The learned tables or weights, each with a row for each of `seeds`."""
        return {name: table[self.rows] for name, table in self.whole._arrays[0].items()}

    @property
    def labels(self) -> PerSeed:
        """`seeds`, their `steps`, and for a finite problem `states`, `actions`, `pair_state` and `pair_action`."""
        return self.whole._arrays[1]

    @cached_property
    def scores(self) -> Scores:
        """Of the whole experiment."""
        return artifacts.read_scores(self.result_file("scores.json"))

    @cached_property
    def curves(self) -> Curves:
        curves = artifacts.read_curves(self.result_file("curves.npz"))
        return replace(curves, metrics={name: curve[self.rows] for name, curve in curves.metrics.items()})

    @property
    def learned(self) -> Learned:
        """The whole experiment's tables, curves and snapshots."""
        whole, snapshots = self.whole, {}
        if self.has("snapshots.npz"):
            snapshots = artifacts.read_snapshots(self.file("snapshots.npz"))
        return Learned(tuple(whole.seeds), whole.tables, whole.curves, snapshots)

    @property
    def best_row(self) -> int:
        """Of the best seed, or of this seed."""
        row = self.scores.best if self.whole is self else self.rows[0]
        if row is None or "diverged" in self.scores.seeds[row]:
            raise InputError(f"the run {self.id[:8]} diverged, and has no policy")
        return row

    @property
    def best_tables(self) -> PerSeed:
        return {name: table[self.best_row] for name, table in self.whole._arrays[0].items()}

    def of_seed(self, seed: int) -> "StoredRun":
        """The nested run of one of the experiment's seeds."""
        for run in seed_runs(self.store, self.whole.id, self.experiment_id):
            if int(run.data.params["seed"]) == seed:
                return StoredRun(self.store, run)
        raise InputError(f"the run {self.id[:8]} has no seed {seed}. It has {listed([*map(str, self.whole.seeds)])}")

    @property
    def policy(self) -> dict[str, str | dict[str, float]]:
        """For a finite problem, the best seed's action in each state, or else its actions' probabilities."""
        tables, labels = self.best_tables, self.labels
        if not {"policy", "pi"} & set(tables):
            raise InputError(f"the run {self.id[:8]} has no policy table. Its tables are {', '.join(tables)}")
        states, actions = labels["states"].tolist(), labels["actions"].tolist()
        if "policy" in tables:
            return {
                state: actions[action] for state, action in zip(states, tables["policy"], strict=True) if action >= 0
            }
        chances: dict[str, dict[str, float]] = {}
        for state, action, chance in zip(
            labels["pair_state"], labels["pair_action"], tables["pi"].tolist(), strict=True
        ):
            chances.setdefault(states[state], {})[actions[action]] = chance
        return dict(chances)

    def experiment(self, trust_code: bool = False) -> Experiment:
        """The stored experiment, reading the stored inputs. They last as long as this object."""
        if tags.KEY not in self.whole.tags and not self.has("experiment.yaml"):
            raise InputError(f"the run {self.id[:8]} failed before it had an experiment. `rlalgos show` says why")
        path, intact = self.file("experiment.yaml"), self.inputs_intact
        untrusted = experiment_as_written(path).names_code and not trust_code
        if untrusted and not (intact and seals.is_yours(self.store, self.whole.tags)):
            doubt = "is from a shared store or another account" if intact else "was changed after it ran"
            raise InputError(
                f"the run {self.id[:8]} {doubt}, and would run code that it names. "
                f"Read its files in {self.whole.location}. If you trust them, add --trust-code"
            )
        experiment = read_experiment(path)
        for file in input_files(experiment).values():
            if not file.resolve().is_relative_to(path.parent.resolve()):
                raise InputError(f"the run {self.id[:8]} names {file}, which is not one of its stored files")
        seeds = experiment.seeds if self.whole is self else (int(self.parameters["seed"]),)
        return experiment.model_copy(update={"seeds": seeds})

    def changes_since(self, conditions: Mapping[str, str]) -> list[str]:
        """How the code, the libraries and the machine differ from those that the run had."""
        then = {name: self.whole.tags.get(tags.VERSION + name) for name in conditions}
        return [f"{name} was {then[name]} and is {now}" for name, now in conditions.items() if then[name] != now]

    def summary(self) -> dict[str, Any]:
        problem, started = self.tags.get(tags.PROBLEM), self.started.isoformat(timespec="seconds")
        return {
            "name": self.name,
            "run_id": self.id,
            "status": self.status,
            "problem": problem,
            "started": started,
            "metrics": self.metrics,
        }

    def report(self) -> Report:
        """What the run told when it finished."""
        ids = {
            int(run.data.params["seed"]): run.info.run_id
            for run in seed_runs(self.store, self.whole.id, self.experiment_id)
        }
        seeds = [
            SeedReport(seed, ids.get(seed, ""), self.scores.seeds[row])
            for seed, row in zip(self.seeds, self.rows, strict=True)
        ]
        metrics, notes = (self.scores.metrics, self.scores.notes) if self.whole is self else (seeds[0].metrics, [])
        flow_run, failure = self.whole.tags.get(tags.FLOW_RUN), self.tags.get(tags.FAILURE) or None
        verdict = self.tags.get(tags.VERDICT), self.tags.get(tags.REASON)
        return Report(self.name, self.id, self.experiment_id, flow_run, metrics, seeds, notes, failure, *verdict)

    def has(self, name: str) -> bool:
        return name in self.listing()

    def listing(self, folder: str | None = None) -> list[str]:
        return [entry.path for entry in client_of(self.store).list_artifacts(self.whole.id, folder)]

    def file(self, name: str) -> Path:
        path = Path(self.whole._scratch.name, name)
        if not path.exists():
            if not self.has(name):
                hint = ". On a shared database, files stay in the store of whoever made the run"
                where = self.whole.location + hint * self.store.shares_database
                raise StoreError(f"{name} of the run {self.id[:8]} cannot be read in {where}")
            client_of(self.store).download_artifacts(self.whole.id, name, self.whole._scratch.name)
        return path

    def result_file(self, name: str) -> Path:
        if not self.has_results:
            raise InputError(
                f"the run {self.id[:8]} has no results yet: it is {self.status.lower()}. Try `rlalgos resume`"
            )
        return self.file(name)

    @cached_property
    def _arrays(self) -> tuple[PerSeed, PerSeed]:
        return artifacts.read_arrays(self.result_file("tables.npz"))

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="rlalgos-")


def load_run(run: str, store: str | Path | None = None) -> StoredRun:
    """A tracked run, by its id or the start of it."""
    opened = Store.at(store)
    if not (opened.server or opened.database.exists()):
        raise InputError(f"there are no runs in {opened.name}. Use --store to name another store")
    mark_killed(opened)
    return StoredRun(opened, find_run(opened, run))


def listed_runs(store: Store, status: str | None = None, page_size: int = 1000) -> Iterator[StoredRun]:
    """The experiments' runs, and the sweeps that failed or were killed, newest first."""
    if store.server or store.database.exists():
        mark_killed(store)
        narrowed = f" AND attributes.status = '{status}'" if status and status != "KILLED" else ""
        for found in search(store, f"tags.`{tags.KIND}` != 'seed'{narrowed}", page_size=page_size):
            run = StoredRun(store, found)
            if status in (None, run.status) and (run.tags[tags.KIND] != "sweep" or run.status in ("FAILED", "KILLED")):
                yield run


def runs_with_key(store: Store, key: str) -> Iterator[StoredRun]:
    return (StoredRun(store, run) for run in search(store, f"tags.`{tags.KEY}` = '{key}'"))
