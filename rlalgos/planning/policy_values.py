"""The exact values of a fixed policy, by a linear solve."""

from collections import deque
from dataclasses import dataclass
from itertools import repeat

import numpy as np
from scipy.sparse import csr_array

from rlalgos.arrays import Array
from rlalgos.planning.chains import LeakyChain
from rlalgos.planning.horizon import policy_stages
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.reachability import reaches
from rlalgos.planning.undiscounted.rational import rewards_of
from rlalgos.problems.mdp import Mdp


@dataclass(frozen=True)
class PolicyValues:
    values: Array  # (state,): −inf where, at discount 1, it may loop for ever with rewards that do not stop
    never_ends: Array  # (state,): at discount 1, it may go on for ever


def policy_values(mdp: Mdp, pi: Array) -> PolicyValues:
    """Under the problem's criterion, for a policy given as probabilities over the pairs. Mostly, solve V = r + γPV."""
    reward, nowhere = mdp.per_state(np.add, pi * mdp.expected_reward), np.zeros(len(mdp.states), bool)
    if mdp.horizon:
        return PolicyValues(deque(policy_stages(mdp, repeat(pi, mdp.horizon)), maxlen=1)[0], nowhere)
    if mdp.average:
        return PolicyValues(ChainAnalysis.of_policy(mdp, pi).gains(reward), nowhere)
    chain, ending = mdp.chain(pi), mdp.per_state(np.add, pi * mdp.ending_chance)
    solvable, never_ends, lost = mdp.per_state(np.logical_or, pi > 0), nowhere, nowhere
    if mdp.discount == 1 and (trapped := ~mdp.terminal & ~reaches(chain, ending > 0)).any():
        looping = trapped[mdp.pair_state] & (pi > 0)
        earns = mdp.per_state(np.logical_or, looping & ~rewards_of(mdp, looping)[0].free)
        resting = trapped & ~reaches(chain, earns)
        lost = reaches(chain, trapped & ~reaches(chain, resting))
        never_ends, solvable = reaches(chain, trapped), solvable & ~resting & ~lost
    leak = (1 - mdp.discount) + mdp.discount * (ending + chain @ ~solvable)
    moves = mdp.discount * (chain if solvable.all() else chain[solvable][:, solvable])
    values = np.where(lost, -np.inf, 0.0)
    values[solvable] = LeakyChain(csr_array(moves), leak[solvable]).totals(reward[solvable])
    return PolicyValues(values, never_ends)
