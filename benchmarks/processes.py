"""A whole process, as a user waits for it."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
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
