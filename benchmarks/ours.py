"""Our side of each comparison, through the library's public calls. The first argument names the job."""

import sys

import gymnasium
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


def ppo(seeds, steps=None):
    """Without `steps`, the whole of `cartpole-ppo`. With them, the peer's settings, on Gymnasium's own code."""
    if steps:
        wrapped = gymnasium.wrappers.RecordEpisodeStatistics.wrapper_spec(buffer_length=100, stats_key="episode")
        cartpole = gymnasium.spec("CartPole-v1").entry_point
        gymnasium.register("Wrapped-v0", cartpole, max_episode_steps=500, additional_wrappers=(wrapped,))
        zoo = {"hidden": [64, 64], "activation": "tanh", "gae_lambda": 0.8, "epochs": 20, "learning_rate": 1e-3}
        experiment = rlalgos.Experiment(problem="Wrapped-v0", algorithm="ppo", discount=0.98, settings=zoo)
        result = rlalgos.train(experiment, seeds=seeds, steps=steps)
        assert not result.setup.problem.dynamics
    else:
        result = rlalgos.train("cartpole-ppo", seeds=seeds)
    return {"seconds": result.learned.seconds, "work": len(seeds), "score": result.metrics["return_greedy"]}


if __name__ == "__main__":
    serve(globals()[sys.argv[1]])
