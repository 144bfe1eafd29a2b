"""REINFORCE (Williams, 1992): play whole episodes, then make the actions with high returns more likely."""

from collections.abc import Sequence

from rlalgos.arrays import PerSeed
from rlalgos.neural.batches import Episodes, discounted_sums, means, standardised
from rlalgos.neural.collector import Collector, check_size
from rlalgos.neural.distributions import Categorical
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import Network
from rlalgos.neural.policy import SAMPLED, NetworkPolicy
from rlalgos.neural.settings import NetworkSettings
from rlalgos.problems.control import Control
from rlalgos.settings import AlgorithmSettings, Count, Positive, Probability

PROBLEMS = (Control,)


class Settings(AlgorithmSettings, NetworkSettings):
    iterations: Count = 250
    """The number of updates."""
    episodes_per_update: Count = 10
    """The episodes played for each update."""
    max_steps: Count = 1000
    """Cut an episode here, or at the environment's own time limit if that comes first."""
    learning_rate: Positive = 0.07
    """Adam's step size at the start."""
    annealing: Probability = 1.0
    """The share of it that is lost by the end, in a straight line. Large late steps can undo a good policy."""

    def budget(self) -> tuple[int, str]:
        return self.iterations, "iterations"

    def chunk(self) -> int:
        return 1


def loss(actor: Module, episodes: Episodes) -> Loss:
    returns = standardised(discounted_sums(episodes.reward, episodes.discount), episodes.weight)
    cross_entropy = -Categorical(actor(episodes.observation)).log_prob(episodes.action)
    return cross_entropy * returns, {"entropy": cross_entropy}


def check(problem: Control, settings: Settings) -> None:
    check_size(problem, settings.episodes_per_update, min(settings.max_steps, problem.time_limit))


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = Collector.start(problem, settings.episodes_per_update, seeds)
    return state | trainable("actor", Network.of_logits(problem, settings).initial(state["rng"]))


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    actor = Module(Network.of_logits(problem, settings), state, "actor")
    collector = Collector(problem, settings.episodes_per_update, state)
    episodes = collector.episodes(actor.policy, SAMPLED, settings.max_steps)
    losses, diagnostics = loss(actor, episodes)
    learning_rate = settings.learning_rate * (1 - settings.annealing * chunk.start / settings.iterations)
    minimise(losses, episodes.weight, [actor], learning_rate)
    return {"episode_return": collector.episode_return} | means(diagnostics, episodes.weight)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return NetworkPolicy(Network.of_logits(problem, settings), state["actor"], stochastic=True).tables()
