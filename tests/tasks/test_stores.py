import os
import re
import shutil
import stat
import subprocess

import pytest

from tasks.storage.store import Store
from tests.commands import ENDLESS, LONG, QUICK, Project, logged_in, until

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
        wanted = {"run_id": run["run_id"], "path": "pictures/curves.png"}
        picture = logged_in(greeting).get("/get-artifact", params=wanted)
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
    assert re.search(r"the disk of the store .* is full \(File too large\)", failed.stdout + failed.stderr)
    assert shared.json("rerun", earlier["run_id"])[0]["verdict"] == "identical"


@pytest.mark.parametrize("command", [["run", *QUICK], ["ui"]])
def test_a_store_that_cannot_be_made_is_named(project, command):
    (project.folder / "file").touch()
    assert "file/store" in project.run(*command, "--store", "file/store", status=1).stderr


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_store_is_closed_to_other_users_and_a_folder_with_other_things_keeps_its_mode(tmp_path, write):
    earlier, mixed = write("earlier/mlflow.db", "").parent, write("mixed/notes.txt", "").parent
    write("mixed/artifacts/table", "")
    for path in earlier, mixed, *mixed.iterdir():
        path.chmod(0o755)
    stores = [Store(folder, None) for folder in (tmp_path / "new", earlier, mixed)]
    for store in stores:
        store.own("checkpoints")
    assert len({store.secret for store in stores}) == 3
    assert [mode(store.folder) for store in stores] == [0o700, 0o700, 0o755]
    modes = {path.name: mode(path) for path in mixed.iterdir()}
    assert modes == {"notes.txt": 0o755, "artifacts": 0o700, "checkpoints": 0o700, "rlalgos-key": 0o600}


@pytest.mark.slow
def test_a_read_only_store_can_be_read_in_every_way(project, tmp_path):
    [run] = project.json("run", *QUICK)
    _, killed = project.training("run", *ENDLESS)
    project.kill_all()
    archive = Project(tmp_path / "archive")
    project.store.rename(archive.store)
    subprocess.run(["chmod", "-R", "a-w", archive.store], check=True)
    archive.prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    before = {path: path.stat().st_mtime_ns for path in archive.store.rglob("*")}
    with archive.resident(), archive.ui() as greeting:
        assert [each["status"] for each in archive.json("runs")] == ["KILLED", "FINISHED"]
        assert [each["run_id"][:8] for each in archive.json("runs", "--status", "killed")] == [killed]
        assert archive.json("runs", "--status", "running") == []
        assert len(archive.json("show", run["run_id"])["seeds"]) == 2
        assert archive.json("evaluate", "maze", "--policy", run["run_id"])["metrics"]["value"] == -4
        assert archive.json("compare", run["run_id"], run["seeds"][0]["run_id"])["same_problem"]
        wanted = {"run_id": run["run_id"], "path": "pictures/curves.png"}
        assert logged_in(greeting).get("/get-artifact", params=wanted).content.startswith(b"\x89PNG")
        for command in ["run", *QUICK], ["rerun", run["run_id"]], ["serve"]:
            assert "is read-only" in archive.run(*command, status=1).stderr
    assert {path: path.stat().st_mtime_ns for path in archive.store.rglob("*")} == before
    subprocess.run(["chmod", "-R", "u+w", archive.store], check=True)


@pytest.fixture
def small_disk(project):
    project.store.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", project.store]).returncode:
        pytest.skip("mounting a disk takes privileges")
    yield project.store
    project.kill_all()
    subprocess.run(["umount", "--lazy", project.store], check=True)


@pytest.mark.slow
def test_a_disk_that_fills_up_is_named_with_the_run_which_then_resumes(project, small_disk):
    process, prefix = project.training("run", *LONG)
    subprocess.run(["dd", "if=/dev/zero", f"of={small_disk}/filler", "bs=4k", "status=none"])
    out, err = process.communicate(timeout=200)
    assert process.returncode == 1
    assert re.search(rf"failed +– +{prefix}\n.*FAILED: the disk of the store .* is full", out, re.S), out + err
    assert "Traceback" not in err
    until(lambda: not project.processes())
    with project.resident():
        assert [run["status"] in ("FAILED", "KILLED") for run in project.json("runs")] == [True]
        (small_disk / "filler").unlink()
        assert project.json("resume", prefix)[0]["metrics"]["solved"] == 1
    stopped, resumed = (state for (state,) in project.prefect("SELECT state_type FROM flow_run ORDER BY created"))
    assert (stopped in ("FAILED", "CRASHED"), resumed) == (True, "COMPLETED")
