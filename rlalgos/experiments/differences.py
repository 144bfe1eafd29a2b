"""The settings in which runs differ, as far as they can change a result."""

from collections.abc import Mapping, Sequence

from rlalgos.algorithms import ALGORITHMS

OVERRIDDEN_BY = {
    "steps": "episodes",
    "horizon": "learning_rate",
    "final_epsilon": "epsilon",
    "exploration_steps": "epsilon",
}
"""In a built-in algorithm, each of these has no effect once the other is set."""


def differences(runs: Sequence[Mapping[str, str]]) -> dict[str, list[str | None]]:
    """Of parameters as they are tracked. A run has None for one that it lacks, leaves null or does not use."""
    used = [_in_effect(run) for run in runs]
    values = {key: [run.get(key) for run in used] for key in sorted({key for run in used for key in run})}
    return {key: each for key, each in values.items() if len(set(each)) > 1}


def _in_effect(parameters: Mapping[str, str]) -> dict[str, str]:
    given = {key: value for key, value in parameters.items() if value != "null" and key != "checkpoint_every"}
    overridden = OVERRIDDEN_BY if parameters["algorithm"] in ALGORITHMS else {}
    return {key: value for key, value in given.items() if overridden.get(key) not in given}
