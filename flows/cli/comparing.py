"""How a comparison is shown."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from flows.cli.tables import show_table, to_look, write
from tasks.reporting.report import with_margin
from tasks.storage.store import Store


def show_comparison(result: Mapping[str, Any], store: Store) -> None:
    runs = result["runs"]
    names = [run["run_id"][:8] for run in runs]
    if result["settings"]:
        show_table(
            ["Setting", *names], ([key, *(v or "–" for v in values)] for key, values in result["settings"].items())
        )
    else:
        write("The settings are the same.")
    write(f"\n{result['metric']}{', in a problem of costs' if result['is_cost'] else ''}, with 95% intervals:")
    shown = {"mean": result["metric"], "interquartile_mean": result["metric"], "solved": "solved"}
    rows = (
        [name, run["name"], run["seeds"], *(_text(run[key], metric) for key, metric in shown.items())]
        for name, run in zip(names, runs, strict=True)
    )
    show_table(["Run", "Name", "Seeds", "Mean", "Interquartile mean", "Solved"], rows)
    write()
    for name, run in zip(names, runs, strict=True):
        if run["without_score"]:
            write(f"{run['without_score']} seeds of {name} have no {result['metric']}, and count as the worst.")
    if not result["same_problem"]:
        write("The problems or their discounts differ, so these scores cannot be held against each other.")
    for pair in result["pairs"]:
        first, second, chance = names[pair["first"]], names[pair["second"]], pair["chance"]
        first, second, chance = (first, second, chance) if chance >= 0.5 else (second, first, 1 - chance)
        claim = (
            f"{first} is better than {second}"
            if pair["differs"]
            else f"The seeds cannot tell {first} and {second} apart"
        )
        write(f"{claim} (p = {pair['p_value']:.2g}).")
        write(f"  A seed of {first} beats one of {second} with probability {chance:.2f}.")
    if result["pairs"] and min(run["seeds"] for run in runs) < 4:
        write("With fewer than four seeds a run, even a large lead can be luck. Use more seeds.")
    write(f"\nPicture: {result['picture']}\n{to_look(store)}\n  {result['link']}")


def _text(estimate: Mapping[str, float], metric: str) -> str:
    known = {key: value for key, value in estimate.items() if np.isfinite(value)}
    return with_margin({metric if key == "value" else f"{metric}_{key}": known[key] for key in known}, metric)
