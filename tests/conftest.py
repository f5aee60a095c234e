import shlex
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from puzzlebook.cli import run

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capfd):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(line, *arguments):
        code = run([*shlex.split(line), *map(str, arguments)])
        return Result(code, *capfd.readouterr())

    return call
