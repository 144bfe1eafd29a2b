"""YAML, read and written, within the size limits."""

import io
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.representer import RepresenterError, SafeRepresenter

from rlalgos.errors import InputError
from rlalgos.formats.files import read_bytes

LARGEST_YAML = 2**21
MOST_YAML_NODES = 2_000_000

_TUPLE = "tag:yaml.org,2002:python/tuple"


class _Reader(SafeConstructor):
    """Safe YAML, and tuples: to an environment, the goal `[3, 4]` is not the cell `(3, 4)`."""


class _TextReader(SafeConstructor):
    """Safe YAML, whose scalars are all text."""


class _Writer(SafeRepresenter):
    """Writes what `_Reader` reads."""


_Reader.add_constructor(_TUPLE, lambda reader, node: tuple(reader.construct_sequence(node, deep=True)))
for _kind in "null", "bool", "int", "float", "timestamp", "value":
    _TextReader.add_constructor(f"tag:yaml.org,2002:{_kind}", SafeConstructor.construct_yaml_str)
_Writer.add_representer(tuple, lambda writer, value: writer.represent_sequence(_TUPLE, value))
_Writer.add_representer(set, lambda writer, value: writer.represent_set(sorted(value, key=repr)))  # for equal bytes
_Writer.add_multi_representer(float, lambda writer, value: writer.represent_float(float(value)))  # NumPy's too


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_bytes(path, LARGEST_YAML))


def read_yaml_as_text(path: Path, keys: Collection[str]) -> Any:
    """Every scalar stays text, so that `no` and `01` can be names. A section with the anchors for `keys` is dropped."""
    with _composed(read_bytes(path, LARGEST_YAML), _TextReader) as (root, construct):
        if isinstance(root, MappingNode):
            used = dict[int, int]()
            for key, value in root.value:
                if str(key.value) in keys:
                    _checked_size(value, used)
            root.value = [(k, v) for k, v in root.value if str(k.value) in keys or not _is_used(k, v, used)]
        return root and construct(root)


def parse_yaml(text: str | bytes) -> Any:
    with _composed(text, _Reader) as (root, construct):
        return root and construct(root)


@contextmanager
def _composed(text: str | bytes, reader: type[SafeConstructor]) -> Iterator[tuple[Node | None, Callable[[Node], Any]]]:
    """The checked graph of a document, and the function that makes values of it."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor, yaml.composer.warn_double_anchors = reader, False
    try:
        root = yaml.compose(text)
        if root and _checked_size(root, {}) > MOST_YAML_NODES:
            raise InputError(f"its aliases expand to over {MOST_YAML_NODES:,} values, which is the limit")
        yield root, yaml.constructor.construct_document
    except RecursionError:
        raise InputError("it is nested too deeply, or an alias refers to itself") from None
    except ReaderError as error:
        raise InputError(f"this is not YAML in Unicode, at byte {error.position:,}. Save the file as UTF-8") from None
    except (YAMLError, TypeError, ValueError) as error:  # the last two for a key that is a mapping, or a wrong date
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


def _checked_size(node: Node, known: dict[int, int]) -> int:
    """With its aliases expanded. ruamel.yaml would let a duplicate key pass in a mapping that merges another."""
    if id(node) not in known:
        children = node.value if isinstance(node, SequenceNode) else []
        if isinstance(node, MappingNode):
            children, keys = [part for item in node.value for part in item], dict[tuple[object, str], Node]()
            for key in children[::2]:
                if isinstance(key, ScalarNode) and keys.setdefault((key.tag, key.value), key) is not key:
                    raise InputError(f"line {key.start_mark.line + 1}: found a duplicate key, {key.value!r}")
        known[id(node)] = 1 + sum(_checked_size(child, known) for child in children)
    return known[id(node)]


def _is_used(key: Node, value: Node, used: Collection[int]) -> bool:
    """Whether an alias refers to a value, or to one of its parts, as to a section of templates."""
    parts = dict[int, int]()
    _checked_size(value, parts)
    return key.value != "<<" and any(part in used for part in parts)
