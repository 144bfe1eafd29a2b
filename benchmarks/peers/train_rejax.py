"""PPO, DQN and SAC in rejax, whose whole loop is compiled by JAX. The seeds are sharded over the cores."""

import jax

from benchmarks.job import serve
from benchmarks.peers.jax_seeds import timed, use_cores


def settings_of(algorithm, hidden, steps, batch):
    replay = {"num_envs": 1, "batch_size": batch, "fill_buffer": 100, "buffer_size": steps}
    if algorithm == "sac":
        return replay | {"polyak": 0.995, "hidden_layer_sizes": (hidden, hidden)}
    if algorithm == "dqn":  # its layers are always 64 and 64
        return replay | {"target_update_freq": 250, "polyak": 0, "agent_kwargs": {"activation": "relu"}}
    network = {"hidden_layer_sizes": (hidden, hidden), "activation": "tanh"}
    return {
        "num_envs": 16,
        "num_steps": 128,
        "num_epochs": 4,
        "num_minibatches": 2048 // batch,
        "agent_kwargs": network,
    }


def job(algorithm, problem, seeds, steps, hidden=64, batch=128):
    use_cores(sharded=True)
    import rejax
    from gymnax.environments.environment import Environment

    step = Environment.step

    def with_one_ending(*arguments):  # rejax does not know gymnax's `truncated`
        *first, terminated, truncated, info = step(*arguments)
        return *first, terminated | truncated, info

    Environment.step = with_one_ending
    budget = {"total_timesteps": steps, "eval_freq": steps, "skip_initial_evaluation": True, "learning_rate": 1e-3}
    learner = rejax.get_algo(algorithm).create(env=problem, **budget, **settings_of(algorithm, hidden, steps, batch))
    unscored = learner.replace(eval_callback=lambda *_: ())
    states, timing = timed(lambda key: unscored.train(key)[0], seeds, sharded=True)
    _, returns = jax.vmap(lambda state: learner.eval_callback(learner, state, jax.random.PRNGKey(1)))(states)
    return timing | {"work": seeds * steps, "score": float(returns.mean())}


if __name__ == "__main__":
    serve(job)
