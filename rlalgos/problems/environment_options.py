"""The options of a Gymnasium environment, which are the arguments of its constructor."""

import inspect
from collections.abc import Mapping
from typing import Any

import gymnasium

from rlalgos.errors import InputError
from rlalgos.problems import control
from rlalgos.problems.toy_text import has_table
from rlalgos.settings import as_flag

_FLAG_WORDS = ("yes", "no", "on", "off", "true", "false")


def names(source: str) -> list[str]:
    """With `**` among them if it takes any name."""
    with control.make(source, {}) as env:
        found = ["max_episode_steps", *_own(env), *(["horizon"] if has_table(env) else [])]
    return [*dict.fromkeys(found)]


def takes_horizon(source: str, options: Mapping[str, Any]) -> bool:
    """Whether that option is the environment's own. A constructor that cannot do without it has it."""
    try:
        env = control.make(source, {key: value for key, value in options.items() if key != "horizon"})
    except InputError:
        return True
    with env:
        own, finite = _own(env), has_table(env)
    return "horizon" in own or ("**" in own and not finite)


def _own(env: gymnasium.Env[Any, Any]) -> list[str]:
    parameters = inspect.signature(type(env.unwrapped)).parameters.values()
    return ["**" if parameter.kind is parameter.VAR_KEYWORD else parameter.name for parameter in parameters]


def with_flags(source: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, with words as booleans where that is what they take."""
    return {**options, **{key: as_flag(key, options[key]) for key in flag_names(source, options)}}


def flag_names(source: str, options: Mapping[str, Any]) -> list[str]:
    """The options that were given a word, but take no text: they are booleans, or the word is one."""
    if not (words := {key: value.lower() for key, value in options.items() if isinstance(value, str)}):
        return []
    with control.make(source, options) as env:
        types = {key: _types(env, key) for key in words}
    textless = [key for key in words if "str" not in types[key] and "Literal" not in types[key]]
    return [key for key in textless if "bool" in types[key] or words[key] in _FLAG_WORDS]


def _types(env: gymnasium.Env[Any, Any], key: str) -> str:
    """The names of an option's types, by its registered value, and its annotation and default in each class."""
    spec = env.spec and gymnasium.registry.get(env.spec.id)
    types = [type(spec.kwargs.get(key)).__name__] if spec else []
    for kind in type(env.unwrapped).__mro__:
        if parameter := inspect.signature(kind.__init__).parameters.get(key):  # type: ignore[misc]
            types += [str(parameter.annotation), type(parameter.default).__name__]
    return " ".join(types)
