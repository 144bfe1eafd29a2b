import re

import pytest

import rlalgos
from rlalgos import InputError
from tests.support import CASES, HEADER, learn

FOREST = (CASES / "forest.csv").read_text()
NOTED = HEADER.strip() + ",note\n"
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
    "from and to": FOREST.replace("state,action,next_state", "From,Action,To"),
    "column order": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "extra column": each_line(lambda line: "note," + line),
    "empty rows": FOREST.replace("\n", "\n\n,,,,\n  \n"),
    "title": "The forest, in March\n\n" + FOREST,
    "fractions and percents": FOREST.replace("0.1", "1/10").replace("0.9", "90%"),
    "Unicode text": FOREST.replace(",", "\t").encode("utf-16"),
    "Windows-1252": FOREST.replace("reward", "reward (€)").encode("cp1252"),
    "units": FOREST.replace(HEADER, "State (age),action [plan],next_state,prob/year,Reward in EUR\n"),
    "percentages": FOREST.replace("probability", "probability (%)")
    .replace("0.1", "10")
    .replace("0.9", "90")
    .replace(",1,", ",100,"),
    "currency": FOREST.replace(",4\n", ",$4.00\n").replace(",2\n", ",2 €\n"),
    "aligned with spaces": each_line(lambda line: "".join(f"{cell:>14}" for cell in line.split(","))),
    "a separator after each row": HEADER + FOREST.removeprefix(HEADER).replace("\n", ",\n"),
    "a note of two lines, and rows without one": FOREST.replace(HEADER, NOTED).replace(",4\n", ',4,"old,\ntall"\n'),
    "comments": "# " + HEADER + FOREST + "# by hand, in March\n",
    "a forbidden action": FOREST + "young,burn,young,1,-inf\n",
    "repeated rows": FOREST.replace("old,cut,young,1,2", "old,cut,young,0.5,1\nold,cut,young,0.5,3"),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_answer(write, name):
    assert rlalgos.solve(write("forest.csv", AS_SAVED[name]), 0.9).values == VALUES


def outcomes(chances):
    return HEADER + "".join(f"a,go,a,{chance},3\n" for chance in chances.split())


@pytest.mark.parametrize(
    "chances",
    ["0.333 " * 3, "0.083 " * 12, "0.25 0.333 0.416", "33.3% " * 3, "0.988 0.0123", "0.33333334 " * 3, "1/3 0.667"],
)
def test_what_rounding_explains_is_rescaled_and_noted(write, chances):
    solution = rlalgos.solve(write("a.csv", outcomes(chances)), 0.5)
    assert solution.values["a"] == pytest.approx(6, abs=1e-9)
    assert re.match("The probabilities of state a, action go add up to .*rescaled", solution.mdp.notes[0])


@pytest.mark.parametrize(
    "chances",
    [
        *("0.996", "0.9999999", "99.6%", "0.5 0.496", "0.5 0.499", "0.99 0.006", "0.999 0.0005", "1 0.001"),
        *("0.3330 " * 3, "0.996" + " 0" * 20, "1/3 1/3 0.33", "0.33 " * 3),
    ],
)
def test_a_forgotten_outcome_is_not_rescaled_away(write, chances):
    with pytest.raises(InputError, match="Is an outcome missing"):
        rlalgos.solve(path := write("a.csv", outcomes(chances)), 0.5)
    assert rlalgos.solve(path, 0.5, rescale=0.01).values["a"] == pytest.approx(6)


def test_nor_in_any_other_form(write):
    for name, text in ("a.yaml", "transitions: {a: [{to: a, p: 0.996}]}"), ("a.csv", "0.996,0\n0.5,0.5"):
        with pytest.raises(InputError, match=r"state [a0]: the probabilities add up to 0\.996"):
            rlalgos.load(write(name, text))
    with pytest.raises(InputError, match=r"add up to 0\.996"):
        rlalgos.from_arrays([[[0.996]]], [1], 0.5)
    with pytest.raises(InputError, match=r"add up to probability 0\.996"):
        rlalgos.evaluate("three-state", {"s0": {"a0": 0.996}, "s1": "a0"})


def test_ignored_columns_are_named(write):
    path = write("a.csv", HEADER.strip() + ",id,note on cost\na,go,a,1,1,17,too high\n")
    assert rlalgos.load(path, 0.5).notes == ("These columns are unknown, and were ignored: id, note on cost.",)
    assert "ignored: start b" in rlalgos.load(write("a.csv", f"start,b\n{HEADER}a,go,a,1,1"), 0.5).notes[0]
    assert rlalgos.load(write("a.csv", ",state,next_state,probability\n1,a,b,1\n0,b,a,1")).notes == ()
    path = write("a.csv", HEADER.strip() + ",bonus\na,go,a,1,1,7\n")
    result = learn(path, "q-iteration", discount=0.5, **{"problem.ignore_unknown": True})
    assert (result.metrics["value"], result.scores.notes) == (
        2,
        ["These columns are unknown, and were ignored: bonus."],
    )


