"""Users' names as MLflow's keys, which hold only letters, digits, spaces and `_ - . : /`."""

import posixpath
import re
from collections.abc import Container, Iterable
from itertools import count

LONGEST_KEY = 230


def keys_for(names: Iterable[str], reserved: Container[str] = (), endings: Iterable[str] = ("",)) -> dict[str, str]:
    """A key for each name. With any of the endings, it is neither reserved nor the key of another.

    >>> keys_for(["return (train)", "return [train]", "loss/", "solved", "loss/policy"], reserved={"solved"})
    {'loss/policy': 'loss/policy', 'solved': 'solved 2', 'loss/': 'loss', 'return (train)': 'return train', \
'return [train]': 'return train 2'}
    """
    keys, taken = {}, set[str]()
    for name in sorted(names, key=lambda name: (_allowed(name) != name, str(name))):
        for number in count(1):
            keys[name] = _allowed(name) + (f" {number}" if number > 1 else "")
            if not any(keys[name] + ending in taken or keys[name] + ending in reserved for ending in endings):
                break
        taken.update(keys[name] + ending for ending in endings)
    return keys


def _allowed(name: str) -> str:
    key = " ".join(re.sub(r"[^\w.:/-]", " ", str(name)).split())[:LONGEST_KEY]
    if posixpath.normpath(key) != key or key.startswith((".", "/")):  # MLflow also takes a key for a path
        key = " ".join(re.sub(r"[./]", " ", key).split())
    return key or "unnamed"
