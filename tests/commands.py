"""The real command, in real processes."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psutil

from tasks.store import Store, sqlite_uri
from tests.support import ROOT

BIN = Path(sys.executable).parent
QUICK = ["maze-pg", "--seeds", "2"]
LONG = ["mdp-q-learning", "--seeds", "2", "--set", "steps=400000000"]
"""Trains for some seconds, so that there is time to interrupt it."""


def until(condition, seconds=120):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Project:
    """A user's folder. Every process that is started from it carries a mark, by which it can be found."""

    def __init__(self, folder, **environment):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.store, self._mark = folder, folder / "mlruns", uuid4().hex
        self.environment = os.environ | {"STARTED_BY_TEST": self._mark, "PYTHONPATH": str(ROOT)} | environment
        self._resident = None

    def start(self, *arguments, program="rlalgos", quiet=False):
        pipes = dict.fromkeys(["stdout", "stderr"], subprocess.DEVNULL if quiet else subprocess.PIPE) | {"text": True}
        return subprocess.Popen([BIN / program, *map(str, arguments)], cwd=self.folder, env=self.environment, **pipes)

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
        command = [sys.executable, "-P", "-m", "tests.resident"]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, **pipes) as self._resident:
            yield
        self._resident = None

    def training(self, *arguments):
        """A process that has just begun to train, and the start of its run's id."""
        process = self.start(*arguments)
        line = next(line for line in process.stderr if line.startswith("Training"))
        return process, line[-10:-2]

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

    def processes(self):
        found = psutil.process_iter(["environ"])
        return [each for each in found if (each.info["environ"] or {}).get("STARTED_BY_TEST") == self._mark]

    def kill_all(self):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        until(lambda: not self.processes())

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
