"""The compiled dynamics and the choice of actions, each held to its original."""

from dataclasses import replace

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium import spaces
from scipy import stats

from rlalgos import Experiment
from rlalgos.compiled.random import generators
from rlalgos.neural.collector import Collector
from rlalgos.neural.dense_network import DenseNetwork
from rlalgos.neural.distributions import distribution
from rlalgos.neural.fast.records import LAST, LIVE, REWARD, SEEN, TERMINATED
from rlalgos.neural.policy import GREEDY, SAMPLED, UNIFORM, Behaviour, NetworkPolicy
from rlalgos.neural.scaling import Scaling
from rlalgos.problems.actions import Actions
from tests.support import setup_of

ACTIVATIONS = {"elu": torch.nn.ELU, "relu": torch.nn.ReLU, "tanh": torch.nn.Tanh}


def problem_of(source, **options):
    return setup_of(Experiment(problem={"source": source, **options}, algorithm="ppo")).problem


def policy_of(sizes, weights=None, activation="elu", **flags):
    network = DenseNetwork(sizes, activation)
    weights = network.initial(generators([0])) if weights is None else np.array(weights, "f").reshape(1, -1)
    return NetworkPolicy(network, weights, Scaling.none(1, sizes[0]), **flags)


def taken(space, outputs, behaviour, mask=(), **flags):
    """100,000 actions of a network with these outputs."""
    problem = replace(problem_of("CartPole-v1"), action_space=Actions.of(space), masked=bool(mask))
    policy = policy_of((1, len(outputs)), [[0, output] for output in outputs], **flags)
    return policy.acting(problem, behaviour, generators([0]))(np.tile([0, *mask], (1, 100_000, 1)), 0)[0]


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
    weights = np.zeros((problem.actions, problem.features + 1))
    weights[[0, -1], -2] = -1e4, 1e4  # push along the last velocity, which gets to the endings
    rows = played(
        problem,
        policy_of((problem.features, problem.actions), weights),
        Behaviour(sample=False, epsilon=0.2),
        8,
        400,
        300,
    )
    assert problem.dynamics
    assert rows[TERMINATED].sum() >= 8
    for time, lane in np.argwhere(rows[LIVE, :-1]):
        env.reset()
        env.state = inner_state(source, rows[SEEN:-1, time, lane])
        observation, reward, terminated, _, _ = env.step(int(rows[-1, time, lane]))
        np.testing.assert_allclose(rows[SEEN:-1, time + 1, lane], observation, atol=5e-5)
        assert (rows[REWARD, time, lane], rows[TERMINATED, time, lane]) == (reward, terminated)


def test_the_compiled_pendulum_does_what_gymnasium_does():
    """Its actions overshoot the bounds, and drive it to its top speed."""
    problem, env = problem_of("Pendulum-v1"), gymnasium.make("Pendulum-v1").unwrapped
    rows = played(problem, policy_of((3, 2), [[0, 0, 0.4, 0], [0, 0, 0, 0]]), SAMPLED, 8, 300, 200)
    assert (problem.dynamics, abs(rows[SEEN + 2]).max(), rows[TERMINATED].any()) == ("pendulum", 8, False)
    for time, lane in np.argwhere(rows[LIVE, :-1]):
        cos, sin, spin, action = rows[SEEN:, time, lane].astype(float)
        env.state = np.array([np.arctan2(sin, cos), spin])
        observation, reward, *_ = env.step(problem.action_space.in_space(np.array([[action]]))[0])
        np.testing.assert_allclose(
            [*rows[SEEN:-1, time + 1, lane], rows[REWARD, time, lane]], [*observation, reward], atol=5e-5
        )
    starts = played(problem, policy_of((3, 2)), SAMPLED, 4000, 1, 200)[SEEN:-1, 1]
    for values, half in (np.arctan2(starts[1], starts[0]), np.pi), (starts[2], 1):
        assert stats.kstest(values, stats.uniform(-half, 2 * half).cdf).statistic < 0.03


