import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

import rlalgos
from tests.commands import LONG, QUICK, Project, free_port, mlflow_server
from tests.support import ROOT, assert_same

pytestmark = pytest.mark.slow

SECRET = "hunter2secret"


def assert_no_secret(project, *outputs):
    assert SECRET not in "".join(output.stdout + output.stderr for output in outputs)
    assert SECRET not in str([run.to_dictionary() for run in project.mlflow_runs()])
    assert not [path for path in project.folder.rglob("*") if path.is_file() and SECRET.encode() in path.read_bytes()]


@contextmanager
def postgres():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not found[0]:
        pytest.skip("PostgreSQL's server is not installed")
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def call(program, *arguments):
            subprocess.run(
                [Path(found[0]).with_name(program), "-D", "data", *arguments], cwd=folder, user=user, check=True
            )

        Path(folder, "password").write_text(SECRET)
        call("initdb", "-U", "team", "--pwfile=password", "--auth=scram-sha-256", "--no-sync")
        call("pg_ctl", "start", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        try:
            yield f"postgresql+psycopg2://team:{SECRET}@127.0.0.1:{port}/postgres"
        finally:
            call("pg_ctl", "stop", "-m", "immediate")


def test_on_a_postgresql_store_everyone_keeps_their_own_files(shared, tmp_path):
    network = "cartpole-pg", "--seeds", 1, "--set", "iterations=2"
    with postgres() as uri:
        environment = shared.prefect_environment | {"MLFLOW_TRACKING_URI": uri}
        ada, bob, moved = (Project(tmp_path / name, **environment) for name in ("ada", "bob", "moved"))
        first = ada.run("run", *network)
        adas = set(ada.store.rglob("*"))
        [run] = bob.json("run", *network)
        assert set(ada.store.rglob("*")) == adas
        assert len(list(bob.store.glob("artifacts/**/MLmodel"))) == 2
        bob.folder.replace(moved.folder)
        shutil.rmtree(ada.store)
        with moved.resident():
            own, other = moved.json("runs")
            assert moved.load(other["run_id"]).experiment_id == run["experiment_id"]
            again = moved.run("rerun", own["run_id"][:8])
            assert "identical" in again.stdout
            assert "store of whoever made the run" in moved.run("rerun", other["run_id"], status=1).stderr
            assert "return_greedy" in moved.run("show", other["run_id"]).stdout
            assert_no_secret(moved, first, again, moved.run("show", run["run_id"]))
        [model] = moved.mlflow.search_logged_models([run["experiment_id"]], f"source_run_id = '{run['run_id']}'")
        assert model.artifact_location.startswith(moved.store.as_uri())


def test_the_server_of_a_prefect_profile_is_used_unless_the_store_has_schedules_of_its_own(shared, project):
    team = shared.prefect_environment
    (home := project.folder / "home").mkdir()
    settings = "".join(f'{name} = "{team[name]}"\n' for name in ("PREFECT_API_URL", "PREFECT_API_AUTH_STRING"))
    (home / "profiles.toml").write_text(f'active = "team"\n[profiles.team]\n{settings}')
    project.environment["PREFECT_HOME"] = str(home)
    output = project.run("run", "mdp-q-iteration", "--json")
    assert f"Using the Prefect server at {team['PREFECT_API_URL']} (from your Prefect profile" in output.stderr
    assert shared.state(json.loads(output.stdout)[0]["flow_run_id"]) == "COMPLETED"

    own = Project(project.folder, PREFECT_HOME=str(home), PREFECT_API_URL="")
    own.run("schedule", "add", "mine", "maze-pg", "--cron", "0 3 1 1 *")
    listing = project.run("schedule", "list")
    assert "mine" in listing.stdout
    assert "Not using the Prefect server" in listing.stderr


def test_a_login_that_a_teams_server_refuses_is_named(shared, tmp_path):
    with (project := Project(tmp_path, **shared.prefect_environment | {"PREFECT_API_AUTH_STRING": "a:b"})).resident():
        for command in ["run", *QUICK], ["schedule", "list"]:
            assert "answers 401 Unauthorized" in project.run(*command, status=1).stderr


def test_a_teams_servers_hold_everything_and_an_outage_costs_no_training(shared, tmp_path):
    port = free_port()
    environment = {"MLFLOW_TRACKING_URI": f"http://ada:{SECRET}@127.0.0.1:{port}"} | shared.prefect_environment
    ada, bob = Project(tmp_path / "ada", **environment), Project(tmp_path / "bob", **environment)
    with mlflow_server(tmp_path / "server", port):
        process, prefix = ada.training("run", *LONG[:-1], "steps=100000000")
    time.sleep(3)
    with mlflow_server(tmp_path / "server", port), bob.resident():
        output = subprocess.CompletedProcess([], 0, *process.communicate(timeout=200))
        assert process.returncode == 0, output
        assert "Training" not in output.stderr
        run = bob.load(prefix)
        assert_same(run.tables, rlalgos.train("mdp-q-learning", seeds=2, steps=100_000_000).learned.tables)
        assert run.location.startswith("mlflow-artifacts:")
        assert shared.prefect(f"SELECT name FROM flow_run WHERE id = '{run.tags['prefect.flow_run_id']}'")
        assert not list(ada.store.glob("prefect"))
        assert_no_secret(ada, output)

        code = shutil.copy(ROOT / "rlalgos" / "tabular" / "random_walk.py", bob.folder)
        [own] = bob.json("run", "--problem", "maze", "--algorithm", code, "--seeds", 1)
        assert "--trust-code" in bob.run("rerun", own["run_id"], status=2).stderr
        assert bob.json("rerun", own["run_id"], "--trust-code")[0]["verdict"] == "identical"


@pytest.mark.parametrize(
    ("variable", "scheme"),
    [("MLFLOW_TRACKING_URI", "http"), ("MLFLOW_TRACKING_URI", "postgresql+psycopg2"), ("PREFECT_API_URL", "http")],
)
def test_an_unreachable_server_is_named(project, variable, scheme):
    with socket.socket() as closed:  # bound, so that nothing else can be listening there
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}"
        project.environment[variable] = f"{scheme}://ada:{SECRET}@{place}/api"
        message = project.run("run", *QUICK, status=1).stderr
    assert f"{place}/api ({variable}) does not answer" in message
    assert SECRET not in message
