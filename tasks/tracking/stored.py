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
from rlalgos.errors import InputError
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.files import read_experiment
from rlalgos.formats.text import read_yaml
from rlalgos.training import Learned
from tasks import artifacts
from tasks.report import Report, SeedReport
from tasks.store import Store, redacted
from tasks.tracking import tags
from tasks.tracking.client import client_of
from tasks.tracking.leases import mark_killed
from tasks.tracking.lookup import find_run, search, seed_runs


class StoredRun:
    """A run of an experiment or of one of its seeds. Its files are fetched when they are first needed."""

    def __init__(self, store: Store, run: Run) -> None:
        self.store = store
        self.id: str = run.info.run_id
        self.experiment_id: str = run.info.experiment_id
        self.name: str = run.info.run_name
        self.status: str = run.info.status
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
        return tags.SEAL in self.whole.tags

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
        """`seeds`, and for a finite problem `states`, `actions`, `pair_state` and `pair_action`."""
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
    def best_tables(self) -> PerSeed:
        """The tables of the best seed, or of this seed."""
        row = self.scores.best if self.whole is self else self.rows[0]
        if row is None or "diverged" in self.scores.seeds[row]:
            raise InputError(f"the run {self.id[:8]} diverged, and has no policy")
        return {name: table[row] for name, table in self.whole._arrays[0].items()}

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
        if not self.has("experiment.yaml"):
            raise InputError(f"the run {self.id[:8]} failed before it had an experiment. `rlalgos show` says why")
        path = self.file("experiment.yaml")
        algorithm, problem = (read_yaml(path)[key] for key in ("algorithm", "problem"))
        if self.store.server and not trust_code and ("." in algorithm or ":" in problem["source"]):
            raise InputError(
                f"the run {self.id[:8]} is from a shared store and would run code that it names. "
                "If you trust it, add --trust-code"
            )
        if self.has("inputs"):
            self.file("inputs")
        experiment = read_experiment(path)
        return (
            experiment
            if self.whole is self
            else experiment.model_copy(update={"seeds": (int(self.parameters["seed"]),)})
        )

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
        return Report(self.name, self.id, self.experiment_id, flow_run, metrics, seeds, notes, failure)

    def has(self, name: str) -> bool:
        return any(entry.path == name for entry in client_of(self.store).list_artifacts(self.whole.id))

    def file(self, name: str) -> Path:
        path = Path(self.whole._scratch.name, name)
        if not path.exists():
            client_of(self.store).download_artifacts(self.whole.id, name, self.whole._scratch.name)
        return path

    def result_file(self, name: str) -> Path:
        if not self.complete:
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


def experiment_runs(
    store: Store, status: str | None = None, key: str | None = None, page_size: int = 1000
) -> Iterator[StoredRun]:
    """Newest first, without their seeds."""
    if store.server or store.database.exists():
        mark_killed(store)
        conditions = {f"tags.`{tags.KIND}`": "experiment", "attributes.status": status, f"tags.`{tags.KEY}`": key}
        condition = " AND ".join(f"{name} = '{value}'" for name, value in conditions.items() if value)
        yield from (StoredRun(store, run) for run in search(store, condition, page_size=page_size))
