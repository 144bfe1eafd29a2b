"""Using a trained network: evaluating it, its video, and its model where rlalgos is not installed."""

import json
import shutil

import pytest

from rlalgos.compiled.random import EVALUATION, draw_seed, generators
from tests.support import ROOT

pytestmark = pytest.mark.slow

STEPPED = {"steps": 2000, "environments": 16, "rollout_steps": 8, "learning_rate": 0.005, "evaluation_episodes": 10}
EXPERIMENTS = {
    "own": ({"source": "tests.probes:Picture-v0"}, "ppo", {"network": "convolution.py", "minibatches": 1}),
    "info": ({"source": "tests.probes:Masked-v0"}, "dqn", {}),
    "observed": ({"source": "tests.probes:Masked-v0", "convention": "observation"}, "ppo", {"minibatches": 1}),
    "switches": ({"source": "tests.probes:Switches-v0"}, "ppo", {"minibatches": 1}),
    "cards": ({"source": "Blackjack-v1"}, "dqn", {}),
    "pendulum": ({"source": "Pendulum-v1"}, "sac", {}),
}
WITHOUT_RLALGOS = """
import json, sys
sys.modules.update(rlalgos=None, tasks=None, flows=None)
import gymnasium, mlflow, numpy as np
mlflow.set_tracking_uri("sqlite:///mlruns/mlflow.db")
for run_id, options, first_seed in json.loads(sys.argv[1]):
    model = mlflow.pyfunc.load_model(f"runs:/{run_id}/model")
    env, total = gymnasium.make(options.pop("source"), **options), 0
    for seed in range(first_seed, first_seed + 10):
        (observation, info), over = env.reset(seed=seed), False
        while not over:
            given = {"observation": observation, **info} if "action_mask" in info else observation
            [action] = model.predict(given)
            assert action in env.action_space
            observation, reward, terminated, truncated, info = env.step(action)
            total, over = total + float(reward), terminated or truncated
    assert np.allclose(model.predict([given, given]), [action, action], atol=1e-5)
    print(total / 10)
"""


@pytest.fixture(scope="module")
def runs(shared):
    shutil.copy(ROOT / "examples" / "convolution.py", shared.folder)
    for name, (problem, algorithm, settings) in EXPERIMENTS.items():
        experiment = {"problem": problem, "algorithm": algorithm, "settings": STEPPED | settings, "seeds": [3, 8]}
        (shared.folder / f"{name}.yaml").write_text(json.dumps(experiment))
    reports = shared.json("run", *(f"{name}.yaml" for name in EXPERIMENTS))
    (shared.folder / "convolution.py").unlink()
    return {report["name"]: report for report in reports}


def test_the_model_earns_the_logged_return_on_the_environments_own_observations(shared, runs):
    best = [run["seeds"][[3, 8].index(run["metrics"]["best_seed"])] for run in runs.values()]
    first_seeds = [draw_seed(generators([seed["seed"]], EVALUATION)[0]) for seed in best]
    jobs = [
        [run["run_id"], EXPERIMENTS[name][0], seed] for (name, run), seed in zip(runs.items(), first_seeds, strict=True)
    ]
    earned = shared.run("-c", WITHOUT_RLALGOS, json.dumps(jobs), program="python").stdout.split()
    assert [*map(float, earned)] == pytest.approx([seed["metrics"]["return_greedy"] for seed in best], rel=1e-3)


def test_a_network_of_your_own_is_stored_and_reruns(shared, runs):
    assert shared.load(runs["own"]["run_id"]).parameters["network"] == "convolution.py"
    assert shared.json("rerun", runs["own"]["run_id"])[0]["verdict"] == "identical"


def test_an_environment_that_renders_has_a_video(shared, runs):
    filmed = [name for name, run in runs.items() if (shared.files(run["run_id"]) / "pictures" / "episode.gif").exists()]
    assert filmed == ["own", "cards", "pendulum"]


@pytest.mark.parametrize("name", ["own", "info", "pendulum"])
def test_evaluate_repeats_a_seeds_score(shared, runs, name):
    found = shared.json("evaluate", EXPERIMENTS[name][0]["source"], "--policy", runs[name]["run_id"], "--seed", "8")
    assert (found["seed"], found["metrics"]["return_greedy"]) == (8, runs[name]["seeds"][1]["metrics"]["return_greedy"])


def test_evaluate_takes_other_options_and_refuses_other_spaces(shared, runs):
    policy = "--policy", runs["pendulum"]["run_id"]
    found = shared.json("evaluate", "Pendulum-v1", *policy, "--set", "problem.max_episode_steps=2", "--output", "a.gif")
    assert -2 * 16.3 < found["metrics"]["return_greedy"] < 0
    assert (shared.folder / "a.gif").exists()
    assert "it learned the actions Box(-2.0" in shared.run("evaluate", "CartPole-v1", *policy, status=2).stderr
    assert (
        "has no seed 4. It has 3, 8" in shared.run("evaluate", "Pendulum-v1", *policy, "--seed", "4", status=2).stderr
    )
    refusal = shared.run("evaluate", "CartPole-v1", "--policy", runs["cards"]["run_id"], status=2).stderr
    assert "the network takes 45 numbers, and an observation has 4" in refusal


def test_evaluate_runs_no_network_file_that_was_changed(shared, runs):
    stored = shared.files(runs["own"]["run_id"]) / "inputs" / "network" / "convolution.py"
    stored.write_text(stored.read_text() + "open('ran', 'w')")
    refusal = shared.run("evaluate", "tests.probes:Picture-v0", "--policy", runs["own"]["run_id"], status=2).stderr
    assert "--trust-code" in refusal
    assert not (shared.folder / "ran").exists()
