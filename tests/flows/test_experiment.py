import csv
import json
import re
import select
import signal
import socket
import stat

import gymnasium
import numpy as np
import pytest

import rlalgos
from rlalgos.experiments.names import CORE
from tests.commands import ENDLESS, QUICK, Project, until
from tests.support import HEADER, assert_same


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    """The first command in a new folder."""
    project = Project(tmp_path_factory.mktemp("core"))
    project.store.mkdir()
    (project.store / "mlflow.db-backup").touch()
    for name in "pyproject.toml", "uv.lock":
        (project.folder / name).write_text("# token = hunter2secret")
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.setblocking(False)
        address = f"127.0.0.1:{proxy.getsockname()[1]}"
        proxies = {"http_proxy": f"http://{address}", "all_proxy": f"socks5://{address}", "no_proxy": "example.org"}
        project.environment |= proxies
        project.output = project.run("run")
        project.proxy_was_called = bool(select.select([proxy], [], [], 0)[0])
    for name in proxies:
        del project.environment[name]
    project.left_behind = project.processes()
    with project.resident():
        project.ids = {run["name"]: run["run_id"] for run in project.json("runs")}
        yield project


def test_it_prints_one_table_and_no_chatter(core):
    rows = core.output.stdout.splitlines()[2:6]
    assert [row.split()[0] for row in rows] == list(CORE)
    assert re.fullmatch(r"maze-pg +10/10 +value -4 +-4 +[0-9a-f]{8}", rows[0])
    assert all(
        line.startswith(("Training", "Scoring", "Compiling", "Creating")) for line in core.output.stderr.splitlines()
    )


def test_everything_is_finished_and_no_process_is_left(core):
    assert core.left_behind == []
    assert (core.store / "mlflow.db-backup").exists()
    assert [run.info.status for run in core.mlflow_runs()] == ["FINISHED"] * (4 + 31)
    assert sorted(core.prefect("SELECT name, state_type FROM flow_run")) == sorted(
        (name, "COMPLETED") for name in [*CORE, "core four"]
    )
    tasks = dict(core.prefect("SELECT name, state_type FROM task_run"))
    assert set(tasks.values()) == {"COMPLETED"}
    assert {f"{stage} {name}" for stage in ("set up", "train", "evaluate", "log") for name in CORE} <= tasks.keys()


def test_nothing_reaches_a_proxy_and_the_working_folder_stays_out_of_the_store(core):
    assert not core.proxy_was_called
    assert list(core.store.glob("artifacts/**/MLmodel"))
    assert not [path for path in core.store.rglob("*") if path.is_file() and b"hunter2secret" in path.read_bytes()]


def test_the_secret_is_in_no_output_link_or_log(core):
    secret = (core.store / "prefect" / "login").read_text().partition(":")[2]
    shown = [core.run("show", core.ids["maze-pg"], *flags).stdout for flags in ([], ["--json"])]
    assert secret not in "".join([core.output.stdout, core.output.stderr, *shown])
    holders = [path.name for path in core.store.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]
    assert holders == ["login"]
    assert stat.S_IMODE(core.store.stat().st_mode) == 0o700


@pytest.mark.parametrize("name", CORE)
def test_a_notebook_gets_the_same_numbers(core, name):
    stored, result = core.load(core.ids[name]), rlalgos.train(name)
    assert_same(stored.tables, result.learned.tables)
    assert stored.scores.seeds == result.scores.seeds
    assert stored.parameters.keys() == {*result.setup.experiment.parameters(), "seeds"}


def test_what_a_run_stores(core):
    run, folder = core.load(core.ids["mdp-q-learning"]), core.files(core.ids["mdp-q-learning"])
    stored = "experiment.yaml tables.npz curves.npz snapshots.npz scores.json tables pictures"
    assert {path.name for path in folder.iterdir()} == set(stored.split())
    header, *rows = csv.reader((folder / "tables" / "q.csv").read_text().splitlines())
    assert (header[:3], rows[4][:2]) == (["state", "action", "seed 0"], ["s1", "a2"])
    assert np.array([row[2:] for row in rows], float).T.tolist() == run.tables["q"].tolist()
    assert 15 <= len(run.learned.snapshots) <= 25
    assert {"version.torch", "version.cpu", "version.commit", "prefect.flow_run_id"} <= run.tags.keys()
    assert run.policy == {"s0": "a0", "s1": "a2", "s2": "a1"}
    assert len(core.mlflow.get_metric_history(run.id, "value_estimate_low")) == 100


def test_runs_on_one_problem_share_an_experiment(core):
    ids = {name: core.load(run_id).experiment_id for name, run_id in core.ids.items()}
    assert ids["mdp-q-iteration"] == ids["mdp-q-learning"] != ids["maze-pg"]


