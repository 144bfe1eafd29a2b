"""Mazes: their layout, a generator, and their model."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BeforeValidator, Field
from scipy.sparse import csgraph, csr_array

from rlalgos.arrays import Array
from rlalgos.errors import InputError
from rlalgos.problems.mdp import Mdp, Outcomes
from rlalgos.settings import FiniteOptions, Probability

ACTIONS = ("up", "right", "down", "left")
LONGEST_SIDE = 2000


def _cell_text(value: Any) -> Any:
    if isinstance(value, list | tuple):
        value = ",".join(map(str, value))
    if not re.fullmatch(r"\s*\d+\s*,\s*\d+\s*", str(value)):
        raise ValueError("it should be row,column, counted from 0")
    return "".join(value.split())


Cell = Annotated[str, BeforeValidator(_cell_text)]


class MazeOptions(FiniteOptions):
    start: Cell | None = None
    """The start as row,column, counted from 0, in place of the maze's own."""
    goal: Cell | None = None
    """The goal, likewise."""
    step_reward: float | None = None
    """The reward of every step: −1, or 0 in a maze with holes."""
    goal_reward: float | None = None
    """Added to the step that reaches a goal: 0, or 1 in a maze with holes."""
    slip: Probability = 0.0
    """Each sideways move has half this probability, and stays put if a wall is there."""


class GeneratedMazeOptions(MazeOptions):
    size: Annotated[int, Field(ge=2, le=LONGEST_SIDE)] | None = None
    """Generate a maze of size × size cells, in place of the 3 × 3 one."""
    loops: Probability = 0.0
    """The share of a generated maze's inner walls to take out. At 0 there is one path between any two cells."""
    seed: Annotated[int, Field(ge=0)] = 0
    """Which maze to generate."""


@dataclass(frozen=True, eq=False)
class Maze:
    """A grid of cells. Each array is (row, column), and a cell's number counts in reading order."""

    floor: Array
    open_right: Array  # no wall stands between this cell and the next in its row
    open_down: Array
    starts: Array
    goals: Array
    holes: Array
    notes: tuple[str, ...] = ()  # how its file was read

    @classmethod
    def generate(cls, size: int, loops: float, seed: int) -> Self:
        """A random spanning tree of the grid, from corner to corner, with some more walls taken out."""
        rng = np.random.default_rng(seed)
        cells = np.arange(size * size).reshape(size, size)
        here = np.concatenate([cells[:, :-1], cells[:-1]], axis=None)
        there = np.concatenate([cells[:, 1:], cells[1:]], axis=None)
        rank = rng.permutation(len(here))
        tree = csgraph.minimum_spanning_tree(csr_array((rank + 1.0, (here, there)), shape=(cells.size,) * 2))
        is_open = np.isin(rank + 1, tree.data.astype(int)) | (rng.random(len(here)) < loops)
        right, down = (np.isin(cells, here[is_open & (there - here == step)]) for step in (1, size))
        return cls(cells >= 0, right, down, cells == 0, cells == cells.size - 1, cells < 0)

    @cached_property
    def cells(self) -> Array:
        """The cell of each state."""
        return np.flatnonzero(self.floor)

    @cached_property
    def moves(self) -> Array:
        """(state, action): where a move leads. Into a wall, that is the state itself."""
        rows, columns = self.floor.shape
        state = (np.cumsum(self.floor, dtype=np.int32) - 1).reshape(rows, columns)
        moves = np.repeat(state[..., None], 4, axis=2)
        right = self.open_right[:, :-1] & self.floor[:, :-1] & self.floor[:, 1:]
        down = self.open_down[:-1] & self.floor[:-1] & self.floor[1:]
        moves[1:, :, 0][down] = state[:-1][down]
        moves[:, :-1, 1][right] = state[:, 1:][right]
        moves[:-1, :, 2][down] = state[1:][down]
        moves[:, 1:, 3][right] = state[:, :-1][right]
        return moves[self.floor]

    @cached_property
    def shortest_path_length(self) -> float:
        count = len(self.moves)
        passable = np.where(self.holes[self.floor][:, None], np.arange(count)[:, None], self.moves)
        graph = csr_array((np.ones(4 * count), passable.ravel(), np.arange(0, 4 * count + 1, 4)), (count, count))
        steps = csgraph.dijkstra(graph, indices=self.starts[self.floor].argmax(), unweighted=True)
        return float(steps[self.goals[self.floor]].min())

    def path(self, actions: Array) -> list[int]:
        """The states that a policy passes without slipping, until it ends or is about to repeat one."""
        following = self.moves[np.arange(len(actions)), actions].tolist()
        state, path = int(self.starts[self.floor].argmax()), dict[int, None]()
        while state not in path:
            path[state] = None
            state = state if actions[state] < 0 else following[state]
        return list(path)

    def path_length(self, actions: Array) -> int | None:
        """The steps that a policy takes to a goal, if it arrives."""
        path = self.path(actions)
        return len(path) - 1 if self.goals.flat[self.cells[path[-1]]] else None

    def only(self, name: str, cell: str) -> Array:
        """A grid with just this floor cell set."""
        row, column = map(int, cell.split(","))
        rows, columns = self.floor.shape
        if row >= rows or column >= columns:
            raise InputError(f"problem.{name} {cell} is outside the maze, whose last cell is {rows - 1},{columns - 1}")
        if not self.floor[row, column] or self.holes[row, column]:
            raise InputError(f"problem.{name} {cell} is a wall or a hole")
        return np.eye(1, rows * columns, row * columns + column, bool).reshape(rows, columns)


