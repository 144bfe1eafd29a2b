import zipfile

import numpy as np
import pytest

import rlalgos
from rlalgos import InputError

MACHINE = {"transitions": [[[0.8, 0.2], [1, 0]], [[0, 1], [1, 0]]], "rewards": [[10, -5], [4, -5]], "discount": 0.9}


def test_arrays_in_either_order(tmp_path):
    wait, cut = [[0.1, 0.9, 0], [0.1, 0, 0.9], [0.1, 0, 0.9]], [[1, 0, 0]] * 3
    toolbox, rewards = np.array([wait, cut]), np.array([[0, 0], [0, 1], [4, 2]])
    np.savez(tmp_path / "a.npz", transitions=toolbox.swapaxes(0, 1), rewards=rewards)
    np.savez(tmp_path / "b.npz", transitions=toolbox, rewards=rewards)
    expected = pytest.approx([26.244, 29.484, 33.484])
    assert rlalgos.solve(tmp_path / "a.npz", 0.9).v == expected
    assert rlalgos.solve(tmp_path / "b.npz", 0.9, actions_first=True).v == expected
    with pytest.raises(InputError, match="actions_first"):
        rlalgos.solve(tmp_path / "b.npz", 0.9)


def test_a_row_of_nan_forbids_an_action():
    mdp = rlalgos.from_arrays([[[1.0], [np.nan]]], [[1, 100]], 0.5)
    assert rlalgos.solve(mdp).start_value == pytest.approx(2)


def test_pickled_arrays_are_never_loaded(tmp_path):
    np.savez(tmp_path / "a.npz", transitions=np.array([{}]), rewards=np.zeros(1))
    with pytest.raises(InputError, match="plain arrays"):
        rlalgos.solve(tmp_path / "a.npz", 0.9)


def test_arrays_that_unpack_past_the_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("rlalgos.formats.files.LARGEST_FILE", 10**6)
    with zipfile.ZipFile(tmp_path / "a.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("transitions.npy", bytes(2 * 10**6))
    with pytest.raises(InputError, match="limit"):
        rlalgos.solve(tmp_path / "a.npz", 0.9)


def test_names_and_a_start(tmp_path):
    names = {"states": ["new", "worn"], "actions": np.array([b"run", b"repair"]), "start": "worn"}
    np.savez(tmp_path / "a.npz", **MACHINE, **names)
    for problem in tmp_path / "a.npz", rlalgos.from_arrays(**MACHINE, **names):
        solution = rlalgos.solve(problem)
        assert (solution.policy, solution.start_value) == ({"new": "run", "worn": "repair"}, pytest.approx(64.40678))


def test_minus_infinity_forbids_only_what_can_happen():
    transitions = [[[1, 0], [0, 1], [0, 0]], [[0, 1], [0.5, 0.5], [0, 0]]]
    rewards = [[[1, -np.inf], [-np.inf, 0], [-np.inf] * 2], [[-np.inf, 0], [99, -np.inf], [-np.inf] * 2]]
    mdp = rlalgos.from_arrays(transitions, rewards, 0.5)
    assert (mdp.pair_state.tolist(), mdp.pair_action.tolist()) == ([0, 0, 1], [0, 1, 0])
    assert rlalgos.solve(mdp).v == pytest.approx([2, 0], abs=1e-9)


def test_single_precision_is_no_forgotten_outcome():
    transitions = np.random.default_rng(0).random((50, 3, 50), np.float32)
    mdp = rlalgos.from_arrays(transitions / transitions.sum(axis=2, keepdims=True), np.ones(50), 0.5)
    assert rlalgos.solve(mdp).v == pytest.approx(2)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        (MACHINE | {"discount": [0.9, 0.5]}, "discount is not one number"),
        (MACHINE | {"states": ["a"]}, "states should be 2 names"),
        (MACHINE | {"actions": ["a", "a"]}, "two actions have the same name"),
        (MACHINE | {"states": np.array(["a", "b"], object)}, r"np.array\(names, str\)"),
        (MACHINE | {"terminal": [0, 1]}, "the array terminal is unknown, and could change the problem"),
        ({"transitions": np.eye(2), "R": [1, 2]}, "the array R is unknown"),
        ({"transitions": [[0.9, 0.5], [0.1, 0.5]]}, "is it transposed"),
    ],
)
def test_doubtful_arrays_are_refused(tmp_path, arrays, message):
    np.savez(tmp_path / "a.npz", **arrays)
    with pytest.raises(InputError, match=message):
        rlalgos.solve(tmp_path / "a.npz")


def test_a_start_is_a_name_before_it_is_a_place():
    starts = [rlalgos.from_arrays(**MACHINE, states=[1, 0], start=start).start.argmax() for start in (None, 1, 0)]
    assert starts == [0, 0, 1]
    assert rlalgos.from_arrays(**MACHINE, states="ab", start=1).start.argmax() == 1
