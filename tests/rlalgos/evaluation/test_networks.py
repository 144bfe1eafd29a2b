"""How a network is scored, and what is said of one that is unsolved."""

import numpy as np
import pytest
from gymnasium import spaces
from PIL import Image

from rlalgos.curves import Curves
from rlalgos.evaluation.diagnosis import diagnosis
from rlalgos.experiments.results import score
from rlalgos.problems.actions import Actions
from tests.support import assert_same, finished, learn, setup_of, training_of

NOISE, RISING = np.random.default_rng(0).normal(size=100), np.linspace(0, 100, 100)
LEVELLING, COLLAPSING = np.minimum(RISING, 30), np.geomspace(0.69, 1e-4, 100)
UNSOLVED, UNKNOWN = {"return_greedy": 30, "solved": 0}, {"return_greedy": 30}


@pytest.mark.parametrize(
    ("returns", "entropy", "scores", "said"),
    [
        (RISING + NOISE, COLLAPSING, UNSOLVED, ["The return was still improving, from 70."]),
        (RISING + NOISE, COLLAPSING, {"return_greedy": 30, "solved": 1}, []),
        (LEVELLING + NOISE, 0.69 + 0 * NOISE, UNSOLVED, []),
        (LEVELLING + NOISE, COLLAPSING, UNSOLVED, ["The entropy collapsed, from 0.69 to 0.000"]),
        (LEVELLING + NOISE, COLLAPSING, UNKNOWN, []),
        (NOISE, 0.69 + 0 * NOISE, UNKNOWN, []),
        (50 - abs(RISING - 40) + NOISE, 0.69 + 0 * NOISE, UNKNOWN, ["The return fell from"]),
        (0 * NOISE - 200, 0.69 + 0 * NOISE, UNSOLVED, ["Every training episode earned -200"]),
        (
            LEVELLING,
            0.69 + 0 * NOISE,
            {"return_greedy": 0, "return_sampled": 29, "sampled_better": 1},
            ["The sampled policy does much"],
        ),
        (LEVELLING, 0.69 + 0 * NOISE, {"return_greedy": 27, "return_sampled": 29, "sampled_better": 1}, []),
        (LEVELLING, 0.69 + 0 * NOISE, {"return_greedy": 0, "return_sampled": 29, "sampled_better": 0}, []),
        (np.where(RISING % 20 < 1, 0, np.nan), 0.69 + 0 * NOISE, UNKNOWN, ["Every training episode earned 0"]),
        (np.where(RISING % 20 < 1, NOISE, np.nan), 0.69 + 0 * NOISE, UNSOLVED, ["The training was too short"]),
    ],
)
def test_the_curves_are_read(returns, entropy, scores, said):
    curves = Curves(
        "steps",
        np.arange(100),
        {"episode_return": returns[None], "greedy_return": returns[None], "entropy": entropy[None]},
    )
    found = diagnosis(curves, [scores], Actions.of(spaces.Discrete(2)))
    assert [text[: len(start)] for text, start in zip(found, said, strict=True)] == said


def test_short_episodes_that_finish_first_are_no_fall():
    metrics = {"episode_return": -LEVELLING[None], "greedy_return": NOISE[None] - 30}
    assert not diagnosis(Curves("steps", np.arange(100), metrics), [UNKNOWN], Actions.of(spaces.Discrete(2)))


def test_a_short_training_is_told_to_go_on():
    result = learn("CartPole-v1", "reinforce", seeds=3, iterations=30, learning_rate=0.002, annealing=0)
    assert any("still improving" in note and "Raise iterations" in note for note in result.scores.notes)


def test_an_endless_environment_is_scored_in_proportion_to_its_training():
    result = learn("tests.probes:Answering-v0", "ppo", steps=2000)
    assert (result.metrics["return_greedy"], result.metrics["scored_episodes"]) == (10_000, 2)
    assert [note[:33] for note in result.scores.notes] == [
        "Episodes were cut at 10,000 steps",
        "A seed's score rests on as few as",
    ]
    assert np.isnan(result.learned.curves.metrics["greedy_return"]).all()


def test_the_episodes_can_be_set_and_progress_adds_up():
    """Each episode earns 0 or 1, so a mean of 13 is a thirteenth."""
    result = learn("tests.probes:Units-v0", "reinforce", seeds=3, iterations=1, evaluation_episodes=13)
    thirteenths = [13 * metrics["return_sampled"] for metrics in result.scores.seeds]
    assert thirteenths == pytest.approx(np.round(thirteenths))
    assert any(0 < each < 13 for each in thirteenths)
    shown = []
    assert score(result.setup, result.learned, shown.append).seeds == result.scores.seeds
    assert (shown, shown[-1]) == (sorted(shown), pytest.approx(3 + 1))


def test_the_greedy_return_is_a_curve_that_leaves_the_training_alone(monkeypatch):
    setup = setup_of("cartpole-pg")
    learned = finished(training_of(setup, [0]))
    positions, returns, _, _ = learned.curves.band("greedy_return")
    assert (positions.tolist(), returns[-1]) == ([*range(25, 251, 25)], 500)
    monkeypatch.setattr(setup.kind, "along_the_way", lambda *_: {})
    assert_same(finished(training_of(setup, [0])).tables, learned.tables)


def test_the_video_shows_each_step_of_a_slow_environment(tmp_path):
    result = learn("tests.probes:Picture-v0", "reinforce", iterations=1)
    result.setup.kind.save_video(result.learned, 0, tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as video:
        assert (video.n_frames, video.size, video.info["duration"]) == (4, (162, 162), 500)
        assert (np.asarray(video.convert("L")) == 255).sum() == 27 * 27
