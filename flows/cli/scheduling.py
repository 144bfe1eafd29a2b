"""`ui`, `serve` and `schedule`."""

import os
import re
import signal
import sys
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter, validators

from flows.cli.flags import NO_FLAGS, DaskFlag, JsonFlag, RunFlags, StoreFlag
from flows.cli.tables import show_json, show_table, write
from flows.servers.pages import mlflow_pages
from flows.servers.prefect_server import OwnServer
from flows.servers.session import PrefectServer, session
from rlalgos.errors import InputError
from tasks.storage.locks import try_lock
from tasks.storage.store import Store, redacted


def ui(
    *,
    port: Annotated[int | None, Parameter(validator=validators.Number(gte=1, lte=65535))] = None,
    store: StoreFlag = None,
) -> None:
    """Serve MLflow's and Prefect's pages for this store, until Ctrl-C.

    Parameters
    ----------
    port
        The port of MLflow's pages. By default each store has its own.
    """
    opened = Store.at(store)
    servers = session(opened, announce=False) if opened.writable else nullcontext()
    with servers as server, suppress(KeyboardInterrupt), mlflow_pages(opened, port) as link:
        write(f"MLflow:  {link}")
        if server:
            _show_prefect(server)
        else:
            write("Prefect: not started, since the store is read-only")
        write("Stop with Ctrl-C.")
        sys.stdout.flush()
        signal.pause()


def serve(*, store: StoreFlag = None) -> None:
    """Run the schedules, and the runs started from Prefect's pages, until Ctrl-C."""
    opened = Store.at(store)
    opened.create()
    if not (serving := try_lock(opened.folder / "serve.lock")):
        raise InputError(f"another `rlalgos serve` is running for {opened.folder}")
    with serving, session(opened, announce=False) as server, suppress(KeyboardInterrupt):
        from flows.scheduler import serving as runs
        from flows.scheduler.deployments import Schedules

        schedules = Schedules(opened, server)
        write(f"Serving {', '.join(schedules.scheduled()) or 'no schedule yet'}. Stop with Ctrl-C.")
        _show_prefect(server, with_login=False)
        sys.stdout.flush()
        runs.serve(opened, schedules)


def add(
    name: str,
    /,
    *experiments: str,
    cron: str | None = None,
    timezone: str | None = None,
    every: str | None = None,
    flags: RunFlags = NO_FLAGS,
    dask: DaskFlag = None,
    store: StoreFlag = None,
) -> None:
    """Add a schedule, or replace the one of that name. `rlalgos serve` runs it.

    Parameters
    ----------
    name
        The schedule's name.
    experiments
        As for `run`. Files are read anew at each firing.
    cron
        Five cron fields, such as "0 3 * * *".
    timezone
        The cron's time zone, such as Europe/Berlin. By default this machine's.
    every
        An interval, such as 30m, 6h or 1d.
    """
    from flows.scheduler.timing import Timing
    from rlalgos.experiments.resolve import plan

    if not re.fullmatch(r"[\w-]{1,100}", name):
        raise InputError(f"a schedule cannot be named {name!r}: use letters, digits, - and _")
    timing, changes, opened = Timing.parse(cron, every, timezone), flags.changes(), Store.at(store)
    planned = plan(experiments, changes)
    for experiment in planned:
        experiment.check_spelling()
    with session(opened) as server:
        from flows.scheduler.deployments import Schedules

        parameters = {
            "experiments": experiments,
            "changes": changes.model_copy(update={"settings": {}}).model_dump(mode="json"),
            "assignments": flags.assignments,
            "dask": dask,
            "folder": str(Path.cwd()),
            "folder_from_store": os.path.relpath(Path.cwd(), opened.folder),
        }
        Schedules(opened, server).add(name, timing, parameters)
    write(
        f"{name} runs {', '.join(each.name for each in planned)}, {timing}, while `rlalgos serve{opened.flag}` is up."
    )


def list_schedules(*, store: StoreFlag = None, json: JsonFlag = False) -> None:
    """List the schedules."""
    with session(opened := Store.at(store)) as server:
        from flows.scheduler.deployments import Schedules

        found = Schedules(opened, server).scheduled()
    if json:
        show_json([{**each.parameters, "when": each.description} for each in found.values()])
    elif found:
        rows = ([name, each.description, _arguments(each.parameters)] for name, each in found.items())
        show_table(["Schedule", "When", "What"], rows)
    else:
        write("There are no schedules. Add one with `rlalgos schedule add`.")


def remove(name: str, /, *, store: StoreFlag = None) -> None:
    """Remove a schedule. Its runs stay."""
    with session(opened := Store.at(store)) as server:
        from flows.scheduler.deployments import Schedules

        Schedules(opened, server).remove(name)
    write(f"Removed {name}.")


def _arguments(parameters: dict[str, Any]) -> str:
    changes = parameters["changes"]
    given = {key: value for key, value in changes.items() if value and key not in ("settings", "require")}
    flags = [f"{key}={value}" for key, value in (given | changes["settings"]).items()]
    words = *parameters["experiments"], *flags, *parameters.get("assignments", ()), *changes["require"]
    return " ".join(words) or "the core four"


def _show_prefect(server: PrefectServer, with_login: bool = True) -> None:
    """A service's output goes to a log that others may read, so `serve` leaves the login out."""
    login = ""
    if isinstance(server, OwnServer):
        login = f"  (log in with {server.login})" if with_login else "  (`rlalgos ui` prints the login)"
    write(f"Prefect: {redacted(server.url).removesuffix('/api')}{login}")
