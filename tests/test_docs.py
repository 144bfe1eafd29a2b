import re
import runpy

import pytest

import rlalgos
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_commands_and_sessions_work(shared):
    shared.run("-m", "tests.docs", *PAGES, program="python")
    assert {"cliff.png", "bias.png", "dyna.png", "drawn.png"} <= {path.name for path in shared.folder.iterdir()}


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
    orders = [int(order) for order in runpy.run_path(ROOT / "examples" / "inventory.py")["best"].policy.values()]
    ordering = [stock for stock, order in enumerate(orders) if order]
    assert ordering == list(range(len(ordering))) != list(range(len(orders)))
    assert len({stock + orders[stock] for stock in ordering}) == 1


def test_the_warehouse_example_meets_its_requirement():
    result = rlalgos.train(ROOT / "examples" / "warehouse" / "warehouse.yaml")
    assert result.setup.experiment.require
    assert result.setup.experiment.missed(result.metrics) == []
