"""When a schedule fires."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Self
from zoneinfo import available_timezones

from tzlocal import get_localzone_name

from rlalgos.errors import InputError, unknown

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_SHORTHANDS = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


@dataclass(frozen=True)
class Timing:
    cron: str | None = None
    timezone: str | None = None
    every: str | None = None
    seconds: int = 0

    @classmethod
    def parse(cls, cron: str | None, every: str | None, timezone: str | None) -> Self:
        if cron and not every:
            cron, timezone = _SHORTHANDS.get(cron, cron), timezone or get_localzone_name() or "UTC"
            if timezone not in available_timezones():
                raise unknown("time zone", timezone, sorted(available_timezones()))
            _check_cron(cron)
            return cls(cron, timezone)
        if cron or timezone or not every:
            raise InputError("give either --cron, perhaps with --timezone, or --every")
        parts = re.findall(r"(\d{1,6})([smhdw])", every) if re.fullmatch(r"(\d{1,6}[smhdw])+", every) else []
        if not 1 <= (seconds := sum(int(count) * _UNITS[unit] for count, unit in parts)) <= 366 * _UNITS["d"]:
            raise InputError(f"--every cannot be {every!r}: it should be from 1s to a year, as in 90m, 6h or 1d12h")
        return cls(every=every, seconds=seconds)

    def __str__(self) -> str:
        return f"cron {self.cron} ({self.timezone})" if self.cron else f"every {self.every}"


def _check_cron(cron: str) -> None:
    """With the parser by which Prefect's server will fire it."""
    from prefect._vendor.croniter.croniter import CroniterBadDateError, croniter
    from prefect.schedules import Cron

    if len(cron.split()) != 5:
        raise InputError(f"--cron cannot be {cron!r}: it should have five fields, as in '0 3 * * *'")
    try:
        croniter(cron, datetime.now()).get_next()
        Cron(cron)
    except CroniterBadDateError:
        raise InputError(f"--cron cannot be {cron!r}: it never fires") from None
    except ValueError as error:
        raise InputError(f"--cron cannot be {cron!r}, which Prefect does not understand: {error}") from None
