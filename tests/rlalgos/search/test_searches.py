import numpy as np
import pytest

import rlalgos
from rlalgos.compiled.random import generators
from tests.support import setup_of


def test_the_genetic_search_comes_close_to_the_grids_best():
    genetic, grid = (rlalgos.train(f"vacuum-{name}-search", seeds=2) for name in ("genetic", "grid"))
    assert genetic.metrics["dust"] > 0.98 * grid.metrics["dust"]
    assert grid.metrics["dust"] > np.quantile(grid.learned.tables["grid"], 0.8)


def test_the_winner_is_scored_again_on_fresh_episodes():
    result = rlalgos.train("vacuum-grid-search", seeds=4, episodes=1)
    assert result.metrics["dust"] < result.learned.tables["grid"].max(axis=(1, 2)).mean() - 10


def test_the_genetic_search_evolves_the_cartpole_network():
    assert rlalgos.train("cartpole-genetic-search", seeds=4).metrics["solved"] >= 0.75


def test_a_wall_stops_the_robot(write):
    room = write("room.txt", "S.#..\n..#..\n")
    vacuum = setup_of("vacuum-grid-search", **{"problem.room": str(room)}).problem
    assert vacuum.dust(np.array([[[0.5, 3.0], [0.0, 3.0]]]), 5, generators([0]))[0] == pytest.approx([4, 0])
