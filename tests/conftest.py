"""Every test gets a scratch home and an environment with no agent's variables in it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

KEPT = {"PATH", "LANG", "LC_ALL", "TMPDIR", "TEMP", "TMP", "SYSTEMROOT", "COMSPEC", "PATHEXT", "PYTEST_CURRENT_TEST"}


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in set(os.environ) - KEPT:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.chdir(tmp_path_factory.mktemp("project"))
    return folder


@pytest.fixture
def cli():
    """Runs the real command in the test's working folder: `cli("audit", path, stdin="", env={})`."""

    def run(*words, stdin="", env=None):
        return subprocess.run(
            [sys.executable, "-m", "thought_cycle", *map(str, words)],
            input=stdin,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


@pytest.fixture
def repo():
    return Path(__file__).resolve().parents[1]


@pytest.fixture
def shared_data(repo):
    """Real transcripts and answers, which are not part of the repository."""
    folder = repo.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("no ../shared/data folder")
    return folder
