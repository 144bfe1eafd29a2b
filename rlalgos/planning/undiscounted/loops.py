"""What makes discount 1 different: loops that are free, loops that pay, and dead ends."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rlalgos.arrays import EPSILON, Array
from rlalgos.errors import InputError, listed
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.reachability import sustainable, toward
from rlalgos.planning.undiscounted.end_components import EndComponents, end_components, merged
from rlalgos.planning.undiscounted.episodic import Rewards, episodic_of, shaped
from rlalgos.planning.undiscounted.iteration import optimise
from rlalgos.planning.undiscounted.levels import level_ground, set_values
from rlalgos.planning.undiscounted.proof import prove
from rlalgos.planning.undiscounted.rational import Stopping, TooMuchWorkError, rewards_of
from rlalgos.problems.mdp import Mdp

_OTHER_WAYS = "use a discount, a horizon or the average (--set discount=0.99, problem.horizon=100 or criterion=average)"


@dataclass(frozen=True, eq=False)
class Loops:
    """An episode has a finite value if it ends, or comes to *rest* in a loop whose every step earns nothing."""

    mdp: Mdp
    free: EndComponents  # where it can rest
    dead: Array  # (state,): no policy is sure to end or rest from there
    rewards: Rewards
    potential: Array  # (state,): the rewards are shaped by it, so that a loop of +1 and −1 is one of 0 and 0
    certain: bool  # false if some bet is only taken to be fair

    @cached_property
    def safe(self) -> Array:
        """(pair,): it cannot lead to a dead end."""
        return np.asarray((self.mdp.continuation @ self.dead == 0) & ~self.dead[self.mdp.pair_state])

    @cached_property
    def policy(self) -> Array:
        """It is sure to end or rest, but from dead ends, and rests wherever it can."""
        mdp, resting = self.mdp, self.free.inside
        heading = toward(mdp, self.safe, mdp.may_end | resting)[0]
        return np.where(mdp.per_state(np.logical_or, resting), mdp.greedy(resting), heading)


def loops_of(mdp: Mdp) -> Loops:
    """Refuses a problem in which a loop pays, or in which no state has a finite value."""
    mdp = mdp if mdp.ends.any() else _ending_where_absorbed(mdp)
    looping = end_components(mdp, np.ones(mdp.pairs, bool))
    rewards, certain = rewards_of(mdp, looping.inside)
    free = end_components(mdp, looping.inside & rewards.free)
    loops = Loops(mdp, free, _dead_ends(mdp, looping, free), rewards, np.zeros(len(mdp.states)), certain)
    if (earning := looping.inside & (rewards.amount > 0)).any():
        group = looping.leader[mdp.pair_state]
        loops = _with_earnings(loops, looping.inside & np.isin(group, group[earning]))
    if (loops.dead | mdp.terminal).all():
        raise InputError(f"at discount 1 no policy ever ends: {_OTHER_WAYS}")
    return loops


def _ending_where_absorbed(mdp: Mdp) -> Mdp:
    """A model without endings writes them as states that stay put and earn nothing. As endings they cost less work."""
    idle = (mdp.next_state == mdp.outcome_state) & (mdp.reward == 0)
    outcomes = np.diff(mdp.first_outcome[mdp.first_pair])
    absorbing = np.bincount(mdp.outcome_state[idle], minlength=len(outcomes)) == outcomes
    return replace(mdp, ends=absorbing[mdp.outcome_state]) if absorbing.any() else mdp


def _dead_ends(mdp: Mdp, looping: EndComponents, free: EndComponents) -> Array:
    """With each end component as one state, no loop is left. A state is then dead if all its pairs risk a dead one."""
    if not looping.inside.any():
        return np.zeros(len(mdp.states), bool)
    model = merged(mdp, looping.leader, ~looping.inside, stops=free.heads(mdp)).mdp
    alive = np.bincount(model.pair_state[sustainable(model, np.ones(model.pairs, bool))], minlength=len(mdp.states))
    return np.asarray((alive[looping.leader] == 0) & ~mdp.terminal)


def _with_earnings(loops: Loops, pairs: Array) -> Loops:
    """`pairs` form the end components in which some step earns. Their loops may pay, lose, or come out even."""
    mdp, amount = loops.mdp, loops.rewards.amount
    lossless = end_components(mdp, pairs & (amount >= 0))
    if (paying := lossless.inside & (amount > 0)).any():
        raise _paying(mdp, lossless.leader == lossless.leader[mdp.pair_state[paying.argmax()]])
    if (first_guess := _unless_all_lose(loops, pairs)) is None:
        return loops
    with suppress(TooMuchWorkError):  # the solver then fails to prove its answer, and says so
        exact = Stopping(mdp, np.flatnonzero(pairs).tolist(), first_guess)
        if exact.optimise():
            return _with_potential(loops, exact)
        paying = end_components(mdp, np.isin(np.arange(mdp.pairs), [*exact.policy.values()])).inside
        if all(exact.pairs[pair].as_typed for pair in np.flatnonzero(paying).tolist()):
            raise _paying(mdp, mdp.per_state(np.logical_or, paying))
    return loops


def _with_potential(loops: Loops, exact: Stopping) -> Loops:
    potential, levels = np.zeros(len(loops.potential)), level_ground(len(loops.potential))
    potential[[*exact.values]] = [*exact.values.values()]
    set_values(levels, np.arange(len(potential)), potential, abs(potential))
    rewards = shaped(episodic_of(loops.mdp), loops.rewards, levels)
    for pair, advantage in exact.advantages.items():
        if exact.pairs[pair].as_typed:
            rewards.amount[pair], rewards.error[pair] = advantage, EPSILON * abs(advantage)
    rewards.amount[loops.free.inside] = rewards.error[loops.free.inside] = 0
    return replace(loops, rewards=rewards, potential=potential)


def _unless_all_lose(loops: Loops, pairs: Array) -> list[int] | None:
    """No loop pays if an agent that may stop at any time has a finite value. Refuses one that clearly does.

    If rounding leaves a doubt, this gives the pairs of that agent's best policy, as far as it is known.
    """
    mdp, free = loops.mdp, loops.free
    stops = mdp.per_state(np.logical_or, pairs) & (free.leader == np.arange(len(mdp.states)))
    stopping = merged(mdp, free.leader, pairs & ~free.inside, stops)
    rewards = loops.rewards.then(np.zeros(len(stops))).of(stopping.source)
    model, policy = episodic_of(stopping.mdp), stopping.mdp.greedy(stopping.mdp.may_end)
    if levels := optimise(model, rewards, policy):
        chosen = [pair for pair in stopping.source[policy[policy >= 0]].tolist() if pair < mdp.pairs]
        return None if prove(stopping.mdp, model, rewards, policy, levels).bound < np.inf else chosen
    chain = ChainAnalysis.of_policy(stopping.mdp, stopping.mdp.certain(policy))
    least = np.where(policy < 0, 0, (rewards.amount - 1e-6 * abs(rewards.amount) - rewards.error)[policy])
    if (paying := chain.class_gains(least) > 0).any():
        raise _paying(mdp, chain.classes[free.leader] == chain.classes[paying.argmax()])
    return []


def _paying(mdp: Mdp, states: Array) -> InputError:
    *others, last = names = mdp.names(states)
    through = f"through {', '.join(others)} and {last}" if len(names) <= 8 else f"through {listed(names)}"
    place = through if others else f"in state {last}"
    return InputError(f"at discount 1 the loop {place} earns without end: {_OTHER_WAYS}")
