"""A stored experiment of format 1, brought to format 2 so that it runs as it did."""

from typing import Any

from rlalgos import catalog
from rlalgos.algorithms import find_algorithm
from rlalgos.errors import InputError
from rlalgos.experiments.experiment import Experiment
from rlalgos.problems import control, environment_options, toy_text
from rlalgos.problems.control import Control
from rlalgos.problems.names import BUILT_IN, is_file

_AS_THEN = {"rescale": 0.005, "ignore_unknown": True, "ignore_cost": True, "spaces": "floor"}
"""The options with which a file is read as release 0.1.0 read it."""
_NETWORKS_THEN = {"normalise": False, "baseline": False, "masks": False, "evaluation_episodes": 100}


def migrated(experiment: Experiment) -> Experiment:
    """With its problem's options changed only where today's reading would differ."""
    source, options, settings = experiment.problem.source, experiment.problem.options, experiment.settings
    if experiment.format == 1 and source not in BUILT_IN:
        options = _file_options(experiment) if is_file(source) else _environment_options(experiment)
        fields = find_algorithm(experiment.algorithm).Settings.model_fields
        settings = {key: value for key, value in _NETWORKS_THEN.items() if key in fields} | settings
    return Experiment.checked(
        experiment.model_dump() | {"problem": {"source": source, **options}, "settings": settings}
    )


def _file_options(experiment: Experiment) -> dict[str, Any]:
    source, options = experiment.problem.source, experiment.problem.options

    def reading(changes: dict[str, Any]) -> object:
        """A maze's states are named after their places, so they tell how it was read."""
        try:
            mdp = catalog.load_mdp(source, options | changes, experiment.discount)
        except InputError:
            return None
        return mdp.states, mdp.reward.tobytes()

    as_then = {key: _AS_THEN[key] for key in catalog.option_names(source, options) if key in _AS_THEN}
    return options if reading(as_then) in (None, reading({})) else options | as_then


def _environment_options(experiment: Experiment) -> dict[str, Any]:
    """Any word was true, and a table's max_episode_steps was ignored."""
    source, options = experiment.problem.source, experiment.problem.options
    meant = environment_options.flag_names(source, options)
    options |= {key: bool(options[key]) for key in meant}
    with control.make(source, options) as env:
        finite = toy_text.has_table(env) and Control not in find_algorithm(experiment.algorithm).PROBLEMS
    return {key: value for key, value in options.items() if not (finite and key == "max_episode_steps")}
