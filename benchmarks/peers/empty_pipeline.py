"""What Prefect and MLflow cost by default: four experiments of four tasks that train nothing, in this folder."""

import importlib
import os
from pathlib import Path


def main():
    os.environ.update(
        PREFECT_HOME=str(Path("prefect").absolute()),
        PREFECT_LOGGING_LEVEL="ERROR",
        DO_NOT_TRACK="1",
        MLFLOW_DISABLE_TELEMETRY="true",
        PREFECT_SERVER_ANALYTICS_ENABLED="false",
        PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY="false",
    )
    import mlflow
    from prefect import flow, task

    for library in "gymnasium", "torch":
        importlib.import_module(library)

    @task
    def stage(name):
        mlflow.log_metric(name, 1.0)

    @flow
    def experiment(name):
        with mlflow.start_run(run_name=name):
            for step in "set up", "train", "evaluate", "log":
                stage(step)

    @flow
    def suite():
        for name in "abcd":
            experiment(name)

    mlflow.set_tracking_uri("sqlite:///mlflow.db")
    suite()


if __name__ == "__main__":
    main()
