"""The answers in cases/expected.json come from a linear program, and several are printed in textbooks."""

import json
import re

import pytest

import rlalgos
from rlalgos.experiments.assignments import settings
from rlalgos.planning.markov_chain import ChainAnalysis
from tests.support import CASES, learn

EXPECTED = json.loads((CASES / "expected.json").read_text())
READING = json.loads((CASES / "reading" / "expected.json").read_text("utf-8"))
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


@pytest.mark.parametrize("name", READING)
def test_a_file_is_read_as_its_author_meant(name):
    case = READING[name]
    options = {key.removeprefix("problem."): value for key, value in settings(case.get("set", [])).items()}
    if "refused" in case:
        with pytest.raises(rlalgos.InputError, match=re.escape(case["refused"])):
            rlalgos.solve(CASES / "reading" / name, **options)
        return
    solution = rlalgos.solve(CASES / "reading" / name, **options)
    assert solution.path_length == case.get("path_length")
    for state, value in case.get("values", {}).items():
        assert solution.values[state] == pytest.approx(value, abs=1e-6)
    if "stationary" in case:
        stationary = dict(zip(solution.mdp.states, ChainAnalysis.of(solution.mdp).stationary, strict=True))
        assert stationary == pytest.approx(case["stationary"], abs=1e-6)
