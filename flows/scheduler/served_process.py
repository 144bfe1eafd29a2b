"""The process of one served flow run, whose id is its argument."""

import sys
from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from flows.cli.process import as_command
from flows.cli.tables import show_reports
from flows.servers.session import session
from tasks.reporting.progress import say
from tasks.storage.store import Store


def main() -> int:
    store = Store.at()
    with session(store, announce=False):
        from prefect import get_client
        from prefect.flow_engine import run_flow

        from flows.experiment import run_experiment
        from flows.schedules import run_schedule
        from flows.supervision.supervised import reports_of

        with get_client(sync_client=True) as client:
            run = client.read_flow_run(UUID(sys.argv[1]))
        flow: Any = run_experiment if "experiment" in run.parameters else run_schedule
        name = run.parameters.get("name", "a run from the form")
        say(f"{datetime.now():%Y-%m-%d %H:%M:%S} Starting {name}")
        start: Any = partial(run_flow, flow, flow_run=run, parameters=run.parameters)
        reports = reports_of(store, name, start)
    return show_reports(reports, store, as_json=False)


if __name__ == "__main__":
    as_command(main)
