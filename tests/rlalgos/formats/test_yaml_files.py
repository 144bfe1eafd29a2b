import pytest

import rlalgos
from rlalgos import InputError


def test_merge_keys_and_a_section_of_anchors(write):
    text = """
    templates:
      paid: &paid {to: "no", reward: 2}
      moves: &moves {go: [{<<: *paid, reward: 1}], stay: [{to: "01", reward: -.inf}]}
    transitions:
      01: *moves
      no: {<<: *moves, stay: [*paid]}
    """
    assert rlalgos.solve(write("a.yaml", text.encode("utf-16")), 0.9).values == pytest.approx({"01": 19, "no": 20})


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
        ("transitions:\n  a: &a {go: [{to: a}]}\n  b: {<<: *a, x: [{to: a}], x: [{to: b}]}", "line 3: .*duplicate"),
        ("transitions:\n  a: [{to: a, p: 2}]", "state a: p cannot be"),
        ("rewards: &r {a: 5}\ntransitions: {a: [{to: a}]}", "unknown key 'rewards'"),
        ("gamma: 0.5\ntransitions: {a: [{to: a}]}", "unknown key 'gamma'"),
        ("transitions: {a: {go: [{to: a, reward: .nan}]}}", "reward"),
        ("transitions: {é: [{to: é}]}".encode("cp1252"), "Save the file as UTF-8"),
    ],
)
def test_a_faulty_yaml_file_names_the_place(write, text, message):
    with pytest.raises(InputError, match=message):
        rlalgos.solve(write("a.yaml", text), 0.9)
