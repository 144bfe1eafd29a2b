"""`evaluate`, for a network."""

from pathlib import Path

from flows.cli.tables import show_json, show_table, write
from rlalgos.errors import InputError
from tasks.reporting.progress import progress_bar, say
from tasks.reporting.report import cause, number
from tasks.tracking.trained_network import TrainedNetwork


def play(network: TrainedNetwork, video: Path | None, as_json: bool) -> int:
    try:
        _play(network, video, as_json)
    except (InputError, OSError):
        raise
    except Exception as error:  # the environment is the user's own code, and may raise anything
        say(f"rlalgos: {cause(error)}")
        return 1
    return 0


def _play(network: TrainedNetwork, video: Path | None, as_json: bool) -> None:
    [seed] = network.learned.seeds
    with progress_bar(f"Scoring seed {seed} on {network.kind.problem.source}", 1) as show:
        metrics, notes = network.scored(show)
    if as_json:
        show_json({"seed": seed, "metrics": metrics, "notes": notes})
    else:
        show_table(["Metric", "Value"], ([name, number(value)] for name, value in metrics.items()))
        for note in notes:
            write(note)
    if video:
        network.kind.save_video(network.learned, 0, video)
        say(f"Saved {video}")
