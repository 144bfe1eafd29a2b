"""The exported model reads observations as Gymnasium flattens them."""

from types import SimpleNamespace

import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.vector.utils import concatenate, create_empty_array

from rlalgos.problems.observations import described, mask_features
from tasks.tracking.standalone_policy import GreedyPolicy, flattened
from tests.support import learn

PAIR = spaces.Tuple([spaces.Box(0, 1, (2, 3)), spaces.Discrete(3, start=-1)])
SPACES = [
    spaces.Box(0, 1, ()),
    spaces.Box(0, 255, (4, 4, 1), np.uint8),
    spaces.Discrete(4),
    spaces.MultiDiscrete([[2, 3], [4, 2]], start=[[1, 0], [0, -1]]),
    PAIR,
    spaces.Dict([("z", spaces.MultiBinary(4)), ("a", spaces.Dict(pair=PAIR, b=spaces.Discrete(2)))]),
]


@pytest.mark.parametrize("space", SPACES, ids=lambda space: type(space).__name__)
def test_one_observation_or_a_batch_in_any_form(space):
    space.seed(0)
    observations = [space.sample() for _ in range(4)]
    flat = np.array([spaces.flatten(space, each) for each in observations], np.float32)
    np.testing.assert_array_equal(flattened(described(space), observations[0]), flat[:1])
    batches = [flat, concatenate(space, observations, create_empty_array(space, 4))]
    for batch in batches + [observations] * (not isinstance(space, spaces.Dict)):
        np.testing.assert_array_equal(flattened(described(space), batch), flat)


def test_a_tuple_may_be_a_list_and_a_wrong_shape_is_refused():
    observation = PAIR.sample()
    np.testing.assert_array_equal(flattened(described(PAIR), [*observation]), flattened(described(PAIR), observation))
    with pytest.raises(ValueError, match=r"shape \(3, 2\) is neither"):
        flattened(described(PAIR), (np.zeros((3, 2)), 0))


@pytest.mark.parametrize("flags", [spaces.MultiBinary(3), spaces.MultiDiscrete([2, 2, 2])])
def test_the_mask_is_found_in_a_flat_observation(flags):
    space = spaces.Dict(a=spaces.Discrete(2), action_mask=flags, z=spaces.Discrete(2))
    flat = spaces.flatten(space, {"a": 1, "action_mask": np.array([1, 0, 1]), "z": 0})
    assert flat[mask_features(space, 3)].tolist() == [1, 0, 1]


def test_a_policy_that_needs_a_mask_does_not_act_without_one(tmp_path):
    result = learn("tests.probes:Masked-v0", "reinforce", iterations=30)
    np.savez(tmp_path / "weights.npz", **result.setup.kind.exported(result.learned, 0).arrays)
    (model := GreedyPolicy()).load_context(SimpleNamespace(artifacts={"weights": tmp_path / "weights.npz"}))
    assert model.predict(None, {"observation": [0, 0], "action_mask": [[0, 1, 1, 1], [0, 1, 0, 0]]}).tolist() == [3, 1]
    with pytest.raises(ValueError, match="needs the mask"):
        model.predict(None, 0)
