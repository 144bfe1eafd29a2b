import re
import shutil

import httpx
import pytest

from tests.commands import QUICK, Project

NETWORK = ["cartpole-pg", "--seeds", "1", "--set", "iterations=2"]
LOAD_MODEL = """
import sys, tempfile, flows, mlflow
run = flows.load_run(sys.argv[1])
mlflow.set_tracking_uri(run.store.tracking_uri)
[model] = mlflow.search_logged_models([run.experiment_id], f"source_run_id = '{run.id}'", output_format="list")
for uri in f"runs:/{run.id}/model", model.model_uri:
    copy = tempfile.mkdtemp(dir="..") if "%20" in str(run.store.folder) else None  # MLflow would decode it
    print(len(mlflow.pyfunc.load_model(uri, dst_path=copy).predict([[0, 0, 0.1, 0]])))
"""


@pytest.mark.slow
def test_a_store_keeps_everything_when_it_moves_between_odd_paths(tmp_path):
    first, second = Project(tmp_path / "a b?c%20d 实验"), Project(tmp_path / "50% #2 [复制]?")
    [run] = first.json("run", *NETWORK)
    assert first.run("-c", LOAD_MODEL, run["run_id"], program="python").stdout.split() == ["1", "1"]
    shutil.copytree(first.store, second.store)
    files = set(first.store.glob("artifacts/**/*"))
    with second.ui() as greeting:
        assert second.json("rerun", run["run_id"])[0]["verdict"] == "identical"
        assert set(first.store.glob("artifacts/**/*")) == files
        shutil.rmtree(first.store)
        url = re.search(r"http://[\d.:]+", greeting[0])[0] + "/get-artifact"
        picture = httpx.get(url, params={"run_id": run["run_id"], "path": "pictures/curves.png"}, trust_env=False)
        assert picture.content.startswith(b"\x89PNG")
    assert second.run("-c", LOAD_MODEL, run["run_id"], program="python").stdout.split() == ["1", "1"]


def test_a_deleted_experiment_does_not_block_new_runs(shared):
    arguments = "run", *QUICK, "--set", "problem.step_reward=-7"
    [first] = shared.json(*arguments)
    shared.mlflow.delete_experiment(first["experiment_id"])
    assert shared.json(*arguments)[0]["experiment_id"] != first["experiment_id"]


@pytest.mark.slow
def test_a_disk_that_takes_no_more_gives_a_clear_error_and_harms_nothing(shared):
    """A limit on the size of files makes writes fail as a full disk does, and needs no privileges."""
    [earlier] = shared.json("run", *QUICK)
    limited = "import resource, flows.cli; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)); flows.cli.main()"
    failed = shared.run("-c", limited, "run", *QUICK, status=1, program="python")
    assert re.search("File too large|disk I/O error", failed.stdout + failed.stderr)
    assert shared.json("rerun", earlier["run_id"])[0]["verdict"] == "identical"


@pytest.mark.parametrize("command", [["run", *QUICK], ["ui"]])
def test_a_store_that_cannot_be_made_is_named(project, command):
    (project.folder / "file").touch()
    assert "file/store" in project.run(*command, "--store", "file/store", status=1).stderr
