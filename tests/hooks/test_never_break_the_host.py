import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sleep_marks import MarkStore, SleepMarker
from support import agents
from support.sessions import FALSE_CLAIM
from thought_cycle._hooks import _stop, _transcript
from thought_cycle._hooks._dispatch import answer
from thought_cycle._hooks._log import last_fired, recent_errors

BAD_INPUT = {
    "empty": "",
    "cut": '{"hook_event_name": "St',
    "list": "[]",
    "deep": "[" * 100_000,
    "no event": "{}",
    "wrong types": '{"hook_event_name": "Stop", "session_id": 1, "transcript_path": [], "cwd": {}}',
    "null byte": '{"hook_event_name": "Stop", "session_id": "s", "transcript_path": "\\u0000", "cwd": "\\u0000"}',
}


@pytest.mark.parametrize("content", BAD_INPUT.values(), ids=BAD_INPUT)
def test_bad_input_exits_0_in_silence_and_is_logged(cli, content):
    done = cli("hook", "claude", stdin=content)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert len(recent_errors("claude")) == 1


@pytest.mark.parametrize("words", [[], ["cursor"], ["claude", "--fast"]], ids=["none", "unknown", "flag"])
def test_a_wrong_command_line_exits_0(cli, claude, words):
    done = cli("hook", *words, stdin=json.dumps(claude.stop_input()))
    assert (done.returncode, done.stdout) == (0, "")
    assert "expected one of" in recent_errors("claude")[0].message


@pytest.mark.parametrize("path", [None, "absent.jsonl", "."], ids=["null", "absent", "folder"])
def test_no_transcript_at_a_stop_is_logged(agent, path):
    assert agent.stop(transcript_path=path) == ""
    assert "transcript" in recent_errors(agent.host)[0].message


def test_no_transcript_yet_at_the_first_prompt_is_no_fault(agent):
    assert agent.begin() == ""
    assert recent_errors(agent.host) == []


def test_a_transcript_of_junk_lets_the_turn_go_on(agent):
    agent.transcript.write_bytes(bytes(range(256)) * 50)
    assert agent.stop() + agent.start("compact") == ""
    assert recent_errors(agent.host)


def test_a_bug_is_logged_with_its_place_and_repeats_do_not_pile_up(claude, monkeypatch):
    monkeypatch.setattr(_transcript, "read_finished", lambda *_: 1 / 0)
    assert claude.turn(FALSE_CLAIM) + claude.stop() == ""
    (fault,) = recent_errors("claude")
    assert fault.event == "Stop"
    assert fault.message.startswith("ZeroDivisionError: division by zero (at test_never_break_the_host.py:")
    assert recent_errors("codex") == []


