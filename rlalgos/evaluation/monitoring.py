"""The greedy return along the way, from a few episodes apart from the training, which they leave as it was."""

import math

from rlalgos.compiled.random import MONITORING, generators
from rlalgos.neural.collector import Collector
from rlalgos.neural.policy import GREEDY, NetworkPolicy
from rlalgos.problems.control import Control

EPISODES = 16
SHARE, LEAST_STEPS = 0.02, 1000
"""One point takes about this share of the steps of the whole training, but it may take so many for one episode."""
LONGEST_EPISODE = 10_000


def greedy_return(problem: Control, policy: NetworkPolicy, seed: int, training_steps: int) -> float:
    """Of one seed's policy. It is NaN if an episode would take too long."""
    allowed = int(SHARE * training_steps)
    most = min(problem.time_limit, max(allowed, LEAST_STEPS), LONGEST_EPISODE)
    width = EPISODES if problem.dynamics else max(1, min(4, allowed // most))
    state = Collector.start(problem, width, [seed]) | {"rng": generators([seed], MONITORING)}
    collector = Collector(problem, width, state)
    for _ in range(EPISODES // width):
        if collector.play_episodes(policy, GREEDY, most).lengths.max() == most < problem.time_limit:
            return math.nan
        if state["steps"][0] >= allowed:
            break
    return float(collector.episode_return[0])