@pytest.mark.parametrize(
    ("cell", "reward"),
    [
        ("1½", 1.5),
        ("-2 ¾", -2.75),
        ("½", 0.5),
        ("１２", 12),
        ("1 200", 1200),
        ('"1,200.5"', 1200.5),
        ("–3", -3),
        ("($5.00)", -5),
    ],
)
def test_a_number_as_it_is_typed(write, cell, reward):
    assert rlalgos.solve(write("a.csv", f"{HEADER}a,go,end,1,{cell}\n"), 1).start_value == reward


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
        ("", "the file is empty"),
        (HEADER.replace("reward", "rewrd") + "a,go,a,1,0\n", "Did you mean 'reward'"),
        (HEADER.strip() + ",terminal\na,go,b,1,0,no\n", "line 2: the state 'b' has no rows"),
        (HEADER.strip() + ",terminal\na,go,b,1,0,maybe\n", "line 2: terminal is 'maybe'"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        (NOTED + 'a,go,a,1,0,"\nb,go,a,1,0,\nc,go,a,1,0,"\n', "line 2: a quote is never closed"),
        (NOTED + 'a,go,a,1,0,"check\nb,go,a,1,0,"this too\n', "line 2: a quote is never closed"),
        (NOTED + "a,go,a,1,0,\n" * 60 + 'a,go,a,1,0,"x\n' + "b,go,a,1,0,\n" * 20_000, "line 62: a quote is never"),
        (HEADER + 'a,go,a,1,0\n"b,go,a,1,0\n', "line 3: a quote is never closed"),
        (NOTED + "a,go,a,1,2,\nb,go,a,1,2,5,\n", "line 3: 7 cells"),
        (HEADER + "a,go,a,1,2,5\n", "line 2: 6 cells"),
        (HEADER + "a,go,a,1,10³\n", "'10³' is not a number"),
        (HEADER + "a,go,a,1,2①\n", "is not a number"),
        (HEADER + "a,go,a,1,1e999\n", "is not a number"),
        (HEADER + 'a,go,a,1,"$1,000"\n', "may be for thousands"),
        (HEADER + "# a,wait,a,1,0\na,go,a,1,0\n", "line 2: the first state, '# a', looks like a comment"),
        (NOTED + "a,go,a,1,1,000\na,wait,a,1,5\n", "may be the rest of a number with a comma in it"),
        (HEADER.replace(",", ";") + "a;go;a;1;950\na;wait;a;1;1.200\n", "line 3: the mark in '1.200' may be for"),
        (HEADER + "a,go,a,1,1.200 €\n", "may be for thousands"),
        (HEADER.strip() + ",repairCosts\na,go,a,1,1,7\n", "the column repairCosts is unknown, and could change"),
        ("s,a,s',p,r\n0,0,1,1,0\n1,0,0,1,1\n", "there is no table with a header"),
        (HEADER + f"a,go,a,1,{'1' * 50_000}x\n", "is not a number"),
        (HEADER + "old,go,old,1,0\nOld,cut,old,1,9\n", "line 3: nothing leads to the state 'Old'"),
        (HEADER + "a,go,b,1,0\nb,go,a,1,-inf\n", "state b: every action has a reward of -inf"),
        ("state,next_state,probability,gain\na,a,1,5\n", "no action or reward column, and the column gain is unknown"),
        ("state,action,next_state,probability,gain\na,go,a,1,5\n", "no reward column, and the column gain is unknown"),
        ("state,move,next_state,probability,reward\na,up,a,1,0\na,down,a,1,5\n", "up to 2, not 1.* ignored: move"),
        (HEADER.strip() + ",stops\na,go,a,1,1,yes\n", "the column stops is unknown, and could change the problem"),
        (HEADER.strip() + ",Bonus (EUR)\na,go,a,1,1,7\n", "the column Bonus .EUR. is unknown, and could change"),
        (HEADER.strip() + ",discount\na,go,a,1,1,0.5\n", "the column discount is unknown, and could change"),
        (HEADER.strip().replace("reward", "reward (EUR),reward (USD)") + "\na,go,a,1,1,2\n", "two reward columns"),
        ("state,next_state,probability\na,a,0.5\n", r"a\.csv: state a: the probabilities add up to 0.5"),
        (
            "here,there,p\na,a,1\n",
            "below here, there, p. That is no square matrix, and there is no table with a header",
        ),
    ],
    ids=lambda text: text[-40:],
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


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_big_file_is_read_in_pieces(write, monkeypatch, name):
    monkeypatch.setattr("rlalgos.formats.arrow.PIECE", 70)
    assert rlalgos.solve(write("pieces.csv", AS_SAVED[name]), 0.9).values == VALUES
