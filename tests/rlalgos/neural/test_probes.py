import pytest
import torch

import rlalgos
from rlalgos import Experiment
from rlalgos.neural import ppo
from rlalgos.neural.modules import Module
from rlalgos.neural.network import Network
from tests.support import finished, learn, setup_of, training_of

STEPPED = {"steps": 6000, "hidden": 8, "rollout_steps": 16, "learning_rate": 0.02, "rescale": False}
QUICK = {"reinforce": {"iterations": 60}, "ppo": STEPPED, "dqn": STEPPED | {"lookahead": 1}}


def values_by_observation(algorithm, probe, **options):
    """What the critic, or the greedy Q, makes of each of the three observations, at discount 0.5."""
    experiment = Experiment(problem={"source": f"tests.probes:{probe}-v0", **options}, algorithm=algorithm)
    setup = setup_of(experiment, discount=0.5, reward_scale=1, **QUICK[algorithm])
    finished(training := training_of(setup, [0]))
    weights = training.checkpoint()["state/critic" if setup.algorithm is ppo else "state/q"]
    network = Network.of(setup.problem, setup.settings, 1 if setup.algorithm is ppo else 2)
    return Module(network, {"own": weights}, "own").frozen(torch.eye(3)[None])[0].numpy().max(axis=0)


@pytest.mark.parametrize("algorithm", ["ppo", "dqn"])
@pytest.mark.parametrize(("ends", "value"), [(False, 2), (True, 1)])
def test_a_time_limit_is_bootstrapped_and_an_ending_is_not(algorithm, ends, value):
    assert values_by_observation(algorithm, "Endless", ends=ends)[0] == pytest.approx(value, abs=0.05)


@pytest.mark.parametrize("algorithm", ["ppo", "dqn"])
def test_the_step_after_a_reset_is_not_a_transition(algorithm):
    """Taken as one, it would teach that the final observation is worth 0 + 0.5 × 1."""
    experiment = Experiment(problem="tests.probes:FinalSight-v0", algorithm=algorithm)
    setup = setup_of(experiment, discount=0.5, **QUICK[algorithm] | {"hidden": []})
    training = training_of(setup, [0])
    name = "state/critic" if algorithm == "ppo" else "state/q"
    before = training.checkpoint()[name].reshape(-1, 4)
    learned = finished(training)
    moved = (training.checkpoint()[name].reshape(-1, 4) != before).any(axis=0)
    assert moved.tolist() == [True, False, False, True]  # by observation, then the bias
    assert learned.steps == 6016 / 2


@pytest.mark.parametrize("algorithm", QUICK)
@pytest.mark.parametrize("probe", ["Offset", "Late", "Nested"])
def test_the_best_policy_is_found(algorithm, probe):
    result = learn(f"tests.probes:{probe}-v0", algorithm, **QUICK[algorithm])
    assert result.metrics["return_greedy"] == 1


def test_continuous_actions_are_refused():
    with pytest.raises(rlalgos.InputError, match="only Discrete actions"):
        learn("Pendulum-v1", "ppo")


@pytest.mark.parametrize("name", ["cartpole-pg", "cartpole-ppo", "cartpole-dqn"])
def test_the_pole_is_learned(name):
    assert rlalgos.train(name, seeds=4).metrics["return_greedy"] > 400


def test_the_textbook_preset():
    parameters = rlalgos.train("cartpole-pg", seeds=1, preset="textbook").setup.experiment.parameters()
    expected = {"problem": "CartPole-v0", "discount": 0.95, "learning_rate": 0.01, "iterations": 250, "hidden": [4]}
    assert expected.items() <= parameters.items()
