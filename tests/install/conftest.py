from collections import namedtuple

import pytest

from thought_cycle._cli import main

Result = namedtuple("Result", "status out err")


@pytest.fixture(autouse=True)
def no_agents_on_path(home, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)


@pytest.fixture
def run(capsys):
    """The command, in this process, which is many times quicker."""

    def run(*words):
        capsys.readouterr()
        status = main([*map(str, words)])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def install(run):
    def install(host, *words):
        result = run("install", "--yes", "--host", *host.split(), *words)
        assert result.status == 0, result.err
        return result.out

    return install


@pytest.fixture
def uninstall(run):
    def uninstall(*words):
        result = run("uninstall", "--yes", *words)
        assert result.status == 0, result.err
        return result.out

    return uninstall
