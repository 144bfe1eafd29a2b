"""The commands that start no server."""

import json
import re

import pytest

from tests.support import CASES, HEADER


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run maze-gp", "Did you mean 'maze-pg'"),
        ("run --set learning_rate", "KEY=VALUE"),
        ("run --sedes 3", "--seeds"),
        ("run --seed 1 --seeds 2", "neither"),
        ("run --problem CartPole-v1 --algorithm sarsa", "These do: reinforce"),
        ("sweep maze-pg --grid beta=1,-1", "beta cannot be -1"),
        ("tune maze-pg --range beta=2:1", "LOW should be below HIGH"),
        ("schedule add x maze-gp --every 1h", "Did you mean"),
        ("solve CartPole-v1", "not a finite problem"),
        ("solve maze --set slip=0.1", "Did you mean 'problem.slip'"),
        ("schedule add x maze-pg --every 1h --require sovled>0", "Did you mean 'solved'"),
        ("run --problem mine.py --algorithm ppo", "mine.py: "),
        ("rerun abc", "there are no runs"),
        ("list sarse", "Did you mean 'sarsa'"),
    ],
)
def test_bad_input_exits_with_2_before_anything_is_stored(command, tmp_path, arguments, message):
    assert message in command(*arguments.split(), status=2).err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["run", "--help"], ["run", "maze-gp"], ["solve", "maze"]])
def test_these_import_no_heavy_library(project, arguments):
    project.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    imported = set(re.findall(r"\| +(\w+)$", project.run(*arguments, status=2 * ("maze-gp" in arguments)).stderr, re.M))
    assert imported & {"cyclopts", "prefect", "mlflow", "torch"} == {"cyclopts"}


def test_solve_draws_the_path(command):
    assert "| >   v |   |" in command("solve", "maze").out


def test_solve_as_strict_json(command, write):
    path = write("a.csv", HEADER + "a,risk,pit,1,5\na,go,end,1,-1\na,run,end,1,-1\npit,stay,pit,1,-1\n")
    output = command("solve", path, "--set", "discount=1", "--json")
    answer = json.loads(output.out, parse_constant=pytest.fail)
    assert (answer["values"], answer["ties"]["a"]) == ({"a": -1, "pit": None, "end": 0}, ["go", "run"])
    assert {"policy", "start_value", "error_bound", "path_length", "solve_seconds"} <= answer.keys()
    assert re.search("they end the episode: end\n.*Dead ends.*: pit", output.err)


def test_a_saved_solution_is_a_policy(command):
    problem = CASES / "gridworld.csv", "--set", "discount=0.9"
    command("solve", *problem, "--output", "best.csv")
    assert json.loads(command("evaluate", *problem, "--policy", "best.csv", "--json").out)["metrics"]["solved"] == 1


def test_evaluate_shows_where_a_policy_loses(command, write):
    policy = write("p.csv", "state,action\ns0,a1\ns1,a2\n")
    assert re.search(r"\ns0 +a1 +a0 +1\.09496", command("evaluate", "three-state", "--policy", policy).out)


def test_a_folder_of_policies_is_graded_past_a_faulty_one(command, write):
    for name, rows in {"ada": "s0,a0\ns1,a2", "bob": "s0,a9", "cy": "s0,a1"}.items():
        folder = write(f"class/{name}.csv", "state,action\n" + rows).parent
    table = command("evaluate", "three-state", "--policy", folder, status=2).out
    assert re.search(
        r"ada.csv +1 +21.89925 .*\nbob.csv +– .*line 2: unknown action 'a9'.*\ncy.csv +0 +0 +21.89925", table
    )


def test_everything_in_a_graded_folder_gets_a_line(command, write):
    write("class/ada.dat", "state\taction\twhy\ns0\ta0\tit pays\ns1\ta2\t")
    write("class/cy/policy.csv", "")
    write("class/.DS_Store", "")
    output = command("evaluate", "three-state", "--policy", write("class/bob.pdf", b"%PDF\0").parent, status=2)
    assert re.search(r"ada.dat +1 .*ignored: why.\nbob.pdf .*not a text file.*\ncy .*a folder", output.out)
    assert "skipped: .DS_Store" in output.err


def test_solve_says_how_it_read_a_file(command, write):
    solve = "solve", write("a.csv", HEADER + "a,go,a,0.333,1\n" * 3), "--set", "discount=0.5"
    [note] = json.loads(command(*solve, "--json").out)["notes"]
    assert "add up to 0.999, and were rescaled" in note
    assert note in command(*solve).out


def test_names_stay_text_in_the_terminal(command, write):
    path = write("a.csv", HEADER + "[red]x:smile:,\x1b[2J,<b>x</b>,1,1\n")
    assert re.search(r"\[red\]x:smile: +\\x1b\[2J", command("solve", path, "--set", "discount=1").out)


def test_a_big_problems_table_stays_short(command):
    assert len(command("solve", "Taxi-v4").out.splitlines()) < 50


def test_list_shows_each_ones_settings(command):
    for names in json.loads(command("list", "--json").out).values():
        for name in names:
            assert json.loads(command("list", name, "--json").out)
