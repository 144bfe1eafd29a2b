import platform
import sqlite3
import time
from contextlib import closing
from itertools import pairwise

import pytest

from flows.scheduler.timing import Timing
from rlalgos import InputError
from tasks.storage.store import Store
from tests.commands import Project, until


def finished(project):
    return project.mlflow_runs("tags.`rlalgos.kind` = 'experiment' AND attributes.status = 'FINISHED'")


@pytest.mark.slow
def test_a_schedule_survives_a_kill_without_a_flood_of_missed_runs(project, write):
    for name in "tasks.py", "flows/__init__.py", "rlalgos.py":
        write(name, "raise SystemExit('this is the module of the user')")
    write("floor.txt", "S.G")
    write("check.yaml", "problem: floor.txt\nalgorithm: value-iteration")
    serve = project.start("serve")
    assert "no schedule yet" in serve.stdout.readline()
    project.run("schedule", "add", "often", "check.yaml", "--every", "2s")
    until(lambda: finished(project))
    write("floor.txt", "S...G")
    until(lambda: {run.data.metrics["value"] for run in finished(project)} == {-2, -4})
    project.kill_all()
    time.sleep(8)

    restarted, before = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime()), len(finished(project))
    started = f"SELECT expected_start_time FROM flow_run WHERE auto_scheduled AND start_time > '{restarted}'"
    with project.background("serve"), project.resident():
        until(lambda: len(finished(project)) >= before + 2)
        assert [schedule["name"] for schedule in project.json("schedule", "list")] == ["often"]
        project.run("schedule", "remove", "often")
    assert sum(due < restarted for (due,) in project.prefect(started)) <= 1
    runs = sorted(finished(project), key=lambda run: run.info.start_time)
    assert all(earlier.info.end_time < later.info.start_time for earlier, later in pairwise(runs))
    assert project.processes() == []


@pytest.mark.slow
def test_runs_start_from_prefects_pages_and_fail_with_the_reason(shared):
    (shared.folder / "gone.yaml").write_text("problem: maze\nalgorithm: sarsa")
    shared.run("schedule", "add", "broken", "gone.yaml", "--cron", "0 3 1 1 *")
    (shared.folder / "gone.yaml").unlink()
    shared.run("schedule", "add", "strict", "mdp-q-iteration", "--cron", "0 3 1 1 *", "--require", "value>99")
    api = shared.api
    with shared.background("serve"):

        def ending(deployment, **parameters):
            run = api.post(f"/deployments/{deployment['id']}/create_flow_run", json={"parameters": parameters}).json()
            until(lambda: api.get(f"/flow_runs/{run['id']}").json()["end_time"])
            return api.get(f"/flow_runs/{run['id']}").json()["state"]

        form = until(
            lambda: (reply := api.get("/deployments/name/experiment/any experiment")).is_success and reply
        ).json()
        assert {"problem", "seeds"} <= form["parameter_openapi_schema"]["definitions"]["Experiment"][
            "properties"
        ].keys()
        state = ending(form, experiment={"problem": {"source": "maze"}, "algorithm": "sarsa", "seeds": 2})
        assert state["type"] == "COMPLETED"
        state = ending(api.get("/deployments/name/schedule/strict").json())
        assert state["type"] == "FAILED"
        assert "missed value>99" in state["message"]
        assert "gone.yaml: no such file" in ending(api.get("/deployments/name/schedule/broken").json())["message"]
    broken, strict = shared.json("runs", "--status", "failed", "--limit", "2")
    assert (broken["name"], strict["name"]) == ("broken", "mdp-q-iteration")
    assert "before it had an experiment" in shared.run("rerun", broken["run_id"], status=2).stderr


@pytest.mark.slow
def test_serve_catches_up_once_after_hundreds_of_missed_firings(project):
    with project.ui():
        flags = "--algorithm", "reinforce", "--seeds", 1, "--set", "iterations=20", "--cron", "0 3 1 1 *"
        options = "--set", "problem.pay={0: 1, 1: 2}", "--set", "problem.most=.inf"
        project.run("schedule", "add", "often", "--problem", "tests.probes:Paying-v0", *flags, *options)
        create = f"/deployments/{project.api.get('/deployments/name/schedule/often').json()['id']}/create_flow_run"
        for minute in range(210):  # Prefect gives 200 at a time
            due = f"2020-01-01T{minute // 60:02}:{minute % 60:02}:00Z"
            state = {"type": "SCHEDULED", "state_details": {"scheduled_time": due}}
            project.api.post(create, json={"state": state}).raise_for_status()
        with closing(sqlite3.connect(project.store / "prefect" / "prefect.db", timeout=30)) as database, database:
            database.execute("UPDATE flow_run SET auto_scheduled = 1")  # as the server's scheduler marks its own
        old = "SELECT substr(expected_start_time, 1, 16), state_type FROM flow_run WHERE expected_start_time < '2021-'"
        with project.background("serve"):
            until(lambda: {state for _, state in project.prefect(old)} <= {"COMPLETED", "FAILED"})
        assert project.prefect(old) == [("2020-01-01 03:29", "COMPLETED")]
    assert [run.data.metrics["return_greedy"] for run in finished(project)] == [2]


