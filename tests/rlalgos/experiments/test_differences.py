import pytest

from rlalgos.experiments.differences import OVERRIDDEN_BY, differences
from tests.support import assert_same, learn


@pytest.mark.parametrize("algorithm", ["q-learning", "dyna-q"])
def test_an_overridden_setting_has_no_effect(algorithm):
    overriding = {"episodes": 20, "learning_rate": 0.5, "epsilon": 0.3}
    others = {"steps": 7, "horizon": 3, "final_epsilon": 0.9, "exploration_steps": 5}
    assert (set(others), set(overriding)) == (set(OVERRIDDEN_BY), set(OVERRIDDEN_BY.values()))
    first, second = (learn("maze", algorithm, averaging=0.5, **overriding, **more) for more in ({}, others))
    assert_same(first.learned.tables, second.learned.tables)


def test_only_settings_in_effect_differ():
    first = {"algorithm": "sarsa", "episodes": "9", "steps": "1", "epsilon": "null", "final_epsilon": "0.1"}
    second = first | {"steps": "2", "final_epsilon": "0.2", "checkpoint_every": "5", "problem.horizon": "null"}
    assert differences([first, second]) == {"final_epsilon": ["0.1", "0.2"]}
    assert "steps" in differences([run | {"algorithm": "mine.py"} for run in (first, second)])
