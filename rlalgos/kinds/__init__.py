"""The kinds of problem. Each says in one file how a policy for it is read, scored, drawn and saved."""

from typing import Any

from rlalgos.kinds.environment import EnvironmentKind
from rlalgos.kinds.finite import FiniteKind
from rlalgos.kinds.kind import Kind
from rlalgos.kinds.vacuum import VacuumKind
from rlalgos.problems.control import Control
from rlalgos.problems.mdp import Mdp
from rlalgos.problems.vacuum import Vacuum

KINDS: dict[type, type[Kind[Any, Any]]] = {Mdp: FiniteKind, Control: EnvironmentKind, Vacuum: VacuumKind}


def kind_of(problem: object) -> Kind[Any, Any]:
    return KINDS[type(problem)](problem)
