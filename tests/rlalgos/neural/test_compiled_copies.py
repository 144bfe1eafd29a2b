"""The compiled dynamics and the choice of actions, each held to its original."""

from dataclasses import replace

import gymnasium
import numpy as np
import pytest
import torch

from rlalgos import Experiment
from rlalgos.compiled.random import generators
from rlalgos.neural.collector import Collector
from rlalgos.neural.fast.records import ACTION, LAST, LIVE, RECORD_ROWS, REWARD, TERMINATED
from rlalgos.neural.network import Network
from rlalgos.neural.policy import GREEDY, SAMPLED, Behaviour, NetworkPolicy
from rlalgos.neural.settings import NetworkSettings
from tests.support import setup_of

ACTIVATIONS = {"elu": torch.nn.ELU, "relu": torch.nn.ReLU, "tanh": torch.nn.Tanh}


def problem_of(source, **options):
    return setup_of(Experiment(problem={"source": source, **options}, algorithm="ppo")).problem


def played(problem, policy, behaviour, environments, steps, time_limit):
    problem = replace(problem, time_limit=time_limit)
    collector = Collector(problem, environments, Collector.start(problem, environments, [0]))
    return collector.play_steps(policy, behaviour, steps).rows(environments)[0]


def inner_state(source, observation):
    if source != "Acrobot-v1":
        return observation.astype(float)
    cos_1, sin_1, cos_2, sin_2, *spins = observation.astype(float)
    return np.array([np.arctan2(sin_1, cos_1), np.arctan2(sin_2, cos_2), *spins])


@pytest.mark.parametrize("source", ["CartPole-v1", "Acrobot-v1", "MountainCar-v0"])
def test_compiled_dynamics_do_what_gymnasium_does(source):
    problem, env = problem_of(source), gymnasium.make(source).unwrapped
    network = Network.of(problem, NetworkSettings(hidden=()), problem.actions)
    weights = np.zeros((1, network.size), np.float32)
    network.layers(weights)[0][0, -1, -2] = 1e4  # push along the last velocity, which gets to the endings
    network.layers(weights)[0][0, 0, -2] = -1e4
    rows = played(problem, NetworkPolicy(network, weights), Behaviour(sample=False, epsilon=0.2), 8, 400, 300)
    assert problem.dynamics
    assert rows[TERMINATED].sum() >= 8
    for time, lane in np.argwhere(rows[LIVE, :-1]):
        env.reset()
        env.state = inner_state(source, rows[RECORD_ROWS:, time, lane])
        observation, reward, terminated, _, _ = env.step(int(rows[ACTION, time, lane]))
        np.testing.assert_allclose(rows[RECORD_ROWS:, time + 1, lane], observation, atol=5e-5)
        assert (rows[REWARD, time, lane], rows[TERMINATED, time, lane]) == (reward, terminated)


@pytest.mark.parametrize("source", ["CartPole-v1", "Acrobot-v1", "MountainCar-v0"])
def test_both_sources_start_and_cut_episodes_alike(source):
    def rows(problem):
        network = Network.of_logits(problem, NetworkSettings())
        return played(problem, NetworkPolicy(network, network.initial(generators([0]))), SAMPLED, 300, 9, 3)

    compiled, interpreted = rows(problem_of(source)), rows(replace(problem_of(source), dynamics=None))
    np.testing.assert_array_equal(compiled[REWARD:RECORD_ROWS], interpreted[REWARD:RECORD_ROWS])
    assert compiled[LIVE, :9, 0].tolist() == [0, 1, 1, 1, 0, 1, 1, 1, 0]
    assert compiled[LAST, :9, 0].tolist() == [0, 0, 0, 1, 0, 0, 0, 1, 0]
    for statistic in np.min, np.mean, np.max:
        starts = (statistic(each[RECORD_ROWS:, 1], axis=1) for each in (compiled, interpreted))
        np.testing.assert_allclose(*starts, atol=0.015)


def test_a_changed_environment_is_never_compiled():
    gymnasium.register(
        "Doubled-v0", lambda: gymnasium.wrappers.TransformReward(gymnasium.make("CartPole-v1"), lambda r: 2 * r)
    )
    assert problem_of("Doubled-v0").dynamics is None
    assert problem_of("CartPole-v1", sutton_barto_reward=True).dynamics is None
    assert problem_of("MountainCar-v0", goal_velocity=0.01).dynamics is None


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_the_greedy_action_is_that_of_pytorchs_forward_pass(activation):
    network = Network.of(problem_of("Acrobot-v1"), NetworkSettings(hidden=(7, 33), activation=activation), 3)
    rng = np.random.default_rng(0)
    weights, inputs = rng.normal(0, 0.5, (1, network.size)).astype("f"), rng.normal(0, 2, (1000, 6)).astype("f")
    expected = torch.from_numpy(inputs)
    for index, layer in enumerate(map(torch.from_numpy, network.layers(weights[0]))):
        expected = (ACTIVATIONS[activation]()(expected) if index else expected) @ layer[:, :-1].T + layer[:, -1]
    act = NetworkPolicy(network, weights).acting(3, GREEDY, generators([0]))
    assert act(inputs[None])[0].tolist() == expected.argmax(dim=1).tolist()


@pytest.mark.parametrize(("logits", "actions"), [([1.0], 2), ([0.5, -1, 2], 3)])
def test_actions_are_sampled_from_the_softmax(logits, actions):
    network = Network((1, len(logits)), "elu", np.ones(1, "f"), np.zeros(1, "f"))
    weights = np.array([[0, logit] for logit in logits], "f").reshape(1, -1)
    taken = NetworkPolicy(network, weights).acting(actions, SAMPLED, generators([0]))(np.zeros((1, 100_000, 1)))
    expected = torch.tensor([*logits, 0][:actions]).softmax(0)
    np.testing.assert_allclose(np.bincount(taken[0]) / 100_000, expected, atol=0.006)
