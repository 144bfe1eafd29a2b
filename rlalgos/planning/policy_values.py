"""The exact values of a fixed policy, by a linear solve."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csgraph, csr_array, eye_array, linalg

from rlalgos.arrays import Array
from rlalgos.planning.reachability import reaches
from rlalgos.problems.mdp import Mdp

DENSE_STATES = 100
KRYLOV_ITERATIONS = 2000
MOST_STEPS = 1e12
"""At discount 1, a policy that needs more steps than this on average counts as never ending."""


@dataclass(frozen=True)
class PolicyValues:
    values: Array  # (state,): −inf where, at discount 1, it may loop for ever with rewards that do not stop
    steps: Array  # (state,): expected, discounted, until it ends or rests
    never_ends: Array  # (state,): at discount 1, it may go on for ever


def policy_values(mdp: Mdp, pi: Array) -> PolicyValues:
    """Solve V = r + γPV for a policy given as probabilities over the pairs."""
    chain, reward = mdp.chain(pi), mdp.per_state(np.add, pi * mdp.expected_reward)
    solvable, never_ends, lost = ~mdp.terminal, np.zeros(len(reward), bool), np.zeros(len(reward), bool)
    if mdp.discount == 1:
        trapped = solvable & ~reaches(chain, mdp.per_state(np.logical_or, mdp.may_end & (pi > 0)))
        if trapped.any():
            earns = mdp.per_state(np.logical_or, (mdp.expected_reward != 0) & (pi > 0))
            resting = trapped & ~reaches(chain, earns)
            lost = reaches(chain, trapped & ~reaches(chain, resting))
            never_ends, solvable = reaches(chain, trapped), solvable & ~resting & ~lost
    solved = np.zeros((len(reward), 2))
    targets = np.column_stack([reward, np.ones_like(reward)])[solvable]
    worthless = np.zeros(len(reward), bool) if targets[:, 0].all() else ~reaches(chain, reward != 0)
    chain = chain if solvable.all() else chain[solvable][:, solvable]
    try:
        solved[solvable] = solve_chain(mdp.discount * chain, targets)
    except (RuntimeError, np.linalg.LinAlgError):  # singular: some way out is so unlikely that it rounds to none
        solved[solvable] = solve_chain((1 - 0.01 / MOST_STEPS) * chain, targets)
    solved[worthless, 0] = 0  # exactly, and not up to rounding
    if mdp.discount == 1:
        endless = ~(abs(solved[:, 1]) < MOST_STEPS)
        lost, never_ends = lost | endless, never_ends | endless
    return PolicyValues(np.where(lost, -np.inf, solved[:, 0]), solved[:, 1], never_ends)


def solve_chain(chain: csr_array, targets: Array) -> Array:
    """Solve (I − chain) x = targets, a column at a time, for a chain that leaks."""
    size = chain.shape[0]
    if size <= DENSE_STATES:
        return np.linalg.solve(np.eye(size) - chain.toarray(), targets)
    system = eye_array(size, format="csr") - chain
    # LU fills in where the chain mixes well, and just there a Krylov method is quick.
    if not is_local(chain):
        columns = [_iterate(system, column) for column in targets.T]
        if all(column is not None for column in columns):
            return np.column_stack([column for column in columns if column is not None])
    factors = linalg.splu(system.tocsc(), permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, panel_size=1, relax=1)
    return np.asarray(factors.solve(targets))


def is_local(chain: csr_array) -> bool:
    """Whether the states link up like a map's or a tree's, rather than at random."""
    size = chain.shape[0]
    if np.diff(chain.indptr).max() <= 1:
        return True
    place = np.argsort(csgraph.reverse_cuthill_mckee(chain))
    rows, columns = chain.tocoo().coords
    return bool(abs(place[rows] - place[columns]).max() <= 8 * size**0.5)


def _iterate(system: csr_array, target: Array) -> Array | None:
    """BiCGSTAB, restarted on the true residual until that is down to rounding."""
    solution = np.zeros_like(target)
    for _ in range(4):
        residual = target - system @ solution
        size = abs(residual).max()
        if size <= 1e-14 * abs(solution).max():
            return solution
        solution += size * linalg.bicgstab(system, residual / size, rtol=1e-8, maxiter=KRYLOV_ITERATIONS)[0]
    return None