@pytest.mark.slow
def test_the_model_loads_without_this_project_and_earns_its_return(core):
    script = f"""
import sys
sys.modules.update(rlalgos=None, tasks=None, flows=None)
import gymnasium, mlflow, numpy as np
mlflow.set_tracking_uri("sqlite:///mlruns/mlflow.db")
model = mlflow.pyfunc.load_model("runs:/{core.ids["cartpole-pg"]}/model")
assert [len(model.predict(np.zeros((size, 4)))) for size in (1, 7)] == [1, 7]
envs = gymnasium.make_vec("CartPole-v1", 50)
observations, live, total = envs.reset(seed=0)[0], np.ones(50, bool), 0
while live.any():
    observations, rewards, terminated, truncated, _ = envs.step(model.predict(observations))
    total, live = total + rewards @ live, live & ~(terminated | truncated)
print(total / 50)
"""
    earned = float(core.run("-c", script, program="python").stdout)
    assert earned == pytest.approx(core.load(core.ids["cartpole-pg"]).metrics["best_return_greedy"], abs=10)
    assert earned >= gymnasium.spec("CartPole-v1").reward_threshold


def test_runs_and_show(core):
    assert list(core.ids) == list(CORE[::-1])
    found = core.json("runs", "--problem", "three", "--metric", "total_steps>1e6", "--status", "finished")
    assert [run["name"] for run in found] == ["mdp-q-learning"]
    assert re.search(r"learning_rate +0.1\n.*path_length +4\n", core.run("show", core.ids["maze-pg"][:6]).stdout, re.S)


def test_a_runs_policy_can_be_evaluated(core):
    metrics = core.json("evaluate", "maze", "--policy", core.ids["maze-pg"], "--set", "problem.slip=0.2")["metrics"]
    assert metrics["value"] < -4


def test_one_failure_does_not_stop_a_suite(shared):
    (shared.folder / "broken.yaml").write_text("problem: tests.probes:Broken-v0\nalgorithm: reinforce")
    broken, maze = shared.json("run", "broken.yaml", *QUICK, status=1)
    assert re.fullmatch(r"RuntimeError: the belt snapped \(probes.py, line \d+\)", broken["failure"])
    assert (shared.load(broken["run_id"]).tags["rlalgos.failure"], maze["failure"]) == (broken["failure"], None)
    assert [shared.load(run["run_id"]).status for run in (broken, maze)] == ["FAILED", "FINISHED"]
    tries = "SELECT run_count FROM task_run WHERE name = 'train broken' AND state_type = 'FAILED'"
    assert until(lambda: shared.prefect(tries)) == [(1,)]


def test_an_environment_that_exits_fails_its_own_run_alone(shared):
    (shared.folder / "quits.yaml").write_text("problem: tests.probes:Quitting-v0\nalgorithm: reinforce")
    quits, planner = shared.json("run", "quits.yaml", "mdp-q-iteration", status=1)
    assert re.fullmatch(r"RuntimeError: the code called sys.exit\(0\) \(probes.py, line \d+\)", quits["failure"])
    assert [shared.load(run["run_id"]).status for run in (quits, planner)] == ["FAILED", "FINISHED"]
    assert "sys.exit(0)" in shared.run("run", "quits.yaml", "--set", "problem.at_once=true", status=2).stderr
    assert (
        "CancelledError" in shared.json("run", "quits.yaml", "--set", "problem.cancelled=true", status=1)[0]["failure"]
    )


def test_a_missed_requirement_fails_the_flow_run_with_the_reason(shared):
    [run] = shared.json("run", *QUICK, "--require", "value>0", status=1)
    state = f"SELECT message FROM flow_run_state WHERE flow_run_id = '{run['flow_run_id']}' AND type = 'FAILED'"
    assert "missed value>0 (value is -4)" in shared.prefect(state)[0][0]


@pytest.mark.slow
def test_curves_appear_while_it_trains(shared):
    process, prefix = shared.training("run", *ENDLESS)
    until(lambda: "value_estimate" in shared.load(prefix).metrics)
    assert next(run for run in shared.json("runs") if run["run_id"].startswith(prefix))["status"] == "RUNNING"
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 130


def test_a_run_lists_the_states_that_have_no_rows(shared):
    (shared.folder / "typo.csv").write_text(HEADER + "home,go,hmoe,1,1\n")
    flags = "--problem", "typo.csv", "--algorithm", "q-iteration", "--set", "discount=0.5"
    assert "they end the episode: hmoe" in shared.run("run", *flags).stdout


def test_names_stay_text(shared):
    (shared.folder / "<b>$x.csv").write_text(HEADER + "=1+1,[red]go,<b>x</b>,1,1\n<b>x</b>,@a,=1+1,1,0\n")
    [run] = shared.json("run", "--problem", "<b>$x.csv", "--algorithm", "q-iteration", "--set", "discount=0.5")
    assert "'=1+1,[red]go" in (shared.files(run["run_id"]) / "tables" / "policy.csv").read_text()
    assert json.dumps(shared.load(run["run_id"]).policy) == '{"=1+1": "[red]go", "<b>x</b>": "@a"}'
