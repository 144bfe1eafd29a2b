"""Large MDPs that both sides solve, as transitions `(pair, state)` and rewards `(pair,)`."""

import numpy as np
from scipy import sparse


def random_mdp(states, actions=8, outcomes=10):
    rng, pairs = np.random.default_rng(0), states * actions
    chances, rows = rng.dirichlet(np.ones(outcomes), pairs).ravel(), np.arange(pairs + 1) * outcomes
    transitions = sparse.csr_matrix((chances, rng.integers(states, size=len(chances)), rows), shape=(pairs, states))
    transitions.sum_duplicates()
    return transitions, rng.random(pairs)


def slippery_grid(height, width):
    """15% of the cells are walls, a fifth of the moves go sideways, and each costs 1 until the far corner."""
    cells = np.arange(height * width)
    (row, column), goal = divmod(cells, width), cells == cells[-1]
    wall = (np.random.default_rng(0).random(len(cells)) < 0.15) & (cells > 0) & ~goal

    def moved(direction):
        down, right = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction % 4]
        target = (row + down).clip(0, height - 1) * width + (column + right).clip(0, width - 1)
        return np.where(wall[target] | goal, cells, target)

    following = np.array([[moved(action + turn) for turn in (0, 1, -1)] for action in range(4)]).transpose(2, 0, 1)
    pairs = 4 * len(cells)
    entries = np.tile([0.8, 0.1, 0.1], pairs), (np.arange(pairs).repeat(3), following.ravel())
    return sparse.csr_matrix(entries, shape=(pairs, len(cells))), np.where(goal, 0.0, -1.0).repeat(4)


def stages(count, width=30):
    """Each action leads to a random state of the next stage (0.9), or of any later one. Past the last, it ends."""
    rng, states = np.random.default_rng(0), count * width
    stage = np.arange(2 * states) // (2 * width)
    later = rng.integers(stage + 1, count + 1)
    following = (np.column_stack([stage + 1, later]) * width + rng.integers(width, size=(2 * states, 2))).clip(
        0, states
    )
    entries = np.tile([0.9, 0.1], 2 * states), (np.arange(2 * states).repeat(2), following.ravel())
    return sparse.csr_matrix(entries, shape=(2 * states, states + 1)), rng.random(2 * states)


MODELS = {"random": random_mdp, "grid": slippery_grid}


def error_bound(transitions, rewards, discount, values):
    """From the Bellman residual, so that neither solver is taken at its word."""
    improved = (rewards + discount * (transitions @ values)).reshape(len(values), -1).max(axis=1)
    return float(abs(improved - values).max() / (1 - discount))
