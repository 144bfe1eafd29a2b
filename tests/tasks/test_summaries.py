"""What MLflow's and Prefect's pages are told. `tests/flows/test_pages.py` reads them in a browser."""

import base64
import re

import pytest
from markdown_it import MarkdownIt

from tasks.reporting.document import Summary, as_markdown, as_text
from tasks.reporting.report import Report, SeedReport
from tasks.reporting.summary import result, sweep_summary
from tasks.tracking.notes import BORDER, describe, note
from tests.commands import QUICK

NOTE = "mlflow.note.content"


@pytest.mark.parametrize(
    ("seeds", "metrics", "sentence"),
    [
        (
            10,
            {"solved": 0, "value": -9, "optimal_value": -4},
            "Solved by 0 of 10 seeds: value -9, against an optimum of -4.",
        ),
        (1, {"solved": 1, "value": 5, "optimal_value": 5, "is_cost": 1}, "Solved: cost 5, against an optimum of 5."),
        (
            0,
            {"solved": 0, "return_greedy": 9, "threshold": 475},
            "Not solved: return_greedy 9, against a threshold of 475.",
        ),
        (2, {"hits": 3}, "Mean of 2 seeds: no score."),
        (2, {"dust": 230, "dust_low": 228, "dust_high": 232}, "Mean of 2 seeds: dust 230 ± 2."),
        (4, {"solved": 0.5, "diverged": 0.25}, "Solved by 2 of 4 seeds: no score, since training diverged."),
    ],
)
def test_one_sentence_has_the_result(seeds, metrics, sentence):
    assert result(Report("", metrics=metrics, seeds=[SeedReport(0, "", {})] * seeds)) == sentence


@pytest.mark.parametrize("text", ["<b>x</b>", "[a](b)", "![a](b)", "*a* _b_ `c` ~~d~~", "# a", "- a", "a\n\nb", "&lt;"])
def test_users_text_stays_text(text):
    [_, paragraph, _] = MarkdownIt("js-default").parse(as_markdown(Summary([["First"], [text]]), "", str))
    *_, line_break, shown = paragraph.children
    assert (line_break.type, shown.type, shown.content) == ("hardbreak", "text", " ".join(text.split()))


@pytest.mark.parametrize("problems", [1, 7, 1000])
def test_a_sweep_of_any_size_fits_its_description(problems):
    points = [
        Report("x" * 200, f"{index:032}", "1", metrics={"value": 1}, problem=str(index % problems), rank=1)
        for index in range(1000)
    ]
    text = note(sweep_summary(Report("", "0" * 32, "1"), {}, points, None, "#/"))
    assert len(text) < 8000
    assert text.endswith(f"path=curves.png){BORDER}")
    assert f"room for {text.count('x' * 200 + '&emsp;')} of the 1000 rows" in text


def test_each_flow_run_gets_the_result_the_curve_and_the_link(shared):
    [run] = shared.json("run", *QUICK)
    [again] = shared.json("rerun", run["run_id"])
    for flow_run, report in (run["flow_run_id"], run), (shared.parent(again["flow_run_id"]), again):
        text = shared.artifacts(flow_run)["markdown"]
        assert text.startswith("**Solved by 2 of 2 seeds: value -4, against an optimum of -4.**")
        assert re.search(rf"\(http://127.0.0.1:\d+/#/experiments/\d+/runs/{report['run_id']}\?", text)
        curves = (shared.files(report["run_id"]) / "pictures" / "curves.png").read_bytes()
        assert base64.b64encode(curves).decode() in text
    assert shared.artifacts(run["flow_run_id"])["progress"] == 100
    assert shared.load(run["seeds"][1]["run_id"]).tags[NOTE].startswith("**Solved: value -4")


def test_a_rerun_is_added_to_its_originals_description_and_a_persons_note_stays(shared):
    [run] = shared.json("run", "mdp-q-iteration")
    written = "For figure 3.  \nRun again as soon as the data is in."
    shared.mlflow.set_tag(run["run_id"], NOTE, shared.load(run["run_id"]).tags[NOTE] + written)
    reruns = [shared.json("rerun", run["run_id"], *flags)[0]["run_id"] for flags in ([], ["--set", "discount=0.5"])]
    ours, theirs = shared.load(run["run_id"]).tags[NOTE].split(BORDER)
    shown = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", ours).split("  \n")
    assert shown[2:] == [f"Run again as {reruns[1][:8]} (a variation), {reruns[0][:8]} (identical)."]
    assert theirs == written


def test_the_summary_gives_way_to_a_long_note(shared):
    [run] = shared.json("run", "mdp-q-iteration")
    shared.mlflow.set_tag(run["run_id"], NOTE, f"**Still running.**{BORDER}{'x' * 7800}")
    describe(shared.load(run["run_id"]).store, run["run_id"], Summary([["Solved."], ["y" * 900]]))
    ours, theirs = shared.load(run["run_id"]).tags[NOTE].split(BORDER)
    assert (ours[:11], theirs) == ("**Solved.**", "x" * 7800)


def test_a_sweep_says_which_points_failed_and_why():
    good = Report("a", "1" * 32, "1", metrics={"value": 1}, rank=1)
    bad = Report("b", "2" * 32, "1", metrics={"value": 0}, rank=2, failure="missed value>0")
    summary = sweep_summary(Report("", "0" * 32, "1"), {}, [good, bad], None, "#/")
    assert [*map(as_text, summary.lines[:2])] == ["Failed: 1 of 2 runs failed.", "b: missed value>0"]
    assert [row[0] for row in summary.tables[0].rows] == ["a", "b (failed)"]
