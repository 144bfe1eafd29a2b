"""Every command and built-in experiment as a whole process."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import rlalgos
from benchmarks.processes import RLALGOS, cost, stage_times
from benchmarks.report import figure, heading, row, spread
from benchmarks.side_by_side import PEERS_PYTHON, ROOT
from rlalgos.experiments.names import built_in
from rlalgos.experiments.results import draw_result

ROUNDS = 3
QUANTECON = """
from quantecon.markov import DiscreteDP
DiscreteDP([[5, 10], [-1, 0]], [[[0.5, 0.5], [0, 1]], [[0, 1], [0, 1]]], 0.95).solve()
"""


def main():
    with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
        beside_peers(ours, theirs)
        other_commands(ours)
        experiments(ours)


def beside_peers(ours, theirs):
    importing = sys.executable, "-c", "import mlflow"
    heading("Whole processes", "Command", "Seconds", "Beside", "Seconds")
    for arguments, status, name, peer in [
        (
            ["run"],
            0,
            "Prefect and MLflow, training nothing",
            (sys.executable, ROOT / "benchmarks/peers/empty_pipeline.py"),
        ),
        (
            ["solve", ROOT / "tests/cases/three-state.yaml"],
            0,
            "QuantEcon, a small MDP",
            (PEERS_PYTHON, "-c", QUANTECON),
        ),
        (["--help"], 0, "`import mlflow`", importing),
        (["list"], 0, "`import mlflow`", importing),
        (["run", "--sedes"], 2, "`import mlflow`", importing),
    ]:
        turns = [(cost(ours, RLALGOS, *arguments, status=status), cost(theirs, *peer)) for _ in range(1 + ROUNDS)]
        our, their = (spread([each.seconds for each in side]) for side in zip(*turns[1:], strict=True))
        row(f"`{' '.join(Path(each).name for each in arguments)}`", our, name, their)


def other_commands(folder):
    first, second = (
        run["run_id"] for run in json.loads(cost(folder, RLALGOS, "runs", "--name", "cartpole", "--json").output)[:2]
    )
    policy = Path(folder, "policy.csv")
    policy.write_text("state,action\ns0,a0\ns1,a0\n")
    heading("Other commands", "Command", "Seconds", "GB")
    for command in [
        "run",
        "evaluate three-state --policy policy.csv",
        "runs",
        "show {0}",
        "compare {0} {1}",
        "rerun {0}",
        "schedule add nightly --every 1d",
    ]:
        costs = [cost(folder, RLALGOS, *command.format(first, second).split()) for _ in range(ROUNDS)]
        row(
            f"`{command.format('RUN', 'RUN')}`",
            figure(median(c.seconds for c in costs)),
            f"{max(c.gigabytes for c in costs):.2f}",
        )
    for title, command, environment in [
        ("`tune maze-pg`, 20 trials", ["tune", "maze-pg", "--range", "learning_rate=0.01:1:log"], {}),
        ("`run`, with a new store", ["run", "--store", "new"], {}),
        ("`run`, with nothing compiled", ["run"], {"NUMBA_CACHE_DIR": f"{folder}/empty"}),
    ]:
        spent = cost(folder, RLALGOS, *command, **environment)
        row(title, figure(spent.seconds), f"{spent.gigabytes:.2f}")
    row(
        "From Ctrl-C to the exit",
        figure(max(_seconds_to_stop(folder, name) for name in ("mdp-q-learning", "cartpole-dqn"))),
        "",
    )


def _seconds_to_stop(folder, name):
    command = [RLALGOS, "run", name, "--set", "steps=100000000", "--seeds", "20"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("Training"))
        time.sleep(4)
        process.send_signal(signal.SIGINT)
        began = time.perf_counter()
        assert process.wait() == 130
        return time.perf_counter() - began


def experiments(folder):
    """The pictures are timed again by themselves."""
    columns = "Imports and servers", "Training", "Evaluation", "Pictures", "Logging and the rest"
    heading("Each experiment, in seconds", "Experiment", "Whole", *columns)
    for name in built_in():
        result = rlalgos.train(name)  # this also compiles
        with TemporaryDirectory() as pictures:
            began = time.perf_counter()
            draw_result(result.setup, result.learned, result.scores.best, Path(pictures))
            drawing = time.perf_counter() - began
        spent = cost(folder, RLALGOS, "run", name, "--json")
        [report] = json.loads(spent.output)
        start, end = stage_times(folder, report["flow_run_id"])
        training = report["metrics"]["train_seconds"]
        starting = start["evaluate"] - spent.began - training  # PyTorch is imported in the training task
        parts = starting, training, end["evaluate"] - start["evaluate"], drawing
        row(f"`{name}`", *(f"{seconds:.1f}" for seconds in (spent.seconds, *parts, spent.seconds - sum(parts))))
