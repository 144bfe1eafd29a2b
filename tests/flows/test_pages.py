"""What a person can read on MLflow's and Prefect's pages, in Chromium with a new profile and a laptop's window."""

import re
import shutil
import signal

import pytest
from playwright.sync_api import expect, sync_playwright

from tasks.storage.store import Store
from tests.commands import ENDLESS, Project, free_port, mlflow_server, until

pytestmark = pytest.mark.slow

expect.set_options(timeout=60_000)
SOLVED = "Solved by 3 of 3 seeds: value -13, against an optimum of -13."


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="module")
def page(browser, shared):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
    page.goto(links(shared.greeting[0])[0].partition("?")[0])
    expect(page.get_by_text("Open the link that `rlalgos ui` printed")).to_be_visible()
    page.goto(links(shared.greeting[1])[0])
    page.get_by_placeholder("admin:pass").fill((shared.store / "prefect" / "login").read_text())
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Deployments").first).to_be_visible()
    page.goto(links(shared.greeting[0])[0])
    assert "token" not in page.url
    return page


@pytest.fixture(scope="module")
def cliffs(shared):
    """On a problem that is first run after `ui` started."""
    return [run["run_id"] for run in shared.json("run", "cliff-sarsa", "cliff-q-learning", "--seeds", 3)]


def links(text):
    return re.findall(r"http://\S+", text)


def read(page, text):
    """Without scrolling."""
    expect(page.get_by_text(text).first).to_be_in_viewport()


def follow(page, name):
    page.goto(page.get_by_role("link", name=name).first.evaluate("link => link.href"))


def visit(page, project, run_id):
    page.goto(links(project.run("show", run_id).stdout)[0])


def listed(page, name):
    """The cells of a run's row that are in the window, by their headings."""
    link = page.get_by_role("link", name=name, exact=True).first
    expect(page.locator(".ag-header-cell", has_text="solved")).to_be_in_viewport()
    row = link.evaluate("link => link.closest('.ag-row').getAttribute('row-id')")
    cells = [(cell.get_attribute("col-id"), cell) for cell in page.locator(f"[row-id='{row}'] .ag-cell").all()]
    return {
        key.split("`")[1]: cell.inner_text() for key, cell in cells if "`" in key and cell.bounding_box()["x"] < 1200
    }


def test_the_list_shows_what_was_solved_and_the_curves_come_first(page, shared, cliffs):
    page.goto(links(shared.greeting[0])[0])
    expected = {"algorithm": "q-learning", "seeds": "3", "solved": "1", "value": "-13", "optimal_value": "-13"}
    assert listed(page, "cliff-q-learning").items() >= expected.items()
    assert listed(page, "cliff-sarsa")["solved"] == "0"
    expect(page.get_by_text("seed 0")).to_have_count(0)
    expect(page.get_by_text("MLflow Assistant").filter(visible=True)).to_have_count(0)

    page.get_by_role("link", name="Experiments").first.click()
    page.get_by_role("link", name="CliffWalking-v1", exact=True).click()
    assert listed(page, "cliff-q-learning").items() >= expected.items()
    page.goto(page.url + "&compareRunsMode=CHART")
    read(page, "episode_return")


def test_a_runs_page_has_its_result_curves_pictures_and_tables(page, shared, cliffs):
    visit(page, shared, cliffs[1])
    read(page, SOLVED)
    expect(page.get_by_text("Show more").filter(visible=True)).to_have_count(0)
    page.get_by_role("tab", name="Model metrics").click()
    expect(page.locator(".scatterlayer .trace").first).to_be_in_viewport()
    expect(page.get_by_text("No chart data")).to_have_count(0)
    page.get_by_role("tab", name="Overview").click()
    follow(page, "Pictures and tables")
    expect(page.locator("img[src^='blob:'], img[src^='data:image/png']").first).to_be_visible()
    for name in "tables", "q.csv":
        page.get_by_text(name, exact=True).click()
    expect(page.get_by_text("seed 2").first).to_be_visible()


def test_a_rerun_and_its_original_lead_to_each_other(page, shared, cliffs):
    page.goto(links(shared.run("rerun", cliffs[0]).stdout)[0])
    read(page, f"Rerun of {cliffs[0][:8]}: identical.")
    follow(page, cliffs[0][:8])
    read(page, re.compile(r"Run again as \w{8} \(identical\)"))


def test_a_killed_run_says_so(page, shared):
    process, prefix = shared.training("run", *ENDLESS)
    process.send_signal(signal.SIGKILL)
    process.wait()
    visit(page, shared, prefix)
    read(page, "Stopped: its process was killed.")
    read(page, f"rlalgos resume {prefix}")


def test_a_sweeps_page_ranks_every_point_also_one_from_before(page, shared, cliffs):
    page.goto(links(shared.run("sweep", "cliff-q-learning", "--seeds", 3, "--grid", "learning_rate=0.1,0.5").stdout)[0])
    read(page, f"Best of 2 points: learning_rate=0.5. {SOLVED}")
    rows = page.locator("table", has_text="best first").locator("tbody tr")
    expect(rows).to_have_text([re.compile(rf"rate=0.5\s+3/3\s+-13\s.*{cliffs[1][:8]}", re.S), re.compile("rate=0.1")])
    picture = page.locator("img[src*='ranking.png']")
    expect(picture).to_be_in_viewport()
    until(lambda: picture.evaluate("image => image.naturalWidth"))
    follow(page, "Compare the points")
    read(page, "learning_rate vs. value")


