import io

import pytest
from hypothesis import settings

from tests.support import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def ordinary_environment(monkeypatch):
    """These would hide faults of buffering and colour."""
    for name in "PYTHONUNBUFFERED", "FORCE_COLOR", "NO_COLOR", "COLUMNS", "LINES":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(script_runner):
    """Run a script on scripted input, and check that it ends with the given status."""

    def run(script, *arguments, stdin="", status=0):
        command = [ROOT / script, *map(str, arguments)]
        result = script_runner.run(command, stdin=io.StringIO(stdin), print_result=False)
        assert "Traceback" not in result.stderr
        assert result.returncode == status, result.stderr
        return result

    return run
