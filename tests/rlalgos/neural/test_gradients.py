import numpy as np
import pytest
import torch

from rlalgos.neural import adam, autograd, dqn, ppo, reinforce, rollouts
from rlalgos.neural.acting import SAMPLED, policy_of
from rlalgos.neural.network import Network
from rlalgos.neural.records import ACTION, LIVE, RECORD_ROWS, REWARD, TERMINATED, Course, Rollout
from tests.support import finished, setup_of, training_of


def credits(episodes, discount):
    records = np.zeros((1, 1, 4, RECORD_ROWS + 1, 16), np.float32)
    for lane, rewards in enumerate(episodes):
        records[0, 0, : len(rewards), REWARD, lane], records[0, 0, : len(rewards), LIVE, lane] = rewards, 1
    steps = sum(map(len, episodes))
    return reinforce.credited(Rollout(records, np.array([[3]])), discount)[0][0, -1, :steps] * steps


def test_the_printed_credit_assignment():
    expected = [-0.28435071, -0.86597718, -1.18910299, 1.26665318, 1.0727777]
    assert credits([(10, 0, -50), (10, 20)], 0.8) == pytest.approx(expected, abs=1e-6)


def test_equal_returns_give_zeros():
    assert credits([(0.1,), (0.1,), (0.1,)], 0.8).tolist() == [0, 0, 0]


@pytest.mark.parametrize("episodes", [3, 40])
def test_the_batched_gradient_is_that_of_a_plain_reinforce(episodes):
    setup = setup_of("cartpole-pg", episodes_per_update=episodes)
    problem, network = setup.problem, Network.policy(setup.problem, setup.settings)
    state = reinforce.start(problem, setup.settings, [0, 1, 2])
    policy = policy_of(network, 2, SAMPLED, state["weights"])
    played = rollouts.play(problem, policy, Course(episodes, 200, 200, restart=False), state)
    records = played.records.copy()
    batched = reinforce.policy_gradient(network, state["weights"], played, 0.95)
    for seed in range(3):
        steps, returns = [], []
        for pack, lane in (divmod(episode, 16) for episode in range(episodes)):
            episode = [row for row in records[seed, pack, : played.lengths[seed, pack], :, lane] if row[LIVE]]
            returns += [sum(0.95**n * row[REWARD] for n, row in enumerate(episode[t:])) for t in range(len(episode))]
            steps += episode
        steps, returns = torch.tensor(np.array(steps)), torch.tensor(returns)
        first, second = (torch.tensor(layer, requires_grad=True) for layer in network.layers(state["weights"][seed]))
        hidden = torch.nn.functional.elu(steps[:, RECORD_ROWS:] @ first[:, :-1].T + first[:, -1])
        left = torch.distributions.Bernoulli(logits=hidden @ second[0, :-1] + second[0, -1])
        (
            -left.log_prob(1 - steps[:, ACTION]) * (returns - returns.mean()) / returns.std(correction=0)
        ).mean().backward()
        np.testing.assert_allclose(batched[seed], torch.cat([first.grad.ravel(), second.grad.ravel()]), atol=2e-6)


def test_adam_is_pytorchs():
    gradients = np.random.default_rng(0).normal(size=(5, 1, 7)).astype("f")
    ours, theirs = np.ones((1, 7), "f"), torch.ones(1, 7, requires_grad=True)
    moments, optimiser = adam.moments(ours), torch.optim.Adam([theirs], lr=0.1)
    for step, gradient in enumerate(gradients, 1):
        adam.descend(ours, moments, gradient, step, 0.1, 2.5)
        theirs.grad = torch.tensor(gradient)
        torch.nn.utils.clip_grad_norm_(theirs, 2.5)
        optimiser.step()
    np.testing.assert_allclose(ours, theirs.detach(), atol=1e-5)


def test_advantages_stop_at_an_episodes_end_and_bootstrap_a_cut():
    rows, advantages = np.zeros((1, RECORD_ROWS, 6, 1), "f"), np.empty((1, 5, 1))
    rows[0, REWARD, :, 0], rows[0, LIVE, :, 0], rows[0, TERMINATED, 1] = [1, 2, 0, 3, 0, 0], [1, 1, 0, 1, 0, 1], 1
    ppo.estimate_advantages(rows, np.array([10, 20, 30, 40, 50, 60], "f").reshape(1, 6, 1), 0.9, 0.5, advantages)
    assert advantages.ravel() == pytest.approx([(1 + 18 - 10) + 0.45 * (2 - 20), 2 - 20, 0, 3 + 45 - 40, 0])


def test_ppo_gains_nothing_past_the_clip():
    ratio, advantage = torch.tensor([[1.5, 1.5, 0.5, 0.5, 1.1]]), torch.tensor([[1.0, -1, 1, -1, 2]])
    loss = ppo.actor_loss(ppo.Settings(), torch.zeros(1, 1, 5), torch.zeros(1, 5), -(0.5 / ratio).log(), advantage)
    assert loss[0].tolist() == pytest.approx([-1.2, 1.5, -0.5, 0.8, -2.2])


def test_the_entropy_of_one_logit_is_that_of_a_coin():
    assert autograd.entropy(torch.ones(1, 1, 1)).item() == pytest.approx(0.582203, abs=1e-6)


def test_the_double_target_values_the_online_networks_choice():
    online, target = np.array([[[1.0], [2.0]]]), np.array([[[30.0], [20.0]]])
    assert dqn.double_target(np.ones((1, 1)), np.full((1, 1), 0.5), online, target) == 11


def test_annealing_halves_the_second_of_two_steps():
    def weights(**settings):
        return finished(training_of(setup_of("cartpole-pg", **settings), [0])).tables["weight_0"]

    first = weights(iterations=1)
    whole = weights(iterations=2, annealing=0) - first
    np.testing.assert_allclose(weights(iterations=2) - first, whole / 2, atol=1e-6)
