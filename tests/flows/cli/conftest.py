import pytest

from flows.cli import dispatch
from flows.cli.process import status_of


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, status=0):
        returned = status_of(lambda: dispatch([str(argument) for argument in arguments]))
        output = capsys.readouterr()
        assert returned == status, output
        return output

    return call
