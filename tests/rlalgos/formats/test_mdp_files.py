import zipfile

import numpy as np
import pytest

import rlalgos
from rlalgos import InputError
from tests.support import CASES, HEADER

FOREST = (CASES / "forest.csv").read_text()
VALUES = pytest.approx({"young": 26.244, "middle": 29.484, "old": 33.484})


def each_line(change):
    return "\n".join(change(line) for line in FOREST.splitlines())


AS_SAVED = {
    "tabs": FOREST.replace(",", "\t"),
    "bars": FOREST.replace(",", "|"),
    "decimal commas": FOREST.replace(",", ";").replace(".", ","),
    "quoted decimal commas": FOREST.replace("0.1", '"0,1"').replace("0.9", '"0,9"'),
    "byte-order mark and CRLF": "\ufeff" + FOREST.replace("\n", "\r\n"),
    "CR": FOREST.replace("\n", "\r"),
    "padding": FOREST.replace(",", " ,  "),
    "padded quotes": each_line(lambda line: ", ".join(f'"{cell}"' for cell in line.split(","))),
    "capitals": FOREST.replace(HEADER, "STATE,Action,Next State,Probability,Reward\n"),
    "research names": FOREST.replace("state,action,next_state", "idstatefrom,idaction,idstateto"),
    "column order": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "extra column": each_line(lambda line: "note," + line),
    "empty rows": FOREST.replace("\n", "\n\n,,,,\n  \n"),
    "title": "The forest, in March\n\n" + FOREST,
    "fractions and percents": FOREST.replace("0.1", "1/10").replace("0.9", "90%"),
    "repeated rows": FOREST.replace("old,cut,young,1,2", "old,cut,young,0.5,1\nold,cut,young,0.5,3"),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_answer(write, name):
    assert rlalgos.solve(write("forest.csv", AS_SAVED[name]), 0.9).values == VALUES


def test_rounded_probabilities_are_rescaled(write):
    path = write("a.csv", HEADER + "a,go,a,0.333,3\n" * 3)
    assert rlalgos.solve(path, 0.5).values["a"] == pytest.approx(6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "a,go,a,1,lots\n", "line 2: the reward 'lots' is not a number"),
        (HEADER + "a,go,a,1,nan\n", "line 2: the reward 'nan' is not a number"),
        (HEADER + "a,go,a,1,0\n\nb,go,a,1\n", "line 4: 4 cells"),
        (HEADER + 'a,go,a,1,"1,000"\n', "line 2: the mark in '1,000' may be for thousands"),
        (HEADER + "a,go,a,0.99,0\n", "add up to 0.99"),
        (HEADER + "old,go,Old,1,0\n", "line 2: the state 'Old' has no rows"),
        (HEADER, "no rows"),
        ("", "no header"),
        (HEADER.replace("reward", "rewrd") + "a,go,a,1,0\n", "Did you mean 'reward'"),
        (HEADER.strip() + ",terminal\na,go,b,1,0,no\n", "line 2: the state 'b' has no rows"),
        (HEADER.strip() + ",terminal\na,go,b,1,0,maybe\n", "line 2: terminal is 'maybe'"),
        (HEADER.encode() + "é,go,é,1,0\n".encode("latin-1"), "line 2: this is not UTF-8"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_line_and_the_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        rlalgos.solve(write("a.csv", text), 0.9)


def test_the_discount_is_never_guessed():
    with pytest.raises(InputError, match="--set discount="):
        rlalgos.solve(CASES / "forest.csv")


def test_a_terminal_outcome_ends_the_episode_wherever_it_leads(write):
    path = write("a.csv", HEADER.strip() + ",terminal\na,go,a,0.5,1,true\na,go,a,0.5,1,\n")
    assert rlalgos.solve(path, 1).start_value == pytest.approx(2)


def test_the_start_can_be_named():
    assert rlalgos.solve(CASES / "forest.csv", 0.9, start="old").start_value == pytest.approx(33.484)
    with pytest.raises(InputError, match="Did you mean 'old'"):
        rlalgos.solve(CASES / "forest.csv", 0.9, start="olde")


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
    monkeypatch.setattr("rlalgos.formats.mdp_arrays.LARGEST_FILE", 10**6)
    with zipfile.ZipFile(tmp_path / "a.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("transitions.npy", bytes(2 * 10**6))
    with pytest.raises(InputError, match="limit"):
        rlalgos.solve(tmp_path / "a.npz", 0.9)


def test_yaml_aliases_that_expand_past_the_limit_are_refused(write):
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40))]
    with pytest.raises(InputError, match="aliases expand"):
        rlalgos.solve(write("a.yaml", "\n".join(lines)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("transitions:\n  a:\n    go: [{to: a, rewrd: 1}]", "state a, action go: unknown key 'rewrd'. Did you mean"),
        ("transitions:\n  a: {go: [{to: a}]}\n  a: {go: [{to: a}]}", "line 3: .*duplicate"),
        ("transitions: [", "line "),
    ],
)
def test_a_faulty_yaml_file_names_the_place(write, text, message):
    with pytest.raises(InputError, match=message):
        rlalgos.solve(write("a.yaml", text), 0.9)
