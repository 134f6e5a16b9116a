"""What changes when a person is watching."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support.sessions import HIDDEN, write

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and POSIX signals")
AUDIT = [sys.executable, "-m", "thought_cycle", "audit"]


def on_a_terminal(*words, **env):
    screen, device = os.openpty()
    with subprocess.Popen([*AUDIT, *words], stdout=device, stderr=device, env={**os.environ, **env}):
        os.close(device)
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    return shown.decode()


def test_a_terminal_gets_progress_and_colour_unless_told_otherwise():
    shown = on_a_terminal("--demo")
    assert "1 of 1 file read" in shown
    assert "\x1b[1m" in shown
    assert "\x1b[1m" not in on_a_terminal("--demo", NO_COLOR="1")


def test_a_terminal_gets_the_worst_turns_and_a_pipe_all(cli):
    path = write(Path("s.jsonl"), *[HIDDEN] * 40)
    assert "the 15 worst of 40 turns" in on_a_terminal(path)
    assert cli("audit", path).stdout.count("thought:") == 40


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_every_process_without_a_traceback(jobs):
    pipes = [f"{number}.jsonl" for number in range(int(jobs))]
    for pipe in pipes:
        os.mkfifo(pipe)
    audit = subprocess.Popen(
        [*AUDIT, *pipes, "--jobs", jobs],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with contextlib.ExitStack() as stack:
        for pipe in pipes:
            stack.enter_context(open(pipe, "wb"))  # returns once the audit is reading it
        os.killpg(audit.pid, signal.SIGINT)
        _, errors = audit.communicate(timeout=60)
    assert (audit.returncode, errors) == (130, b"")
