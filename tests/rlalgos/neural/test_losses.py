"""Each loss against numbers worked by hand, or against a plain version on the same experience."""

import numpy as np
import pytest
import torch
from gymnasium import spaces

from rlalgos.compiled.random import generators
from rlalgos.neural import dqn, ppo, reinforce, sac, td3
from rlalgos.neural.batches import Transitions, discounted_sums, minibatches, standardised
from rlalgos.neural.collector import Collector
from rlalgos.neural.distributions import Categorical, Gaussian
from rlalgos.neural.fast.records import LIVE, REWARD, SEEN
from rlalgos.neural.modules import Module
from rlalgos.neural.policy import SAMPLED
from rlalgos.problems.actions import Actions
from tests.support import finished, learn, setup_of, training_of


def samples(*values):
    return torch.tensor([[[*values, *[0] * (32 - len(values))]]], dtype=torch.float32)


NO_MASK, TWO = torch.zeros(1, 0, 1), Actions.of(spaces.Discrete(2))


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


@pytest.mark.parametrize(("count", "baseline"), [(3, False), (40, False), (5, True)])
def test_the_batched_gradient_is_that_of_a_plain_reinforce(count, baseline):
    setup = setup_of("cartpole-pg", episodes_per_update=count, discount=0.95, baseline=baseline)
    state, twin = (reinforce.start(setup.problem, setup.settings, [0, 1, 2]) for _ in range(2))
    policy = reinforce.policy_of(setup.problem, setup.settings, state)
    actor = Module(network := policy.network, state, "actor")
    episodes = Collector(setup.problem, count, state).episodes(policy, SAMPLED, 200)
    reinforce.loss(setup.problem, actor, episodes, setup.settings)[0].backward(episodes.weight)
    played = Collector(setup.problem, count, twin).play_episodes(policy, SAMPLED, 200)
    for seed in range(3):
        steps, returns = [], []
        for pack, lane in (divmod(episode, 16) for episode in range(count)):
            episode = [row for row in played.records[seed, pack, : played.lengths[seed, pack], :, lane] if row[LIVE]]
            returns += [[sum(0.95**n * row[REWARD] for n, row in enumerate(episode[t:])) for t in range(len(episode))]]
            steps += episode
        returns = [
            each - baseline * sum(sum(other[t : t + 1]) for other in returns if other is not own) / (count - 1)
            for own in returns
            for t, each in enumerate(own)
        ]
        steps, returns = torch.tensor(np.array(steps)), torch.tensor(returns)
        first, second = (torch.tensor(layer, requires_grad=True) for layer in network.layers(actor.weights[seed]))
        hidden = torch.nn.functional.elu(steps[:, SEEN:-1] @ first[:, :-1].T + first[:, -1])
        left = torch.distributions.Bernoulli(logits=hidden @ second[0, :-1] + second[0, -1])
        credit = (returns - returns.mean()) / returns.std(correction=0)
        (-left.log_prob(1 - steps[:, -1]) * credit).mean().backward()
        expected = torch.cat([first.grad.ravel(), second.grad.ravel()])
        np.testing.assert_allclose(actor.parameters.grad[seed], expected, atol=2e-6)


@pytest.mark.parametrize("outputs", [1, 4])
def test_the_categorical_is_pytorchs(outputs):
    logits = torch.linspace(-30, 9, outputs * 8).reshape(1, outputs, 8).cos() * 20
    action = torch.arange(8)[None, None] % max(2, outputs)
    every = torch.cat([logits, 0 * logits], dim=1) if outputs == 1 else logits
    ours, theirs = Categorical(logits, NO_MASK, (max(2, outputs),)), torch.distributions.Categorical(logits=every[0].T)
    np.testing.assert_allclose(ours.log_prob(action)[0, 0], theirs.log_prob(action[0, 0]), atol=1e-5)
    np.testing.assert_allclose(ours.entropy()[0, 0], theirs.entropy(), atol=1e-5)


