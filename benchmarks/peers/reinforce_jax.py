"""The textbook REINFORCE in JAX on gymnax's CartPole, compiled whole. Only the steps of live episodes count."""

from functools import partial

import jax
import jax.numpy as jnp

from benchmarks.job import serve
from benchmarks.peers.jax_seeds import timed

ITERATIONS, EPISODES, DISCOUNT, LEARNING_RATE = 250, 10, 0.95, 0.01


def logit(weights, observations):
    first, first_bias, second, second_bias = weights
    return (jax.nn.elu(observations @ first + first_bias) @ second + second_bias)[..., 0]


def episode(horizon, weights, key):
    import gymnax  # it starts JAX's devices, which `timed` has to set first

    env, parameters = gymnax.make("CartPole-v1")
    reset_key, action_key = jax.random.split(key)

    def step(carry, draw):
        observation, state, live = carry
        action = (draw >= jax.nn.sigmoid(logit(weights, observation))).astype(jnp.int32)
        following, state, _, done, *_ = env.step_env(reset_key, state, action, parameters)
        return (jnp.where(done, 0.0, following), state, live * (1 - done)), (observation, action, live)

    first = *env.reset_env(reset_key, parameters), 1.0
    _, (observations, actions, live) = jax.lax.scan(step, first, jax.random.uniform(action_key, (horizon,)))
    _, returns = jax.lax.scan(lambda future, reward: (reward + DISCOUNT * future,) * 2, 0.0, live, reverse=True)
    return jnp.where(live[:, None] > 0, observations, 0.0), actions, live, returns


def train(hidden, horizon, key):
    """The live steps of each iteration."""
    import optax

    optimiser, (first_key, second_key, play_key) = optax.adam(LEARNING_RATE), jax.random.split(key, 3)
    first = jax.random.normal(first_key, (4, hidden)) * (2 / 4) ** 0.5
    second = jax.random.normal(second_key, (hidden, 1)) * (2 / hidden) ** 0.5

    def update(carry, key):
        weights, moments = carry
        play = jax.vmap(partial(episode, horizon, weights))
        observations, actions, live, returns = play(jax.random.split(key, EPISODES))
        steps = live.sum()
        centred = (returns - (returns * live).sum() / steps) * live
        credit = centred / jnp.sqrt((centred**2).sum() / steps)

        def loss(weights):
            return (
                optax.sigmoid_binary_cross_entropy(logit(weights, observations), 1.0 - actions) * credit
            ).sum() / steps

        change, moments = optimiser.update(jax.grad(loss)(weights), moments)
        return (optax.apply_updates(weights, change), moments), steps

    weights = first, jnp.zeros(hidden), second, jnp.zeros(1)
    return jax.lax.scan(update, (weights, optimiser.init(weights)), jax.random.split(play_key, ITERATIONS))[1]


def job(seeds, hidden=4, horizon=200, sharded=False):
    steps, timing = timed(partial(train, hidden, horizon), seeds, sharded)
    return timing | {"work": float(steps.sum()), "score": float(steps[:, -10:].mean()) / EPISODES}


if __name__ == "__main__":
    serve(job)
