"""REINFORCE (Williams, 1992): play whole episodes, then make the actions with high returns more likely."""

from collections.abc import Sequence

from rlalgos.arrays import PerSeed
from rlalgos.neural import scaling
from rlalgos.neural.batches import Episodes, discounted_sums, mean_of_others, means, standardised
from rlalgos.neural.collector import Collector, check_size
from rlalgos.neural.distributions import distribution
from rlalgos.neural.modules import Loss, Module, minimise, trainable
from rlalgos.neural.network import stochastic_network
from rlalgos.neural.policy import SAMPLED, NetworkPolicy
from rlalgos.neural.scaling import Scaling
from rlalgos.neural.settings import GradientSettings, Widths
from rlalgos.problems.control import Control
from rlalgos.settings import Count, Positive, Probability

PROBLEMS = (Control,)


class Settings(GradientSettings):
    hidden: Widths = (32,)
    """The hidden layer's width, or a list of widths."""
    iterations: Count = 250
    """The number of updates."""
    episodes_per_update: Count = 10
    """The episodes played for each update."""
    max_steps: Count = 1000
    """Cut an episode here, or at the environment's own time limit if that comes first."""
    baseline: bool = True
    """Take from each return the mean of what the other episodes earn from the same step on."""
    learning_rate: Positive = 0.01
    """Adam's step size at the start."""
    annealing: Probability = 1.0
    """The share of it that is lost by the end, in a straight line. Large late steps can undo a good policy."""

    def budget(self) -> tuple[int, str]:
        return self.iterations, "iterations"

    def chunk(self) -> int:
        return 1


def loss(problem: Control, actor: Module, episodes: Episodes, settings: Settings) -> Loss:
    returns = discounted_sums(episodes.reward, episodes.discount)
    if settings.baseline:
        returns = returns - mean_of_others(returns, episodes, settings.episodes_per_update)
    policy = distribution(problem.action_space, actor(episodes.observation), episodes.mask)
    cross_entropy = -policy.log_prob(episodes.action)
    policy_loss = cross_entropy * standardised(returns, episodes.weight)
    return policy_loss, {"entropy": cross_entropy, "policy_loss": policy_loss}


def check(problem: Control, settings: Settings) -> None:
    check_size(problem, settings.episodes_per_update, min(settings.max_steps, problem.time_limit))


def start(problem: Control, settings: Settings, seeds: Sequence[int]) -> PerSeed:
    state = Collector.start(problem, settings.episodes_per_update, seeds)
    state |= scaling.start(problem, settings, len(seeds), settings.episodes_per_update)
    textbook = not (settings.normalise or problem.action_space.continuous)
    gain = 1.0 if textbook else 0.01  # or else the first policy would hardly explore
    return state | trainable("actor", stochastic_network(problem, settings).initial(state["rng"], output_gain=gain))


def policy_of(problem: Control, settings: Settings, state: PerSeed) -> NetworkPolicy:
    return NetworkPolicy(stochastic_network(problem, settings), state["actor"], Scaling.of(state), stochastic=True)


def advance(problem: Control, settings: Settings, state: PerSeed, chunk: range) -> PerSeed:
    policy, collector = policy_of(problem, settings, state), Collector(problem, settings.episodes_per_update, state)
    actor = Module(policy.network, state, "actor")
    episodes = collector.episodes(policy, SAMPLED, settings.max_steps)
    losses, diagnostics = loss(problem, actor, episodes, settings)
    learning_rate = settings.learning_rate * (1 - settings.annealing * chunk.start / settings.iterations)
    minimise(losses, episodes.weight, [actor], learning_rate)
    return {"episode_return": collector.episode_return} | means(diagnostics, episodes.weight)


def learned(problem: Control, settings: Settings, state: PerSeed) -> PerSeed:
    return policy_of(problem, settings, state).tables()