def test_a_masked_action_of_several_parts_is_pytorchs():
    logits = torch.linspace(-30, 9, 40).reshape(1, 5, 8).cos().mul(9).requires_grad_()
    mask, action = torch.ones(1, 5, 8), torch.tensor([[[0, 2] * 4, [0, 1, 1, 1] * 2]])
    mask[0, 1], mask[0, 3, 1::4] = 0, 0
    ours = Categorical(logits, mask, (3, 2))
    parts = [torch.distributions.Categorical(logits=part.T) for part in logits.where(mask > 0, -np.inf)[0].split(3)]
    log_prob = sum(part.log_prob(taken) for part, taken in zip(parts, action[0], strict=True))
    np.testing.assert_allclose(ours.log_prob(action)[0, 0].detach(), log_prob.detach(), atol=1e-5)
    np.testing.assert_allclose(ours.entropy()[0, 0].detach(), sum(part.entropy() for part in parts).detach(), atol=1e-5)
    (ours.entropy() + ours.log_prob(action)).sum().backward()
    assert logits.grad.isfinite().all()
    assert not logits.grad[mask == 0].any()


def test_the_gaussian_is_pytorchs():
    outputs, noise = torch.linspace(-30, 9, 32).reshape(1, 4, 8).cos(), torch.linspace(-3, 3, 16).reshape(1, 2, 8)
    ours, theirs = Gaussian(outputs), torch.distributions.Normal(outputs[:, :2].double(), (outputs[:, 2:] - 0.5).exp())
    squashed = torch.distributions.TransformedDistribution(theirs, torch.distributions.TanhTransform())
    expected = (theirs.mean + theirs.stddev * noise).tanh()
    action, log_prob = ours.squashed_sample(noise)
    np.testing.assert_allclose(action, expected, atol=1e-6)
    for found, exact in [
        (ours.log_prob(noise), theirs.log_prob(noise)),
        (ours.entropy(), theirs.entropy()),
        (log_prob, squashed.log_prob(expected)),
    ]:
        np.testing.assert_allclose(found, exact.sum(dim=1, keepdim=True), rtol=1e-5, atol=1e-5)


def test_advantages_stop_at_an_episodes_end_and_bootstrap_a_cut():
    values, following = samples(10, 20, 30, 40, 50), samples(20, 30, 40, 50, 60)
    steps = Transitions(
        values,
        NO_MASK,
        following,
        NO_MASK,
        samples(),
        samples(1, 2, 0, 3, 0),
        samples(0.9, 0, 0, 0.9, 0),
        samples(1, 1, 0, 1, 0),
    )
    settings = ppo.Settings(gae_lambda=0.5, environments=1, reward_scale=1)
    advantages = ppo.with_advantages(ppo.Agent(Fixed(), Fixed(), TWO), steps, settings)[0].target - values
    assert advantages[0, 0, :5] == pytest.approx([(1 + 18 - 10) + 0.45 * (2 - 20), 2 - 20, 0, 3 + 45 - 40, 0])


def test_ppo_gains_nothing_past_the_clip():
    ratio, advantage, zeros = samples(1.5, 1.5, 0.5, 0.5, 1.1), samples(1, -1, 1, -1, 2), samples()
    batch = ppo.Batch(zeros, NO_MASK, zeros, (0.5 / ratio).log(), advantage, zeros, zeros)
    losses, terms = ppo.loss(ppo.Agent(Fixed(), Fixed(), TWO), batch, settings := ppo.Settings(entropy_bonus=0))
    assert losses[0, 0, :5] == pytest.approx([-1.2, 1.5, -0.5, 0.8, -2.2])
    found = ppo.diagnostics(terms, settings)
    assert found["clip_fraction"][0, 0, :5].tolist() == [1, 1, 1, 1, 0]
    assert found["kl"][0, 0, 1:3] == pytest.approx([0.5 - np.log(1.5), np.log(2) - 0.5], abs=1e-6)


