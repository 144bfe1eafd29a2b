"""Policies for a finite problem, judged by their exact value against the optimum."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import repeat

import numpy as np

from rlalgos.arrays import Array
from rlalgos.evaluation.metrics import Metrics, finite
from rlalgos.evaluation.mistakes import Mistake, mistakes, mistakes_by_steps_left
from rlalgos.planning.horizon import Stage
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.planning.policy_values import policy_values
from rlalgos.planning.reachability import reaches
from rlalgos.planning.solve import Solution, solve_mdp
from rlalgos.problems.mdp import Mdp
from rlalgos.tabular.policy import TablePolicy

SOLVED_SHARE = 0.01


@dataclass(frozen=True)
class Assessment:
    """How good a policy is. A value that is not finite is left out of the metrics."""

    metrics: Metrics
    values: Array  # (state,)
    losses: Array  # (state,): what its own action there costs, if all later ones are optimal. With a horizon, at most
    worst_states: list[Mistake]
    notes: tuple[str, ...] = ()  # how the problem and the policy were read


@dataclass(frozen=True, eq=False)
class Judge:
    """Within this class, values are rewards. A problem's costs are put back as costs in what it hands out."""

    mdp: Mdp

    @cached_property
    def optimum(self) -> Solution:
        return solve_mdp(self.mdp)

    def assess(self, pi: Array, by_steps_left: Callable[[], Iterable[Array]] | None = None) -> Assessment:
        """`pi` holds probabilities over the pairs. States where they are all 0 do not count."""
        mdp, optimum = self.mdp, self.optimum
        if mdp.horizon:
            values, losses, worst = mistakes_by_steps_left(mdp, by_steps_left or partial(repeat, pi, mdp.horizon))
            return Assessment(self._metrics(pi, values), mdp.reported(values), losses, worst)
        result = policy_values(mdp, pi)
        stage = Stage(optimum.earned, np.array(self._noise / 2), optimum.pairs, mdp.reported(optimum.q))
        losses, worst = mistakes(mdp, pi, result.values, stage)
        metrics = self._metrics(pi, result.values, result.never_ends)
        return Assessment(metrics, mdp.reported(result.values), losses, worst)

    def _metrics(self, pi: Array, values: Array, never_ends: Array | None = None) -> Metrics:
        mdp, best = self.mdp, self.optimum.earned
        value = float(mdp.at_start(values))
        metrics = {"value": mdp.reported(value)} | self._optimal_value(value)
        if self.optimum.error_bound < np.inf:
            covered = (mdp.per_state(np.add, pi) > 0) & np.isfinite(best) & ~np.isnan(values)
            metrics["gap"] = float(np.maximum(0.0, self._best - value))  # NaN where the start is a dead end
            metrics["max_gap"] = (best[covered] - values[covered]).max(initial=0)
        if mdp.episodic and never_ends is not None:
            metrics["never_ends"] = bool(never_ends[mdp.start > 0].any())
        if self._can_judge:
            metrics["solved"] = metrics["gap"] <= self._allowed_gap
        if mdp.maze and mdp.has_one_path:
            shortest = metrics["shortest_path_length"] = mdp.maze.shortest_path_length
            if np.isin(pi, (0, 1)).all():
                length = mdp.maze.path_length(mdp.actions_of(mdp.greedy(pi)))
                metrics |= {"path_length": length or np.inf, "never_arrives": length is None}
                if self._shortest_is_best and not mdp.average:
                    metrics["solved"] = length == shortest
        return finite(metrics)

    def _optimal_value(self, value: float) -> Metrics:
        """A policy's value may be above the solver's by less than the bound, and is then the closer of the two."""
        best = value if self._best < value <= self._best + self._noise else self._best
        proven = {"optimal_value": self.mdp.reported(best)} if self.optimum.error_bound < np.inf else {}
        return proven | ({"is_cost": 1.0} if self.mdp.costs else {})

    def score(self, policies: Sequence[TablePolicy]) -> list[Metrics]:
        """Seeds that learned the same share one solve."""
        greedy, sampled, scores = dict[bytes, Metrics](), dict[bytes, Array](), []
        for policy in policies:
            metrics = Metrics()
            if policy.greedy is not None:
                if (key := policy.greedy.tobytes()) not in greedy:
                    result = policy_values(self.mdp, policy.pi)
                    greedy[key] = self._metrics(policy.pi, result.values, result.never_ends)
                metrics |= greedy[key]
            if policy.chances is not None:
                if (key := policy.chances.tobytes()) not in sampled:
                    sampled[key] = policy_values(self.mdp, policy.chances).values
                value = float(self.mdp.at_start(sampled[key]))
                best = max(value, self.mdp.reported(metrics.get("value", np.nan)))
                metrics |= {"value_sampled": self.mdp.reported(value)} | self._optimal_value(best)
                if policy.predictions is not None:
                    metrics |= self._prediction(policy.predictions, policy.chances, sampled[key])
                elif policy.greedy is None:
                    metrics |= self._baseline(policy.chances)
            if policy.long_run is not None:
                metrics |= self._simulation(policy.long_run)
            scores.append(finite({**metrics, **policy.figures}))
        return scores

    def _prediction(self, predicted: Array, pi: Array, exact: Array) -> Metrics:
        reached = reaches(self.mdp.chain(pi).T, self.mdp.start > 0)
        return {"value_error": abs(self.mdp.reported(predicted) - exact)[reached].max()}

    def _baseline(self, pi: Array) -> Metrics:
        """In a small maze, the chance of arriving as early as possible."""
        mdp, maze = self.mdp, self.mdp.maze
        if not (maze and mdp.deterministic and maze.shortest_path_length <= 100):
            return {}
        chance, chain = mdp.per_state(np.add, pi * maze.goals[maze.floor][mdp.next_state]), mdp.chain(pi)
        for _ in range(int(maze.shortest_path_length) - 1):
            chance = chain @ chance
        return {"shortest_path_length": maze.shortest_path_length, "shortest_path_chance": float(mdp.at_start(chance))}

    def _simulation(self, long_run: Array) -> Metrics:
        return {
            "exact_absorption_steps": float(self.mdp.at_start(self._chain.absorption_steps)),
            "long_run_error": abs(long_run - self._chain.long_run).max(),
        }

    @cached_property
    def _chain(self) -> ChainAnalysis:
        return ChainAnalysis.of(self.mdp)

    @cached_property
    def _best(self) -> float:
        return float(self.mdp.at_start(self.optimum.earned))

    @cached_property
    def _noise(self) -> float:
        return 2 * self.optimum.error_bound + 1e-12 * abs(self._best)

    @property
    def _can_judge(self) -> bool:
        best = self._best
        return bool(np.isfinite(best) and (self.optimum.converged or self._noise < SOLVED_SHARE * abs(best)))

    @cached_property
    def _allowed_gap(self) -> float:
        """1% of the optimum's size or of its lead over the uniform policy, whichever is smaller."""
        best = self._best
        lead = best - float(self.mdp.at_start(policy_values(self.mdp, self.mdp.uniform_policy).values))
        return SOLVED_SHARE * min(abs(best), abs(lead)) + self._noise

    @cached_property
    def _shortest_is_best(self) -> bool:
        """Whether every path that is not a shortest one to a goal earns less."""
        mdp, maze = self.mdp, self.mdp.maze
        assert maze
        arrives = maze.goals[maze.floor][mdp.next_state]
        last, step = mdp.reward[arrives][0], mdp.reward[~arrives].max(initial=-np.inf)
        # Putting off the goal by one step trades its reward for one step's reward plus its discounted reward.
        delay_costs = step < (1 - mdp.discount) * last and mdp.discount > 0
        return bool(delay_costs and (not maze.holes.any() or (step == 0 and last > 0)))
