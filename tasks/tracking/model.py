"""The best seed's network, as an MLflow model."""

import warnings
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rlalgos.kinds.kind import Exported
from tasks.storage.store import Store
from tasks.tracking.client import client_of, translated
from tasks.tracking.locations import claim


def log_model(store: Store, experiment_id: str, run_id: str, exported: Exported) -> None:
    """The model loads from `runs:/RUN/model`, and is listed among the logged models."""
    with warnings.catch_warnings(record=True):  # MLflow warns about its own classes, past any filter
        import mlflow.pyfunc
    from mlflow.entities import LoggedModelOutput

    client = client_of(store)
    with TemporaryDirectory() as scratch, warnings.catch_warnings(record=True):
        weights, folder = Path(scratch, "weights.npz"), f"{scratch}/model"
        np.savez(weights, allow_pickle=False, **exported.arrays)
        mlflow.pyfunc.save_model(
            folder,
            python_model=str(Path(__file__).with_name("standalone_policy.py")),
            artifacts={"weights": str(weights)} | ({"network": exported.network_file} if exported.network_file else {}),
            pip_requirements=[f"{name}=={version(name).split('+')[0]}" for name in ("mlflow", "numpy", "torch")],
            uv_project_path=scratch,  # or it would copy the working folder's pyproject.toml and uv.lock
        )
        client.log_artifacts(run_id, folder, "model")
        model = client.create_logged_model(experiment_id, "policy", run_id)
        with translated(store):
            claim(store, "logged_models", model.model_id, model.artifact_location)
        client.log_model_artifacts(model.model_id, folder)
        client.finalize_logged_model(model.model_id, "READY")
        client.log_outputs(run_id, [LoggedModelOutput(model.model_id, 0)])