def with_rewards(options: MazeOptions, maze: Maze) -> MazeOptions:
    """Fill in the rewards. Where steps cost, a hole would be a cheap way out, so there the goal pays instead."""
    step, goal = (0.0, 1.0) if maze.holes.any() else (-1.0, 0.0)
    defaults = {"step_reward": step, "goal_reward": goal}
    return options.model_copy(update=defaults | options.model_dump(exclude_none=True))


def maze_mdp(maze: Maze, options: MazeOptions, discount: float | None) -> Mdp:
    """The model of a maze. A move into a wall is not allowed, and goals and holes end the episode."""
    maze = _with_ends(maze, options)
    goal, hole = maze.goals[maze.floor], maze.holes[maze.floor]
    allowed = (maze.moves != np.arange(len(goal))[:, None]) & ~(goal | hole)[:, None]
    state, action = (index.astype(np.int32) for index in allowed.nonzero())
    turns, chances = ([0, 1, 3], [1 - options.slip, *[options.slip / 2] * 2]) if options.slip else ([0], [1.0])
    next_state = maze.moves[state[:, None], (action[:, None] + turns) % 4].ravel()
    rewards = with_rewards(options, maze)
    rows = Outcomes(
        state=state.repeat(len(turns)),
        action=action.repeat(len(turns)),
        next_state=next_state,
        probability=np.tile(chances, len(state)),
        reward=rewards.step_reward + rewards.goal_reward * goal[next_state],
        ends=np.zeros(len(next_state), bool),
    )
    if discount is None:
        discount = 0.99 if hole.any() and not options.horizon else 1.0
    names = [f"S{cell}" for cell in maze.cells.tolist()]
    mdp = Mdp.of(rows, names, ACTIONS, int(maze.starts[maze.floor].argmax()), discount)
    return replace(mdp, horizon=options.horizon, maze=maze, board=maze, notes=maze.notes)


def _with_ends(maze: Maze, options: MazeOptions) -> Maze:
    if options.start:
        maze = replace(maze, starts=maze.only("start", options.start))
    if options.goal:
        maze = replace(maze, goals=maze.only("goal", options.goal))
    if not (maze.starts | maze.goals).any():
        raise InputError(
            "no start cell and no goal cell. Mark them with S and G, "
            "or use --set problem.start=ROW,COLUMN --set problem.goal=ROW,COLUMN"
        )
    if (starts := maze.starts.sum()) != 1:
        count = f"{starts} start cells" if starts else "no start cell"
        raise InputError(f"{count}. Mark one with S, or use --set problem.start=ROW,COLUMN")
    if not maze.goals.any():
        raise InputError("no goal cell. Mark one with G, or use --set problem.goal=ROW,COLUMN")
    if (maze.starts & maze.goals).any():
        raise InputError("the start is also a goal")
    if np.isinf(maze.shortest_path_length):
        raise InputError("no path from the start to a goal")
    return maze
