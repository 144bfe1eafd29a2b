"""Paths and shortcuts for the library's tests."""

import os
from pathlib import Path
from unittest.mock import patch

import numpy as np

from rlalgos import Experiment, train
from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.resolve import plan, set_up
from rlalgos.neural.settings import ActorCriticSettings
from rlalgos.problems.control import Control
from rlalgos.training.training import Training

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
HEADER = "state,action,next_state,probability,reward\n"


def learn(problem, algorithm, seeds=1, **settings):
    problem = problem if isinstance(problem, dict) else str(problem)
    return train(Experiment.checked({"problem": problem, "algorithm": algorithm}), seeds=seeds, **settings)


def setup_of(experiment, seeds=1, **settings):
    return set_up(plan([experiment], Changes(seeds=seeds, settings=settings))[0])


def training_of(setup, seeds, checkpoint=None, workers=2):
    with patch.dict(os.environ, RLALGOS_THREADS=str(workers)):
        return Training(setup.algorithm, setup.kind, setup.settings, seeds, checkpoint)


def finished(training):
    for _ in training.rounds():
        pass
    return training.result()


def assert_same(first, second):
    assert first.keys() == second.keys()
    for name in first:
        np.testing.assert_array_equal(first[name], second[name], err_msg=name, strict=True)


def short_settings(name):
    """A small budget for a built-in experiment."""
    setup = setup_of(name)
    budget, unit = setup.settings.budget()
    if unit == "robots":
        return {"points": 4, "episodes": 500, "problem.seconds": 50}
    short = {"problem.max_episode_steps": 40} if isinstance(setup.problem, Control) else {}
    if isinstance(setup.settings, ActorCriticSettings):
        return short | {"steps": 100, "hidden": 16}
    return short | {unit: {"sweeps": budget, "steps": 4096, "generations": 3, "iterations": 12}.get(unit, 30)}
