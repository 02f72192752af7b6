import json
import signal
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from hamtour.cli.main import main
from hamtour.runtime import compiled

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A job in the background of a shell ignores Ctrl-C, and one under `nohup` ignores a hang-up.
# So would the commands that it tests.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (record,) = self.records
        return record


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run the command in process, in an empty folder: cli("solve 8x8 --json", more, words)."""
    monkeypatch.chdir(tmp_path)

    def run(line, *words):
        capsys.readouterr()
        code = main([*line.split(), *map(str, words)])
        return Run(code, *capsys.readouterr())

    return run


@pytest.fixture
def interpret_for(monkeypatch):
    """interpret_for(seconds): this process's deferred kernels are compiled only after so long."""

    def allow(seconds):
        monkeypatch.setattr(compiled._Deferred, "_allowance", lambda _: seconds)
        monkeypatch.setattr(compiled._Trial, "seconds", 0.0)

    return allow
