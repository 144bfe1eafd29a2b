"""`list`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from flows.cli.flags import JsonFlag
from flows.cli.tables import show_json, show_table, write
from rlalgos.errors import InputError, located, unknown
from rlalgos.experiments.names import built_in, descriptions
from rlalgos.problems.names import BUILT_IN, is_code


def list_names(name: str | None = None, /, *, json: JsonFlag = False) -> None:
    """List the experiments, problems and algorithms, or the settings of one.

    Parameters
    ----------
    name
        An experiment, a problem or an algorithm.
    """
    if name is None:
        _show_catalogue(json)
        return
    from rlalgos.formats.yaml_text import value_text

    rows = settings_of(name)
    if json:
        show_json({key: {"value": value, "help": text} for key, value, text in rows})
    else:
        show_table(["Key", "Value", "Meaning"], ([key, value_text(value), text] for key, value, text in rows))


def settings_of(name: str) -> list[tuple[str, Any, str]]:
    """Each key that `--set` takes, with its default and its help."""
    from rlalgos import catalog
    from rlalgos.algorithms import ALGORITHMS, find_algorithm
    from rlalgos.experiments.experiment import Changes
    from rlalgos.experiments.resolve import plan
    from rlalgos.formats.problem_code import REQUIRED

    if name in built_in() or name.lower().endswith((".yaml", ".yml")):
        [experiment] = plan([name], Changes())
        helps = {
            key: text
            for part in (experiment.algorithm, experiment.problem.source)
            for key, _, text in settings_of(part)
        }
        return [(key, value, helps.get(key, "")) for key, value in experiment.parameters().items()]
    if is_code(name) and (defaults := _problem_options(name)) is not None:
        return [
            (f"problem.{key}", None if value is REQUIRED else value, "An option of the file.")
            for key, value in defaults.items()
        ]
    if name in ALGORITHMS or is_code(name):
        return described_fields(find_algorithm(name).Settings.model_fields, "")
    with located(name):
        model = catalog.options_model(name, {})
    if model:
        return described_fields(model.model_fields, "problem.")
    if not re.search(r"-v\d+$|:", name):
        raise unknown("name", name, [*built_in(), *BUILT_IN, *ALGORITHMS])
    return [(f"problem.{option}", None, "An option of the environment.") for option in catalog.option_names(name, {})]


def _problem_options(name: str) -> dict[str, Any] | None:
    """None unless the file is a problem. It may be an algorithm, whose loading then reports any fault."""
    from rlalgos.formats.problem_code import ProblemCode

    with suppress(InputError):
        return ProblemCode(Path(name)).defaults
    return None


def described_fields(model_fields: Mapping[str, Any], prefix: str) -> list[tuple[str, Any, str]]:
    fields = sorted(model_fields.items(), key=lambda item: item[0] == "checkpoint_every")
    defaults = {key: None if field.is_required() else field.default for key, field in fields}
    defaults |= {key: list(value) for key, value in defaults.items() if isinstance(value, tuple)}
    return [(prefix + key, defaults[key], field.description or "") for key, field in fields]


def _show_catalogue(as_json: bool) -> None:
    from rlalgos.algorithms import ALGORITHMS

    catalogue = {
        "experiments": descriptions(),
        "problems": {name: text for name, (_, text) in BUILT_IN.items()},
        "algorithms": {name: text for name, (_, text) in ALGORITHMS.items()},
    }
    if as_json:
        show_json(catalogue)
        return
    for kind, entries in catalogue.items():
        show_table([kind.title(), ""], entries.items())
        write()
    write("A problem can also be a Gymnasium id or a file. `rlalgos list NAME` shows the settings of one.")
