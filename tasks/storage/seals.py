"""Digests by which a change to a run's files shows, and the signature that says whose run it is."""

import hmac
import json
import os
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from rlalgos.catalog import fingerprint
from rlalgos.errors import InputError
from rlalgos.experiments.files import experiment_as_written
from tasks.storage.store import Store
from tasks.tracking import tags


def result_seal(tables: Path, scores: Path) -> str:
    return sha256(tables.read_bytes() + scores.read_bytes()).hexdigest()


def input_tags(store: Store, folder: Path) -> dict[str, str]:
    """For a new run, whose `experiment.yaml` and `inputs/` are in the folder."""
    seal = _input_seal(folder)
    return {tags.INPUT_SEAL: seal} | ({} if store.server else {tags.SIGNATURE: signature(store, seal)})


def inputs_intact(folder: Path, labels: Mapping[str, str]) -> bool:
    """Whether the folder holds just the experiment and the inputs that the run with these tags began with."""
    if tags.INPUT_SEAL in labels:
        return labels[tags.INPUT_SEAL] == _input_seal(folder)
    try:
        return labels.get(tags.KEY) == _first_release_key(folder, labels)
    except (InputError, TypeError):
        return False


def signature(store: Store, seal: str) -> str:
    """Whoever can edit a run can also renew its seal, but not this. It holds for one account and one store."""
    return store.keyed(f"seal {seal} {os.geteuid()} {os.path.expanduser('~')}")  # noqa: PTH111 (Path.home may raise)


def is_yours(store: Store, labels: Mapping[str, str]) -> bool:
    if store.server or store.database.stat().st_uid != os.geteuid():
        return False
    expected = signature(store, labels.get(tags.INPUT_SEAL) or labels.get(tags.KEY, ""))
    return hmac.compare_digest(labels.get(tags.SIGNATURE, "").encode(), expected.encode())


def _input_seal(folder: Path) -> str:
    digests = {name: sha256((folder / name).read_bytes()).hexdigest() for name in ["experiment.yaml", *_inputs(folder)]}
    return sha256(json.dumps(digests).encode()).hexdigest()


def _first_release_key(folder: Path, labels: Mapping[str, str]) -> str:
    """Release 0.1.0 stored no input seal, but its `rlalgos.key` is a digest of the settings and the input files."""
    experiment, files = experiment_as_written(folder / "experiment.yaml"), _inputs(folder)
    parameters = experiment.parameters()
    named = {key: value for key, value in parameters.items() if value in files}
    if len(named) != len(files) or experiment.settings.keys() & {"problem", "algorithm"}:
        raise InputError("the digest does not cover all that is stored")
    parameters |= {key: fingerprint(folder / name) for key, name in named.items()}
    conditions = "code", "python", "numpy", "scipy", "numba", "llvmlite", "torch", "gymnasium", "cpu", "system"
    versions = {name: labels.get(tags.VERSION + name) for name in conditions}
    return sha256(json.dumps([parameters, experiment.seed_list, versions], sort_keys=True).encode()).hexdigest()


def _inputs(folder: Path) -> list[str]:
    return sorted(str(path.relative_to(folder)) for path in folder.glob("inputs/**/*") if path.is_file())
