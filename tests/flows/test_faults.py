import json
import random
import signal
import time

import pytest

import rlalgos
from tests.commands import LONG, QUICK, Project, until
from tests.support import assert_same

pytestmark = pytest.mark.slow

FLAKY = """
from pathlib import Path
from rlalgos.tabular import q_learning
from rlalgos.tabular.q_learning import PROBLEMS, Settings, defaults, learned, start

def advance(mdp, settings, state, chunk):
    with open("chunks", "a") as log:
        print(chunk.start, file=log)
    if chunk.start == 500 and not Path("failed").exists():
        Path("failed").touch()
        raise ConnectionError("the simulator is away")
    return q_learning.advance(mdp, settings, state, chunk)
"""


@pytest.fixture(scope="module")
def unbroken():
    return rlalgos.train("mdp-q-learning", seeds=2, steps=400_000_000).learned


def flow_run_state(project, run):
    return project.prefect(f"SELECT state_type FROM flow_run WHERE id = '{run.tags['prefect.flow_run_id']}'")[0][0]


def test_a_run_that_is_stopped_in_every_way_resumes_to_the_same_end(shared, unbroken):
    process, prefix = shared.training("run", *LONG)
    for stop in signal.SIGINT, signal.SIGTERM:
        time.sleep(0.7)
        process.send_signal(stop)
        assert f"rlalgos resume {prefix}" in process.communicate(timeout=60)[1]
        run = shared.load(prefix)
        assert (process.returncode, run.status, flow_run_state(shared, run)) == (130, "KILLED", "CRASHED")
        assert list(shared.store.glob(f"checkpoints/*/{run.id}.npz"))
        process, _ = shared.training("resume", prefix)
    until(lambda: "value_estimate" in shared.load(prefix).metrics)
    process.kill()
    process.wait()
    killed = shared.load(prefix)
    assert (shared.mlflow.get_run(killed.id).info.status, killed.status) == ("RUNNING", "KILLED")
    assert (shared.json("show", prefix)["status"], shared.mlflow.get_run(killed.id).info.status) == ("KILLED",) * 2

    shared.run("resume", prefix)
    assert flow_run_state(shared, killed) == "CRASHED"
    assert_same(shared.load(prefix).tables, unbroken.tables)
    assert_same(shared.load(prefix).curves.metrics, unbroken.curves.metrics)
    steps = [point.step for point in shared.mlflow.get_metric_history(killed.id, "value_estimate")]
    assert len(steps) == len(set(steps))
    assert sorted(steps)[:100] == unbroken.curves.positions[:100].tolist()
    assert not list(shared.store.glob(f"checkpoints/*/{killed.id}.npz"))


def test_a_retry_goes_on_from_the_checkpoint(shared):
    (shared.folder / "flaky.py").write_text(FLAKY)
    flags = "--seeds", "1", "--set", "steps=1000", "--set", "checkpoint_every=100"
    [run] = shared.json("run", "--problem", "three-state", "--algorithm", "flaky.py", *flags)
    chunks = (shared.folder / "chunks").read_text().split()
    assert [chunks.count(start) for start in ("490", "500", "510")] == [1, 2, 1]
    assert_same(shared.load(run["run_id"]).tables, rlalgos.train("mdp-q-learning", seeds=1, steps=1000).learned.tables)


def test_kills_at_random_moments_lose_nothing(project):
    """The first kills fall into the creation of the databases, and the later ones anywhere in a run."""
    rng, expected = random.Random(0), rlalgos.train("maze-pg", seeds=30).learned.tables
    for sign in "mlflow.db-partial*", "prefect/prefect.db":
        project.start("run", "maze-pg", "--seeds", "30")
        until(lambda sign=sign: list(project.store.glob(sign)))
        time.sleep(rng.uniform(0, 0.2))
        project.kill_all()
    with project.resident(), project.ui():
        for _ in range(5):
            process = project.start("run", "maze-pg", "--seeds", "30")
            before = set(project.store.glob("running/*/*/given"))
            until(lambda before=before: set(project.store.glob("running/*/*/given")) - before)
            time.sleep(rng.uniform(0, 1) ** 2 * 1.5)
            process.kill()
            process.wait()
        runs = project.json("runs")
        assert "KILLED" in {run["status"] for run in runs}
        for run in runs:
            [resumed] = project.json("resume", run["run_id"])
            assert_same(project.load(run["run_id"]).tables, expected)
            assert len({seed["run_id"] for seed in resumed["seeds"]}) == 30
    assert [run.info.status for run in project.mlflow_runs()] == ["FINISHED"] * 31 * len(runs)
    assert project.prefect("SELECT name FROM flow_run WHERE state_type NOT IN ('COMPLETED', 'CRASHED')") == []


def test_the_server_goes_when_its_last_command_is_killed(project):
    process, _ = project.training("run", *LONG)
    assert len(project.processes()) >= 2
    process.kill()
    process.wait()
    until(lambda: not project.processes())


def test_eight_commands_at_once_on_a_new_store(tmp_path):
    project = Project(tmp_path)
    processes = [project.start("run", *QUICK, "--json") for _ in range(8)]
    outputs = [process.communicate(timeout=400) for process in processes]
    assert [process.returncode for process in processes] == [0] * 8, outputs
    assert {run["run_id"] for run in project.json("runs")} == {json.loads(out)[0]["run_id"] for out, _ in outputs}
    assert project.prefect("SELECT state_type FROM task_run") == [("COMPLETED",)] * 32
    assert project.processes() == []


def test_an_environment_that_crashes_fails_its_run_and_the_suite_goes_on(shared):
    (shared.folder / "crash.yaml").write_text("problem: {source: tests.probes:Faulty-v0, fault: crash}\nalgorithm: ppo")
    crashed, after = shared.json("run", "crash.yaml", "cartpole-pg", "--seeds", "2", status=1)
    assert "crashed its process (Segmentation fault)" in crashed["failure"]
    assert [shared.load(run["run_id"]).status for run in (crashed, after)] == ["FAILED", "FINISHED"]
