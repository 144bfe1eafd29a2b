import re
import stat

import httpx
import pytest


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


def test_mlflow_refuses_other_web_pages(shared):
    url = f"{address(shared.greeting[0])}/api/2.0/mlflow/experiments/search"
    headers = [{}, {"Origin": "http://elsewhere.test"}, {"Host": "elsewhere.test"}]
    statuses = [httpx.post(url, json={"max_results": 1}, headers=each, trust_env=False).status_code for each in headers]
    assert statuses == [200, 403, 403]


@pytest.mark.parametrize("path", ["api/2.0/mlflow/experiments/create", "ajax-api/3.0/mlflow/assistant/message"])
def test_mlflows_pages_give_other_users_no_way_to_files_or_commands(shared, path):
    assert httpx.post(f"{address(shared.greeting[0])}/{path}", json={"name": "x"}, trust_env=False).status_code == 403
