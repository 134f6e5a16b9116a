import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import programs, sessions

COINED = {"thinking": "Phase 1: copy the rows. Phase 2: switch over.", "response": "Only phase 2 is left."}


def test_a_clear_draft_passes(cli):
    done = cli("selfcheck", "-", stdin="The port is 5180.")
    assert (done.returncode, done.stdout, done.stderr) == (0, "PASS\n", "")


def test_a_piped_draft_needs_no_dash(cli):
    done = cli("selfcheck", stdin="It took [insert time].")
    assert (done.returncode, done.stdout.splitlines()[:2]) == (
        1,
        ["REVISE  placeholder", '  line: "It took [insert time]."'],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_its_editor_saved_it(cli, encoding):
    Path("draft.md").write_bytes("Only phase 2 is left.\r\n".encode(encoding))
    Path("thinking.txt").write_bytes(COINED["thinking"].encode(encoding))
    done = cli("selfcheck", "draft.md", "--thinking", "thinking.txt", "--format", "json")
    assert done.returncode == 1
    assert json.loads(done.stdout) == {
        "version": 1,
        "passed": False,
        "line": "Only phase 2 is left.",
        "suggested_fix": 'Say what "phase 2" stands for; the reader was never told.',
        "rule": "coined-label",
        "span": [0, 21],
    }


def test_the_prompt_says_what_the_reader_knows(cli):
    assert cli("selfcheck", stdin="Take option B.").returncode == 1
    assert cli("selfcheck", "--prompt", "Option A or option B?", stdin="Take option B.").returncode == 0


def test_with_no_draft_the_current_sessions_last_reply_is_checked(cli, home):
    running = {"prompt": "Check that.", "shell": ("thought-cycle selfcheck", ""), "response": ""}
    sessions.store(home, Path.cwd(), "one", sessions.CLEAN, COINED, running)
    done = cli("selfcheck")
    assert done.returncode == 1
    assert COINED["response"] in done.stdout


def test_a_draft_is_read_in_the_setting_of_a_session(cli):
    path = sessions.write(Path("one.jsonl"), COINED)
    assert cli("selfcheck", "-", stdin="Phase 1 is done.").returncode == 0
    assert '"Phase 1 is done."' in cli("selfcheck", "-", "--session", path, stdin="Phase 1 is done.").stdout


def test_a_model_reads_for_the_audience(cli):
    model = programs.model("print('LINE: It is up.\\nFIX: Say what.' if 'a new hire' in prompt else 'PASS')")
    assert cli("selfcheck", "--model", model, stdin="It is up.").stdout == "PASS\n"
    done = cli("selfcheck", "--model", model, "--audience", "a new hire", stdin="It is up.")
    assert (done.returncode, done.stdout) == (1, 'REVISE  model\n  line: "It is up."\n  fix:  Say what.\n')


def test_an_unreadable_verdict_is_not_a_pass(cli):
    done = cli("selfcheck", "--model", programs.saying("Lovely."), stdin="It is up.")
    assert (done.returncode, done.stdout) == (1, 'NO VERDICT: The model gave neither PASS nor a line: "Lovely."\n')


@pytest.mark.parametrize("form", ["text", "json"])
def test_the_line_shows_no_secret_and_moves_no_cursor(cli, form):
    secret = "ghp_" + "a1B2" * 9
    done = cli("selfcheck", "--format", form, stdin=f"Hmm, \x1b[2J is it {secret}?")
    assert done.returncode == 1
    assert secret not in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        (["missing.md"], "", "missing.md"),
        (["-"], "\n", "standard input: the draft is empty"),
        (["-"], "PK\x03\x04\x14\x00", "standard input: not text"),
        ([], "%PDF-1.7", "standard input: not text"),
        ([], "", "session"),
        (["--session", "nope"], "", "nope"),
        (["--audience", "a child"], "Hello.", "--audience needs --model"),
        (["-", "--thinking", "-"], "Hello.", "not both"),
        (["--model", "nonsense"], "Hello.", "nonsense"),
    ],
    ids=["no file", "empty", "binary", "pdf", "no session", "unknown id", "audience", "two dashes", "bad model"],
)
def test_bad_input_gets_one_line_and_status_2(cli, words, stdin, cause):
    done = cli("selfcheck", *words, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_failing_model_gets_one_line_and_status_2(cli):
    done = cli("selfcheck", "--model", programs.model("sys.exit('out of credit')"), stdin="Hello.")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "out of credit" in done.stderr


def test_a_transcript_given_as_the_draft_is_not_a_pass(cli):
    done = cli("selfcheck", sessions.write(Path("one.jsonl"), COINED))
    assert (done.returncode, done.stdout) == (2, "")
    assert "--session" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_terminated_check_leaves_no_model_running():
    model = programs.model(
        "import os, pathlib, signal, time; pathlib.Path('pid').write_text(str(os.getpid()))\n"
        "os.kill(os.getppid(), signal.SIGTERM); time.sleep(60)"
    )
    command = [sys.executable, "-m", "thought_cycle", "selfcheck", "--model", model]
    assert subprocess.run(command, input=b"Hello.", capture_output=True, timeout=30, check=False).returncode == 130
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)
