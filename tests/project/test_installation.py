"""The routes that need no package index. .ci/check-install covers the others."""

import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="needs bash and symbolic links")


def run(*words, **env):
    done = subprocess.run(list(map(str, words)), env={**os.environ, **env}, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done


def test_the_wheel_works_outside_the_checkout(repo, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=repo, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
    assert len(list(Path("site").glob("*/py.typed"))) == 9
    assert list(Path("site").rglob("README.md")) == []  # a skill's README links to the manual, which is not installed

    def command(*words):
        return run(sys.executable, "-S", "-m", "thought_cycle", *words, PYTHONPATH=os.path.abspath("site")).stdout

    assert "3 of 5 turns flagged" in command("audit", "--demo", "--format", "html")
    command("loop", "validate")
    command("install", "--host", "claude", "--with", "thoughtloop", "--with", "splitvantage", "--yes")
    assert len(list(Path.home().glob(".claude/skills/*/SKILL.md"))) == 13


@posix
def test_install_sh_works_twice_without_pip_and_touches_no_agent(repo, tmp_path):
    home = tmp_path / "a home"
    venv.create(home / ".local/share/thought-cycle/venv", symlinks=True)
    for _ in range(2):
        done = run("bash", repo / "install.sh", HOME=str(home), PIP_NO_INDEX="1", PIP_CONFIG_FILE=os.devnull)
        assert "3 of 5 turns flagged" in done.stdout
        assert "is not on your PATH" in done.stderr
    assert run(home / ".local/bin/thought-cycle", "--version").stdout.startswith("thought-cycle ")
    made = {path.name for path in home.iterdir()} - {".rustup"}  # pip asks rustc for its version
    assert made <= {".local", ".cache", "Library"}


@posix
def test_install_sh_uses_the_active_environment_and_audits_real_sessions(repo, home, tmp_path):
    from support.sessions import HIDDEN, store

    store(home, tmp_path, "mine", HIDDEN)
    venv.create(tmp_path / "active", symlinks=True)
    done = run(
        "bash", repo / "install.sh", VIRTUAL_ENV=str(tmp_path / "active"), PIP_NO_INDEX="1", PIP_CONFIG_FILE=os.devnull
    )
    assert "1 of 1 turn flagged" in done.stdout
    assert (tmp_path / "active/bin/thought-cycle").exists()
    assert not (home / ".local/bin").exists()
