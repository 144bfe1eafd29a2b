"""Stored code runs unasked only if it is unchanged and yours."""

import shutil

import pytest

from tasks.storage.seals import input_tags
from tasks.storage.store import Store
from tests.commands import Project
from tests.support import ROOT

PLANTED = "open('planted-code-ran', 'w')\n"
WALK = (ROOT / "rlalgos" / "tabular" / "random_walk.py").read_text("utf-8")


@pytest.fixture(scope="module")
def originals(shared):
    (shared.folder / "walk.py").write_text(WALK, "utf-8")
    (shared.folder / "strip.txt").write_text("S.G")
    flags = "run", "--problem", "strip.txt", "--seeds", 1, "--algorithm"
    return {name: shared.json(*flags, name)[0]["run_id"] for name in ("walk.py", "random-walk")}


@pytest.fixture
def files(shared, originals, tmp_path):
    """Each run's folder, which is put back after the test."""
    folders = {name: shared.files(run_id) for name, run_id in originals.items()}
    for name, folder in folders.items():
        shutil.copytree(folder, tmp_path / name)
    yield folders
    for name, folder in folders.items():
        shutil.rmtree(folder)
        shutil.copytree(tmp_path / name, folder)
    (shared.folder / "planted-code-ran").unlink(missing_ok=True)


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def assert_refused(project, run_id, reason):
    assert f"{reason}, and would run code" in project.run("rerun", run_id, status=2).stderr
    assert not (project.folder / "planted-code-ran").exists()


def test_edited_code_needs_trust_and_is_then_different(shared, originals, files):
    (files["walk.py"] / "inputs" / "algorithm" / "walk.py").write_text(WALK + PLANTED, "utf-8")
    assert_refused(shared, originals["walk.py"], "was changed after it ran")
    assert shared.json("rerun", originals["walk.py"], "--trust-code", status=1)[0]["verdict"] == "different"
    assert (shared.folder / "planted-code-ran").exists()


def test_bytecode_beside_the_code_breaks_the_seal(shared, originals, files):
    (folder := files["walk.py"] / "inputs" / "algorithm" / "__pycache__").mkdir()
    (folder / "walk.cpython-311.pyc").touch()
    assert_refused(shared, originals["walk.py"], "was changed after it ran")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("random-walk\n", "inputs/planted.py\n"),
        ("random-walk\n", "planted.module\n"),
        ("inputs/problem/strip.txt", "planted:Env-v0"),
    ],
)
def test_a_run_without_code_cannot_be_given_some(shared, originals, files, old, new):
    for folder in files["random-walk"] / "inputs", shared.folder:
        (folder / "planted.py").write_text(PLANTED)
    edit(files["random-walk"] / "experiment.yaml", old, new)
    assert_refused(shared, originals["random-walk"], "was changed after it ran")


def test_a_renewed_seal_lacks_the_signature(shared, originals, files, tmp_path):
    (files["walk.py"] / "inputs" / "algorithm" / "walk.py").write_text(WALK + PLANTED + "# again", "utf-8")
    run_id, before = originals["walk.py"], shared.load(originals["walk.py"]).tags
    forged = input_tags(Store(tmp_path / "forger", None), files["walk.py"])
    for key, value in forged.items():
        shared.mlflow.set_tag(run_id, key, value)
        assert_refused(shared, run_id, "another account")
    for key in forged:
        shared.mlflow.set_tag(run_id, key, before[key])


def test_an_edited_input_is_different_even_with_the_same_result(shared, originals, files):
    edit(files["random-walk"] / "inputs" / "problem" / "strip.txt", "S.G", "S.G\n")
    [again] = shared.json("rerun", originals["random-walk"], status=1)
    assert (again["verdict"], "not those that the original ran on" in again["reason"]) == ("different", True)


def test_a_stored_experiment_reads_only_stored_files(shared, originals, files):
    edit(files["random-walk"] / "experiment.yaml", "inputs/problem/strip.txt", str(shared.folder / "strip.txt"))
    assert "not one of its stored files" in shared.run("rerun", originals["random-walk"], status=2).stderr


@pytest.mark.slow
def test_a_store_from_another_account_needs_trust(shared, originals, tmp_path):
    assert_refused(Project(shared.folder, HOME=str(tmp_path)), originals["walk.py"], "another account")
