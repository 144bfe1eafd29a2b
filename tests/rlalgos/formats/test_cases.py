"""The answers in cases/expected.json come from a linear program, and several are printed in textbooks."""

import json
import re

import pytest

import rlalgos
from tests.support import CASES, learn

EXPECTED = json.loads((CASES / "expected.json").read_text())
ANSWERED = [name for name, case in EXPECTED.items() if "refused" not in case]


@pytest.mark.parametrize("name", ANSWERED)
def test_solve_gives_the_expected_answer(name):
    case = EXPECTED[name]
    solution = rlalgos.solve(CASES / name, case.get("discount"))
    for state, value in case.get("values", {}).items():
        assert solution.values[state] == pytest.approx(value, abs=1e-6)
    assert case.get("policy", {}).items() <= solution.policy.items()
    assert solution.path_length == case.get("path_length")
    assert rlalgos.evaluate(solution.mdp, solution.policy).metrics["gap"] < 1e-8


@pytest.mark.parametrize("planner", ["q-iteration", "value-iteration", "policy-iteration"])
@pytest.mark.parametrize("name", ANSWERED)
def test_each_planner_gives_it_too(name, planner):
    case = EXPECTED[name]
    result = learn(CASES / name, planner, discount=case.get("discount"))
    values = dict(zip(result.setup.problem.states, result.learned.tables["v"][0], strict=True))
    for state, value in case.get("values", {}).items():
        assert values[state] == pytest.approx(value, abs=1e-6)
    assert result.metrics["solved"] == result.metrics["converged"] == 1


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - ANSWERED))
def test_a_bad_file_is_refused_with_its_cause(name):
    with pytest.raises(rlalgos.InputError, match=re.escape(EXPECTED[name]["refused"])):
        rlalgos.solve(CASES / name, EXPECTED[name].get("discount"))
