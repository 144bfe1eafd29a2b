"""Our side of each comparison, through the library's public calls. The first argument names the job."""

import sys

import numpy as np

import rlalgos
from benchmarks.job import serve
from benchmarks.models import MODELS, error_bound
from rlalgos.problems.mdp import Outcomes


def reinforce(seeds, hidden=4, horizon=200):
    problem = {"problem.max_episode_steps": horizon}
    learned = rlalgos.train("cartpole-pg", seeds=seeds, preset="textbook", hidden=hidden, **problem).learned
    score = learned.curves.metrics["episode_return"][:, -10:].mean()
    return {"seconds": learned.seconds, "work": learned.steps, "score": score}


def q_learning(problem, seeds, steps):
    experiment = rlalgos.Experiment(problem=problem, algorithm="q-learning")
    learned = rlalgos.train(experiment, seeds=seeds, steps=steps, epsilon=0.3, learning_rate=0.1).learned
    return {"seconds": learned.seconds, "work": learned.steps, "score": learned.tables["v"][:, 0].mean()}


def mdp_of(transitions, rewards, discount):
    states, entries = transitions.shape[1], transitions.tocoo()
    actions = len(rewards) // states
    ends = np.zeros(entries.nnz, bool)
    outcomes = Outcomes(*np.divmod(entries.row, actions), entries.col, entries.data, rewards[entries.row], ends)
    return rlalgos.Mdp.of(outcomes, *([*map(str, range(count))] for count in (states, actions)), 0, discount)


def solve(model, size, discount):
    transitions, rewards = MODELS[model](*size)
    solution = rlalgos.solve(mdp_of(transitions, rewards, discount), tolerance=1e-6)
    error = error_bound(transitions, rewards, discount, solution.v)
    return {"seconds": solution.seconds, "work": 1, "score": solution.v.mean(), "error": error}


def solve_episodic(model, path):
    """The model as Storm had it. Like Storm, it is solved twice, and timed the second time."""
    with np.load(path) as saved:
        rows, theirs = [saved[f"arr_{column}"] for column in range(5)], saved["values"]
    names = [[*map(str, range(count))] for count in (len(theirs), rows[1].max() + 1)]
    for _ in range(2):
        solution = rlalgos.solve(rlalgos.Mdp.of(Outcomes(*rows, np.zeros(len(rows[0]), bool)), *names, 0, 1))
    assert solution.converged, model
    error = (abs(solution.v - theirs) / np.maximum(theirs, 1)).max()
    return {"seconds": solution.seconds, "work": 1, "score": solution.v.mean(), "error": error}


def like_rejax(algorithm, problem, seeds, steps, hidden=64, batch=128):
    replay = {"environments": 1, "rollout_steps": 1, "updates": 1, "batch_size": batch, "lookahead": 1}
    unscaled = {"normalise": False, "reward_scale": 0.1}
    own = {
        "ppo": unscaled | {"epochs": 4, "minibatches": 2048 // batch, "entropy_bonus": 0},
        "dqn": unscaled | replay | {"target_period": 250},
        "sac": replay | {"random_steps": 100, "target_rate": 0.005},
    }
    settings = {"steps": steps, "hidden": [hidden, hidden], "learning_rate": 1e-3} | own[algorithm]
    return _trained(rlalgos.Experiment(problem=problem, algorithm=algorithm, settings=settings), seeds)


def pendulum(seeds, steps):
    return like_rejax("sac", "Pendulum-v1", seeds, steps)


def pendulum_sac(seeds, steps):
    """RLtools has its own defaults, so this has ours."""
    return _trained(
        rlalgos.Experiment(problem="Pendulum-v1", algorithm="sac", settings={"steps": steps, "random_steps": 100}),
        seeds,
    )


def lander(seeds, steps):
    settings = {"steps": steps, "epochs": 4, "gae_lambda": 0.98}
    return _trained(
        rlalgos.Experiment(problem="LunarLander-v3", algorithm="ppo", discount=0.999, settings=settings), seeds
    )


def _trained(experiment, seeds):
    result = rlalgos.train(experiment, seeds=seeds)
    return {"seconds": result.learned.seconds, "work": result.learned.steps, "score": result.metrics["return_greedy"]}


if __name__ == "__main__":
    serve(globals()[sys.argv[1]])
