import doctest
import re
import runpy
import shlex
from pathlib import Path

import pytest

import rlalgos
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def newest_runs(project):
    ids = [run["run_id"] for run in project.json("runs", "--limit", "2")]
    return {"RUN": ids[0], "RUN1": ids[0], "RUN2": ids[-1]}


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if "```console" in p.read_text("utf-8")], ids=lambda page: page.name)
def test_following_a_page_works(shared, monkeypatch, page):
    """A `console` block has commands, a `pycon` block a session, and a block with a name after its language a file."""
    monkeypatch.chdir(shared.folder)
    names = {}
    for language, file, text in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```$", page.read_text("utf-8"), re.S | re.M):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(text, "utf-8")
        elif language == "console":
            for command in re.findall(r"^\$ rlalgos (.*)", text, re.M):
                ids = newest_runs(shared) if "RUN" in command else {}
                shared.run(*(ids.get(word, word) for word in shlex.split(command)))
        elif language == "pycon":
            names |= newest_runs(shared) if "RUN" in text else {}
            session = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs


def test_the_reference_is_the_codes():
    assert runpy.run_path(ROOT / "docs" / "reference.py")["page"]() == (ROOT / "docs" / "reference.md").read_text(
        "utf-8"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_the_inventory_example_finds_a_reorder_point():
    """With a fixed fee for a delivery, the optimum orders up to one level, and only below another (Scarf, 1960)."""
    best = runpy.run_path(ROOT / "examples" / "inventory.py", run_name="__main__")["best"]
    orders = [int(best.policy[str(stock)]) for stock in range(13)]
    ordering = [stock for stock, order in enumerate(orders) if order]
    assert ordering == list(range(len(ordering))) != list(range(len(orders)))
    assert len({stock + orders[stock] for stock in ordering}) == 1


def test_the_warehouse_example_meets_its_requirement():
    result = rlalgos.train(ROOT / "examples" / "warehouse" / "warehouse.yaml")
    assert result.setup.experiment.require
    assert result.setup.experiment.missed(result.metrics) == []
