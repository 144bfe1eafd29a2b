"""No fault leaves a flow run stuck: a dead server, Prefect's buttons, or an environment that hangs."""

import signal
import sqlite3
import time
from contextlib import closing

import pytest

from tests.commands import ENDLESS, Project, next_training, until

pytestmark = pytest.mark.slow

ENDLESS_FILE = "problem: three-state\nalgorithm: q-learning\nseeds: 1\nsettings: {steps: 100000000000}"
HANGING = "--problem", "tests.probes:Hanging-v0", "--algorithm", "reinforce", "--seeds", 1
UNFINISHED = "SELECT name FROM {} WHERE state_type IN ('PENDING', 'RUNNING', 'PAUSED', 'CANCELLING')"


def flow_run(project, prefix):
    return project.load(prefix).tags["prefect.flow_run_id"]


def ended(process):
    out, err = process.communicate(timeout=200)
    assert "Traceback" not in err, err
    return process.returncode, out + err


def hanging(project):
    (project.folder / "hanging").unlink(missing_ok=True)
    process, prefix = project.training("run", *HANGING)
    until((project.folder / "hanging").exists)
    return process, prefix


def test_a_suite_and_serve_outlive_their_server(project):
    (project.folder / "long.yaml").write_text(ENDLESS_FILE.replace("100000000000", "100000000"))
    with project.background("serve") as serve:
        serve.stdout.readline()
        process, _ = project.training("run", "long.yaml", "mdp-q-iteration")
        project.kill_prefect()
        assert ended(process)[0] == 0
        assert project.prefect("SELECT state_type FROM flow_run") == [("COMPLETED",)] * 3
        until(lambda: not project.prefect(UNFINISHED.format("task_run")))
        project.run("schedule", "add", "soon", "maze-value-iteration", "--every", "5s")
        until(lambda: project.prefect("SELECT 1 FROM flow_run WHERE name = 'soon' AND state_type = 'COMPLETED'"))
    until(lambda: not project.processes())


def test_a_server_that_keeps_dying_ends_the_command_with_the_cause(project):
    process, prefix = project.training("run", *ENDLESS)
    for _ in range(4):
        project.kill_prefect()
    status, output = ended(process)
    assert (status, project.load(prefix).status) == (1, "KILLED")
    assert "Prefect server stopped 4 times" in output
    project.run("schedule", "list")
    assert project.prefect(UNFINISHED.format("flow_run")) == project.prefect(UNFINISHED.format("task_run")) == []


def test_a_teams_server_that_goes_costs_no_result_and_is_told_later(project, tmp_path):
    with project.ui():
        user = Project(tmp_path / "user", **project.prefect_environment)
        (user.folder / "long.yaml").write_text(ENDLESS_FILE.replace("100000000000", "200000000"))
        process, prefix = user.training("run", "long.yaml", "maze-pg", "mdp-q-iteration")
        project.kill_all()
    status, output = ended(process)
    assert (status, user.load(prefix).status) == (1, "FINISHED")
    assert output.count("FAILED: not started, since the Prefect server") == 2
    with project.ui():
        user.run("schedule", "list")
        assert [project.state(flow_run(user, prefix)), project.state(project.parent(flow_run(user, prefix)))] == [
            "COMPLETED",
            "FAILED",
        ]


def test_a_killed_suite_has_crashed_by_the_next_command(shared):
    (shared.folder / "endless.yaml").write_text(ENDLESS_FILE)
    process, prefix = shared.training("run", "endless.yaml", "maze-pg")
    process.kill()
    process.wait()
    shared.run("schedule", "list")
    child = flow_run(shared, prefix)
    assert [shared.state(child), shared.state(shared.parent(child))] == ["CRASHED", "CRASHED"]


def test_pause_holds_a_run_and_cancel_stops_it_with_its_checkpoint(shared):
    process, prefix = shared.training("run", *ENDLESS)
    [training] = [each for each in shared.processes() if each.pid == process.pid]
    shared.set_state(flow_run(shared, prefix), "PAUSED")
    until(lambda: training.cpu_percent(1) < 10)
    shared.set_state(flow_run(shared, prefix), "RUNNING")
    until(lambda: training.cpu_percent(1) > 20)
    shared.set_state(flow_run(shared, prefix), "CANCELLING")
    status, output = ended(process)
    assert (status, shared.load(prefix).status, shared.state(flow_run(shared, prefix))) == (1, "KILLED", "CANCELLED")
    assert f"rlalgos resume {prefix}" in output
    assert shared.load(prefix).tags["rlalgos.failure"] == "it was cancelled in Prefect"
    assert list(shared.store.glob(f"checkpoints/*/{prefix}*.npz"))


