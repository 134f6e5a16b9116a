"""A run that is killed, or whose write fails, loses nothing."""

import errno
import itertools
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support.installing import handlers, snapshot, write
from thought_cycle._cli import main
from thought_cycle._install import _disk

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs fork, signals and ulimit")

CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.symlink", "os.truncate", "os.chmod"}
INSTALL = ["install", "--yes", "--force", "--host", "claude"]
UNINSTALL = ["uninstall", "--yes", "--host", "claude"]
SETTINGS, SKILL = ".claude/settings.json", ".claude/skills/open-mind"


def stopped_at(step, words, number=None):
    """Runs the command in a child that gets a signal just before its nth change. False if it had fewer."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    steps = itertools.count()

    def watch(event, arguments):
        is_change = event in CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT))
        if is_change and next(steps) == step:
            os.kill(os.getpid(), number or signal.SIGKILL)

    try:
        sys.addaudithook(watch)
        os._exit(main(words))
    finally:
        os._exit(1)


@pytest.fixture
def reset(home, run):
    """Gives a home with a hard-linked settings file and a skill of the user's, and returns its snapshot."""
    run(*INSTALL, "--dry-run")  # so that the children have nothing left to import

    def reset():
        shutil.rmtree(home)
        os.link(write(home / SETTINGS, {"model": "opus"}), home / "linked.json")
        write(home / SKILL / "SKILL.md", "mine")
        write(home / SKILL / "notes/more.md", "also mine")
        write(home / ".local/state/thought-cycle/fired-claude", "")
        return snapshot(home)

    return reset


@pytest.fixture(params=["one disk", "two disks"])
def disks(request, monkeypatch):
    def rename(source, destination, rename=Path.rename):
        if (".local" in source.parts) != (".local" in destination.parts):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return rename(source, destination)

    if request.param == "two disks":
        monkeypatch.setattr(Path, "rename", rename)


@pytest.mark.parametrize(
    ("killed", "then"),
    [(INSTALL, INSTALL[:2]), ([*INSTALL, "--link"], []), (UNINSTALL, [])],
    ids=["install", "link", "uninstall"],
)
def test_after_a_kill_at_any_step_the_users_files_come_back(home, reset, run, disks, killed, then):
    for step in itertools.count():
        before = reset()
        if killed == UNINSTALL:
            run(*INSTALL)
        if not stopped_at(step, killed):
            break
        if then:
            assert run(*then).status == 0
            assert len(handlers(home / SETTINGS)["Stop"]) == 1
            assert not list(home.rglob("*.tmp"))
        assert run(*UNINSTALL).status == 0
        assert snapshot(home) == before, step
    assert step > 10


def test_the_clean_up_may_be_killed_too(home, reset, run, disks):
    for step in itertools.count():
        before = reset()
        assert stopped_at(25, INSTALL)
        if not stopped_at(step, UNINSTALL):
            break
        run(*UNINSTALL)
        assert snapshot(home) == before, step
    assert step > 10


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_that_can_be_caught_undoes_the_run_at_once(home, reset, name):
    before = reset()
    assert stopped_at(30, INSTALL, getattr(signal, name))
    assert snapshot(home) == before


def test_doctor_and_a_dry_run_report_an_interrupted_run_and_change_nothing(home, reset, run):
    reset()
    stopped_at(30, INSTALL)
    before = snapshot(home)
    assert "was interrupted" in run("doctor").out
    assert "was interrupted" in run("uninstall", "--dry-run").out
    assert snapshot(home) == before


def test_what_the_user_wrote_after_the_kill_stays(home, reset, run):
    for step in itertools.count():
        reset()
        stopped_at(step, INSTALL)
        if handlers(home / SETTINGS):
            break
    write(home / SETTINGS, '{"model": "haiku"}')
    run(*UNINSTALL)
    assert (home / SETTINGS).read_text() == '{"model": "haiku"}'


@pytest.mark.parametrize("size", [3500, 7900, 20_000])
def test_a_hard_linked_file_that_cannot_be_written_keeps_its_content_and_is_named(home, size):
    settings = write(home / SETTINGS, {"note": "x" * size})
    os.link(settings, home / "linked.json")
    before = snapshot(home)
    limit = 4096 if size < 4096 else 8192
    shell = ["sh", "-c", f'ulimit -f {limit // 512}; exec "$@"', "sh"]
    done = subprocess.run([*shell, sys.executable, "-Bm", "thought_cycle", *INSTALL], capture_output=True, text=True)
    assert (done.returncode, f"{settings}: File too large" in done.stderr) == (2, True)
    assert snapshot(home) == before


def test_a_write_in_place_that_fails_half_way_is_taken_back(home, monkeypatch):
    def fill_the_disk(path, content, write_in_place=_disk._write_in_place):
        write_in_place(path, content[:5])
        if len(content) > 5:
            raise OSError(errno.ENOSPC, "No space left on device")

    os.link(path := write(home / "a", "old"), home / "b")
    monkeypatch.setattr(_disk, "_write_in_place", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        _disk.overwrite(path, b"something longer")
    assert (home / "b").read_text() == "old"
