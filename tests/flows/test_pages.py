"""Each printed link, opened in Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.slow

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def page(shared):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        page = browser.new_page(viewport={"width": 1600, "height": 1200})
        page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        page.goto(shared.greeting[0].split()[1].partition("?")[0])
        expect(page.get_by_text("Open the link that `rlalgos ui` printed")).to_be_visible()
        page.goto(links(shared.greeting[0])[0])
        assert "token" not in page.url
        assert "workflowType=machine_learning" in page.url
        yield page


@pytest.fixture(scope="module")
def printed(shared):
    text = shared.run("run", "cliff-sarsa", "cliff-q-learning", "--seeds", "3").stdout
    return text, re.findall(r" ([0-9a-f]{8})$", text, re.M)


def links(text):
    return re.findall(r"http://\S+", text)


def test_the_link_of_a_suite_lists_its_runs_without_their_seeds(page, printed):
    page.goto(links(printed[0])[0])
    for name in "cliff-sarsa", "cliff-q-learning":
        expect(page.get_by_role("link", name=name, exact=True).first).to_be_visible()
    expect(page.get_by_text("seed 0")).to_have_count(0)


def test_a_runs_page_has_its_parameters_pictures_and_tables(page, shared, printed):
    page.goto(links(shared.run("show", printed[1][0]).stdout)[0])
    expect(page.get_by_text("learning_rate").first).to_be_visible()
    page.get_by_role("tab", name="Artifacts").click()
    for folder, file in ("pictures", "policy.png"), ("tables", "q.csv"):
        page.get_by_text(folder, exact=True).click()
        page.get_by_text(file, exact=True).click()
        shown = (
            page.locator("img[src^='blob:'], img[src^='data:image/png']")
            if folder == "pictures"
            else page.get_by_text("seed 2")
        )
        expect(shown.first).to_be_visible()


def test_the_link_of_a_comparison_shows_both_runs_and_overlays_their_curves(page, shared, printed):
    page.goto(links(shared.run("compare", *printed[1]).stdout)[0])
    expect(page.get_by_text("Comparing 2 Runs")).to_be_visible()
    page.get_by_role("link", name="episode_return", exact=True).click()
    expect(page.locator(".scatterlayer .trace")).to_have_count(4)  # each run's curve, as logged and smoothed


def test_the_flow_runs_page_has_its_four_tasks(page, shared, printed):
    link = links(shared.run("show", printed[1][0]).stdout)[1]
    page.goto(link)
    page.get_by_placeholder("admin:pass").fill((shared.store / "prefect" / "login").read_text())
    page.keyboard.press("Enter")
    page.get_by_text("Task Runs", exact=True).click()
    for stage in "set up", "train", "evaluate", "log":
        expect(page.get_by_text(f"{stage} cliff-sarsa").first).to_be_visible()
