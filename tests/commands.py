"""The real command, in real processes."""

import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from uuid import uuid4

import httpx
import psutil

from tasks.storage.store import Store, sqlite_uri
from tests.support import ROOT

BIN = Path(sys.executable).parent
QUICK = ["maze-pg", "--seeds", "2"]
LONG = ["mdp-q-learning", "--seeds", "2", "--set", "steps=400000000"]
"""Trains for some seconds, so that there is time to interrupt it."""
ENDLESS = [*LONG[:-1], "steps=100000000000"]


def until(condition, seconds=120):
    """The condition's first true value. One that is slow to ask is asked less often, which leaves the cores free."""
    deadline = time.monotonic() + seconds
    while True:
        asked = time.monotonic()
        if value := condition():
            return value
        assert asked < deadline, "waited in vain"
        time.sleep(min(1, 0.05 + 20 * (time.monotonic() - asked)))


def next_training(process):
    """The start of the id of the next run that the process begins to train."""
    return next(line for line in process.stderr if line.startswith("Training"))[-10:-2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def logged_in(greeting):
    """A client of MLflow's pages that has followed the link which `ui` printed."""
    link = re.search(r"http://\S+", greeting[0])[0]
    client = httpx.Client(base_url=link.partition("/?")[0], trust_env=False, timeout=60)
    assert client.get(link, follow_redirects=True).status_code == 200
    return client


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Patient(httpx.HTTPTransport):
    """Asks again when the server says that its database is busy, as Prefect's own client does."""

    def handle_request(self, request):
        for _ in range(20):
            if (response := super().handle_request(request)).status_code != 503:
                break
            response.read()
        return response


class Project:
    """A user's folder. Every process that is started from it carries a mark, by which it can be found."""

    def __init__(self, folder, **environment):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.store, self._mark = folder, folder / "mlruns", uuid4().hex
        self.environment = os.environ | {"STARTED_BY_TEST": self._mark, "PYTHONPATH": str(ROOT)} | environment
        self.prefix = []  # a program that starts each command, such as one that takes away privileges
        self._resident = None

    def start(self, *arguments, program="rlalgos", quiet=False):
        pipes = dict.fromkeys(["stdout", "stderr"], subprocess.DEVNULL if quiet else subprocess.PIPE) | {"text": True}
        command = [*self.prefix, BIN / program, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, **pipes)

    def run(self, *arguments, status=0, program="rlalgos"):
        if self._resident and program == "rlalgos":
            print(json.dumps([*map(str, arguments)]), file=self._resident.stdin, flush=True)
            returned, out, err = json.loads(self._resident.stdout.readline())
        else:
            process = self.start(*arguments, program=program)
            (out, err), returned = process.communicate(timeout=400), process.returncode
        assert returned == status, out + err
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    @contextmanager
    def resident(self):
        """Meanwhile `run` uses one process for all commands, which saves seconds on each."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [*self.prefix, sys.executable, "-P", "-m", "tests.resident"]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, **pipes) as self._resident:
            yield
        self._resident = None

    def training(self, *arguments):
        """A process that has just begun to train, and the start of its run's id."""
        process = self.start(*arguments)
        return process, next_training(process)

    @contextmanager
    def background(self, *arguments):
        process = self.start(*arguments)
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(60)

    @contextmanager
    def ui(self):
        """The lines that it prints. Commands are quicker meanwhile, since Prefect's server is up."""
        with self.background("ui") as process:
            yield [process.stdout.readline() for _ in range(3)]

    @property
    def prefect_environment(self):
        """Makes this project's running Prefect server a team's server for another."""
        return {
            "PREFECT_API_URL": (self.store / "prefect" / "url").read_text(),
            "PREFECT_API_AUTH_STRING": (self.store / "prefect" / "login").read_text(),
            "PREFECT_HOME": str(self.folder / "home"),
        }

    @cached_property
    def api(self):
        """A client of this project's running Prefect server, which sends what its pages send."""
        url, login = ((self.store / "prefect" / name).read_text() for name in ("url", "login"))
        return httpx.Client(base_url=url, auth=tuple(login.split(":")), transport=Patient(), timeout=60)

    def state(self, flow_run_id):
        return self.api.get(f"/flow_runs/{flow_run_id}").json()["state_type"]

    def parent(self, flow_run_id):
        task_run = self.api.get(f"/flow_runs/{flow_run_id}").json()["parent_task_run_id"]
        return self.api.get(f"/task_runs/{task_run}").json()["flow_run_id"]

    def artifacts(self, flow_run_id):
        """The data of a flow run's artifacts in Prefect, by their type."""
        found = self.api.post("/artifacts/filter", json={"artifacts": {"flow_run_id": {"any_": [flow_run_id]}}})
        return {each["type"]: each["data"] for each in found.json()}

    def set_state(self, flow_run_id, state, **more):
        request = {"state": {"type": state, **more}, "force": True}
        self.api.post(f"/flow_runs/{flow_run_id}/set_state", json=request).raise_for_status()

    def kill_prefect(self):
        [server] = until(lambda: [each for each in self.processes() if "prefect_process" in str(each.info["cmdline"])])
        server.kill()
        until(lambda: server.pid not in [each.pid for each in self.processes()])

    def processes(self):
        found = psutil.process_iter(["environ", "cmdline"])
        return [each for each in found if (each.info["environ"] or {}).get("STARTED_BY_TEST") == self._mark]

    def kill_all(self):
        def none_left():
            for process in (found := self.processes()):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            return not found

        until(none_left)

    @property
    def mlflow(self):
        from mlflow import MlflowClient

        return MlflowClient(self.environment.get("MLFLOW_TRACKING_URI") or sqlite_uri(self.store / "mlflow.db"))

    def mlflow_runs(self, condition=""):
        return self.mlflow.search_runs([each.experiment_id for each in self.mlflow.search_experiments()], condition)

    def load(self, run_id):
        from tasks.tracking.lookup import find_run
        from tasks.tracking.stored import StoredRun

        store = Store(self.store, self.environment.get("MLFLOW_TRACKING_URI"))
        return StoredRun(store, find_run(store, run_id))

    def files(self, run_id):
        [folder] = self.store.glob(f"artifacts/*/{run_id}*/artifacts")
        return folder

    def prefect(self, query):
        with closing(sqlite3.connect(self.store / "prefect" / "prefect.db", timeout=30)) as database:
            return database.execute(query).fetchall()


@contextmanager
def mlflow_server(folder, port):
    """A real `mlflow server` that serves its artifacts. It is killed at the end, as in an outage."""
    host = Project(folder, MLFLOW_SERVER_ENABLE_JOB_EXECUTION="false")
    flags = "--backend-store-uri", "sqlite:///team.db", "--workers", 1, "--port", port
    host.start("server", *flags, program="mlflow", quiet=True)
    try:
        until(lambda: answers(port))
        yield f"http://127.0.0.1:{port}"
    finally:
        host.kill_all()
