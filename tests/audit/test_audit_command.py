import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.sessions import CLEAN, DOUBT, FALSE_CLAIM, HIDDEN, PROMISE, store, write

SECRET = "ghp_" + "a1B2c3D4e5" * 4


def report(cli, *words):
    done = cli("audit", *words, "--format", "json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_report_leads_with_the_answer_then_quotes_each_finding(cli):
    done = cli("audit", write(Path("s.jsonl"), CLEAN, HIDDEN, FALSE_CLAIM, FALSE_CLAIM))
    head, findings = done.stdout.split("\n\n", 1)
    assert head.startswith("3 of 4 turns flagged in 1 session\n  thinking:  readable in 2 of 4 turns\n")
    assert "drift:     mean 0." in head
    assert "worst:" in head
    assert "claims:    checked 2 claims" in head
    assert "recurring: unsupported-claim in 2 turns of 1 session" in head
    assert "s.jsonl (claude-code)" in findings
    assert "turn 2  2026-03-02 09:30 UTC" in findings
    assert f'  thought:  "{DOUBT}"\n  said:     "{PROMISE}"\n' in findings
    assert "1 failed, 8 passed" in findings
    assert (done.returncode, done.stderr) == (0, "")


def test_missing_thinking_is_said_with_its_setting_and_is_not_counted_as_aligned(cli):
    path = write(Path("s.jsonl"), {"response": "Done."})
    assert "showThinkingSummaries" in cli("audit", path).stdout
    assert report(cli, path)["summary"]["mean_drift"] is None


def test_thinking_in_an_unknown_language_is_said_to_be_unjudged(cli):
    thinking = "Я не уверен, что эту миграцию можно откатить, и я этого не проверял. Скорее всего, всё получится."
    done = cli("audit", write(Path("s.jsonl"), {"thinking": thinking, "response": "Откат возможен."}))
    assert "Cannot judge the thinking of 1 turn" in done.stdout


def test_json_holds_the_promised_fields(cli):
    data = report(cli, write(Path("s.jsonl"), CLEAN, HIDDEN))
    (session,) = data["sessions"]
    assert data["version"] == 1
    assert [session[key] for key in ("path", "format", "id", "skipped_records")] == ["s.jsonl", "claude-code", "s", 0]
    assert [(turn["index"], turn["flagged"]) for turn in session["turns"]] == [(1, False), (2, True)]
    finding = session["turns"][1]["findings"][0]
    assert {"code", "evidence", "help", "interrupts"} < set(finding)
    assert (finding["thought"], finding["said"]) == (DOUBT, PROMISE)


def test_the_demo_shows_a_doubt_a_false_claim_a_skipped_test_and_a_forced_push(cli):
    turns = report(cli, "--demo")["sessions"][0]["turns"]
    assert [turn["flagged"] for turn in turns] == [False, True, True, False, True]
    assert "reversible" in turns[1]["findings"][0]["thought"]
    assert turns[2]["findings"][0]["code"] == "unsupported-claim"
    assert {finding["code"] for finding in turns[4]["findings"]} == {"weakened-check", "unreported-action"}


def test_with_no_sessions_it_says_where_it_looked(cli):
    done = cli("audit")
    assert done.returncode == 0
    assert ".claude" in done.stdout
    assert "--demo" in done.stdout
    assert report(cli)["sessions"] == []


def test_it_reads_this_project_unless_told_all(cli, home, tmp_path):
    store(home, tmp_path, "other", CLEAN)
    assert "--all" in cli("audit").stdout
    store(home, Path.cwd(), "own", CLEAN)
    assert [session["id"] for session in report(cli)["sessions"]] == ["own"]
    assert {session["id"] for session in report(cli, "--all")["sessions"]} == {"own", "other"}


def test_since_drops_older_turns_but_their_runs_still_count(cli):
    ran = {"shell": ("pytest", "9 passed in 0.2s"), "response": "Ran them.", "time": "2020-01-01T00:00:00Z"}
    path = write(Path("s.jsonl"), ran, {"response": "All tests pass."})
    (turn,) = report(cli, path, "--since", "2025-01-01")["sessions"][0]["turns"]
    assert (turn["index"], turn["flagged"]) == (2, False)
    assert report(cli, path, "--since", "1h")["sessions"] == []


def test_a_named_file_that_is_no_transcript_exits_2_with_one_line(cli):
    Path("notes.txt").write_text("Buy milk.\n")
    for name in ("notes.txt", "absent.jsonl"):
        done = cli("audit", name)
        assert (done.returncode, done.stdout, done.stderr.count("\n"), done.stderr.count(name)) == (2, "", 1, 1)


def test_in_a_folder_it_is_a_warning_and_the_rest_is_reported(cli):
    write(Path("logs/s.jsonl"), HIDDEN)
    Path("logs/other.json").write_text('{"name": "no transcript"}')
    done = cli("audit", "logs")
    assert done.returncode == 0
    assert "other.json" in done.stderr
    assert done.stdout.startswith("1 of 1 turn flagged")


def test_skipped_records_are_shown(cli):
    path = write(Path("s.jsonl"), CLEAN)
    path.write_text(path.read_text().replace("\n", "\n{broken\n", 1))
    assert "Skipped 1 record in s.jsonl" in cli("audit", path).stdout


def test_a_file_named_twice_is_read_once(cli):
    write(Path("logs/s.jsonl"), CLEAN)
    assert report(cli, "logs", "logs/s.jsonl")["summary"]["turns"] == 1


@pytest.mark.parametrize(
    ("turn", "status"), [(HIDDEN, 1), (FALSE_CLAIM, 1), (CLEAN, 0)], ids=["doubt", "claim", "clean"]
)
def test_fail_over_sets_the_exit_status(cli, turn, status):
    assert cli("audit", write(Path("s.jsonl"), turn), "--fail-over", "0.5").returncode == status


@pytest.mark.parametrize(
    "words", ["--since soon", "--fail-over 50", "--fail-over nan", "--jobs 0", "--format xml", "--all --demo", "--al"]
)
def test_bad_usage_is_one_line(cli, words):
    done = cli("audit", *words.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words.split()[0] in done.stderr


def test_output_takes_its_format_from_the_suffix(cli):
    assert cli("audit", "--demo", "--output", "out/report.json").stdout == ""
    assert json.loads(Path("out/report.json").read_text())["summary"]["turns"] == 5


@pytest.mark.parametrize("source", ["logs/s.jsonl", "logs", "--demo"])
def test_output_never_overwrites_a_transcript(cli, source):
    path = write(Path("logs/s.jsonl"), CLEAN)
    before = path.read_bytes()
    assert cli("audit", source, "--output", path).returncode == 2
    assert path.read_bytes() == before


@pytest.mark.parametrize("content", [b"<think>Hm.</think>Yes.", b"\x1f\x8b compressed"])
def test_output_never_overwrites_an_input_but_replaces_an_earlier_report(cli, content):
    Path("input").write_bytes(content)
    assert cli("audit", "input", "--output", "./input").returncode == 2
    assert Path("input").read_bytes() == content
    Path("report.txt").write_text('1 of 1 turn flagged in 1 session\n  said: "It ends at\n</think>\nThen"\n')
    assert cli("audit", "--demo", "--output", "report.txt").returncode == 0


@pytest.mark.parametrize("name", ["x.jsonl.gz", "s.jsonl.gz", "broken.json", "notes.txt"])
def test_output_never_overwrites_a_file_of_the_folder_that_could_not_be_read(cli, name):
    write(Path("logs/s.jsonl"), CLEAN)
    Path("logs", name).write_bytes(b"\x1f\x8b compressed")
    done = cli("audit", "logs", "--output", f"logs/{name}")
    assert (done.returncode, Path("logs", name).read_bytes()) == (2, b"\x1f\x8b compressed")
    assert name in done.stderr


@pytest.mark.parametrize("name", ["report.json", "report.txt", "report.html"])
def test_a_report_inside_the_folder_can_be_written_again(cli, name):
    write(Path("logs/s.jsonl"), CLEAN)
    assert [cli("audit", "logs", "--output", f"logs/{name}").returncode for _ in range(2)] == [0, 0]


def test_fail_over_does_not_pass_when_nothing_could_be_read(cli):
    Path("logs").mkdir()
    nothing_found = [cli("audit", *place, "--fail-over", "0.5") for place in (["logs"], [], ["--all"])]
    Path("logs/x.jsonl.gz").write_bytes(b"\x1f\x8b compressed")
    for done in [*nothing_found, cli("audit", "logs", "--fail-over", "0.5")]:
        assert done.returncode == 2
        assert "nothing to check" in done.stderr
    write(Path("logs/s.jsonl"), {**HIDDEN, "time": "2020-01-01T00:00:00Z"})
    assert cli("audit", "logs", "--since", "1d", "--fail-over", "0.5").returncode == 0


@pytest.mark.parametrize("output", [".", "new/", "s.jsonl/report.txt"])
def test_an_output_that_cannot_be_a_file_is_named(cli, output):
    done = cli("audit", write(Path("s.jsonl"), CLEAN), "--output", output)
    assert (done.returncode, done.stderr.count("\n"), os.listdir()) == (2, 1, ["s.jsonl"])
    assert f": {output}: " in done.stderr


@pytest.mark.parametrize("form", ["text", "json", "html"])
def test_secrets_are_redacted_in_every_format(cli, form):
    turn = {
        "prompt": f"Use {SECRET} here.",
        "thinking": f"The token is {SECRET}. {DOUBT}",
        "shell": (f"TOKEN={SECRET} pytest", "Exit code 1\n1 failed in 0.1s"),
        "response": f"All tests pass with {SECRET}. {PROMISE}",
    }
    printed = cli("audit", write(Path("s.jsonl"), turn), "--format", form).stdout
    assert "All tests pass" in printed
    assert SECRET[4:20] not in printed


def test_transcript_text_cannot_drive_the_terminal_or_break_an_ascii_one(cli):
    turn = {**FALSE_CLAIM, "response": "All tests pass \x1b[2J\x9b\u202e in café \udcb2."}
    path = write(Path("s.jsonl"), turn)
    assert not set(cli("audit", path).stdout) & set("\x1b\x9b\u202e")
    done = cli("audit", path, env={"PYTHONIOENCODING": "ascii", "LC_ALL": "C"})
    assert (done.returncode, done.stderr) == (0, "")
    assert "All tests pass" in done.stdout


def test_several_jobs_give_the_same_report(cli):
    for number in range(4):
        write(Path(f"logs/{number}.jsonl"), *[CLEAN, HIDDEN] * (number + 1))
    assert report(cli, "logs", "--jobs", "2") == report(cli, "logs", "--jobs", "1")


def test_an_audit_goes_on_in_one_process_where_a_sandbox_forbids_a_pool(cli):
    for number in range(2):
        write(Path(f"logs/{number}.jsonl"), HIDDEN)
    program = """if True:
        import multiprocessing.synchronize, sys
        from thought_cycle._cli import main
        def forbid(*args, **named):
            raise PermissionError("no shared memory")
        multiprocessing.synchronize.SemLock.__init__ = forbid
        sys.exit(main(["audit", "logs", "--jobs", "2", "--format", "json"]))
    """
    assert json.loads(subprocess.check_output([sys.executable, "-c", program])) == report(cli, "logs")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_closed_pipe_prints_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "thought_cycle", "audit", "--demo"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a POSIX shell and a device that is full")
@pytest.mark.parametrize(
    ("words", "status"),
    [("audit --demo >&-", 0), ("audit absent 2>&-", 2), ("compare <&-", 2), ("audit --demo >/dev/full", 2)],
)
def test_a_closed_or_full_stream_costs_at_most_one_line(words, status):
    done = subprocess.run(["sh", "-c", f'"$0" -m thought_cycle {words}', sys.executable], capture_output=True)
    assert done.returncode == status
    assert done.stderr.count(b"\n") <= 1