def test_explained_variance_leaves_out_the_step_between_episodes():
    values, rewards = samples(1, 2, 99, 3, 4), samples(1, 3, 0, 2, 6)
    steps = Transitions(values, NO_MASK, values, NO_MASK, samples(), rewards, samples(), samples(1, 1, 0, 1, 1))
    _, curves = ppo.with_advantages(ppo.Agent(Fixed(), Fixed(), TWO), steps, ppo.Settings(environments=1))
    assert curves["explained_variance"] == pytest.approx(1 - np.var([0, 1, -1, 2]) / np.var([1, 3, 2, 6]))


def test_minibatches_use_each_sample_once_and_each_is_a_mean():
    batch = ppo.Batch(*[samples(*range(1, 11))] * 6, samples(*[0.1] * 10))
    parts = minibatches(batch, 10, 3, generators([0]))
    assert sorted(each for part in parts for each in part.action[part.weight > 0].tolist()) == [*range(1, 11)]
    assert [part.weight.sum().item() for part in parts] == pytest.approx([1, 1, 1])


@pytest.mark.parametrize(("next_mask", "future"), [(NO_MASK, 20), (torch.tensor([[[1.0], [0.0]]]), 30)])
def test_the_double_target_values_the_online_networks_allowed_choice(next_mask, future):
    class Target:
        def frozen(self, inputs):
            return torch.tensor([[[30.0], [20.0]]])

    online, one = torch.tensor([[[1.0], [2.0]]]), torch.ones(1, 1, 1)
    batch = Transitions(online, NO_MASK, online, next_mask, 0 * one, one, one / 2, one)
    assert dqn.loss(Fixed(), Target(), batch, dqn.Settings(reward_scale=3))[0].item() == (3 + future / 2 - 1) ** 2


class Twins:
    """Two critics that make so much of every action."""

    def __init__(self, *values):
        self.values = torch.tensor(values).view(1, 2, 1)

    def __call__(self, observation, action):
        return self.values + 0 * action

    frozen = __call__


def test_both_targets_take_the_lower_critic_and_sacs_adds_the_entropy():
    zeros, ones = torch.zeros(1, 2, 4096), torch.ones(1, 1, 4096)
    batch = Transitions(zeros, NO_MASK, zeros - torch.tensor([[0], [2.5]]), NO_MASK, ones, ones, ones / 2, ones)
    agent = sac.Agent(Fixed(), Twins(0.0, 0.0), None, Twins(30.0, 20.0))
    entropy = torch.distributions.Normal(0, np.exp(-3)).entropy().item()  # so narrow that tanh hardly bends it
    target = sac.critic_loss(agent, batch, 3 * ones, sac.Settings(), generators([0]))[1]["value_estimate"]
    assert target.mean().item() == pytest.approx(1 + (20 + 3 * entropy) / 2, abs=0.06)
    agent = td3.Agent(Fixed(), Twins(1.0, 3.0), Fixed(), Twins(30.0, 20.0))
    losses, _ = td3.critic_loss(agent, batch._replace(next_observation=ones), td3.Settings(), generators([0]))
    assert losses.unique().tolist() == [(10**2 + 8**2) / 2]


def test_dqns_value_estimate_counts_live_samples_alone():
    """Every second step of this environment is one between two episodes."""
    result = learn("tests.probes:FinalSight-v0", "dqn", steps=512, hidden=4, reward_scale=0.1)
    assert result.learned.curves.metrics["value_estimate"][0] == pytest.approx([1, 1])


def test_annealing_halves_the_second_of_two_steps():
    def weights(**settings):
        return finished(training_of(setup_of("cartpole-pg", **settings), [0])).tables["weight_0"]

    first = weights(iterations=1)
    whole = weights(iterations=2, annealing=0) - first
    np.testing.assert_allclose(weights(iterations=2) - first, whole / 2, atol=1e-6)
