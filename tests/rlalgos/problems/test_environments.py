"""What passes between a network and an environment, and how a faulty environment is named."""

import sys

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces

from rlalgos import InputError
from rlalgos.experiments.experiment import Changes
from rlalgos.experiments.resolve import plan
from rlalgos.problems.actions import Actions
from rlalgos.problems.control import Control, make
from rlalgos.problems.environments import Environments
from tests.support import learn

SOURCE, SOUND = "tests.probes:Answering-v0", [0, 0]


def first_step(**options):
    envs = Environments(Control.of(make(SOURCE, options), SOURCE, options, 1), 1, 10)
    envs.reset(0)
    return envs.step(np.zeros((1, 1)), restart=False)


@pytest.mark.parametrize(
    "space",
    [
        spaces.Box(np.float32([0.1, -7e-9, 3]), np.float32([0.3, 1e-9, 3])),
        spaces.Box(0, np.inf, (2, 2)),
        spaces.Box(-np.inf, np.inf, (), np.float64),
        spaces.Box(0, 255, (3,), np.uint8),
        spaces.Box(-3, 4, (1,), int),
    ],
    ids=str,
)
def test_any_output_is_an_action_of_the_space(space):
    actions = Actions.of(space)
    outputs = np.float32([-np.inf, -1e38, -1.0001, -1, -0.3, 0, 1, 7, np.inf, np.nan])
    found = actions.in_space(outputs[:, None].repeat(actions.parts, axis=1))
    assert all(np.asarray(action) in space and np.isfinite(action).all() for action in found)
    if actions.bounded:
        np.testing.assert_allclose(found[[3, 6]], [space.low, space.high], rtol=1e-6)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"answer": ([0, np.nan], 1, False, False, {})}, "an observation with NaN in it, at index 1"),
        ({"first": ([np.inf, 0], {})}, "an observation with infinity in it, at index 0"),
        ({"answer": (0.5, 1, False, False, {})}, r"its observation 0.5 does not fit Box"),
        ({"answer": (None, 1, True, False, {})}, r"its observation None does not fit Box"),
        ({"answer": (SOUND, np.ones(2), False, False, {})}, r"reward should be one finite number, and is array\("),
        ({"answer": (SOUND, np.nan, False, False, {})}, "reward should be one finite number, and is nan"),
        ({"answer": (SOUND, None, False, False, {})}, "reward should be one finite number, and is None"),
        ({"answer": (SOUND, 1, False, {})}, r"`step` should return \(observation, reward, terminated, truncated"),
        ({"first": SOUND}, r"`reset` should return \(observation, info\)"),
        ({"first": (SOUND, {"action_mask": [0, 0]})}, "allows no action, though the episode is not over"),
        ({"first": (SOUND, {"action_mask": [1]})}, "a 1 or a 0 for each of 2 choices"),
        ({"first": (SOUND, {"action_mask": [0, -np.inf]})}, "a 1 or a 0 for each of 2 choices"),
        ({"space": spaces.Dict(jobs=spaces.Sequence(spaces.Discrete(2)))}, r"observation\['jobs'\] is a Sequence"),
        ({"space": spaces.Graph(spaces.Discrete(2), None)}, "its observation is a Graph"),
        ({"space": spaces.Tuple([spaces.Space()])}, r"its observation\[0\] is a Space"),
        ({"space": spaces.Box(0, 1, (200, 200))}, "flatten to 40,000 numbers"),
        ({"space": spaces.Dict(a=spaces.MultiDiscrete([2, 2])), "first": ({"a": [2, 1]}, {})}, "does not fit Dict"),
        ({"space": spaces.Discrete(3), "first": (3, {})}, r"its observation 3 does not fit Discrete\(3\)"),
        ({"space": spaces.Discrete(3, start=1), "first": (0, {})}, "its observation 0 does not fit Discrete"),
    ],
)
def test_a_fault_is_named(options, message):
    with pytest.raises(InputError, match=message):
        first_step(**options)


def test_training_names_the_environment_and_not_the_learning_rate():
    gymnasium.register("Spoilt-v0", "tests.probes:Answering", kwargs={"answer": ([0, np.nan], 1, False, False, {})})
    with pytest.raises(InputError, match=r"the environment Spoilt-v0 is at fault: .* NaN"):
        learn("Spoilt-v0", "ppo")


@pytest.mark.parametrize("reward", [np.float32([2]), np.array(2), [2], np.int64(2)])
def test_one_number_in_any_wrapping_is_a_reward(reward):
    assert first_step(answer=(SOUND, reward, False, False, {})).reward == [2]


@pytest.mark.parametrize("ending", [(True, False), (False, True)])
def test_an_episode_that_is_over_may_allow_no_action(ending):
    assert first_step(answer=(SOUND, 1, *ending, {"action_mask": [0, 0]})).seen.tolist() == [[0, 0, 1, 1]]


def test_fractions_in_a_box_of_integers_are_kept():
    step = first_step(
        space=spaces.Dict(a=spaces.Box(0, 9, (1,), int)),
        first=({"a": [0]}, {}),
        answer=({"a": [0.5]}, 1, False, False, {}),
    )
    assert step.seen[0, 0] == 0.5


def test_a_missing_extra_is_named_and_all_does_without_it(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("gymnasium.envs.box2d")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "Box2D", None)
    with pytest.raises(InputError, match=r"it needs Box2D.*\[box2d\]"):
        plan(["lander-ppo"], Changes())
    assert "pendulum-sac" in [each.name for each in plan(["all"], Changes())]


def test_actions_of_another_kind_are_refused():
    with pytest.raises(InputError, match="They should be Discrete, MultiDiscrete, MultiBinary or a Box"):
        Actions.of(spaces.Tuple([spaces.Discrete(2)]))


@pytest.mark.slow
def test_minigrid_is_learned_by_its_id():
    result = learn("MiniGrid-Empty-5x5-v0", "ppo", steps=4096, rollout_steps=32, evaluation_episodes=10)
    assert result.metrics["return_sampled"] > 0.7
    assert "The network does not see the mission's text." in result.scores.notes
