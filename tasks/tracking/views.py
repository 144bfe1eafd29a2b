"""MLflow's lists of runs, as saved views. Without one, a list shows no score, and its charts go by the alphabet."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from rlalgos.evaluation.metrics import CURVES
from tasks.reporting.links import page
from tasks.storage.store import Store, StoreError
from tasks.tracking import tags
from tasks.tracking.client import client_of
from tasks.tracking.lookup import search

MOST_PROBLEMS, MOST_COMPARED, MOST_SETTINGS = 200, 100, 20
LIST = "rlalgos"
"""The name of the view that lists runs."""

_NOT_SEEDS = f"tags.{tags.KIND} != 'seed'"
_NAME = "attributes.`Run Name`"
_WIDTHS = {
    "params.`algorithm`": 105,
    "params.`seeds`": 65,
    "metrics.`solved`": 70,
    "metrics.`value`": 80,
    "metrics.`optimal_value`": 115,
    "metrics.`return_greedy`": 115,
    "metrics.`threshold`": 90,
    "metrics.`dust`": 80,
    "metrics.`value_error`": 190,  # wide enough for its exponent
    "metrics.`absorption_steps`": 135,
    "metrics.`exact_absorption_steps`": 175,
    f"tags.`{tags.VERDICT}`": 125,
    "metrics.`value_sampled`": 120,
}
"""The columns, in pixels. One that no listed run has is not shown."""


def list_view(settings: Iterable[str] = ()) -> dict[str, Any]:
    """As MLflow's pages keep it."""
    widths = {f"params.`{key}`": 40 + 7 * len(key) for key in settings} | _WIDTHS
    charts = [_chart("LINE", name, "curves", metricKey=name, xAxisKey="step", scaleType="linear") for name in CURVES]
    return {
        "searchFilter": _NOT_SEEDS,
        "selectedColumns": list(widths),
        "columnOrder": [_NAME, "runDateAndNestInfo", *widths],
        "columnWidths": widths | {_NAME: 190, "runDateAndNestInfo": 135},
        "compareRunCharts": charts,
        "compareRunSections": [
            _section("curves", "Learning curves", cardHeight=320),
            _section("others", "Model metrics"),
        ],
        "isAccordionReordered": True,
    }


def runs_page(store: Store, experiment_ids: Sequence[str] = ()) -> str:
    """The runs on these problems, or on the newest ones, without their seeds."""
    if ids := experiment_ids or _problems(store):
        return _saved(store, ids, LIST, list_view())
    return page("experiments")


def comparison_page(store: Store, runs: Mapping[str, str], settings: Collection[str], score: str) -> str:
    """The curves of some runs, which come with their experiments' ids, and their score against each of `settings`."""
    ids = ", ".join(f"'{run_id}'" for run_id in list(runs)[:MOST_COMPARED])
    view, axis = list_view(shown := list(settings)[:MOST_SETTINGS]), {"key": score, "type": "METRIC"}
    view["compareRunCharts"] += [
        _chart("SCATTER", f"by {key}", "settings", xaxis={"key": key, "type": "PARAM"}, yaxis=axis) for key in shown
    ]
    view["compareRunSections"].insert(1, _section("settings", "Settings that differ", cardHeight=260))
    view |= {
        "searchFilter": f"attributes.run_id IN ({ids})",
        "orderByKey": "tags.`mlflow.runName`",  # by date, a sweep's points would be folded away inside it
        "orderByAsc": True,
        "runsHiddenMode": "FIRST_20_RUNS",
    }
    name = f"{LIST}-{sha256(json.dumps(view).encode()).hexdigest()[:12]}"
    return _saved(store, list(runs.values()), name, view, compareRunsMode="CHART")


def _saved(store: Store, experiment_ids: Sequence[str], name: str, view: Mapping[str, Any], **query: str) -> str:
    ids = sorted(set(experiment_ids))
    try:
        client_of(store).set_experiment_tag(ids[0], tags.VIEW + name, json.dumps(view))  # MLflow looks at the first
        query["viewStateShareKey"] = name
    except StoreError:  # it is read-only, or not ours to change
        query |= {key: view[key] for key in ("searchFilter", "orderByKey") if key in view}
    if len(ids) == 1:
        return page(f"experiments/{ids[0]}/runs", **query)
    return page("compare-experiments/s", experiments=json.dumps(ids, separators=(",", ":")), **query)


def _problems(store: Store) -> list[str]:
    """A team's server has other experiments too."""
    kind = " AND ".join(f"tags.`{key}` = '{value}'" for key, value in tags.EXPERIMENT_KIND.items())
    found = client_of(store).search_experiments(max_results=MOST_PROBLEMS, filter_string=kind)
    ids = [each.experiment_id for each in found]
    return [each for each in ids if not store.server or any(search(store, _NOT_SEEDS, each, page_size=1))]


def _chart(kind: str, name: str, section: str, **options: object) -> dict[str, object]:
    return {"type": kind, "uuid": name, "metricSectionId": section, "deleted": False, "isGenerated": False, **options}


def _section(key: str, name: str, **options: object) -> dict[str, object]:
    return {"uuid": key, "name": name, "display": True, "isReordered": True, "autoFillSparse": True, **options}
