import re
import time
from itertools import pairwise

import httpx
import pytest

from flows.scheduler.timing import Timing
from rlalgos import InputError
from tests.commands import until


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
    login = tuple((shared.store / "prefect" / "login").read_text().split(":"))
    url = re.search(r"http://[\d.:]+", shared.greeting[1])[0] + "/api"
    with shared.background("serve"), httpx.Client(base_url=url, auth=login, trust_env=False) as api:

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


def test_timings():
    assert Timing.parse(None, "1d12h", None).seconds == 129_600
    assert str(Timing.parse("@daily", None, "Asia/Tokyo")) == "cron 0 0 * * * (Asia/Tokyo)"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("0 3 * *", None, None), "five fields"),
        (("0 3 * * *", None, "Europe/Berln"), "Did you mean 'Europe/Berlin'"),
        ((None, "6", None), "as in 90m"),
        (("0 3 * * *", "6h", None), "either"),
    ],
)
def test_bad_timings(arguments, message):
    with pytest.raises(InputError, match=message):
        Timing.parse(*arguments)
