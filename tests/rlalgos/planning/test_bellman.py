import numpy as np
import pytest

import rlalgos
from rlalgos.planning.bellman import action_values, backup, bellman_of, room_for_greedy


def test_the_greedy_model_forgets_a_longer_pair_that_it_held():
    """In s0, a0 has two outcomes and a1 has one."""
    model = bellman_of(rlalgos.load("three-state"))
    greedy = room_for_greedy(model)
    for values, pair, value in ([0.0, 0, 0], 0, 7), ([100.0, 10, 0], 1, 95):
        improved = backup(model, np.array(values), greedy)
        assert (greedy.policy[0], improved[0]) == (pair, pytest.approx(value))
        assert action_values(greedy.model, np.array(values)) == pytest.approx(improved)
