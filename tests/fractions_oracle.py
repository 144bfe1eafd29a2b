"""Small problems with extreme numbers, and their answers in exact fractions, found by trying every policy."""

import math
import random
from fractions import Fraction
from itertools import product

import numpy as np

from rlalgos.problems.mdp import Mdp, Outcomes


def random_problem(seed):
    """For each state its actions, and for each action its (chance, next state, reward). The last state is the end."""
    rng = random.Random(seed)
    states, wide, endings = rng.randint(1, 5), rng.random() < 0.6, rng.choice([0, 1, 1, 1])
    signs = rng.choice([(1, -1), (1, -1, -1), (-1,), (1,)])
    idle = rng.choice([0.1, 0.5, 0.9])

    def action():
        rare = [Fraction(rng.randint(1, 4), 10 ** rng.choice([1, 1, 3, 6, 9, 12])) for _ in range(rng.randint(0, 2))]
        free = rng.random() < idle
        return [
            (chance, to := rng.randrange(states + endings), reward(free, to))
            for chance in [1 - sum(rare, Fraction()), *rare]
        ]

    def reward(free, to):
        size = rng.randint(1, 3) * Fraction(10) ** (rng.randint(-12, 12) if wide else 0)
        return Fraction(0) if free and to < states else size * rng.choice((1, -1) if to == states else signs)

    return [[action() for _ in range(rng.randint(1, 3 if states < 5 else 2))] for _ in range(states)]


def model_of(problem, discount=1):
    rows = [
        (state, action, to, float(chance), float(reward), False)
        for state, actions in enumerate(problem)
        for action, outcomes in enumerate(actions)
        for chance, to, reward in outcomes
    ]
    names = [f"s{state}" for state in range(len(problem) + 1)]
    return Mdp.of(Outcomes(*map(np.array, zip(*rows, strict=True))), names, ["a0", "a1", "a2"], 0, float(discount))


def policies(problem):
    return product(*(range(len(actions)) for actions in problem))


def chain_of(problem, policy):
    size = len(problem) + 1
    matrix, reward = [[Fraction(0)] * size for _ in range(size)], [Fraction(0)] * size
    matrix[-1][-1] = Fraction(1)
    for state, action in enumerate(policy):
        for chance, to, paid in problem[state][action]:
            matrix[state][to] += chance
            reward[state] += chance * paid
    return matrix, reward


def reached(matrix):
    sets = [{state, *(to for to, chance in enumerate(row) if chance)} for state, row in enumerate(matrix)]
    for _ in matrix:
        sets = [set().union(*(sets[to] for to in each)) for each in sets]
    return sets


def recurrent(sets):
    return {state for state, each in enumerate(sets) if all(state in sets[to] for to in each)}


def totals(matrix, reward, unknown, known, discount=1):
    """Solve x = reward + discount · matrix x in the `unknown` states. The others keep their `known` values."""
    rows = {
        i: [(i == j) - discount * matrix[i][j] for j in unknown]
        + [reward[i] + discount * sum(p * known[j] for j, p in enumerate(matrix[i]) if p and j not in unknown)]
        for i in unknown
    }
    for column, i in enumerate(unknown):
        rows[i] = [entry / rows[i][column] for entry in rows[i]]
        for j in set(unknown) - {i}:
            rows[j] = [entry - rows[j][column] * pivot for entry, pivot in zip(rows[j], rows[i], strict=True)]
    return [rows[i][-1] if i in rows else known[i] for i in range(len(matrix))]


def gains(matrix, reward):
    """In a closed class, the reward of a round trip over its length."""
    sets, zeros = reached(matrix), [Fraction(0)] * len(matrix)
    gain = list(zeros)
    for state in recurrent(sets):
        others = sorted(sets[state] - {state})
        trip, steps = (
            each[state] + sum(p * x for p, x in zip(matrix[state], totals(matrix, each, others, zeros), strict=True))
            for each in (reward, [1] * len(matrix))
        )
        gain[state] = trip / steps
    return totals(matrix, zeros, sorted(set(range(len(matrix))) - recurrent(sets)), gain)


def total_values(matrix, reward):
    sets = reached(matrix)
    closed = recurrent(sets)
    lost = {state for state, each in enumerate(sets) if any(reward[to] for to in each & closed)}
    known = [-math.inf if state in lost else Fraction(0) for state in range(len(matrix))]
    return totals(matrix, reward, sorted(set(range(len(matrix))) - closed - lost), known)


def discounted_values(matrix, reward, discount):
    return totals(matrix, reward, range(len(matrix)), None, discount)


def best(problem, values_of):
    return [max(each) for each in zip(*(values_of(*chain_of(problem, p)) for p in policies(problem)), strict=True)]


def horizon_values(problem, horizon, discount=1):
    values = [Fraction(0)] * (len(problem) + 1)
    for _ in range(horizon):
        q = [[sum(p * (r + discount * values[to]) for p, to, r in action) for action in state] for state in problem]
        values = [*map(max, q), Fraction(0)]
    return values
