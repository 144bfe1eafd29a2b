import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from flows.servers.environment import set_defaults
from tests.commands import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(("MLFLOW_", "PREFECT_", "RLALGOS_"))]:
    del os.environ[name]  # a developer's own servers and store stay out of the tests
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile the source again
os.environ["PREFECT_HOME"] = (_home := TemporaryDirectory()).name  # and so does their profile
set_defaults()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With `--dist loadgroup`, one worker starts the servers and the other goes on with the library."""
    for item in items:
        if {"shared", "core"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.xdist_group("servers"))


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def project(tmp_path):
    """A folder with no store yet."""
    yield (project := Project(tmp_path))
    project.kill_all()


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """A folder whose store and pages are up, for the tests that need no store of their own."""
    project = Project(tmp_path_factory.mktemp("shared"))
    with project.resident(), project.ui() as project.greeting:
        yield project
    project.kill_all()
