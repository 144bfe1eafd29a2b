"""Each value is the one that release 0.1.0 gave for the same file and options."""

import numpy as np
import pytest

import rlalgos
from rlalgos.experiments.migration import migrated
from rlalgos.experiments.resolve import set_up
from tests.support import HEADER, ROOT


def stored(source, discount, format=1, **options):
    problem = {"source": str(source), **options}
    return rlalgos.Experiment(format=format, problem=problem, algorithm="policy-iteration", discount=discount)


@pytest.mark.parametrize(
    ("text", "discount", "value"),
    [
        (HEADER + "ok,run,ok,0.996,1\n", 0.999, 1000),
        (HEADER.strip() + ",cost\na,go,a,1,1,7\n", 0.5, 2),
        ("state,next_state,probability,cost\na,a,1,7\n", 0.5, 0),
        ("S . .\n# # #\n. . G", 1, -6),
        ("S F F\nF F G", 1, -5),
        ("  S  #\n  ## #\n  G  #", 1, -4),
    ],
)
def test_a_file_is_read_as_it_was(write, text, discount, value):
    path = write("a.csv" if "," in text else "a.txt", text)
    result = rlalgos.train(migrated(stored(path, discount)))
    assert (result.metrics["optimal_value"], result.setup.experiment.format) == (pytest.approx(value), 2)


def test_an_environment_is_made_as_it_was():
    experiment = migrated(stored("FrozenLake-v1", 0.99, is_slippery="no", max_episode_steps=10))
    assert rlalgos.train(experiment).metrics["optimal_value"] == pytest.approx(0.542026)


def test_a_network_trains_and_is_scored_as_it_was():
    old = rlalgos.Experiment(format=1, problem="Taxi-v4", algorithm="ppo", settings={"rescale": True})
    expected = {"rescale": True, "normalise": False, "masks": False, "evaluation_episodes": 100}
    assert migrated(old).settings == expected
    assert not set_up(migrated(old)).problem.masked


def test_a_stored_file_of_format_1_runs_as_it_did():
    [path] = (ROOT / "tests" / "stored" / "format-1").glob("artifacts/*/4e2fe9ab*/artifacts/experiment.yaml")
    with np.load(path.with_name("tables.npz")) as then:
        np.testing.assert_allclose(rlalgos.train(path).learned.tables["weight_0"], then["weight_0"], atol=1e-4)


def test_all_else_stays_as_it_is(write):
    for experiment in stored(write("a.txt", "S.G"), 1), stored(write("b.txt", "S . G"), 1, format=2):
        assert migrated(experiment) == experiment
