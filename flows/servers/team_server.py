"""The Prefect server that the user's own settings name, if any."""

import os
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from flows.servers.prefect_server import OWN_URL
from tasks.reporting.progress import say
from tasks.storage.store import Store, Unreachable, redacted

PROBE_SECONDS = 4


@dataclass(frozen=True)
class TeamServer:
    url: str
    source: str  # of the setting

    def check(self) -> None:
        import httpx

        from tasks.runtime.health import probe

        try:
            probe(self.url, PROBE_SECONDS)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unreachable(
                f"the Prefect server {redacted(self.url)} ({self.source}) does not answer: {redacted(error)}. "
                "To use the store's own server, set PREFECT_API_URL to an empty value"
            ) from None


def team_server(store: Store) -> TeamServer | None:
    if (url := os.environ.get("PREFECT_API_URL")) is not None:
        return TeamServer(url, "PREFECT_API_URL") if url and url != os.environ.get(OWN_URL) else None
    if not _has_settings_file():
        return None
    from prefect.settings import get_current_settings

    if not (url := get_current_settings().api.url):
        return None
    if _has_schedules(store):
        say(
            f"Not using the Prefect server {redacted(url)} of your Prefect settings, since this store has schedules "
            "on its own server. To switch, remove them or set PREFECT_API_URL."
        )
        return None
    return TeamServer(url, "from your Prefect profile or settings file")


def _has_settings_file() -> bool:
    """Without one, Prefect need not be imported before the store's server is started, which saves a second."""
    home, project = Path(os.environ.get("PREFECT_HOME") or Path("~/.prefect").expanduser()), Path("pyproject.toml")
    return (
        bool(os.environ.keys() & {"PREFECT_PROFILE", "PREFECT_PROFILES_PATH"})
        or any(path.exists() for path in (home / "profiles.toml", Path("prefect.toml"), Path(".env")))
        or (project.is_file() and b"tool.prefect" in project.read_bytes())
    )


def _has_schedules(store: Store) -> bool:
    uri = f"{(store.folder / 'prefect' / 'prefect.db').as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True, timeout=30)) as database:
        return bool(database.execute("SELECT 1 FROM deployment_schedule").fetchone())
    return False
