"""The greedy return along the way, from a few episodes apart from the training, which they leave as it was."""

import math
from contextlib import closing
from statistics import fmean

from rlalgos.compiled.random import MONITORING, draw_seed, generators
from rlalgos.evaluation.episodes import one_round
from rlalgos.neural.collector import Collector
from rlalgos.neural.policy import GREEDY, NetworkPolicy
from rlalgos.problems.control import LONGEST_EPISODE, Control
from rlalgos.problems.environments import Environments

EPISODES, ENVIRONMENTS_AT_ONCE = 16, 4
SHARE, LEAST_STEPS = 0.02, 1000
"""One point takes about this share of the steps of the whole training, but it may take so many for one episode."""


def greedy_return(problem: Control, policy: NetworkPolicy, seed: int, training_steps: float) -> float:
    """Of one seed's policy. It is NaN if an episode would take too long."""
    allowed, rngs = math.ceil(SHARE * training_steps) or 1, generators([seed], MONITORING)
    most = min(problem.time_limit, max(allowed, LEAST_STEPS), LONGEST_EPISODE)
    if problem.dynamics:
        collector = Collector(problem, EPISODES, Collector.start(problem, EPISODES, [seed]) | {"rng": rngs})
        lengths = collector.play_episodes(policy, GREEDY, most).lengths[0].tolist()
        returns = collector.episode_return.tolist()
    else:
        act, returns, lengths = policy.acting(problem, GREEDY, rngs), [], []
        width = max(1, min(ENVIRONMENTS_AT_ONCE, allowed // most))
        with closing(Environments(problem, width, most)) as envs:
            while len(returns) < EPISODES and sum(lengths) < allowed:
                earned, taken = one_round(envs, act, draw_seed(rngs[0]), min(width, EPISODES - len(returns)))
                returns, lengths = returns + earned, lengths + taken
    return math.nan if max(lengths) == most < problem.time_limit else fmean(returns)
