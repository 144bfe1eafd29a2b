import numpy as np
import pytest
import torch

import rlalgos
from rlalgos import Experiment
from rlalgos.neural.modules import Module
from rlalgos.neural.network import network_of
from tests.support import finished, learn, setup_of, training_of

STEPPED = {"steps": 6000, "hidden": 8, "environments": 8, "rollout_steps": 16, "learning_rate": 0.02}
OFF_POLICY = STEPPED | {"steps": 3000, "updates": 16, "hidden": 16, "learning_rate": 0.01}
QUICK = {"reinforce": {"iterations": 60}, "ppo": STEPPED | {"minibatches": 1}, "dqn": STEPPED | {"lookahead": 1}}
CONTINUOUS = {"reinforce": {}, "ppo": QUICK["ppo"], "sac": OFF_POLICY, "td3": OFF_POLICY}


def values_by_observation(algorithm, probe, **options):
    """What the critic, or the greedy Q, makes of each of the three observations, at discount 0.5."""
    experiment = Experiment(problem={"source": f"tests.probes:{probe}-v0", **options}, algorithm=algorithm)
    setup = setup_of(experiment, discount=0.5, normalise=False, **QUICK[algorithm])
    finished(training := training_of(setup, [0]))
    weights = training.checkpoint()["state/critic" if algorithm == "ppo" else "state/q"]
    network = network_of(setup.problem, setup.settings, 1 if algorithm == "ppo" else 2)
    return Module(network, {"own": weights}, "own").frozen(torch.eye(3)[None])[0].numpy().max(axis=0)


@pytest.mark.parametrize("algorithm", ["ppo", "dqn"])
@pytest.mark.parametrize(("ends", "value"), [(False, 2), (True, 1)])
def test_a_time_limit_is_bootstrapped_and_an_ending_is_not(algorithm, ends, value):
    assert values_by_observation(algorithm, "Endless", ends=ends)[0] == pytest.approx(value, abs=0.05)


@pytest.mark.parametrize("algorithm", ["ppo", "dqn"])
def test_the_step_after_a_reset_is_not_a_transition(algorithm):
    """Taken as one, it would teach that the final observation is worth 0 + 0.5 × 1."""
    experiment = Experiment(problem="tests.probes:FinalSight-v0", algorithm=algorithm)
    setup = setup_of(experiment, discount=0.5, normalise=False, **QUICK[algorithm] | {"hidden": []})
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


@pytest.mark.parametrize("algorithm", CONTINUOUS)
def test_real_numbers_hit_a_target_within_lopsided_bounds(algorithm):
    """Blind, the best return is −0.17."""
    assert learn("tests.probes:Aim-v0", algorithm, **CONTINUOUS[algorithm]).metrics["return_greedy"] > -0.02


@pytest.mark.parametrize("algorithm", ["sac", "td3"])
@pytest.mark.parametrize(("ends", "value"), [(False, 2000), (True, 1000)])
def test_twin_critics_bootstrap_a_time_limit_and_not_an_ending(algorithm, ends, value):
    problem = {"source": "tests.probes:Steady-v0", "ends": ends}
    curves = learn(problem, algorithm, discount=0.5, target_rate=0.1, **OFF_POLICY).learned.curves
    assert curves.metrics["value_estimate"][0, -1] == pytest.approx(value, rel=0.02)


@pytest.mark.parametrize("algorithm", ["sac", "td3"])
def test_an_actor_forgoes_a_reward_for_a_later_one(algorithm):
    result = learn("tests.probes:Invest-v0", algorithm, target_rate=0.1, **OFF_POLICY | {"lookahead": 1})
    assert result.metrics["return_greedy"] > 0.65  # the best is 0.75, and greed earns −0.75


def test_sacs_temperature_holds_the_entropy_at_its_target():
    result = learn(
        "tests.probes:Aim-v0",
        "sac",
        target_entropy=-2,
        **OFF_POLICY | {"updates": 48, "temperature": 0.1, "learning_rate": 0.03},
    )
    assert result.learned.curves.metrics["entropy"][0, -5:].mean() == pytest.approx(2 * -2, abs=0.3)


@pytest.mark.parametrize("algorithm", ["reinforce", "ppo"])
@pytest.mark.parametrize("binary", [False, True])
def test_each_part_of_an_action_is_learned(algorithm, binary):
    problem = {"source": "tests.probes:Switches-v0", "binary": binary}
    assert learn(problem, algorithm, **QUICK[algorithm]).metrics["return_greedy"] == 4


@pytest.mark.parametrize("algorithm", [*QUICK, "genetic-search"])
@pytest.mark.parametrize("convention", ["info", "method", "attribute", "observation"])
def test_a_mask_is_kept_to_and_the_best_allowed_action_is_found(algorithm, convention):
    settings = QUICK.get(algorithm, {"generations": 3, "survivors": 3, "hidden": []})
    result = learn({"source": "tests.probes:Masked-v0", "convention": convention}, algorithm, **settings)
    assert result.metrics["return_greedy"] == 3 + 2 + 3


@pytest.mark.parametrize("algorithm", ["reinforce", "ppo", "dqn", "sac", "td3"])
def test_units_make_no_difference(algorithm):
    """Powers of two change no rounding, so the whole training is the same."""

    def returns(size, pay):
        problem = {"source": "tests.probes:Units-v0", "size": size, "pay": pay, "real": algorithm not in QUICK}
        budget = {"iterations": 40} if algorithm == "reinforce" else {"steps": 2000}
        result = learn(problem, algorithm, **(CONTINUOUS | QUICK)[algorithm] | budget)
        return [result.metrics["return_greedy"], *result.learned.curves.metrics["episode_return"][0]]

    usual = returns(1, 1)
    assert usual[0] > 0.8
    for size, pay in (2.0**-10, 2.0**20), (2.0**20, 2.0**-10):
        np.testing.assert_array_equal(np.divide(returns(size, pay), pay), usual)


@pytest.mark.parametrize(
    ("problem", "algorithm", "message"),
    [
        ("Pendulum-v1", "dqn", "dqn needs Discrete actions, and these are Box.* Use ppo, sac or td3"),
        ("tests.probes:Switches-v0", "dqn", "these are MultiDiscrete"),
        ("CartPole-v1", "sac", r"sac needs a Box of actions with bounds, not Discrete\(2\)"),
        ("Pendulum-v1", "sarsa", "These do: reinforce, ppo, sac, td3, genetic-search"),
    ],
)
def test_an_algorithm_for_other_actions_is_refused(problem, algorithm, message):
    with pytest.raises(rlalgos.InputError, match=message):
        learn(problem, algorithm)


@pytest.mark.parametrize("name", ["cartpole-pg", "cartpole-ppo", "cartpole-dqn"])
def test_the_pole_is_learned(name):
    assert rlalgos.train(name, seeds=4).metrics["return_greedy"] > 400


def test_the_textbook_preset():
    parameters = rlalgos.train("cartpole-pg", seeds=1, preset="textbook").setup.experiment.parameters()
    expected = {"problem": "CartPole-v0", "discount": 0.95, "learning_rate": 0.01, "iterations": 250, "hidden": [4]}
    assert expected.items() <= parameters.items()
