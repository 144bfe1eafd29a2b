"""Each loss against numbers worked by hand, or against a plain version on the same experience."""

import numpy as np
import pytest
import torch

from rlalgos.compiled.random import generators
from rlalgos.neural import dqn, ppo, reinforce
from rlalgos.neural.batches import Transitions, discounted_sums, minibatches, standardised
from rlalgos.neural.collector import Collector
from rlalgos.neural.distributions import Categorical
from rlalgos.neural.fast.records import ACTION, LIVE, RECORD_ROWS, REWARD
from rlalgos.neural.modules import Module
from rlalgos.neural.network import Network
from rlalgos.neural.policy import SAMPLED
from tests.support import finished, learn, setup_of, training_of


def samples(*values):
    return torch.tensor([[[*values, *[0] * (32 - len(values))]]], dtype=torch.float32)


class Fixed:
    """In place of a network: each observation is its own output."""

    def __call__(self, inputs):
        return inputs

    frozen = __call__


def test_the_printed_credit_assignment():
    returns = discounted_sums(samples(10, 0, -50, 10, 20), samples(0.8, 0.8, 0, 0.8, 0))
    expected = [-0.28435071, -0.86597718, -1.18910299, 1.26665318, 1.0727777]
    assert standardised(returns, samples(*[0.2] * 5))[0, 0, :5] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("weights", [(0, 1 / 3, 1 / 3, 1 / 3), ()])
def test_equal_returns_or_none_give_zeros(weights):
    assert not standardised(samples(7, 0.1, 0.1, 0.1), samples(*weights)).any()


@pytest.mark.parametrize("count", [3, 40])
def test_the_batched_gradient_is_that_of_a_plain_reinforce(count):
    setup = setup_of("cartpole-pg", episodes_per_update=count, discount=0.95)
    network = Network.of_logits(setup.problem, setup.settings)
    state, twin = (reinforce.start(setup.problem, setup.settings, [0, 1, 2]) for _ in range(2))
    actor = Module(network, state, "actor")
    episodes = Collector(setup.problem, count, state).episodes(actor.policy, SAMPLED, 200)
    reinforce.loss(actor, episodes)[0].backward(episodes.weight)
    played = Collector(setup.problem, count, twin).play_episodes(actor.policy, SAMPLED, 200)
    for seed in range(3):
        steps, returns = [], []
        for pack, lane in (divmod(episode, 16) for episode in range(count)):
            episode = [row for row in played.records[seed, pack, : played.lengths[seed, pack], :, lane] if row[LIVE]]
            returns += [sum(0.95**n * row[REWARD] for n, row in enumerate(episode[t:])) for t in range(len(episode))]
            steps += episode
        steps, returns = torch.tensor(np.array(steps)), torch.tensor(returns)
        first, second = (torch.tensor(layer, requires_grad=True) for layer in network.layers(actor.weights[seed]))
        hidden = torch.nn.functional.elu(steps[:, RECORD_ROWS:] @ first[:, :-1].T + first[:, -1])
        left = torch.distributions.Bernoulli(logits=hidden @ second[0, :-1] + second[0, -1])
        credit = (returns - returns.mean()) / returns.std(correction=0)
        (-left.log_prob(1 - steps[:, ACTION]) * credit).mean().backward()
        expected = torch.cat([first.grad.ravel(), second.grad.ravel()])
        np.testing.assert_allclose(actor.parameters.grad[seed], expected, atol=2e-6)


@pytest.mark.parametrize("outputs", [1, 4])
def test_the_categorical_is_pytorchs(outputs):
    logits = torch.linspace(-30, 9, outputs * 8).reshape(1, outputs, 8).cos() * 20
    action = torch.arange(8)[None, None] % max(2, outputs)
    every = torch.cat([logits, 0 * logits], dim=1) if outputs == 1 else logits
    ours, theirs = Categorical(logits), torch.distributions.Categorical(logits=every[0].T)
    np.testing.assert_allclose(ours.log_prob(action)[0, 0], theirs.log_prob(action[0, 0]), atol=1e-5)
    np.testing.assert_allclose(ours.entropy()[0, 0], theirs.entropy(), atol=1e-5)


def test_advantages_stop_at_an_episodes_end_and_bootstrap_a_cut():
    values, following = samples(10, 20, 30, 40, 50), samples(20, 30, 40, 50, 60)
    steps = Transitions(
        values, following, samples(), samples(1, 2, 0, 3, 0), samples(0.9, 0, 0, 0.9, 0), samples(1, 1, 0, 1, 0)
    )
    settings = ppo.Settings(gae_lambda=0.5, environments=1, reward_scale=1)
    advantages = ppo.with_advantages(ppo.Agent(Fixed(), Fixed()), steps, settings).target - values
    assert advantages[0, 0, :5] == pytest.approx([(1 + 18 - 10) + 0.45 * (2 - 20), 2 - 20, 0, 3 + 45 - 40, 0])


def test_ppo_gains_nothing_past_the_clip():
    ratio, advantage, zeros = samples(1.5, 1.5, 0.5, 0.5, 1.1), samples(1, -1, 1, -1, 2), samples()
    batch = ppo.Batch(zeros, zeros, (0.5 / ratio).log(), advantage, zeros, zeros)
    losses, _ = ppo.loss(ppo.Agent(Fixed(), Fixed()), batch, ppo.Settings())
    assert losses[0, 0, :5] == pytest.approx([-1.2, 1.5, -0.5, 0.8, -2.2])


def test_minibatches_use_each_sample_once_and_each_is_a_mean():
    batch = ppo.Batch(*[samples(*range(1, 11))] * 5, samples(*[0.1] * 10))
    parts = minibatches(batch, 10, 3, generators([0]))
    assert sorted(each for part in parts for each in part.action[part.weight > 0].tolist()) == [*range(1, 11)]
    assert [part.weight.sum().item() for part in parts] == pytest.approx([1, 1, 1])


def test_the_double_target_values_the_online_networks_choice():
    class Target:
        def frozen(self, inputs):
            return torch.tensor([[[30.0], [20.0]]])

    online, one = torch.tensor([[[1.0], [2.0]]]), torch.ones(1, 1, 1)
    losses, _ = dqn.loss(
        Fixed(), Target(), Transitions(online, online, 0 * one, one, one / 2, one), dqn.Settings(reward_scale=3)
    )
    assert losses.item() == (3 + 20 / 2 - 1) ** 2


def test_dqns_value_estimate_counts_live_samples_alone():
    """Every second step of this environment is one between two episodes."""
    result = learn("tests.probes:FinalSight-v0", "dqn", steps=512, hidden=4)
    assert result.learned.curves.metrics["value_estimate"][0] == pytest.approx([1, 1])


def test_annealing_halves_the_second_of_two_steps():
    def weights(**settings):
        return finished(training_of(setup_of("cartpole-pg", **settings), [0])).tables["weight_0"]

    first = weights(iterations=1)
    whole = weights(iterations=2, annealing=0) - first
    np.testing.assert_allclose(weights(iterations=2) - first, whole / 2, atol=1e-6)