def test_cancelling_an_experiment_spares_its_suite_and_cancelling_the_suite_stops_all(shared):
    (shared.folder / "endless.yaml").write_text(ENDLESS_FILE)
    process, first = shared.training("run", *["endless.yaml"] * 3)
    shared.set_state(flow_run(shared, first), "CANCELLING")
    second = next_training(process)
    shared.set_state(suite := shared.parent(flow_run(shared, second)), "CANCELLING")
    status, output = ended(process)
    assert (status, "Training" in output) == (1, False)
    assert [shared.state(run) for run in (flow_run(shared, first), flow_run(shared, second), suite)] == [
        "CANCELLED"
    ] * 3


def test_a_served_run_that_is_cancelled_or_deleted_makes_way_for_the_next(project):
    (project.folder / "endless.yaml").write_text(ENDLESS_FILE)
    with project.background("serve") as serve:
        project.run("schedule", "add", "endless", "endless.yaml", "--cron", "0 3 1 1 *")
        deployment = project.api.get("/deployments/name/schedule/endless").json()["id"]
        runs = [project.api.post(f"/deployments/{deployment}/create_flow_run", json={}).json()["id"] for _ in range(4)]
        prefixes = [next_training(serve)]
        project.set_state(runs[0], "PAUSED", name="Suspended", state_details={"pause_reschedule": True})  # "Pause"
        prefixes.append(next_training(serve))
        assert project.state(runs[0]) == "PAUSED"
        project.set_state(runs[0], "CANCELLING")
        project.api.delete(f"/flow_runs/{runs[1]}").raise_for_status()
        until(lambda: project.state(runs[2]) == "PENDING")
        project.set_state(runs[2], "CANCELLING")  # before its process is ready
        prefixes.append(next_training(serve))
        assert [project.state(runs[index]) for index in (0, 2, 3)] == ["CANCELLED", "CANCELLED", "RUNNING"]
        assert [project.load(prefix).status for prefix in prefixes] == ["KILLED", "KILLED", "RUNNING"]
    assert project.prefect(UNFINISHED.format("flow_run")) == []
    assert "Traceback" not in serve.stderr.read()


def test_one_sigterm_or_cancel_stops_an_environment_that_hangs(shared):
    process, prefix = hanging(shared)
    process.terminate()
    assert (ended(process)[0], shared.load(prefix).status) == (130, "KILLED")
    process, prefix = hanging(shared)
    shared.set_state(flow_run(shared, prefix), "CANCELLING")
    assert (ended(process)[0], shared.state(flow_run(shared, prefix))) == (1, "CANCELLED")


def test_one_sigterm_stops_an_environment_that_hangs_with_the_gil(project):
    process = project.start("run", *HANGING, "--set", "problem.at_once_with_the_gil=true")
    until((project.folder / "hanging").exists)
    time.sleep(0.5)
    process.terminate()
    status, output = ended(process)
    assert (status, "did not stop within" in output) == (-signal.SIGKILL, True)


def test_flow_runs_that_were_created_and_never_begun_are_ended(shared):
    """As a stop leaves them if it comes between two requests: one inside a suite, and one by itself."""
    (shared.folder / "endless.yaml").write_text(ENDLESS_FILE)
    process, prefix = shared.training("run", "endless.yaml", "maze-pg")
    suite = shared.api.get(f"/flow_runs/{shared.parent(flow_run(shared, prefix))}").json()
    task = shared.api.post("/task_runs/", json={"flow_run_id": suite["id"], "task_key": "a", "dynamic_key": "0"}).json()
    pending = {"flow_id": suite["flow_id"], "state": {"type": "PENDING"}}
    kinds = {"parent_task_run_id": task["id"]}, {"parameters": {"job": {"store": str(shared.store)}}}, {}
    inside, alone, foreign = (shared.api.post("/flow_runs/", json=pending | kind).json()["id"] for kind in kinds)
    with closing(sqlite3.connect(shared.store / "prefect" / "prefect.db", timeout=30)) as database, database:
        database.execute("UPDATE flow_run SET expected_start_time = '2020-01-01' WHERE state_type = 'PENDING'")
    process.terminate()
    ended(process)
    shared.run("schedule", "list")
    assert [shared.state(run) for run in (inside, alone, foreign)] == ["CRASHED", "CRASHED", "PENDING"]


def test_a_final_state_that_is_set_in_prefect_stops_the_run_and_stays(shared):
    process, prefix = shared.training("run", *ENDLESS)
    shared.set_state(flow_run(shared, prefix), "FAILED")
    assert (ended(process)[0], shared.state(flow_run(shared, prefix))) == (1, "FAILED")
