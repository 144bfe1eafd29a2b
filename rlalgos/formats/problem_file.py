"""What a problem's file holds, and so which options it takes and which reader it needs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rlalgos.formats.files import read_bytes
from rlalgos.formats.grid import Sheet, read_sheet
from rlalgos.formats.header import Header
from rlalgos.formats.matrix import matrix_states, parse_matrix
from rlalgos.formats.maze_file import MazeFileOptions, maze_kind, parse_maze
from rlalgos.formats.mdp_arrays import ArrayOptions, parse_arrays
from rlalgos.formats.mdp_table import COLUMNS, parse_table
from rlalgos.formats.mdp_yaml import read_yaml_mdp
from rlalgos.formats.model import IgnoringOptions, MdpFile, MdpOptions
from rlalgos.problems.maze import Maze
from rlalgos.settings import Model


class TableOptions(IgnoringOptions):
    sheet: str | None = None
    """The sheet to read, in a workbook with several problems."""


SUFFIXES = {".yaml": MdpOptions, ".yml": MdpOptions, ".npz": ArrayOptions, ".npy": ArrayOptions}
"""A file with any other suffix is a table, a matrix or a maze, and its content tells which."""


class ProblemFile:
    def __init__(self, path: Path, options: Mapping[str, Any]) -> None:
        self._path, self._options = path, options

    @cached_property
    def options_model(self) -> type[Model]:
        if model := SUFFIXES.get(self._path.suffix.lower()):
            return model
        kind = None if self._header else maze_kind(self._sheet)
        is_maze = kind == "marks" or (kind == "bits" and ("goal" in self._options or not _is_chain(self._sheet)))
        return MazeFileOptions if is_maze else TableOptions

    def read(self, options: Model) -> Maze | MdpFile:
        """`options` are an instance of `options_model`."""
        if isinstance(options, MazeFileOptions):
            return parse_maze(self._sheet, bool(options.spaces))
        if isinstance(options, ArrayOptions):
            return parse_arrays(read_bytes(self._path), options)
        if not isinstance(options, TableOptions):
            return read_yaml_mdp(self._path)
        file = parse_table(self._header, options) if self._header else parse_matrix(self._sheet)
        return replace(file, notes=(*self._sheet.notes, *file.notes))

    @cached_property
    def _sheet(self) -> Sheet:
        name = self._options.get("sheet")
        return read_sheet(self._path, _holds_a_problem, None if name is None else str(name))

    @cached_property
    def _header(self) -> Header | None:
        """None for a matrix whose states are called as columns are, such as `done`."""
        header = Header.find(self._sheet, COLUMNS)
        return None if header and not header.has_all(COLUMNS.required) and _is_chain(self._sheet) else header


def _is_chain(sheet: Sheet) -> bool:
    """Zeros with a single 1 in each row are a chain's matrix, unless its names are the tiles of a maze."""
    names = matrix_states(sheet)
    return names is not None and not ({"0", "1"} & {*names} and {"S", "G"} & {name.upper() for name in names})


def _holds_a_problem(sheet: Sheet) -> bool:
    header = Header.find(sheet, COLUMNS)
    return bool((header and header.has_all(COLUMNS.required)) or (not header and maze_kind(sheet))) or _is_chain(sheet)
