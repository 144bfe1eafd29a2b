from dataclasses import replace
from functools import partial

import gymnasium
import numpy as np
import pytest

import rlalgos
from rlalgos.evaluation.episodes import Judging
from rlalgos.experiments.experiment import Choices
from rlalgos.experiments.results import score
from rlalgos.workers.pool import spread_with_progress
from rlalgos.workers.worker import StandIn
from tests.support import HEADER, setup_of


def leaning(seeds):
    """Push toward the side that the pole leans to."""
    weights = {"weight_0": np.tile([[[0, 0, -1.0, 0]]], (seeds, 1, 1)), "bias_0": np.zeros((seeds, 1))}
    return {name: table.astype("f") for name, table in weights.items()} | {
        "activation": np.full(seeds, "elu"),
        "stochastic": np.zeros(seeds, bool),
    }


def greedy_returns(problem, seeds):
    job = partial(Judging(problem, None, 100).scores, leaning(len(seeds)), seeds, [0] * len(seeds), 0)
    return np.array([each["return_greedy"] for each in spread_with_progress([StandIn()], [job], lambda _: None)[0]])


@pytest.mark.parametrize("dynamics", ["cartpole", None])
def test_the_evaluator_agrees_with_a_plain_loop(dynamics):
    env, returns = gymnasium.make("CartPole-v1", max_episode_steps=200), np.zeros(500)
    for seed in range(500):
        observation, over = env.reset(seed=seed)[0], False
        while not over:
            observation, reward, over, _, _ = env.step(int(observation[2] > 0))
            returns[seed] += reward
    assert (returns.mean(), returns.min(), returns.max()) == (41.698, 24, 63)
    problem = replace(setup_of("cartpole-pg").problem, dynamics=dynamics)
    ours = greedy_returns(problem, range(10))
    assert ours.mean() == pytest.approx(41.698, abs=1.5)  # three standard errors
    assert ours[3] == greedy_returns(problem, [3])[0]


def test_a_diverged_seed_fails_alone():
    result = rlalgos.train("cartpole-pg", seeds=3, iterations=5)
    result.learned.tables["weight_0"][1, 0, 0] = np.nan
    scores = score(result.setup, result.learned)
    assert scores.seeds == [result.scores.seeds[0], {"solved": 0, "diverged": 1}, result.scores.seeds[2]]
    assert "return_greedy" not in scores.metrics
    checks = ["return_greedy>0", "best_return_greedy>0", "solved>=0", "diverged<0.5", "diverged==0"]
    assert [text.split()[0] for text in Choices(require=checks).missed(scores.metrics)] == [*checks[:2], checks[-1]]
    assert Choices(require=checks).missed(result.metrics) == []
    assert "1 of 3 seeds diverged" in scores.notes[0]


def test_real_divergence_is_reported():
    assert rlalgos.train("cartpole-pg", seeds=2, iterations=20, learning_rate=1e38).metrics["diverged"] == 1


@pytest.mark.parametrize(("reward", "solved"), [(1000.999, 1), (1000.98, 0)])
def test_a_constant_added_to_every_reward_solves_nothing(write, reward, solved):
    path = write("a.csv", HEADER + f"s,best,end,1,1001\ns,mine,end,1,{reward}\ns,worst,end,1,1000\n")
    assert rlalgos.evaluate(path, {"s": "mine"}, 0.9).metrics["solved"] == solved


def test_a_maze_is_solved_only_by_a_shortest_path(write):
    path = write("a.txt", "S" + "." * 400 + "G\n" + "." * 402)
    detour = {f"S{cell}": "right" for cell in range(402, 803)} | {"S0": "down", "S803": "up"}
    metrics = rlalgos.evaluate(path, detour).metrics
    assert (metrics["path_length"], metrics["shortest_path_length"], metrics["solved"]) == (403, 401, 0)