@pytest.mark.slow
def test_each_store_keeps_its_own_schedules_on_a_teams_server_even_when_it_moves(shared, tmp_path):
    ada, bob, moved = (Project(tmp_path / name, **shared.prefect_environment) for name in ("ada", "bob", "moved"))
    (ada.folder / "check.yaml").write_text("problem: maze\nalgorithm: value-iteration")
    ada.run("schedule", "add", "nightly", "check.yaml", "--cron", "0 3 1 1 *")
    with bob.resident():
        bob.run("schedule", "add", "nightly", "maze-pg", "--cron", "0 3 1 1 *")
        assert [each["experiments"] for each in bob.json("schedule", "list")] == [["maze-pg"]]
        bob.run("schedule", "remove", "nightly")
    ada.folder.replace(moved.folder)
    assert [each["experiments"] for each in moved.json("schedule", "list")] == [["check.yaml"]]
    named = {"deployments": {"name": {"like_": "nightly "}}}
    [deployment] = shared.api.post("/deployments/filter", json=named).json()
    run = shared.api.post(f"/deployments/{deployment['id']}/create_flow_run", json={}).json()
    with moved.background("serve"):
        until(lambda: shared.state(run["id"]) in ("COMPLETED", "FAILED"))
    assert len(finished(moved)) == 1


@pytest.mark.slow
def test_a_schedule_of_the_first_release_on_a_teams_server_fires_and_can_be_replaced(shared, tmp_path):
    project = Project(tmp_path, **shared.prefect_environment)
    changes = {"seeds": None, "preset": None, "require": [], "problem": None, "algorithm": None, "fresh_seeds": False}
    stored = {
        "name": "old",
        "flow_id": shared.api.post("/flows/", json={"name": "schedule"}).json()["id"],
        "entrypoint": "flows.schedules.run_schedule",
        "tags": [f"rlalgos {platform.node()} {Store(project.store, None).port}"],
        "parameters": {"name": "old", "experiments": ["mdp-q-iteration"], "dask": None, "folder": str(tmp_path)},
    }
    stored["parameters"]["changes"] = changes | {"settings": {"discount": 0.5}}
    deployment = shared.api.post("/deployments/", json=stored).json()
    run = shared.api.post(f"/deployments/{deployment['id']}/create_flow_run", json={}).json()
    with project.background("serve"), project.resident():
        assert "mdp-q-iteration discount=0.5" in project.run("schedule", "list").stdout
        until(lambda: shared.state(run["id"]) in ("COMPLETED", "FAILED"))
        project.run("schedule", "add", "old", "maze-pg", "--cron", "0 3 1 1 *")
    assert [run.data.params["discount"] for run in finished(project)] == ["0.5"]
    assert shared.api.get(f"/deployments/{deployment['id']}").json()["parameters"]["experiments"] == ["maze-pg"]


def test_timings():
    assert Timing.parse(None, "1d12h", None).seconds == 129_600
    assert Timing.parse("0 3 * * SAT-SUN", None, "UTC").cron == "0 3 * * SAT-SUN"
    assert str(Timing.parse("@daily", None, "Asia/Tokyo")) == "cron 0 0 * * * (Asia/Tokyo)"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("0 3 * *", None, None), "five fields"),
        (("0 3 LW * *", None, None), "Prefect does not understand"),
        (("R 3 * * *", None, None), "Prefect does not understand"),
        (("0 3 30 2 *", None, None), "never fires"),
        (("0 3 * * *", None, "Europe/Berln"), "Did you mean 'Europe/Berlin'"),
        ((None, "6", None), "as in 90m"),
        (("0 3 * * *", "6h", None), "either"),
    ],
)
def test_bad_timings(arguments, message):
    with pytest.raises(InputError, match=message):
        Timing.parse(*arguments)
