"""The `rlalgos` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys
from collections.abc import Callable

from cyclopts import App, CycloptsError, Parameter

from flows.cli import exact, listing, running, scheduling, searching, tracked
from flows.cli.process import as_command
from rlalgos.errors import InputError

app = App(
    name="rlalgos",
    help="Reinforcement-learning experiments: many seeds, scored against the exact optimum, tracked in MLflow.",
    default_parameter=Parameter(negative=(), consume_multiple=False, json_list=False),
    result_action="return_value",
    suppress_keyboard_interrupt=False,
    help_format="plaintext",
)
_COMMANDS: dict[str, Callable[..., int | None]] = {
    "run": running.run,
    "ui": scheduling.ui,
    "list": listing.list_names,
    "solve": exact.solve,
    "evaluate": exact.evaluate,
    "runs": tracked.runs,
    "show": tracked.show,
    "compare": tracked.compare,
    "rerun": running.rerun,
    "resume": running.resume,
    "sweep": searching.sweep,
    "tune": searching.tune,
    "serve": scheduling.serve,
}
for _order, (_name, _command) in enumerate(_COMMANDS.items()):
    app.command(_command, name=_name, sort_key=_order)
_schedule = App(name="schedule", help="Add, list and remove schedules.", sort_key=len(_COMMANDS) - 1.5)
_schedule.command(scheduling.add)
_schedule.command(scheduling.list_schedules, name="list")
_schedule.command(scheduling.remove)
app.command(_schedule)


def dispatch(arguments: list[str]) -> int:
    try:
        return int(app(arguments, exit_on_error=False, print_error=False) or 0)
    except CycloptsError as error:
        raise InputError(str(error)) from None


def main() -> None:
    as_command(lambda: dispatch(sys.argv[1:]))
