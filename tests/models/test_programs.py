import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from support import model_server as shapes
from support import programs
from thought_models import Command, ModelError, load

posix = pytest.mark.skipif(os.name != "posix", reason="needs process groups")


@pytest.fixture
def lifeline():
    """Code that starts a stubborn child, and a socket which that child holds open for as long as it lives."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        child = (
            "import signal, socket, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); "
            f"line = socket.create_connection({listener.getsockname()}); print(flush=True); time.sleep(60)"
        )
        start = f"subprocess.Popen([sys.executable, '-c', {child!r}], stdout=subprocess.PIPE).stdout.readline()"
        yield f"import subprocess, time\n{start}\n", listener


def assert_closes(line):
    with line:
        line.settimeout(30)
        assert line.recv(1) == b""


def test_the_prompt_arrives_whole_on_standard_input():
    prompt = "é $(date) `id` 漢\n" * 50_000
    assert load(programs.model("print(len(prompt), prompt[:16])"))(prompt).response == f"{len(prompt)} {prompt[:16]}"


def test_no_shell_reads_the_arguments():
    name = programs.model("print(*sys.argv[1:], sep='|')") + " $HOME * ; '#a b' > out"
    assert load(name)("").response == "$HOME|*|;|#a b|>|out"
    assert not os.path.exists("out")


@pytest.mark.parametrize(
    "output",
    [
        "<think>Hm.</think>\nYes.",
        json.dumps(shapes.anthropic("Hm.", "Yes."), indent=2),
        json.dumps(shapes.chat("Hm.", "Yes.")),
    ],
    ids=["tags", "anthropic", "chat"],
)
def test_any_format_of_the_readers_is_understood(output):
    reply = load(programs.saying(output))("Well?")
    assert (reply.prompt, reply.thinking, reply.response) == ("Well?", "Hm.", "Yes.")


@pytest.mark.parametrize("output", ["Yes.", "42", '{"city": "Paris"}', "[1, 2]"])
def test_other_output_is_a_plain_answer(output):
    reply = load(programs.saying(output))("Well?")
    assert (reply.thinking, reply.response) == ("", output)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("print('half'); sys.exit('not logged in')", 'exited with status 1: "not logged in"'),
        (
            """print('{"type": "turn.failed", "error": {"message": "no credit"}}'); sys.exit('a notice')""",
            '"no credit"',
        ),
        ("print()", "printed no answer"),
        ("print('<think>On and on')", "printed no answer"),
    ],
    ids=["stderr", "json", "silent", "only-thinking"],
)
def test_a_failure_gives_its_cause(code, told):
    with pytest.raises(ModelError, match=told):
        load(programs.model(code))("Well?")


def test_a_missing_program_is_named():
    with pytest.raises(ModelError, match='cannot run "no-such-program"'):
        load("cmd:no-such-program -p")("Well?")


def test_endless_output_is_stopped_and_its_start_kept():
    outcome = Command([sys.executable, "-c"]).run("while True: print('y' * 99)", timeout=60, max_bytes=1000)
    assert (outcome.stopped, len(outcome.stdout)) == ("output", 1000)


def test_a_slow_program_times_out():
    with pytest.raises(ModelError, match=r"no answer within 0\.2 s"):
        load(programs.model("import time; time.sleep(60)"), timeout=0.2)("Well?")


@posix
def test_a_child_left_behind_is_ended(lifeline):
    code, listener = lifeline
    assert load(programs.model(code + "print('Yes.')"))("Well?").response == "Yes."
    assert_closes(listener.accept()[0])


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_stopping_split_ends_the_programs_and_prints_their_answers(lifeline, name):
    code, listener = lifeline
    slow_reviewer = f"if prompt == 'Well?': sys.exit(print('No.'))\n{code}time.sleep(60)"
    models = ["--a", programs.model(slow_reviewer), "--b", programs.saying("Yes.", "b")]
    with subprocess.Popen(
        [sys.executable, "-m", "thought_cycle", "split", "Well?", *models],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        line = listener.accept()[0]
        command.send_signal(getattr(signal, name))
        report, errors = command.communicate(timeout=30)
    assert (command.returncode, errors) == (130, b"")
    assert all(text in report for text in (b"| No.", b"| Yes.", b"interrupted"))
    assert_closes(line)
