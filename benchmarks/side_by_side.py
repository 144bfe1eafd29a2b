"""Ours and a peer in turns, each in a new process, with a check that both did the same work."""

import json
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median

from benchmarks.report import figure, heading, row, spread

ROOT = Path(__file__).parent.parent
PEERS_PYTHON = ROOT / ".venv-peers" / "bin" / "python"


@dataclass(frozen=True)
class Match:
    title: str
    job: str
    peer: str
    work: dict  # keywords for both
    peer_only: dict = field(default_factory=dict)
    rounds: int = 5


def _solve(title, model, size, discount=0.99):
    return Match(title, "solve", "solve_quantecon", {"model": model, "size": size, "discount": discount})


LAKE = {"problem": "FrozenLake8x8-v1", "seeds": 32, "steps": 2_000_000}
SHARDED = {"sharded": True}
MAIN = [
    Match("REINFORCE, 32 seeds", "reinforce", "reinforce_jax", {"seeds": 32}),
    Match("The same, JAX sharded", "reinforce", "reinforce_jax", {"seeds": 32}, SHARDED),
    Match("REINFORCE, 1 seed", "reinforce", "reinforce_jax", {"seeds": 1}),
    Match("REINFORCE, 32 seeds, `hidden` 32", "reinforce", "reinforce_jax", {"seeds": 32, "hidden": 32}),
    Match("The same, JAX sharded", "reinforce", "reinforce_jax", {"seeds": 32, "hidden": 32}, SHARDED),
    Match("REINFORCE, 32 seeds, a plain loop", "reinforce", "reinforce_loop", {"seeds": 32}, {"seeds": None}, 1),
    Match("Q-learning, FrozenLake 8×8, 32 seeds", "q_learning", "q_learning_jax", LAKE),
    Match(
        "The same, JAX sharded at its best batch, 128 seeds",
        "q_learning",
        "q_learning_jax",
        LAKE,
        SHARDED | {"seeds": 128},
        3,
    ),
    Match("The same, a plain loop", "q_learning", "q_learning_loop", LAKE, {"seeds": None}, 1),
    _solve("Solve 50,000 random states", "random", [50_000]),
    _solve("Solve a slippery 300×300 grid", "grid", [300, 300]),
    Match("PPO to 475, 8 seeds", "ppo", "ppo_sb3", {"seeds": [*range(8)]}, rounds=3),
    Match("PPO to 475, 1 seed", "ppo", "ppo_sb3", {"seeds": [0]}, rounds=3),
    Match(
        "PPO, same settings, no compiled environment", "ppo", "ppo_sb3", {"seeds": [0, 1], "steps": 20_480}, rounds=3
    ),
]
OTHER_SIZES = [
    Match("REINFORCE, 8 seeds, `hidden` 16", "reinforce", "reinforce_jax", {"seeds": 8, "hidden": 16}, SHARDED, 3),
    Match("REINFORCE, 8 seeds, `hidden` 128", "reinforce", "reinforce_jax", {"seeds": 8, "hidden": 128}, SHARDED, 3),
    Match("REINFORCE, 128 seeds, 500 steps", "reinforce", "reinforce_jax", {"seeds": 128, "horizon": 500}, SHARDED, 3),
    Match("Q-learning, 1 seed", "q_learning", "q_learning_jax", LAKE | {"seeds": 1}, rounds=3),
    Match(
        "Q-learning, 4×4, 256 seeds",
        "q_learning",
        "q_learning_jax",
        {"problem": "FrozenLake-v1", "seeds": 256, "steps": 200_000},
        SHARDED,
        3,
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
    for _ in range(match.rounds):
        ours.append(result_of(sys.executable, "benchmarks.ours", match.job, json.dumps(match.work)))
        theirs.append(result_of(PEERS_PYTHON, f"benchmarks.peers.{match.peer}", json.dumps(peer_work)))
    scores = [mean(result["score"] for result in side) for side in (ours, theirs)]
    if match.job == "solve":
        assert abs(scores[0] - scores[1]) < 2e-6, scores
        assert all(result["error"] < 2e-6 for result in ours + theirs), (ours, theirs)
    elif match.job == "ppo" and "steps" not in match.work:
        assert min(scores) >= 475, scores
    else:  # the random numbers differ, and with few seeds so do the scores
        assert scores[0] > 0.75 * scores[1], scores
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