def test_on_a_full_disk_nothing_is_sent_back(agent, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device", "state")

    monkeypatch.setattr(_stop, "remember", full)
    assert agent.turn(FALSE_CLAIM) == ""
    assert recent_errors(agent.host)[0].message == "state: No space left on device"


def test_with_nowhere_to_write_nothing_is_sent_back_and_the_cause_is_shown(cli, claude):
    claude.write_prompt("Fix it.")
    claude.work(FALSE_CLAIM)
    nowhere = {"THOUGHT_CYCLE_HOME": str(claude.transcript / "state")}
    done = cli("hook", "claude", stdin=json.dumps(claude.stop_input()), env=nowhere)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (0, "", 1)


def test_a_half_deleted_installation_exits_0(repo, tmp_path, claude):
    shutil.copytree(repo / "thought_cycle", tmp_path / "thought_cycle")
    command = [sys.executable, "-S", "-m", "thought_cycle", "hook", "claude"]
    done = subprocess.run(command, input=json.dumps(claude.stop_input()), cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
    assert "thought_trace" in done.stderr


def test_a_host_that_has_stopped_listening_gets_exit_0(claude):
    claude.write_prompt("Fix it.")
    claude.work(FALSE_CLAIM)
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "thought_cycle", "hook", "claude"]
    done = subprocess.run(command, input=json.dumps(claude.stop_input()).encode(), stdout=writing)
    os.close(writing)
    assert done.returncode == 0


@pytest.mark.parametrize("content", ["", "[]", '{"told": 3}'])
def test_a_damaged_memory_is_forgotten(claude, content):
    claude.start()
    (path,) = Path(MarkStore().folder).glob("*.hooks")
    path.write_text(content)
    assert claude.turn(FALSE_CLAIM)
    assert claude.stop() == ""


@pytest.mark.parametrize("name", ["PreCompact", "PostCompact", "PreCompress", "SessionEnd", "SomeLaterEvent"])
def test_other_events_get_no_answer(agent, name):
    agent.prompt()
    agent.work(FALSE_CLAIM)
    assert answer([agent.host], json.dumps(agent.event(name)).encode()) == b""
    assert recent_errors(agent.host) == []


def test_replies_hold_only_the_keys_that_every_host_accepts(agent):
    agent.prompt()
    agent.work(FALSE_CLAIM)
    assert list(json.loads(answer([agent.host], json.dumps(agent.stop_input()).encode()))) == ["decision", "reason"]
    agent.turn(agents.OPEN)
    reply = json.loads(answer([agent.host], json.dumps(agent.event(agent.prompt_event)).encode()))
    context = reply["hookSpecificOutput"]["additionalContext"]
    assert reply == {"hookSpecificOutput": {"hookEventName": agent.prompt_event, "additionalContext": context}}


def test_output_stays_within_the_caps_in_bytes_with_every_quotation_closed(agent):
    MarkStore().save(SleepMarker().capture("zero", "", [f"{number} {'𠀀' * 250}" for number in range(40)], turns=[]))
    told = agent.begin()
    assert 5000 < len(told.encode()) < 10_000
    assert told.count('"') % 2 == 0


def test_a_session_id_cannot_lead_out_of_the_store(claude, home):
    claude.send(claude.event("SessionStart", session_id="../../../../escaped"))
    assert [str(path.parent) for path in home.rglob("*escaped*")] == [MarkStore().folder]


def test_auto_tells_the_host_from_the_event(agent):
    answer(["auto"], json.dumps(agent.event(agent.prompt_event)).encode())
    assert [kind.host for kind in agents.ALL if last_fired(kind.host)] == [agent.host]


def test_events_that_arrive_twice_at_once_are_answered_once(cli, claude, tmp_path):
    def answers(event):
        with ThreadPoolExecutor() as pool:
            done = pool.map(lambda host: cli("hook", host, stdin=json.dumps(event)), ["claude", "auto", "claude"])
        return sum(bool(one.stdout) for one in done)

    claude.prompt()
    claude.work(FALSE_CLAIM)
    assert answers(claude.stop_input()) == 1
    claude.turn(agents.OPEN)
    assert answers(claude.event("UserPromptSubmit", prompt="Next.")) == 1
    assert answers(claude.event("SessionStart", source="compact")) == 1
    assert answers(agents.Claude(tmp_path, "two").event("SessionStart", source="startup")) == 1


def test_the_stop_hook_imports_nothing_slow(claude):
    claude.write_prompt("Fix it.")
    claude.work({**FALSE_CLAIM, "thinking": agents.QUESTION})
    script = (
        "import sys; before = set(sys.modules); from thought_cycle._cli import main; main(['hook', 'claude']);"
        "print(*set(sys.modules) - before, file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=json.dumps(claude.stop_input()), capture_output=True, text=True
    )
    slow = {"argparse", "dataclasses", "datetime", "hashlib", "pathlib", "pre_response_selfcheck", "tempfile", "typing"}
    assert json.loads(done.stdout)["decision"] == "block"
    assert slow.isdisjoint(done.stderr.split())


@pytest.mark.parametrize("host", ["claude", "codex", "gemini"])
@pytest.mark.parametrize("run", ["hooks-and-resume", "compaction"])
def test_recorded_events_of_the_real_hosts_pass_in_silence(shared_data, host, run):
    folder = shared_data / "host-runs" / host
    for line in (folder / f"{run}.hook-stdin.jsonl").read_text(encoding="utf-8").splitlines():
        event = {**json.loads(line), "transcript_path": str(folder / f"{run}.jsonl"), "cwd": os.getcwd()}
        event.pop("last_assistant_message", None)  # the transcripts go on past these events
        assert answer(["auto" if host != "codex" else host], json.dumps(event).encode()) == b""
    assert last_fired(host)
    assert recent_errors(host) == []
