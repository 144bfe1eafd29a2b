import numpy as np
import pytest

from rlalgos import Experiment, InputError
from rlalgos.training.learned import rows_of
from tests.support import ROOT, assert_same, finished, learn, setup_of, training_of

EXAMPLE = str(ROOT / "examples" / "convolution.py")
STEPPED = {"steps": 2000, "environments": 16, "rollout_steps": 8, "learning_rate": 0.005}
LAYERS = """
import torch
from torch import nn

class Network(nn.Sequential):
    def __init__(self, shape, outputs):
        super().__init__({})
        self.register_buffer("fixed", torch.randn(3))
        self.register_buffer("causal", nn.Transformer.generate_square_subsequent_mask(2))
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("algorithm", "settings"),
    [
        ("ppo", {"minibatches": 1}),
        ("dqn", {"lookahead": 1, "updates": 8}),
        ("td3", {"updates": 24, "batch_size": 32, "steps": 3000}),
    ],
)
def test_the_example_learns_from_a_picture(algorithm, settings):
    """Blind, the best return is 1.8."""
    problem = {"source": "tests.probes:Picture-v0", "real": algorithm == "td3"}
    result = learn(problem, algorithm, network=EXAMPLE, discount=0, **STEPPED | settings)
    assert result.metrics["return_greedy"] > 2.7
    tables = result.learned.tables
    assert tables["network/layers.0.weight"].shape == (1, 8, 1, 2, 2)
    assert len(set(tables["scale"][0, :36])) == 1  # though the last row of the picture is always dark


def test_a_seed_is_the_same_in_a_batch_and_after_a_resume(write, monkeypatch):
    monkeypatch.setattr("rlalgos.training.training.ROUND_SECONDS", 0)
    path = write("net.py", LAYERS.format("nn.Linear(*shape, 9), nn.Dropout(), nn.Tanh(), nn.Linear(9, outputs)"))
    setup = setup_of(Experiment(problem="CartPole-v1", algorithm="reinforce"), network=str(path), iterations=5)
    alone, first = finished(training_of(setup, [4])).tables, training_of(setup, [0, 1, 4], workers=1)
    start = first.result().tables
    rounds = first.rounds()
    next(rounds)
    rounds.close()
    batch = finished(training_of(setup, [0, 1, 4], checkpoint=first.checkpoint())).tables
    assert_same(rows_of(batch, [2]), alone)
    assert len(np.unique(start["network/0.weight"], axis=0)) == len(np.unique(start["network/fixed"], axis=0)) == 3
    assert (batch["network/fixed"] == start["network/fixed"]).all()
    assert (batch["network/0.weight"] != start["network/0.weight"]).all()
    assert setup.experiment.names_code
    assert all(np.isfinite(table).all() for table in batch.values())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("import nothing", "it cannot be loaded. ModuleNotFoundError"),
        ("class Net: ...", r"it should define `class Network\(torch.nn.Module\)`"),
        (LAYERS.format("nn.Linear(shape, outputs)"), r"Network\(\(4,\), 2\) failed. TypeError"),
        (LAYERS.format("nn.Linear(5, outputs)"), r"it failed on observations of the shape \(4,\), in a batch of 3"),
        (LAYERS.format("nn.Linear(4, 7)"), r"for a batch of 3 it should return .* \(3, 2\), not \(3, 7\)"),
        (LAYERS.format("nn.BatchNorm1d(4), nn.Linear(4, outputs)"), "batch normalisation would never learn"),
        (
            LAYERS.format("nn.Linear(4, outputs), nn.Softmax(dim=0)"),
            "its outputs for one observation depend on the others",
        ),
        (LAYERS.format("nn.AdaptiveAvgPool1d(outputs)"), "its outputs depend on no parameter"),
    ],
)
def test_a_file_that_will_not_do_is_refused_before_training(write, text, message):
    with pytest.raises(InputError, match=f"net.py: {message}"):
        setup_of("cartpole-ppo", network=str(write("net.py", text)))
