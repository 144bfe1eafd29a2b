"""Worker processes give what this process would, and nothing that an environment does can leave one stuck."""

import importlib
import json
import os
import threading

import gymnasium
import pytest
import torch

import rlalgos
from rlalgos.errors import WorkerDied
from tests import probes
from tests.commands import until
from tests.support import ROOT, assert_same, learn

SCRIPT = """
import json, os, sys, gymnasium, rlalgos, shop
from tests.probes import Probe

class Own(Probe):
    def step(self, action):
        return 0, PAY + (os.getpid() != PARENT and self.np_random_seed > 0), True, False, {}

def score(problem):
    result = rlalgos.train(rlalgos.Experiment(problem=problem, algorithm="reinforce"), seeds=2, iterations=1)
    return result.metrics["return_greedy"]

print("began", file=sys.stderr)
PAY, PARENT = 10, os.getpid()
gymnasium.register("ByClass-v0", Own)
gymnasium.register("ByName-v0", "__main__:Own")
gymnasium.register("Nested-v0", lambda: gymnasium.make("ByName-v0"))
scores = [score(name) for name in ("ByClass-v0", "ByName-v0", "Nested-v0", "shop:Shop-v0")]
PAY, shop.PRICE, shop.Shop.tip = 20, 300, 4
scores += [score("ByName-v0"), score("Shop-v0")]
open("shop.py", "a").write("Shop.step = lambda *_: (0, -1, True, False, {})")
import importlib; importlib.reload(shop)
print(json.dumps([*scores, score("Shop-v0")]))
"""
SHOP = """
import gymnasium
from tests.probes import Probe
PRICE = 100
class Shop(Probe):
    tip = 1
    def step(self, action):
        return 0, PRICE + self.tip, True, False, {}
gymnasium.register("Shop-v0", "shop:Shop")
"""
HANG = """
import rlalgos
rlalgos.train(rlalgos.Experiment(problem={"source": "tests.probes:Faulty-v0", "fault": "spin"}, algorithm="reinforce"))
"""


@pytest.mark.slow
def test_a_script_needs_no_guard_and_its_workers_see_what_it_has_set_up(project):
    """It is read as a notebook's cell is, with no file behind it."""
    (project.folder / "shop.py").write_text(SHOP)
    done = project.run("-c", SCRIPT, program="python")
    assert json.loads(done.stdout) == [11, 11, 11, 101, 21, 304, -1]
    assert done.stderr.count("began") == 1
    until(lambda: not project.processes())


@pytest.mark.slow
def test_workers_die_with_their_parent_even_while_they_hold_the_gil(project):
    process = project.start("-c", HANG, program="python")
    until((project.folder / "hanging").exists)
    assert len(project.processes()) > 1
    process.kill()
    until(lambda: not project.processes(), 20)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "message"),
    [("crash", r"crashed its process \(Segm"), ("exit", "exited with status 3"), ("spin", "gave no answer for 1 s")],
)
def test_a_crash_or_a_hang_fails_just_that_training(fault, message, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RLALGOS_STEP_SECONDS", "1")
    with pytest.raises(WorkerDied, match=message):
        learn({"source": "tests.probes:Faulty-v0", "fault": fault}, "genetic-search", seeds=1)
    assert learn("tests.probes:FinalSight-v0", "genetic-search", generations=1).metrics["return_greedy"] == 1


def test_an_error_keeps_its_type_and_its_place():
    with pytest.raises(RuntimeError, match="the belt snapped") as caught:
        learn({"source": "tests.probes:Broken-v0", "after": 300}, "reinforce", seeds=2)
    assert caught.traceback[-1].path == ROOT / "tests" / "probes.py"


SETTINGS = """
import argparse, enum, gymnasium
from tests.probes import Probe
TABLE, OPTIONS, _HIDDEN, Mode = {"pay": 0}, argparse.Namespace(pay=0), 0, enum.Enum("Mode", {"LOW": 0, "HIGH": 1000})
MODE = Mode.LOW
def bonus():
    return 0
class Late(Probe):
    def step(self, action, table=TABLE):
        late = table["pay"] + OPTIONS.pay + _HIDDEN + MODE.value
        return 0, bonus() + late * (self.np_random_seed > 0), True, False, {}
gymnasium.register("Settings-v0", Late)
"""


def test_what_a_program_changed_in_a_module_is_what_is_trained(write, monkeypatch):
    """The workers' trial has the seed 0, and so cannot see the first four. The last can only be seen."""
    monkeypatch.syspath_prepend(write("changed.py", SETTINGS).parent)
    changed = importlib.import_module("changed")
    changed.TABLE["pay"], changed.OPTIONS.pay, changed._HIDDEN, changed.MODE = 1, 10, 100, changed.Mode.HIGH
    assert learn("Settings-v0", "reinforce", iterations=1).metrics["return_greedy"] == 1111
    changed.bonus = lambda: 10_000
    assert learn("Settings-v0", "reinforce", iterations=1).metrics["return_greedy"] == 11_111


@pytest.mark.slow
def test_a_script_that_its_workers_import_starts_no_more_of_them(project):
    training = 'rlalgos.train(rlalgos.Experiment(problem="Shop-v0", algorithm="reinforce"), seeds=1, iterations=1)'
    (project.folder / "shop.py").write_text(f"{SHOP}import rlalgos\n{training}\nprint('trained')")
    assert project.run("shop.py", program="python").stdout.count("trained") == 3  # as the script, and in two imports


def test_an_environment_that_cannot_be_sent_runs_here():
    lock, places = threading.Lock(), set()

    def make():
        with lock:
            places.add(os.getpid())
        return probes.FinalSight()

    gymnasium.register("Locked-v0", make)
    assert learn("Locked-v0", "reinforce", seeds=2, iterations=1).metrics["return_greedy"] == 1
    assert learn("tests.probes:FinalSight-v0", "reinforce", iterations=1).metrics["return_greedy"] == 1
    assert places == {os.getpid()}


@pytest.mark.parametrize("algorithm", ["ppo", "dqn"])
def test_any_count_of_workers_gives_the_same_bits_and_leaves_pytorchs_threads(algorithm, monkeypatch):
    threads, results = torch.get_num_threads(), []
    torch.set_num_threads(2)
    for workers in "012":
        monkeypatch.setenv("RLALGOS_WORKERS", workers)
        results.append(learn("Blackjack-v1", algorithm, seeds=3, steps=600, environments=5, rollout_steps=7, hidden=9))
        assert_same(results[-1].learned.tables, results[0].learned.tables)
        assert results[-1].scores.seeds == results[0].scores.seeds
    assert torch.get_num_threads() == 2
    torch.set_num_threads(threads)


def test_an_algorithm_file_runs_on_workers(write):
    code = (
        (ROOT / "examples" / "cross_entropy.py").read_text().replace("scores.mean(axis=1)", "np.full(1, os.getpid())")
    )
    experiment = rlalgos.Experiment(problem="CartPole-v1", algorithm=str(write("own.py", f"{code}\nimport os\n")))
    places = rlalgos.train(experiment, seeds=1, generations=1).learned.curves.metrics["episode_return"]
    assert places.item() != os.getpid()
