import gymnasium
import numpy as np
import pytest
from gymnasium.envs.toy_text import FrozenLakeEnv
from gymnasium.spaces import Discrete

import rlalgos
from rlalgos import InputError, catalog
from rlalgos.experiments.assignments import settings
from rlalgos.problems.control import Control
from rlalgos.problems.environment_options import with_flags
from tests.support import learn


class Toll(FrozenLakeEnv):
    """The toll is in a corner that a random walk does not reach."""

    def step(self, action):
        cell, reward, *rest = super().step(action)
        return cell, reward - 1000 * (cell == 62), *rest


class Ferry(FrozenLakeEnv):
    def reset(self, **arguments):
        super().reset(**arguments)
        self.s = 14
        return self.s, {}


class Line(gymnasium.Env):
    """Three cells, with a table and no `initial_state_distrib`. Its options make `step` or `reset` differ from it."""

    observation_space, action_space = Discrete(3), Discrete(2)

    def __init__(self, toll=0.0, stuck=0.5, starts=(0,), windy=None, lights="on"):
        self.toll, self.stuck, self.starts, self.windy, self.lights = toll, stuck, starts, windy, lights
        self.P = [[[(1, s, -0.1, False)], [(0.5, s, -0.1, False), (0.5, s + 1, -0.1, s == 1)]] for s in (0, 1)]

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.cell = self.np_random.choice(self.starts)
        return self.cell, {}

    def step(self, action):
        self.cell += action * (self.np_random.random() >= self.stuck)
        return self.cell, np.float32(-0.1 - self.toll), self.cell == 2, False, {}


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for kind in Toll, Ferry, Line:
        name = f"{kind.__name__}-v0"
        monkeypatch.setitem(gymnasium.registry, name, gymnasium.envs.registration.EnvSpec(name, kind))


@pytest.mark.parametrize(
    ("source", "options", "value"),
    [
        ("FrozenLake-v1", {}, 0.542026),
        ("FrozenLake8x8-v1", {}, 0.414640),
        ("CliffWalking-v1", {}, -12.247898),
        ("CliffWalkingSlippery-v1", {}, -46.352672),
        ("Taxi-v4", {}, 6.327464),
        ("Taxi-v4", {"is_rainy": True}, 2.247629),
    ],
)
def test_toy_text_optima(source, options, value):
    assert rlalgos.solve(source, **options).start_value == pytest.approx(value, abs=1e-6)
    assert rlalgos.solve(gymnasium.make(source, **options)).start_value == pytest.approx(value, abs=1e-6)


def test_a_table_that_is_not_the_whole_truth_is_refused():
    with pytest.raises(rlalgos.InputError, match="fickle_passenger"):
        rlalgos.solve("Taxi-v4", fickle_passenger=True)
    with pytest.raises(rlalgos.InputError, match="TransformReward"):
        rlalgos.solve(gymnasium.wrappers.TransformReward(gymnasium.make("Taxi-v4"), abs))


def test_rewards_keep_their_noise():
    assert set(rlalgos.load("CliffWalkingSlippery-v1").reward) == {-1, -100}


def test_a_table_needs_no_initial_state_distrib():
    env = Line(starts=(1,))
    env.reset(seed=5)
    before = env.np_random.bit_generator.state
    solution = rlalgos.solve(env, 1)
    assert (solution.v, solution.start_value) == (pytest.approx([-0.4, -0.2, 0]), pytest.approx(-0.2))
    assert env.np_random.bit_generator.state == before


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("Toll-v0", {"map_name": "8x8"}, "does not show what Toll overrides in step"),
        ("Ferry-v0", {}, "reset began in state 14"),
        ("Line-v0", {"toll": 1}, r"gave \(next state, reward, terminated\) = \(\d, -1.1"),
        ("Line-v0", {"stuck": 0.6}, "where P has 0.5"),
        ("Line-v0", {"starts": (0, 1)}, "Give the chances as initial_state_distrib"),
        ("FrozenLake-v1", {"max_episode_steps": 10}, "max_episode_steps would be ignored"),
        ("FrozenLake-v1", {"map_name": None}, "drawn anew each time"),
        ("FrozenLake-v1", {"is_slippery": "nope"}, "it should be true or false"),
    ],
)
def test_what_the_table_cannot_answer_is_refused(source, options, message):
    with pytest.raises(InputError, match=message):
        rlalgos.solve(source, **options)


def test_a_network_gets_a_time_limit_but_no_random_lake():
    assert catalog.load("Taxi-v4", {"max_episode_steps": 7}, None, [Control]).problem.time_limit == 7
    with pytest.raises(InputError, match="drawn anew each time"):
        learn({"source": "FrozenLake-v1", "map_name": None}, "dqn")


def test_a_p_that_is_no_table_matters_only_to_a_planner(monkeypatch):
    monkeypatch.setattr(Line, "P", property(lambda env: [0.3, 0.7], lambda env, table: None), raising=False)
    assert catalog.load("Line-v0", {}, None, [Control]).problem.actions == 2
    with pytest.raises(InputError, match=r"P\[state\]\[action\] should be a list"):
        rlalgos.solve("Line-v0")


def test_a_registered_time_limit_is_noted_and_any_other_refused():
    assert "time limit of 100 steps is not part of the model" in rlalgos.load("FrozenLake-v1").notes[0]
    assert rlalgos.load("CliffWalking-v1").notes == ()
    with pytest.raises(InputError, match="max_episode_steps would be ignored"):
        rlalgos.solve(gymnasium.make("FrozenLake-v1", max_episode_steps=10))


@pytest.mark.parametrize("word", ["no", "off", "No", "N", "'false'", "0"])
def test_no_means_no(word):
    assert rlalgos.solve("FrozenLake-v1", **settings([f"is_slippery={word}"])).start_value == pytest.approx(0.99**5)


def test_a_word_stays_text_where_text_is_taken():
    assert with_flags("Line-v0", {"windy": "off", "lights": "off"}) == {"windy": False, "lights": "off"}


def test_a_table_that_cannot_be_tried_is_solved_with_a_note():
    env = Line()
    env.toll = None
    assert "was not checked against reset and step" in rlalgos.load(env).notes[-1]
