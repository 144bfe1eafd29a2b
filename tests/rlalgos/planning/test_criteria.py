"""Costs, a horizon and the average per step, from the file to the scores."""

import json

import gymnasium
import numpy as np
import pytest
from scipy.optimize import linprog

import rlalgos
from benchmarks import models
from benchmarks.ours import mdp_of
from rlalgos.evaluation.metrics import goodness
from rlalgos.formats.named_tables import solution_rows, write_csv
from tests.support import CASES, HEADER, learn

MACHINE = CASES / "exact" / "replacement.csv"
TWELVE_STEPS = json.loads((CASES / "exact" / "expected.json").read_text())["replacement.csv, 12 steps"]["values"]["new"]
EARLY = {"new": "keep", "good": "keep", "worn": "replace"}


@pytest.mark.parametrize(
    ("name", "text", "value", "is_cost"),
    [
        ("a.csv", "state,action,next_state,probability,Cost (EUR)\ns,a,e,1,3\ns,b,e,1,2\ns,c,e,1,inf", 2, True),
        ("a.csv", "state;action;next_state;probability;cost\ns;a;e;1;3,5\ns;b;e;1;2,5", 2.5, True),
        ("a.csv", HEADER.strip() + ",cost\ns,a,e,1,0.3,0.4\ns,b,e,1,0.3,0.1", 0.2, False),
        ("a.yaml", "transitions: {s: {a: [{to: e, cost: 3}], b: [{to: e, cost: 2}]}}", 2, True),
        ("a.yaml", "transitions: {s: {a: [{to: e, cost: 3}], b: [{to: e, reward: 5, cost: 1}]}}", 4, False),
    ],
)
def test_a_cost_is_minimised_or_subtracted(write, name, text, value, is_cost):
    solution = rlalgos.solve(write(name, text), 1)
    assert (solution.values, solution.policy, solution.mdp.costs) == ({"s": value, "e": 0}, {"s": "b"}, is_cost)


def test_costs_as_arrays(tmp_path):
    stay, costs = np.ones((1, 3, 1)), [[3, 2, np.inf]]
    np.savez(tmp_path / "a.npz", transitions=stay, costs=costs, discount=0.5)
    assert rlalgos.solve(tmp_path / "a.npz").q == pytest.approx([5, 4])
    assert rlalgos.solve(rlalgos.from_arrays(stay, [[9, 1, 99]], costs=costs, horizon=2)).start_value == 12


def test_a_dead_end_costs_infinitely_much(write):
    path = write("a.csv", HEADER.replace("reward", "cost") + "a,risk,pit,1,0\na,go,end,1,1\npit,stay,pit,1,1\n")
    assert rlalgos.solve(path, 1).values == {"a": 1, "pit": np.inf, "end": 0}
    assert learn(path, "value-iteration", discount=1).metrics["solved"] == 1


@pytest.mark.parametrize("algorithm", ["q-iteration", "policy-iteration", "q-learning", "natural-pg"])
def test_algorithms_run_on_costs_with_a_horizon(algorithm):
    result = learn({"source": str(MACHINE), "horizon": 12}, algorithm, 2)
    assert (result.metrics["solved"], result.metrics["is_cost"], result.setup.experiment.discount) == (1, 1, 1)
    assert result.metrics["value"] >= result.metrics["optimal_value"] == pytest.approx(TWELVE_STEPS)
    assert (result.learned.tables["q"] > 0).all()


def test_the_best_seed_is_the_cheapest():
    result = learn(MACHINE, "q-learning", 8, discount=0.95, steps=150)
    costs = [seed["value"] for seed in result.scores.seeds]
    assert costs[result.scores.best] == min(costs) < max(costs)
    assert goodness("value", min(costs), result.metrics) > goodness("value", max(costs), result.metrics)


@pytest.mark.parametrize(
    ("options", "value"),
    [({"horizon": 3}, 100 + 160 + 0.49 * 100 + 0.42 * 300 + 0.09 * 5000), ({"criterion": "average"}, 19_000 / 23)],
)
def test_a_policy_is_evaluated_as_a_cost(options, value):
    """A round of this policy takes 10/3 + 10/3 + 1 steps, and costs 1000/3 + 3000/3 + 5000."""
    found = rlalgos.evaluate(MACHINE, EARLY, **options)
    assert found.metrics["value"] == pytest.approx(value)
    assert found.metrics["gap"] == pytest.approx(value - rlalgos.solve(MACHINE, **options).start_value)
    assert [(worst["state"], worst["best_actions"]) for worst in found.worst_states] == [("worn", ["keep"])]


def test_the_table_of_a_horizon_reads_back_as_a_policy(tmp_path):
    solution = rlalgos.solve(MACHINE, horizon=12)
    write_csv(path := tmp_path / "policy.csv", solution_rows(solution))
    assert rlalgos.evaluate(MACHINE, path, horizon=12).metrics["value"] == pytest.approx(TWELVE_STEPS)
    assert rlalgos.evaluate(MACHINE, solution.policy, horizon=12).metrics["gap"] > 1
    for steps in range(1, 13):
        assert solution.policy_with(steps) == rlalgos.solve(MACHINE, horizon=steps).policy
    followed = learn({"source": str(MACHINE), "horizon": 12}, "td0", policy=str(path), steps=1000)
    assert followed.metrics["value_sampled"] == pytest.approx(TWELVE_STEPS)
    with pytest.raises(rlalgos.InputError, match="reaches new, 13 steps left, but has no action"):
        rlalgos.evaluate(MACHINE, path, horizon=13)
    with pytest.raises(rlalgos.InputError, match="depends on the steps left"):
        rlalgos.evaluate(MACHINE, path, 0.9)


