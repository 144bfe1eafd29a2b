import numpy as np
import pytest

import rlalgos
from rlalgos.planning.markov_chain import ChainAnalysis
from rlalgos.problems.maze import Maze


def test_a_move_into_a_wall_is_not_allowed():
    mdp = rlalgos.load("maze")
    assert [mdp.actions[action] for action in mdp.pair_action[mdp.pair_state == 0]] == ["right", "down"]
    assert mdp.maze.path(mdp.actions_of(rlalgos.solve(mdp).pairs)) == [0, 3, 4, 7, 8]


def test_a_slip_into_a_wall_stays_put(write):
    assert rlalgos.solve(write("a.txt", "SG"), slip=0.2).start_value == pytest.approx(-1 / 0.8)


def test_a_generated_maze_is_a_tree_until_it_gets_loops():
    def passages(maze):
        return maze.open_right.sum() + maze.open_down.sum()

    assert passages(Maze.generate(9, 0, seed=3)) == 80 < passages(Maze.generate(9, 0.3, seed=3))
    first, again, other = (Maze.generate(9, 0, seed).moves for seed in (3, 3, 4))
    assert (first == again).all()
    assert (first != other).any()


def test_the_built_in_chain():
    chain = ChainAnalysis.of(rlalgos.load("chain"))
    assert chain.absorption_steps == pytest.approx([16, 19, 20, 0])
    assert chain.classes.tolist() == [0, 1, 1, 2]
    assert chain.long_run == pytest.approx([0, 0, 0, 1])


def test_a_chain_with_two_closed_classes(write):
    rows = "s,a,0.25\ns,c,0.75\na,b,1\nb,a,1\nc,c,0.9\nc,d,0.1\nd,c,0.4\nd,d,0.6\n"
    mdp = rlalgos.load(write("a.csv", "state,next_state,probability\n" + rows))
    chain = ChainAnalysis.of(mdp)
    assert chain.periods.tolist() == [2, 1]
    assert chain.stationary == pytest.approx([0, 0.5, 0.5, 0.8, 0.2])
    assert chain.absorption[0] == pytest.approx([0.25, 0.75])
    power = np.linalg.matrix_power(chain.matrix.toarray(), 1000)
    assert chain.long_run == pytest.approx((power + power @ chain.matrix)[0] / 2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "0.9,0.1\n0.5,0.5"),
        ("a.csv", ";sun;rain\nsun;0,9;0,1\nrain;1/2;50%"),
        ("a.yaml", "transitions: {a: [{to: a, p: 0.9}, {to: b, p: 0.1}], b: [{to: a, p: 0.5}, {to: b, p: 0.5}]}"),
    ],
)
def test_a_chain_from_a_file(write, name, text):
    assert ChainAnalysis.of(rlalgos.load(write(name, text))).stationary == pytest.approx([5 / 6, 1 / 6])
