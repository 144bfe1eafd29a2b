"""A whole process, as a user waits for it."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile

import psutil

RLALGOS = Path(sys.executable).with_name("rlalgos")


@dataclass(frozen=True)
class Cost:
    began: float
    seconds: float
    gigabytes: float  # the peak of resident memory, with the servers
    output: str


def cost(folder, *command, status=0, **environment):
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        began, peak = time.time(), 0
        process = subprocess.Popen(
            [*map(str, command)], cwd=folder, stdout=output, stderr=errors, env=os.environ | environment
        )
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in [watched, *watched.children(recursive=True)]))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.05)
        seconds = time.time() - began
        output.seek(0)
        errors.seek(0)
        assert process.returncode == status, errors.read()
        return Cost(began, seconds, peak / 2**30, output.read())


def stage_times(folder, flow_run_id):
    """When each task began, and when each ended, as Prefect recorded it."""
    with closing(sqlite3.connect(Path(folder, "mlruns/prefect/prefect.db"))) as database:
        stages = database.execute(
            "SELECT name, start_time, end_time FROM task_run WHERE flow_run_id = ?", [flow_run_id]
        ).fetchall()
    return (
        {stage[0].split()[0]: datetime.fromisoformat(stage[column]).replace(tzinfo=UTC).timestamp() for stage in stages}
        for column in (1, 2)
    )
