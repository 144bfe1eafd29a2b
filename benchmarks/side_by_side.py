"""Ours and a peer in turns, each in a new process, with a check that both did the same work."""

import json
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median

from benchmarks.report import figure, heading, row, spread

ROOT = Path(__file__).parent.parent
ROUNDS = 3
PEERS_PYTHON = ROOT / ".venv-peers" / "bin" / "python"


@dataclass(frozen=True)
class Match:
    title: str
    job: str
    peer: str
    work: dict  # keywords for both
    peer_only: dict = field(default_factory=dict)


def _solve(title, model, size, discount=0.99):
    return Match(title, "solve", "solve_quantecon", {"model": model, "size": size, "discount": discount})


def _reinforce(title, **work):
    return Match(title, "reinforce", "reinforce_jax", work, {"sharded": work["seeds"] > 1})


def _ppo(title, problem="Acrobot-v1", **work):
    work |= {"algorithm": "ppo", "problem": problem, "steps": 61_440}
    return Match(title, "like_rejax", "train_rejax", work)


def _dqn(title, problem="CartPole-v1", **work):
    work |= {"algorithm": "dqn", "problem": problem, "steps": 5000}
    return Match(title, "like_rejax", "train_rejax", work)


def _sac(title, **work):
    return Match(
        title, "like_rejax", "train_rejax", work | {"algorithm": "sac", "problem": "Pendulum-v1", "steps": 2000}
    )


LAKE = {"problem": "FrozenLake8x8-v1", "seeds": 32, "steps": 2_000_000}
SHARDED = {"sharded": True}
MAIN = [
    _reinforce("REINFORCE, 32 seeds", seeds=32),
    _reinforce("The same, `hidden` 32", seeds=32, hidden=32),
    _reinforce("The same, `hidden` 128", seeds=32, hidden=128),
    _ppo("PPO, Acrobot, 10 seeds", seeds=10),
    _ppo("The same, 32 seeds", seeds=32),
    _dqn("DQN, CartPole, 10 seeds", seeds=10),
    _dqn("The same, 32 seeds", seeds=32),
    _sac("SAC, Pendulum, 32 seeds", seeds=32),
    Match("The same, 10 seeds, beside Stable-Baselines3", "pendulum", "sac_sb3", {"seeds": 10, "steps": 500}),
    Match("The same, beside RLtools", "pendulum_sac", "sac_rltools", {"seeds": 10, "steps": 6000}),
    Match("PPO, LunarLander, 10 seeds", "lander", "lander_sb3", {"seeds": 10, "steps": 20_480}),
    Match("Q-learning, FrozenLake 8×8, 32 seeds", "q_learning", "q_learning_jax", LAKE, SHARDED | {"seeds": 128}),
    _solve("Solve 50,000 random states", "random", [50_000]),
    _solve("Solve a slippery 300×300 grid", "grid", [300, 300]),
]
OTHER_SIZES = [
    _reinforce("REINFORCE, 1 seed", seeds=1),
    _reinforce("REINFORCE, 8 seeds, `hidden` 16", seeds=8, hidden=16),
    _reinforce("REINFORCE, 128 seeds, 500 steps", seeds=128, horizon=500),
    _ppo("PPO, CartPole, 4 seeds, 32×32, batches of 512", "CartPole-v1", seeds=4, hidden=32, batch=512),
    _ppo("PPO, Acrobot, 6 seeds, 200×200, batches of 256", seeds=6, hidden=200, batch=256),
    _dqn("DQN, Acrobot, 20 seeds, batches of 256", "Acrobot-v1", seeds=20, batch=256),
    _dqn("DQN, CartPole, 2 seeds, batches of 32", seeds=2, batch=32),
    Match("Q-learning, 1 seed", "q_learning", "q_learning_jax", LAKE | {"seeds": 1}),
    Match(
        "Q-learning, 4×4, 256 seeds",
        "q_learning",
        "q_learning_jax",
        {"problem": "FrozenLake-v1", "seeds": 256, "steps": 200_000},
        SHARDED,
    ),
    _solve("Solve 5,000 random states, 50 actions", "random", [5000, 50]),
    _solve("Solve 300,000 random states, 2 actions, 3 outcomes, γ 0.9", "random", [300_000, 2, 3], 0.9),
    _solve("Solve a 30×2,000 grid, γ 0.999", "grid", [30, 2000], 0.999),
    _solve("Solve a 500×500 grid, γ 0.9", "grid", [500, 500], 0.9),
]


def main():
    for title, matches in ("Side by side", MAIN), ("Other sizes", OTHER_SIZES):
        heading(title, "Work", "Ours", "Peer", "Ratio", "Scores, ours and the peer's")
        for match in matches:
            play(match)


def play(match):
    peer_work = {key: value for key, value in (match.work | match.peer_only).items() if value is not None}
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(result_of(sys.executable, "benchmarks.ours", match.job, json.dumps(match.work)))
        theirs.append(result_of(PEERS_PYTHON, f"benchmarks.peers.{match.peer}", json.dumps(peer_work)))
    scores = [mean(result["score"] for result in side) for side in (ours, theirs)]
    if match.job == "solve":
        assert abs(scores[0] - scores[1]) < 2e-6, scores
        assert all(result["error"] < 2e-6 for result in ours + theirs), (ours, theirs)
    else:  # the random numbers differ, and with few seeds so do the scores
        assert scores[0] > scores[1] - 0.25 * abs(scores[1]), scores
    ratios = [_rate(our) / _rate(their) for our, their in zip(ours, theirs, strict=True)]
    row(match.title, _speed(ours), _speed(theirs), spread(ratios, "×"), ", ".join(map(figure, scores)))


def result_of(python, *arguments):
    return json.loads(subprocess.check_output([python, "-m", *arguments], cwd=ROOT).splitlines()[-1])


def _rate(result):
    return result["work"] / result["seconds"]


def _speed(results):
    rate = median(map(_rate, results))
    text = f"{figure(rate / 1e6)} M steps/s" if results[0]["work"] > 1000 else f"{figure(1 / rate)} s"
    compiling = [result["compile_seconds"] for result in results if "compile_seconds" in result]
    return f"{text}, after {median(compiling):.1f} s of compiling" if compiling else text