@pytest.mark.parametrize("source", ["CartPole-v1", "Acrobot-v1", "MountainCar-v0"])
def test_both_sources_start_and_cut_episodes_alike(source):
    def rows(problem):
        return played(problem, policy_of((problem.features, 4, problem.actions)), SAMPLED, 300, 9, 3)

    compiled, interpreted = rows(problem_of(source)), rows(replace(problem_of(source), dynamics=None))
    np.testing.assert_array_equal(compiled[:SEEN], interpreted[:SEEN])
    assert compiled[LIVE, :9, 0].tolist() == [0, 1, 1, 1, 0, 1, 1, 1, 0]
    assert compiled[LAST, :9, 0].tolist() == [0, 0, 0, 1, 0, 0, 0, 1, 0]
    for statistic in np.min, np.mean, np.max:
        starts = (statistic(each[SEEN:-1, 1], axis=1) for each in (compiled, interpreted))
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
    network = DenseNetwork((6, 7, 33, 3), activation)
    rng = np.random.default_rng(0)
    weights, inputs = rng.normal(0, 0.5, (1, network.size)).astype("f"), rng.normal(0, 2, (1000, 6)).astype("f")
    expected = torch.from_numpy(inputs)
    for index, layer in enumerate(map(torch.from_numpy, network.layers(weights[0]))):
        expected = (ACTIVATIONS[activation]()(expected) if index else expected) @ layer[:, :-1].T + layer[:, -1]
    act = policy_of(network.sizes, weights, activation).acting(problem_of("Acrobot-v1"), GREEDY, generators([0]))
    assert act(inputs[None], 0).ravel().tolist() == expected.argmax(dim=1).tolist()


@pytest.mark.parametrize(
    ("space", "logits", "mask"),
    [
        (spaces.Discrete(2), [1], ()),
        (spaces.Discrete(2), [1], (1, 1)),
        (spaces.Discrete(2), [9], (0, 1)),
        (spaces.Discrete(3), [0.5, -1, 2], ()),
        (spaces.Discrete(4), [200, 0.5, -1, 200], (0, 1, 1, 0)),
        (spaces.MultiDiscrete([3, 2]), [0, 1, 2, 1, -1], (1, 0, 1, 1, 1)),
        (spaces.MultiBinary(2), [0, 1, 2, 0], ()),
    ],
)
def test_actions_are_drawn_with_the_probabilities_that_the_loss_gives_them(space, logits, mask):
    actions, counts = np.unique(taken(space, logits, SAMPLED, mask), axis=0, return_counts=True)
    outputs, flags = (
        torch.tensor(each, dtype=torch.float32).view(1, -1, 1).expand(-1, -1, len(actions)) for each in (logits, mask)
    )
    chances = distribution(Actions.of(space), outputs, flags).log_prob(torch.tensor(actions.T[None])).exp()[0, 0]
    np.testing.assert_allclose(counts / 100_000, chances, atol=0.006)
    assert chances.min() > 0.01


@pytest.mark.parametrize(
    ("logits", "behaviour", "shares"),
    [
        ([9, 1, 2, 0, 9], GREEDY, [0, 0, 1, 0, 0]),
        ([9, 1, 2, 0, 9], UNIFORM, [0, 1 / 3, 1 / 3, 1 / 3, 0]),
        ([9, 1, 2, 0, 9], Behaviour(sample=False, held=np.array([3])), [0, 0, 0, 1, 0]),
        ([9, 1, 2, 0, 9], Behaviour(sample=False, held=np.array([4])), [0, 0, 1, 0, 0]),
        ([np.nan] * 5, GREEDY, [0, 1, 0, 0, 0]),
        ([np.nan] * 5, SAMPLED, [0, 1 / 3, 1 / 3, 1 / 3, 0]),
    ],
)
def test_no_behaviour_takes_a_forbidden_action(logits, behaviour, shares):
    counts = np.bincount(taken(spaces.Discrete(5), logits, behaviour, (0, 1, 1, 1, 0))[:, 0].astype(int), minlength=5)
    assert counts[0] == counts[4] == 0
    np.testing.assert_allclose(counts / 100_000, shares, atol=0.006)


@pytest.mark.parametrize("squashed", [False, True])
def test_real_numbers_are_drawn_from_the_gaussian(squashed):
    """The second spread is below the least."""
    actions = taken(spaces.Box(-1, 1, (2,)), [0.3, -0.6, 0.1, -20], SAMPLED, squashed=squashed).astype(float)
    draws = ((np.arctanh(actions) if squashed else actions) - [0.3, -0.6]) / np.exp([0.1 - 0.5, -5])
    assert max(stats.kstest(part, "norm").statistic for part in draws.T) < 0.007
    assert abs(np.corrcoef(draws.T)[0, 1]) < 0.015
