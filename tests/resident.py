"""Runs the commands that come on standard input, so that they share one import of Prefect, MLflow and PyTorch."""

import gc
import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout

from flows.cli import dispatch
from flows.cli.process import status_of

if __name__ == "__main__":
    gc.set_threshold(1_000_000)
    sys.path.append(".")  # as the command does
    for line in sys.stdin:
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            status = status_of(lambda line=line: dispatch(json.loads(line)))
        print(json.dumps([status, out.getvalue(), err.getvalue()]), flush=True)
