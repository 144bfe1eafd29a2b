"""The process of one served flow run, whose id is its argument."""

import sys
from datetime import datetime
from typing import Any
from uuid import UUID

from flows.cli.process import as_command
from flows.cli.tables import show_reports
from flows.session import session
from tasks.progress import say
from tasks.report import Failed
from tasks.store import Store


def main() -> int:
    store = Store.at()
    with session(store):
        from prefect import get_client
        from prefect.flow_engine import run_flow

        from flows.experiment import run_experiment
        from flows.schedules import run_schedule

        with get_client(sync_client=True) as client:
            run = client.read_flow_run(UUID(sys.argv[1]))
        flow: Any = run_experiment if "experiment" in run.parameters else run_schedule
        say(f"{datetime.now():%Y-%m-%d %H:%M:%S} Starting {run.parameters.get('name', 'a run from the form')}")
        try:
            result: Any = run_flow(flow, flow_run=run, parameters=run.parameters)
        except Failed as failed:
            result = failed.reports
    return show_reports(result if isinstance(result, list) else [result], store, as_json=False)


if __name__ == "__main__":
    as_command(main)
