"""A seed's result depends on nothing but the seed."""

import signal
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from rlalgos import Experiment
from rlalgos.experiments.names import built_in
from rlalgos.training.learned import rows_of
from rlalgos.training.training import Training
from tests.support import assert_same, finished, learn, setup_of, short_settings, training_of


@pytest.fixture(params=built_in())
def setup(request):
    return setup_of(request.param, **short_settings(request.param))


def test_a_seed_is_the_same_alone_in_a_batch_and_on_workers(setup):
    seeds = [3, 0, 7, 5, 11] if getattr(setup.algorithm, "RANDOM", True) else [11]
    alone = finished(training_of(setup, [11], workers=1))
    for workers in 1, 3:
        batch = finished(training_of(setup, seeds, workers=workers))
        assert_same(rows_of(batch.tables, [-1]), alone.tables)
        assert_same(rows_of(batch.curves.metrics, [-1]), alone.curves.metrics)


def test_a_resumed_training_ends_as_an_unbroken_one(setup, monkeypatch):
    monkeypatch.setattr("rlalgos.training.training.ROUND_SECONDS", 0)
    seeds = [0, 1, 2] if getattr(setup.algorithm, "RANDOM", True) else [0]
    whole, first = finished(training_of(setup, seeds)), training_of(setup, seeds, workers=2)
    rounds = first.rounds()
    next(rounds)
    rounds.close()
    assert first.position < whole.curves.positions[-1]
    resumed = finished(training_of(setup, seeds, checkpoint=first.checkpoint(), workers=1))
    if setup.experiment.name == "lander-ppo":  # Box2D's world cannot be saved
        assert resumed.restarted
        return
    assert_same(resumed.tables, whole.tables)
    assert_same(resumed.curves.metrics, whole.curves.metrics)
    assert (resumed.steps, list(resumed.snapshots), resumed.restarted) == (whole.steps, list(whole.snapshots), False)


def test_a_seed_is_the_same_among_many_after_a_whole_training():
    setup = setup_of("cartpole-pg")
    assert_same(
        rows_of(finished(training_of(setup, range(70))).tables, [41]), finished(training_of(setup, [41])).tables
    )


@pytest.mark.parametrize("name", ["mdp-q-learning", "cartpole-pg"])
def test_seeds_differ(name):
    tables = finished(training_of(setup_of(name, **short_settings(name)), [0, 1])).tables
    assert any(not np.array_equal(*table) for table in tables.values())


def test_gymnasiums_own_environments_repeat_and_say_when_they_restart(monkeypatch):
    monkeypatch.setattr("rlalgos.training.training.ROUND_SECONDS", 0)
    setup = setup_of(Experiment(problem="Blackjack-v1", algorithm="ppo"), steps=1024, rollout_steps=16)
    assert_same(rows_of(finished(training_of(setup, [0, 1])).tables, [1]), finished(training_of(setup, [1])).tables)
    next((first := training_of(setup, [0])).rounds())
    assert finished(training_of(setup, [0], checkpoint=first.checkpoint())).restarted


def test_an_environment_that_exits_raises_an_error():
    with pytest.raises(RuntimeError, match=r"called sys.exit\(0\)"):
        learn("tests.probes:Quitting-v0", "reinforce")


def test_a_stop_waits_for_a_chunk_that_hangs_only_so_long(monkeypatch):
    monkeypatch.setattr("rlalgos.training.training.STOP_SECONDS", 0.1)
    setup, release = setup_of("mdp-q-learning", steps=1000), threading.Event()

    def advance(problem, settings, state, chunk):
        if chunk.start and not release.is_set():
            release.wait(0.2)  # a signal that comes just as the main thread begins to wait does not wake it
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            release.wait(60)
        return {}

    training = Training(
        SimpleNamespace(**vars(setup.algorithm) | {"advance": advance}), setup.kind, setup.settings, [0]
    )
    with pytest.raises(KeyboardInterrupt):
        finished(training)
    assert not training.intact
    release.set()
