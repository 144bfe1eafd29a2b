"""Finding runs."""

import re
from collections.abc import Iterator
from itertools import islice

from mlflow.entities import Run

from rlalgos.errors import InputError
from tasks.storage.store import Store
from tasks.tracking import tags
from tasks.tracking.client import client_of

_PAGE = 1000


def search(store: Store, condition: str, experiment_id: str | None = None, page_size: int = _PAGE) -> Iterator[Run]:
    """Newest first. Users' text never goes into the condition."""
    client, token = client_of(store), None
    ids = [experiment_id] if experiment_id else [e.experiment_id for e in client.search_experiments(max_results=50_000)]
    while ids:
        page = client.search_runs(ids, condition, max_results=page_size, page_token=token)
        yield from page
        if not (token := page.token):
            return


def find_run(store: Store, prefix: str) -> Run:
    """The run with this id, or with an id that starts so."""
    if not re.fullmatch(r"[0-9a-f]{1,32}", prefix := prefix.strip().lower()):
        raise InputError(f"{prefix!r} is not a run id. `rlalgos runs` lists them")
    found = list(islice(search(store, f"attributes.run_id LIKE '{prefix}%'", page_size=5), 5))
    if len(found) > 1:
        raise InputError(f"several runs start with {prefix}: {', '.join(run.info.run_id[:12] for run in found)}")
    if not found:
        raise InputError(f"no run in {store.name} starts with {prefix}. `rlalgos runs` lists them")
    if tags.KIND not in found[0].data.tags:
        raise InputError(f"the run {prefix} was not made by rlalgos")
    return found[0]


def seed_runs(store: Store, run_id: str, experiment_id: str) -> list[Run]:
    return list(search(store, f"tags.`{tags.PARENT}` = '{run_id}' AND tags.`{tags.KIND}` = 'seed'", experiment_id))
