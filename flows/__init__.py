"""Prefect flows, the servers that they need, and the command line."""

from typing import TYPE_CHECKING, Any

from flows.servers.environment import set_defaults

if TYPE_CHECKING:
    from tasks.tracking.stored import load_run

__all__ = ["load_run"]

set_defaults()


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command loads only the modules that it needs."""
    if name not in __all__:
        raise AttributeError(f"module 'flows' has no attribute {name!r}")
    from tasks.tracking.stored import load_run

    return load_run
