"""The files of a run: how they are written, and read back."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.curves import Curves
from rlalgos.evaluation.scores import Scores
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.files import experiment_text, input_files
from rlalgos.experiments.resolve import Setup
from rlalgos.formats.named_tables import write_csv
from rlalgos.training.learned import Learned

LABEL = "label/"
_LABELS = {
    LABEL + name for name in ("seeds", "steps", "states", "actions", "pair_state", "pair_action", "positions", "unit")
}


def copy_inputs(experiment: Experiment, folder: Path) -> Experiment:
    """Copy the input files to `inputs/`, and return the experiment that reads the copies."""
    copies = {}
    for key, path in input_files(experiment).items():
        copy = folder / "inputs" / key / path.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copies[key] = str(shutil.copyfile(path, copy))
    return experiment.with_parameters(copies)


def write_experiment(experiment: Experiment, folder: Path) -> None:
    relative = {key: str(path.relative_to(folder)) for key, path in input_files(experiment).items()}
    (folder / "experiment.yaml").write_text(experiment_text(experiment.with_parameters(relative)), "utf-8")


def write_learned(setup: Setup, learned: Learned, folder: Path) -> None:
    curves, names = (
        learned.curves,
        {"seeds": np.array(learned.seeds), "steps": np.array(learned.seed_steps)} | setup.kind.labels(),
    )
    _save(folder / "tables.npz", learned.tables, names)
    _save(folder / "curves.npz", curves.metrics, {"positions": curves.positions, "unit": np.array(curves.unit)})
    if learned.snapshots:
        history = {
            name: np.stack([tables[name] for tables in learned.snapshots.values()], 1) for name in learned.tables
        }
        _save(folder / "snapshots.npz", history, {"positions": np.array(list(learned.snapshots))})


def write_scores(setup: Setup, learned: Learned, scores: Scores, folder: Path) -> None:
    """The scores, and the tables as CSV."""
    (folder / "scores.json").write_text(json.dumps(asdict(scores), indent=1))
    readable = folder / "tables"
    readable.mkdir(exist_ok=True)
    columns = list(dict.fromkeys(name for metrics in scores.seeds for name in metrics))
    rows = [[seed, *map(metrics.get, columns)] for seed, metrics in zip(learned.seeds, scores.seeds, strict=True)]
    write_csv(readable / "scores.csv", [["seed", *columns], *rows])
    for file, table in setup.kind.spreadsheets(learned).items():
        write_csv(readable / file, table)


def read_arrays(path: Path) -> tuple[PerSeed, PerSeed]:
    """The arrays with a row for each seed, and their labels."""
    with np.load(path) as file:
        arrays = {name: file[name] for name in file if name not in _LABELS}
        return arrays, {name.removeprefix(LABEL): file[name] for name in file if name in _LABELS}


def read_curves(path: Path) -> Curves:
    metrics, names = read_arrays(path)
    return Curves(names["unit"].item(), names["positions"], metrics)


def read_snapshots(path: Path) -> dict[int, PerSeed]:
    history, names = read_arrays(path)
    positions = enumerate(names["positions"].tolist())
    return {position: {name: table[:, index] for name, table in history.items()} for index, position in positions}


def read_scores(path: Path) -> Scores:
    return Scores(**json.loads(path.read_text()))


def _save(path: Path, arrays: PerSeed, names: Mapping[str, np.ndarray]) -> None:
    """As `np.savez_compressed`, which takes an array named `file` for its own argument."""
    arrays = {f"{name} 2" if name in _LABELS else name: array for name, array in arrays.items()}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, array in {**arrays, **{LABEL + name: array for name, array in names.items()}}.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                np.save(file, array, allow_pickle=False)
