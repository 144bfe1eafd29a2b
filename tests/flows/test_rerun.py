import datetime
import json
import math
import shutil

import numpy as np
import pytest

from rlalgos.experiments.files import experiment_text
from rlalgos.experiments.names import built_in
from tests.commands import LONG, QUICK, Project
from tests.support import CASES, ROOT, setup_of, short_settings


@pytest.fixture(scope="module")
def original(shared):
    return shared.json("run", "mdp-q-learning", "--seeds", "4", "--set", "steps=20000")[0]


@pytest.mark.slow
def test_every_built_in_experiment_reruns_as_identical(shared):
    for name in built_in():
        experiment = setup_of(name, seeds=2, **short_settings(name)).experiment
        (shared.folder / f"short-{name}.yaml").write_text(experiment_text(experiment))
    runs = shared.json("run", *(f"short-{name}.yaml" for name in built_in()))
    with (later := Project(shared.folder, RLALGOS_THREADS="1")).resident():
        outputs = {run["name"]: later.run("rerun", run["run_id"], "--json") for run in runs}
    verdicts = {name: json.loads(output.stdout)[0]["verdict"] for name, output in outputs.items()}
    assert "could not be made" not in str(runs)
    assert verdicts == dict.fromkeys(built_in(), "identical")
    assert [name for name, output in outputs.items() if "Compiling" in output.stderr] == []


def test_a_rerun_needs_only_the_store(shared):
    inputs = [shutil.copy(path, shared.folder) for path in (CASES / "forest.csv",)]
    (policy := shared.folder / "policy.csv").write_text("state,action\nyoung,wait\nmiddle,cut\n")
    flags = "--set", "discount=0.9", "--set", "policy=policy.csv", "--set", "steps=1000"
    [run] = shared.json("run", "--problem", "forest.csv", "--algorithm", "td0", *flags)
    policy.unlink()
    shutil.copy(CASES / "corridor.csv", inputs[0])
    [again] = shared.json("rerun", run["run_id"])
    assert (again["verdict"], shared.load(again["run_id"]).tags["rlalgos.rerun_of"]) == ("identical", run["run_id"])
    assert again["experiment_id"] == run["experiment_id"]


def test_an_algorithm_of_your_own_is_stored_and_rerun(shared):
    copy = shutil.copy(ROOT / "examples" / "cross_entropy.py", shared.folder / "mine.py")
    [run] = shared.json("run", "--problem", "CartPole-v1", "--algorithm", "mine.py", "--seeds", "3")
    copy.unlink()
    assert run["metrics"]["return_greedy"] > 400
    assert shared.json("rerun", run["seeds"][2]["run_id"])[0]["verdict"] == "identical"


def test_a_seeds_run_reruns_that_seed(shared, original):
    [again] = shared.json("rerun", original["seeds"][2]["run_id"][:10])
    assert (again["verdict"], [seed["seed"] for seed in again["seeds"]]) == ("identical", [2])


def test_a_variation_is_shown_beside_the_original(shared, original):
    table = shared.run("rerun", original["run_id"], "--set", "discount=0.9").stdout
    assert "mdp-q-learning (original)" in table
    assert "mdp-q-learning discount=0.9" in table


def test_a_tampered_table_is_different_whatever_else_changed(shared):
    [run] = shared.json("run", *QUICK)
    tables = dict(np.load(path := shared.files(run["run_id"]) / "tables.npz"))
    tables["theta"][1, 3] = np.nextafter(tables["theta"][1, 3], 9)
    np.savez(path, **tables)
    shared.mlflow.set_tag(run["run_id"], "version.numpy", "1.0")
    [again] = shared.json("rerun", run["run_id"], status=1)
    assert again["verdict"] == "different"
    assert "changed after its run. Seed 1: theta[3] was" in again["reason"]
    assert shared.json("runs", "--status", "failed", "--limit", 1)[0]["run_id"] == again["run_id"]
    assert shared.json("resume", again["run_id"], status=1)[0]["verdict"] == "different"


def test_an_environment_that_ignores_its_seed_is_named(shared):
    flags = "--algorithm", "reinforce", "--seeds", "1", "--set", "iterations=2"
    [run] = shared.json("run", "--problem", "tests.probes:Unseeded-v0", *flags)
    assert "Unseeded-v0 ignores its seed" in shared.json("rerun", run["run_id"], status=1)[0]["reason"]


def test_a_variation_of_the_problem_gets_the_defaults_that_suit_it(shared):
    [run] = shared.json("run", "--problem", "maze", "--algorithm", "q-learning", "--seeds", "1", "--set", "steps=999")
    [varied] = shared.json("rerun", run["run_id"], "--set", "problem.slip=0.2")
    old, new = (shared.load(each["run_id"]).parameters for each in (run, varied))
    assert (old["learning_rate"], new["learning_rate"], new["steps"]) == ("1.0", "null", "999")


def test_options_are_stored_as_they_were_given(shared):
    options = "pay={0: 1, 1: 2}", "most=.inf", "a (b)=[2027-01-04, {1: x, '1': y}, !!python/tuple [1]]"
    flags = [word for option in options for word in ("--set", f"problem.{option}")]
    flags += "--algorithm", "reinforce", "--seeds", 1, "--set", "iterations=20"
    [run] = shared.json("run", "--problem", "tests.probes:Paying-v0", *flags)
    stored = shared.load(run["run_id"])
    odd = [datetime.date(2027, 1, 4), {1: "x", "1": "y"}, (1,)]
    assert stored.experiment().problem.options == {"pay": {0: 1, 1: 2}, "most": math.inf, "a (b)": odd}
    assert (stored.parameters["problem.pay"], stored.parameters["problem.most"]) == ("{0: 1, 1: 2}", ".inf")
    [again] = shared.json("rerun", run["run_id"])
    assert (again["verdict"], again["metrics"]["return_greedy"]) == ("identical", 2)


@pytest.mark.slow
def test_a_resumed_rerun_gets_its_verdict(shared):
    [run] = shared.json("run", *LONG[:-1], "steps=150000000")
    process, prefix = shared.training("rerun", run["run_id"])
    process.terminate()
    assert process.wait(60) == 130
    assert shared.json("resume", prefix)[0]["verdict"] == shared.load(prefix).tags["rlalgos.verdict"] == "identical"


def test_a_problem_as_code_is_stored_and_runs_again_only_as_it_was(shared):
    shutil.copy(ROOT / "examples" / "inventory.py", path := shared.folder / "shop.py")
    options = "--set", "problem.capacity=4", "--set", "problem.horizon=5"
    [report] = shared.json("run", "--problem", "shop.py", "--algorithm", "q-iteration", *options)
    graded = shared.json("evaluate", "shop.py", *options, "--policy", report["run_id"])
    assert graded["metrics"]["value"] == pytest.approx(report["metrics"]["optimal_value"])
    path.unlink()
    assert shared.json("rerun", report["run_id"])[0]["verdict"] == "identical"
    stored = shared.files(report["run_id"]) / "inputs" / "problem" / "shop.py"
    stored.write_text(stored.read_text() + "open('ran', 'w')")
    assert "--trust-code" in shared.run("rerun", report["run_id"], status=2).stderr
    assert not (shared.folder / "ran").exists()
