"""The tests in this folder drive the real agent CLIs. run.sh installs those and runs them; otherwise they skip."""

import os
from pathlib import Path

import pytest

from e2e.rig import Lab

# Read now, since every test gets an emptied environment.
TOOLS = os.environ.get("THOUGHT_CYCLE_E2E")


@pytest.fixture
def lab(tmp_path_factory):
    if not TOOLS:
        pytest.skip("needs the real agent CLIs: run tests/e2e/run.sh")
    return Lab(tmp_path_factory.mktemp("lab").resolve(), Path(TOOLS))
