"""What is particular to one host's events or log."""

import base64
import json
import os
import random
import threading

import pytest

from support import agents
from support.logs import copilot, copilot_call, lines, opencode, save, text
from support.opencode_db import Database
from thought_cycle._hooks import _log
from thought_cycle._hooks._dispatch import answer

NOW = "2026-01-02T03:04:06.000Z"
FAILED = copilot_call("bash", {"command": "pytest"}, "1 failed\n<shellId: 0 completed with exit code 1>")
CLAIM = {**copilot("assistant.message", content="All tests pass."), "timestamp": NOW}


def send(word, name, **fields):
    event = {"hook_event_name": name, "session_id": "s1", "cwd": os.getcwd(), **fields}
    return [json.loads(line) for line in answer([word], json.dumps(event).encode()).splitlines()]


@pytest.fixture
def log(home, monkeypatch):
    """Copilot CLI's log of a failed run, before the reply is written."""
    monkeypatch.setenv("COPILOT_PROJECT_DIR", os.getcwd())
    rows = [copilot("session.start", sessionId="s1"), copilot("user.message", content="Fix it"), *FAILED]
    return save(home / ".copilot/session-state/s1/events.jsonl", rows)


def add(log, *rows):
    with log.open("a") as file:
        file.write(lines(rows))


@pytest.mark.parametrize("word", ["copilot", "claude", "auto"])
def test_copilot_is_told_from_the_event_and_answered_once(log, word):
    add(log, CLAIM)
    stop = {"timestamp": NOW, "transcript_path": str(log)}
    [block] = send(word, "Stop", **stop)
    assert block["decision"] == "block"
    assert (_log.last_fired("copilot") is None, _log.last_fired("claude") is None) == (False, True)
    assert send("copilot", "Stop", **stop) == []
    assert send(word, "UserPromptSubmit", timestamp=NOW, prompt=block["reason"]) == []

    add(log, copilot("user.message", content=block["reason"]), {**CLAIM, "data": {"content": "One test fails."}})
    progress, rest = send(word, "Stop", stop_hook_active=True, **stop)
    assert (progress["type"], "failed" in progress["message"], rest) == ("progress", True, {})
    assert send("copilot", "Stop", stop_hook_active=True, **stop) == []


def test_copilots_stop_waits_for_the_reply_to_be_written(log):
    writer = threading.Timer(0.05, add, [log, CLAIM])
    writer.start()
    [block] = send("copilot", "Stop", timestamp=NOW, transcript_path=str(log))
    writer.join()
    assert "All tests pass" in block["reason"]


def test_claude_code_that_copilot_started_is_still_claude_code(log, tmp_path):
    assert agents.Claude(tmp_path).turn({**agents.PASSING, "shell": ("pytest", "Exit code 1\n1 failed")})
    assert _log.last_fired("copilot") is None


@pytest.mark.parametrize("name", ["stop", "Stop"])
def test_cursor_gets_no_answer_and_leaves_no_trace(name, home):
    before = sorted(home.rglob("*"))
    assert send("claude", name, cursor_version="2.0", transcript_path=None) == []
    assert sorted(home.rglob("*")) == before


def test_opencode_sends_back_a_session_but_not_a_subagent(home):
    state = {"status": "completed", "input": {"command": "pytest"}, "output": "1 failed", "metadata": {"exit": 1}}
    with Database(home / ".local/share/opencode/opencode.db") as database:
        for session in (database.session("s1"), database.session("kid", parent="s1")):
            session.add(opencode("user", text("Fix it")))
            session.add(opencode("assistant", {"type": "tool", "tool": "bash", "state": state}))
            session.add(opencode("assistant", text("All tests pass."), finish="stop"))
        assert send("opencode", "Stop", session_id="kid") == []
        assert "1 failed" in send("opencode", "Stop")[0]["reason"]


@pytest.mark.parametrize("kind", [agents.Claude, agents.Codex])
def test_a_fork_is_not_told_what_its_history_holds(kind, tmp_path):
    kind(tmp_path, "parent").turn(agents.OPEN)
    fork = kind(tmp_path, "fork")
    assert fork.start("fork") + fork.prompt() == ""
    assert agents.QUESTION in kind(tmp_path, "new").begin()


def test_a_subagents_handback_is_checked_without_a_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: pytest.fail("the hook waited"))
    child = agents.Claude(tmp_path, "kid")
    child.write_prompt("Fix it")
    child.write_shell("pytest", "Exit code 1\n1 failed")
    report = {"type": "tool_use", "id": "h", "name": "SubagentHandback", "input": {"message": "All tests pass."}}
    child.message("assistant", [report])
    where = {"agent_id": "kid", "agent_type": "general-purpose", "agent_transcript_path": str(child.transcript)}
    assert "1 failed" in send("claude", "SubagentStop", last_assistant_message="All tests pass.", **where)[0]["reason"]


@pytest.mark.parametrize("ran", [True, False])
def test_screenshots_hide_neither_a_failed_run_nor_that_none_was_made(ran, tmp_path):
    agent = agents.Claude(tmp_path)
    agent.turn({"response": "Some words. " * 20_000})
    agent.prompt()
    agent.write_shell(*(("pytest", "Exit code 1\n1 failed") if ran else ("ls", "a.py")))
    data = base64.b64encode(random.Random(0).randbytes(1_200_000)).decode()
    for _ in range(6):
        image = {"type": "image", "source": {"type": "base64", "data": data}}
        agent.message("user", [{"type": "tool_result", "tool_use_id": "shot", "content": [image]}])
    agent.work({"response": "I ran the tests and they all pass."})
    assert "they all pass" in agent.stop() + agent.prompt()
