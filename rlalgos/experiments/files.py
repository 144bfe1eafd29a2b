"""Experiment files, and the input files that an experiment names."""

from pathlib import Path

from rlalgos import algorithms, catalog
from rlalgos.errors import InputError, located, unknown
from rlalgos.experiments.experiment import Experiment
from rlalgos.experiments.names import built_in
from rlalgos.formats.yaml_text import read_yaml, yaml_text
from rlalgos.problems import names
from rlalgos.settings import file_keys


def find_experiment(name: str) -> Experiment:
    """A built-in experiment, or one from a YAML file."""
    if name in built_in():
        return read_experiment(built_in()[name])
    if not names.is_file(name):
        raise unknown("experiment", name, [*built_in(), "all"])
    return read_experiment(Path(name))


def read_experiment(path: Path) -> Experiment:
    """Paths in the file are relative to it."""
    experiment = experiment_as_written(path)
    with located(path):
        return anchored(experiment, path.parent)


def experiment_as_written(path: Path) -> Experiment:
    """Without opening any file, or running any code, that the experiment names."""
    with located(path):
        fields = read_yaml(path) if path.suffix.lower() in (".yaml", ".yml") else None
        if not isinstance(fields, dict) or "transitions" in fields:
            raise InputError("this is not an experiment in YAML. For a problem file, use --problem and --algorithm")
        fields = {key: value for key, value in fields.items() if value is not None}
        return Experiment.checked({"name": path.stem} | fields)


def experiment_text(experiment: Experiment) -> str:
    fields = experiment.model_dump() | experiment.model_dump(mode="json", include={"seeds", "require"})
    order = "format", "name", "problem", "algorithm", "settings", "discount", "seeds", "require"
    return yaml_text({key: fields[key] for key in order})


def input_files(experiment: Experiment) -> dict[str, Path]:
    """The files that an experiment reads, by parameter."""
    source, parameters = experiment.problem.source, experiment.parameters()
    keys = ["problem"] * names.is_file(source) + ["algorithm"] * names.is_code(experiment.algorithm)
    if source in names.BUILT_IN and (model := catalog.options_model(source, {})):
        keys += [f"problem.{key}" for key in file_keys(model)]
    keys += file_keys(algorithms.find_algorithm(experiment.algorithm).Settings)
    return {key: Path(str(parameters[key])) for key in keys if parameters.get(key)}


def anchored(experiment: Experiment, folder: Path) -> Experiment:
    """The experiment with absolute paths."""
    if names.is_code(experiment.algorithm):  # first, since only its code says which settings are files
        experiment = experiment.with_parameters({"algorithm": str((folder / experiment.algorithm).absolute())})
    paths = input_files(experiment).items()
    return experiment.with_parameters({key: str((folder / path.expanduser()).absolute()) for key, path in paths})