def test_a_comparison_overlays_the_curves_and_has_just_the_settings_that_matter(page, shared, cliffs):
    [other] = shared.json("run", "cliff-q-learning", "--seeds", 3, "--set", "steps=7", "--set", "horizon=3")
    page.goto(links(shared.run("compare", cliffs[0], other["run_id"]).stdout)[0])
    for text in "cliff-sarsa (episode_return)", "cliff-q-learning (episode_return)", "algorithm vs. value":
        read(page, text)
    expect(page.get_by_text(" vs. value")).to_have_count(1)


def test_a_failure_has_its_reason_first_on_both_sides(page, shared):
    page.goto(links(shared.run("run", "mdp-q-iteration", "--require", "value>99", status=1).stdout)[0])
    read(page, reason := "Failed: missed value>99 (value is 21.8993).")
    follow(page, "Its flow run in Prefect")
    page.get_by_role("tab", name="Logs").click()
    expect(page.get_by_text("Failed: mdp-q-iteration: missed value>99 (value is 21.8993)", exact=True)).to_be_visible()
    expect(page.get_by_text(re.compile("Traceback|Report"))).to_have_count(0)
    page.get_by_role("tab", name="Task Runs").click()
    for stage in "set up", "train", "evaluate", "log":
        expect(page.get_by_text(f"{stage} mdp-q-iteration").first).to_be_visible()
    page.get_by_role("tab", name="Artifacts").click()
    page.get_by_text(reason).click()
    expect(page.get_by_role("img", name="Learning curves")).to_be_in_viewport()
    follow(page, "Its run in MLflow")
    read(page, "Solved: value 21.899")


def start_from(page, shared, deployment, button):
    page.goto(f"{links(shared.greeting[1])[0]}/deployments")
    page.get_by_role("link", name=deployment).first.click()
    page.get_by_role("button", name="Run").first.click()
    page.get_by_text(button).click()


def test_with_a_teams_servers_the_forms_the_links_and_cancelling_work(page, shared, tmp_path):
    with mlflow_server(tmp_path / "server", free_port()) as tracking:
        ada = Project(tmp_path / "ada", **shared.prefect_environment, MLFLOW_TRACKING_URI=tracking)
        flags = "--problem", "three-state", "--algorithm", "q-learning", *ENDLESS[1:]
        with ada.resident(), ada.background("serve"):
            ada.run("schedule", "add", "endless", *flags, "--cron", "0 3 1 1 *")
            start_from(page, shared, "endless", "Quick run")
            page.get_by_role("dialog").get_by_role("button", name="Run", exact=True).click()
            [run] = until(lambda: ada.json("runs"))
            visit(page, ada, run["run_id"])
            page.get_by_role("button", name="Close").click()  # MLflow opens its assistant only on this machine
            read(page, "Still running.")
            follow(page, "Its flow run in Prefect")
            flow_run = page.url.partition("?")[0].rpartition("/")[2]
            until(lambda: shared.artifacts(flow_run).get("progress"))
            page.get_by_role("tab", name="Artifacts").click()
            expect(page.get_by_text(re.compile(r"% trained: [\d,]+ steps"))).to_be_visible()
            page.goto(f"{links(shared.greeting[1])[0]}/runs/flow-run/{shared.parent(flow_run)}")
            page.get_by_role("button", name="Open menu").first.click()
            page.get_by_role("menuitem", name="Cancel").click()
            page.get_by_role("button", name="Cancel Flow Run").click()
            until(lambda: shared.state(flow_run) == "CANCELLED")
            visit(page, ada, run["run_id"])
            read(page, "Stopped: it was cancelled in Prefect.")

            start_from(page, shared, f"any experiment {Store(ada.store, None).keyed('id')[:12]}", "Custom run")
            expect(page.locator("textarea").nth(2)).to_be_visible()
            page.wait_for_load_state("networkidle")  # the form starts anew when its last data arrives
            for place, text in enumerate(["maze ", "value-iteration\n"], 1):
                page.locator("textarea").nth(place).fill(text)
            page.get_by_label("Run Name").fill("my-first-try")
            page.get_by_role("button", name="Submit").click()
            [named] = until(lambda: ada.json("runs", "--status", "finished"))
            logs = shared.prefect(f"SELECT message FROM log WHERE flow_run_id = '{flow_run}'")
            assert "cancelled in Prefect" in str(logs)
            assert "rash" not in str(logs)
            page.goto(links(ada.run("run", "maze-pg", "mdp-q-iteration").stdout)[0])
            assert listed(page, "my-first-try")["value"] == "-4"
            visit(page, ada, named["run_id"])
            follow(page, "Its flow run in Prefect")
            read(page, "my-first-try")
            page.get_by_role("tab", name="Artifacts").click()
            page.get_by_text("Solved: value -4").click()
            follow(page, "Its run in MLflow")
            assert page.url.startswith(tracking)
            read(page, "Solved: value -4, against an optimum of -4.")
            expect(page.get_by_text("Show more")).to_have_count(0)
            ada.run("schedule", "remove", "endless")
