"""Files as bytes, text and YAML, within the size limits."""

import io
import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.representer import RepresenterError, SafeRepresenter

from rlalgos.errors import InputError

LARGEST_FILE = 2**30
LARGEST_YAML = 2**21
MOST_YAML_NODES = 2_000_000

_TUPLE = "tag:yaml.org,2002:python/tuple"


class _Reader(SafeConstructor):
    """Safe YAML, and tuples: to an environment, the goal `[3, 4]` is not the cell `(3, 4)`."""


class _Writer(SafeRepresenter):
    """Writes what `_Reader` reads."""


_Reader.add_constructor(_TUPLE, lambda reader, node: tuple(reader.construct_sequence(node, deep=True)))
_Writer.add_representer(tuple, lambda writer, value: writer.represent_sequence(_TUPLE, value))
_Writer.add_representer(set, lambda writer, value: writer.represent_set(sorted(value, key=repr)))  # for equal bytes
_Writer.add_multi_representer(float, lambda writer, value: writer.represent_float(float(value)))  # NumPy's too


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        if (size := path.stat().st_size) > limit:
            raise InputError(
                f"the file has {size / 2**20:,.0f} MB, and the limit for its kind is {limit // 2**20:,} MB"
            )
        if not path.is_file():
            raise InputError("this is not a regular file")
        return path.read_bytes()
    except OSError as error:
        raise InputError(str(error.strerror).lower()) from None


def decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: this is not UTF-8 text. Save the file as UTF-8") from None


def read_yaml(path: Path, scalars: Literal["safe", "base"] = "safe") -> Any:
    """With `base`, every scalar stays text, so that `no` and `01` can be names."""
    return parse_yaml(decoded(read_bytes(path, LARGEST_YAML)), scalars)


def parse_yaml(text: str, scalars: Literal["safe", "base"] = "safe") -> Any:
    yaml = YAML(typ=scalars, pure=True)
    if scalars == "safe":
        yaml.Constructor = _Reader
    try:
        if (root := yaml.compose(text)) is None:
            return None
        if _expanded_size(root, {}) > MOST_YAML_NODES:
            raise InputError(f"its aliases expand to over {MOST_YAML_NODES:,} values, which is the limit")
        return yaml.constructor.construct_document(root)
    except RecursionError:
        raise InputError("it is nested too deeply, or an alias refers to itself") from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = str(getattr(error, "problem", error)).splitlines()[0][:200]
        raise InputError(f"line {mark.line + 1}: {cause}" if mark else cause) from None


def yaml_text(value: Any, one_line: bool = False) -> str:
    """Text that `parse_yaml` reads back as the same value."""
    yaml, stream = YAML(typ="safe", pure=True), io.StringIO()
    yaml.Representer = _Writer
    yaml.default_flow_style, yaml.width = (True, LARGEST_YAML) if one_line else (None, None)
    yaml.representer.sort_base_mapping_type_on_output = False
    try:
        yaml.dump(value, stream)
    except RepresenterError as error:
        raise InputError(f"only numbers, text, lists, tuples and mappings can be stored: {error}") from None
    return stream.getvalue()


def value_text(value: Any) -> str:
    """A value as `--set` takes it.

    >>> print(value_text([None, 0.5]), value_text({0: 1}), value_text(-float("inf")))
    [null, 0.5] {0: 1} -.inf
    """
    if isinstance(value, str):
        return value
    with suppress(TypeError, ValueError):
        if json.loads(text := json.dumps(value, allow_nan=False)) == value:
            return text
    return yaml_text(value, one_line=True).removesuffix("\n...\n").strip()


def _expanded_size(node: Node, known: dict[int, int]) -> int:
    if id(node) not in known:
        children = node.value if isinstance(node, SequenceNode) else []
        if isinstance(node, MappingNode):
            children = [part for item in node.value for part in item]
        known[id(node)] = 1 + sum(_expanded_size(child, known) for child in children)
    return known[id(node)]