def test_a_horizon_is_gymnasiums_time_limit():
    solution, env = rlalgos.solve("FrozenLake-v1", horizon=20), gymnasium.make("FrozenLake-v1", max_episode_steps=20)
    policies, wins = [solution.policy_with(steps) for steps in range(20, 0, -1)], 0
    for seed in range(2000):
        state, _ = env.reset(seed=seed)
        for policy in policies:
            state, reward, ended, _, _ = env.step(solution.mdp.actions.index(policy[str(state)]))
            wins += reward
            if ended:
                break
    assert wins / 2000 == pytest.approx(solution.start_value, abs=0.03)


def test_with_a_horizon_the_discount_is_1_unless_someone_set_it(write):
    own = write("a.yaml", "discount: 0.5\nhorizon: 2\ntransitions: {s: {a: [{to: s, reward: 1}]}}")
    assert [rlalgos.solve(own).start_value, rlalgos.solve(own, 1, horizon=3).start_value] == [1.5, 3]
    for problem in "three-state", "FrozenLake-v1", gymnasium.make("FrozenLake-v1"), write("a.txt", "SFG\nHHH"):
        assert rlalgos.load(problem, horizon=3).discount == 1


@pytest.mark.parametrize(("model", "size"), [("random", [150, 3, 3]), ("random", [150, 3, 1]), ("grid", [12, 12])])
def test_the_average_agrees_with_a_linear_program(model, size):
    """Puterman's for several closed classes: the least g with g ≥ Pg and g + h ≥ r + Ph."""
    transitions, rewards = models.MODELS[model](*size)
    rewards, states = rewards + np.random.default_rng(0).random(len(rewards)), transitions.shape[1]
    own = np.eye(states).repeat(len(rewards) // states, axis=0)
    drift = transitions.toarray() - own
    limits = np.block([[drift, 0 * drift], [-own, drift]]), np.append(0 * rewards, -rewards)
    gains = linprog(np.repeat([1, 0], states), *limits, bounds=(None, None)).x[:states]
    solution = rlalgos.solve(mdp_of(transitions, rewards, 1), criterion="average")
    assert solution.v == pytest.approx(gains, abs=1e-7)
    assert solution.error_bound < 1e-9
    assert rlalgos.evaluate(solution.mdp, solution.policy).metrics["max_gap"] < 1e-9


def test_among_equal_averages_the_way_there_counts():
    solution = rlalgos.solve("maze", criterion="average", size=8, loops=0.3)
    assert (solution.start_value, solution.path_length) == (0, solution.mdp.maze.shortest_path_length)


@pytest.mark.parametrize(("paid", "action"), [(-100, "stay"), (100, "go")])
@pytest.mark.parametrize("rest", ["a,stay,a,1,0", "a,stay,a,1,1\nb,stay,b,1,1"])
def test_between_equal_averages_a_one_off_reward_decides(write, paid, action, rest):
    assert rlalgos.solve(write("a.csv", f"{HEADER}a,go,b,1,{paid}\n{rest}"), criterion="average").policy["a"] == action


def test_a_free_loop_beats_a_loss_that_is_too_rare_to_see(write):
    """The policy of each state's first action loses about 1e-17 a step. The loop of s5 and s6 loses nothing."""
    rows = (
        "s0,a,s0,0.999999,0 s0,a,s2,1e-6,0 s0,b,s0,2/3,0 s0,b,s1,1/3,0 s1,a,s2,0.999999,0 s1,a,s3,1e-6,0 "
        "s2,a,s0,0.999999,0 s2,a,s3,1e-6,0 s3,a,s1,0.99999,0 s3,a,s5,1e-5,0 s3,b,s1,0.999,0 s3,b,s4,0.001,0 "
        "s4,a,s6,2/3,-1 s4,a,s3,1/3,-1 s5,a,s4,0.9,0 s5,a,s6,0.1,0 s5,b,s6,1,0 s6,a,s4,1,-1 s6,b,s5,1/3,0 s6,b,s6,2/3,0"
    )
    solution = rlalgos.solve(write("a.csv", HEADER + rows.replace(" ", "\n")), criterion="average")
    assert (solution.start_value, solution.converged, solution.policy["s5"]) == (0, True, "b")


def test_a_tie_near_the_end_is_no_change_of_policy():
    solution = rlalgos.solve("maze", horizon=10)
    assert solution.policy_with(1) == solution.policy == rlalgos.solve("maze").policy


@pytest.mark.parametrize(
    ("problem", "options", "message"),
    [
        ("maze", {"criterion": "average", "horizon": 3}, "neither a horizon nor a discount"),
        ("maze", {"criterion": "average", "discount": 0.9}, "neither a horizon nor a discount"),
        ("maze", {"criterion": "mean"}, "'total' or 'average'"),
        ("maze", {"horizon": 0}, "problem.horizon cannot be 0"),
        ("maze", {"horizon": 10**6, "size": 100}, "past the limit for a problem of this size, 20,000"),
        ("CartPole-v1", {"horizon": 5}, "set problem.max_episode_steps"),
    ],
)
def test_what_does_not_go_together_is_refused(problem, options, message):
    with pytest.raises(rlalgos.InputError, match=message):
        rlalgos.solve(problem, **options)
