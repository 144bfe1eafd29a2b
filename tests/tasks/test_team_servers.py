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


def test_a_postgresql_store(shared, tmp_path):
    with (
        postgres() as uri,
        (project := Project(tmp_path, MLFLOW_TRACKING_URI=uri, **shared.prefect_environment)).resident(),
    ):
        first = project.run("run", *QUICK)
        [run] = project.json("runs")
        again = project.run("rerun", run["run_id"][:8])
        assert "identical" in again.stdout
        assert_no_secret(project, first, again, project.run("show", run["run_id"]))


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
