import os
import re
import signal
import stat

import httpx
import pytest

from flows.servers.environment import set_defaults
from tasks.storage.store import Store
from tests.commands import free_port, logged_in, until


def address(line):
    return re.search(r"http://127\.0\.0\.1:\d+", line)[0]


def test_the_servers_listen_on_this_machine_alone(shared):
    listening = [
        c.laddr.ip for process in shared.processes() for c in process.net_connections() if c.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"] * 2


def test_prefect_needs_the_secret_that_only_the_owner_can_read(shared):
    url, login = f"{address(shared.greeting[1])}/api/flows/filter", shared.store / "prefect" / "login"
    assert httpx.post(url, json={}, trust_env=False).status_code == 401
    assert httpx.post(url, json={}, auth=tuple(login.read_text().split(":")), trust_env=False).status_code == 200
    assert login.read_text() in shared.greeting[1]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (login, login.parent)] == [0o600, 0o700]


def test_mlflows_pages_answer_only_who_followed_the_link(shared):
    base = address(shared.greeting[0])
    upload = f"{base}/ajax-api/2.0/mlflow/upload-artifact?run_uuid=0&path=experiment.yaml"
    for url in base, f"{base}/?token=", f"{base}/?token=é", f"{base}/get-artifact", f"{base}/graphql", upload:
        assert {httpx.request(method, url, trust_env=False).status_code for method in ("GET", "POST")} == {403}
    secret, client = shared.greeting[1].split("rlalgos:")[1].rstrip(")\n"), logged_in(shared.greeting)
    assert shared.greeting[0].endswith(f"/?token={secret}\n")
    assert secret not in client.cookies.values()
    assert secret not in (shared.store / "ui.log").read_text()


def test_mlflow_refuses_other_web_pages(shared):
    client, base = logged_in(shared.greeting), address(shared.greeting[0])
    origins = base, "http://elsewhere.test", "http://127.0.0.1:1"
    headers = [{}, *({"Origin": origin} for origin in origins), {"Host": "elsewhere.test"}]
    search = "/api/2.0/mlflow/experiments/search"
    statuses = [client.post(search, json={"max_results": 1}, headers=each).status_code for each in headers]
    assert statuses == [200, 200, 403, 403, 403]


@pytest.mark.parametrize("path", ["api/2.0/mlflow/experiments/create", "ajax-api/3.0/mlflow/assistant/message"])
def test_mlflows_pages_give_no_way_to_other_files_or_commands(shared, path):
    answer = logged_in(shared.greeting).post(path, json={"name": "x"})
    assert (answer.status_code, answer.text) == (403, "These pages do not offer that.")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, "127.0.0.1"),
        ({"NO_PROXY": "a.org"}, "a.org,127.0.0.1"),
        ({"no_proxy": "b.org", "NO_PROXY": "a.org"}, "b.org,127.0.0.1"),
        ({"no_proxy": "*"}, "*"),
    ],
)
def test_this_machine_joins_the_hosts_that_bypass_a_proxy(monkeypatch, given, expected):
    monkeypatch.setattr(os, "environ", dict(given))
    set_defaults()
    assert (os.environ["no_proxy"], os.environ["NO_PROXY"]) == (expected, expected)


@pytest.mark.slow
def test_links_follow_the_port_of_a_running_ui_and_not_of_one_that_was_hung_up_on(project):
    store, port = Store(project.store, None), free_port()
    process = project.start("ui", "--port", port)
    client = logged_in([process.stdout.readline()])
    assert store.pages == f"http://127.0.0.1:{port}"
    assert client.get(store.lasting_pages).status_code == 200  # where Prefect's pages lead
    process.send_signal(signal.SIGHUP)
    until(lambda: not project.processes())
    assert store.pages == store.lasting_pages
