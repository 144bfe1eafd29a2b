"""Tabular Q-learning in JAX on a Gymnasium table: ε 0.3 with random ties, step size 0.1, discount 0.99."""

from functools import partial

import gymnasium
import jax
import jax.numpy as jnp
import numpy as np

from benchmarks.job import serve
from benchmarks.peers.jax_seeds import timed

EPSILON, LEARNING_RATE, DISCOUNT, BLOCK = 0.3, 0.1, 0.99, 10_000


def train(table, steps, key):
    """The start's value."""
    following, rewards, ends = (jnp.array(table[..., 1], jnp.int32), jnp.array(table[..., 2]), jnp.array(table[..., 3]))

    def step(carry, draws):
        q, state = carry
        explores = (draws[0] < EPSILON) | (q[state].max() == 0)  # until a reward arrives, all actions tie at 0
        choice, outcome = jnp.divmod((draws[1] * 12).astype(jnp.int32), 3)
        action = jnp.where(explores, choice, q[state].argmax())
        after, end = following[state, action, outcome], ends[state, action, outcome]
        target = rewards[state, action, outcome] + DISCOUNT * q[after].max() * (1 - end)
        return (q.at[state, action].add(LEARNING_RATE * (target - q[state, action])), jnp.where(end, 0, after)), None

    def block(carry, key):  # drawing a block at a time keeps the random numbers in the cache
        return jax.lax.scan(step, carry, jax.random.uniform(key, (BLOCK, 2)))

    (q, _), _ = jax.lax.scan(block, (jnp.zeros(table.shape[:2]), 0), jax.random.split(key, steps // BLOCK))
    return q[0].max()


def job(problem, seeds, steps, sharded=False):
    outcomes = gymnasium.make(problem).unwrapped.P  # one for each pair, or three that are equally likely
    table = np.array([[(outcomes[state][action] * 3)[:3] for action in range(4)] for state in outcomes], float)
    values, timing = timed(partial(train, table, steps), seeds, sharded)
    return timing | {"work": seeds * steps, "score": float(values.mean())}


if __name__ == "__main__":
    serve(job)
