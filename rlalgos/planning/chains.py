"""Expected totals and visits in a Markov chain that is left sooner or later."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csgraph, csr_array, diags_array, eye_array, hstack, linalg

from rlalgos.arrays import EPSILON, Array
from rlalgos.planning import elimination
from rlalgos.planning.elimination import Factors, Rows

SMALL = 100
"""Up to this many states, any order of elimination is quick."""
ACCURACY, LARGE, LARGE_ACCURACY = 5e-10, 2000, 1e-6
"""An iterative solve has to show this accuracy, or the states are eliminated after all. A large chain needs less."""
KRYLOV_ITERATIONS = 2000


@dataclass(frozen=True, eq=False)
class LeakyChain:
    moves: csr_array  # (state, state). Its diagonal is never read
    leak: Array  # (state,): the chance of leaving

    def totals(self, rewards: Array, each: bool = False) -> Array:
        """(state,): the expected sum of the rewards. They are accurate beside the largest, or `each` beside itself."""
        if self.mixes_well and (found := _iterated(self._jumps, rewards / self._outflow, each)) is not None:
            return found
        earned = rewards[self.order].astype(complex)
        elimination.earn_until_later(self._factors, earned)
        elimination.earn_until_outside(self._factors, earned)
        return narrowed(earned)[self._place[:-1]]

    def visits(self, start: Array) -> Array:
        """(state,): the expected visits, each accurate beside itself, as wide numbers."""
        if self.mixes_well and (found := _iterated(self._jumps.T, start, each=True)) is not None:
            return np.asarray(found / self._outflow, complex)
        visits = start[self.order].astype(complex)
        elimination.count_visits(self._factors, visits)
        return np.asarray(visits[self._place[:-1]])

    def estimated(self, rewards: Array) -> Array | None:
        """`totals` by iteration, for a caller that checks them."""
        return _krylov(self._jumps, rewards / self._outflow)

    @cached_property
    def mixes_well(self) -> bool:
        """Elimination fills in where the states link up at random, and just there a Krylov method is quick."""
        return len(self._core) > 0 and not is_local(self._core_moves)

    @cached_property
    def order(self) -> Array:
        """An order of elimination that fills in little: each component before those that it leads to."""
        place = np.zeros(len(self.leak), np.int64)
        if len(self._core):
            place[self._core] = _least_degree_first(self._core_moves)
        return np.argsort(place - 2 * len(place) * self._component.astype(np.int64), kind="stable")

    @cached_property
    def _component(self) -> Array:
        self.moves.sum_duplicates()  # SciPy's search may never end on a doubled entry
        return np.asarray(csgraph.connected_components(self.moves, connection="strong")[1])

    @cached_property
    def _core(self) -> Array:
        """The states of the components that can fill in."""
        return np.flatnonzero(np.bincount(self._component, np.diff(self.moves.indptr) > 1)[self._component] > SMALL)

    @cached_property
    def _core_moves(self) -> csr_array:
        return self.moves if len(self._core) == len(self.leak) else self.moves[self._core][:, self._core]

    @cached_property
    def _place(self) -> Array:
        place = np.full(len(self.leak) + 1, -1, np.int32)
        place[self.order] = np.arange(len(self.leak))
        return place

    @cached_property
    def _factors(self) -> Factors:
        whole, factors = (
            hstack([self.moves, csr_array(self.leak[:, None])], "csr"),
            elimination.room_for(len(self.leak)),
        )
        whole.eliminate_zeros()
        rows = Rows(whole.indptr.astype(np.int32), whole.indices.astype(np.int32), whole.data)
        status = elimination.eliminate(rows, self.order.astype(np.int32), self._place, factors)
        elimination.checked(status, len(self.leak))
        assert status == elimination.DONE, "the chain leaks"
        return factors

    @cached_property
    def _elsewhere(self) -> csr_array:
        return csr_array(self.moves - diags_array(self.moves.diagonal()))

    @cached_property
    def _outflow(self) -> Array:
        return np.asarray(self._elsewhere.sum(axis=1) + self.leak)

    @cached_property
    def _jumps(self) -> csr_array:
        """The chain without the steps that stay."""
        return csr_array(diags_array(1 / self._outflow) @ self._elsewhere)


def narrowed(wide: Array) -> Array:
    """Wide numbers as floats, which may be 0 or infinite."""
    with np.errstate(over="ignore"):
        return np.asarray(np.ldexp(wide.real, wide.imag.clip(-4000, 4000).astype(np.int32)))


def is_local(chain: csr_array) -> bool:
    """Whether the states link up like a map's or a tree's, rather than at random."""
    if np.diff(chain.indptr).max() <= 1:
        return True
    links = _without_hubs(chain)[0]
    place = np.argsort(csgraph.reverse_cuthill_mckee(links))
    rows, columns = links.tocoo().coords
    return bool(abs(place[rows] - place[columns]).max(initial=0) <= 8 * len(place) ** 0.5)


def _least_degree_first(chain: csr_array) -> Array:
    """Each state's place. SciPy gives this order only with a factorisation, so one that drops every entry is made."""
    links, hubs = _without_hubs(chain)
    system = (links + 2 * eye_array(len(hubs))).T.tocsc()
    factors = linalg.spilu(system, 1, 1, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, panel_size=1, relax=1)
    return np.asarray(factors.perm_c + len(hubs) * hubs)


def _without_hubs(chain: csr_array) -> tuple[csr_array, Array]:
    """A hub, such as the state that a repair leads to, has links to much of the chain."""
    size = chain.shape[0]
    hubs = np.diff(chain.indptr) + np.bincount(chain.indices, minlength=size) > 10 * size**0.5
    if not hubs.any() or hubs.sum() > size**0.5:
        return chain, np.zeros(size, bool)
    others = diags_array(1.0 * ~hubs)
    return csr_array(others @ chain @ others), hubs


@np.errstate(all="ignore")
def _iterated(jumps: csr_array, target: Array, each: bool) -> Array | None:
    """The x with x = target + jumps x, if its error can be shown to be small."""
    if (found := _krylov(jumps, target)) is None:
        return None
    size = abs(target) + abs(found) + jumps @ abs(found)
    slack = abs(target + jumps @ found - found) + 4 * EPSILON * size
    slack = slack if each else np.full_like(slack, slack.max())
    allowed = (ACCURACY if len(target) <= LARGE else LARGE_ACCURACY) * (abs(found) if each else abs(found).max())
    # The error is the slack, summed over all the steps to come. With a discount, those are few.
    if np.all(slack.max() < allowed * (1 - jumps.sum(axis=1).max() - 1e-12)):
        return found
    if (error := _krylov(jumps, slack)) is None or (2 * (error - jumps @ error) < slack).any() or error.min() < 0:
        return None  # twice that sum was not shown to cover it
    return found if (2 * error <= allowed).all() else None


@np.errstate(all="ignore")
def _krylov(jumps: csr_array, target: Array) -> Array | None:
    """BiCGSTAB, restarted on the true residual until that is down to rounding. Plain steps then mend small entries."""
    system, found = eye_array(len(target), format="csr") - jumps, np.zeros_like(target)
    for _ in range(4):
        residual = target - system @ found
        if not np.isfinite(size := abs(residual).max()):
            break
        if size <= 1e-14 * abs(found).max():
            for _ in range(8):
                found = target + jumps @ found
            return found
        found += size * linalg.bicgstab(system, residual / size, rtol=1e-8, maxiter=KRYLOV_ITERATIONS)[0]
    return None
