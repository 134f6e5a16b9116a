import hashlib
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.logs import GEMINI_HEADER, Claude, antigravity, antigravity_turn, codex_header, copilot, save
from thought_trace import InputError, find_session, find_sessions, read, scan, session_folders


def dated(path, time):
    os.utime(path, (time, time))
    return str(path)


def claude(root, project, name, time=1):
    folder = root / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project))
    return dated(save(folder / f"{name}.jsonl", Claude(name, cwd=str(project)).turn("a").rows), time)


def rollout(root, project, name, time=1, **fields):
    path = root / f"sessions/2026/01/02/rollout-2026-01-02T03-04-05-{name}.jsonl"
    return dated(save(path, [codex_header(name, cwd=str(project), **fields)]), time)


@pytest.fixture
def stored(home):
    """A session of the working folder from each agent, by id, the newest first."""
    project = Path.cwd()
    save(home / ".gemini/tmp/app/.project_root", str(project))
    steps = antigravity(*antigravity_turn("a", [{"name": "run_command", "args": {"Cwd": str(project)}}]))
    brain = home / ".gemini/antigravity-cli/brain/anti-1/.system_generated/logs"
    pi_header = {"type": "session", "id": "pi-id-1", "cwd": str(project)}
    start = copilot("session.start", sessionId="copilot-1", context={"cwd": str(project)})
    return {
        "claude-1": claude(home / ".claude", project, "claude-1", 50),
        "codex-1": rollout(home / ".codex", project, "codex-1", 40),
        "g1234567-89": dated(save(home / ".gemini/tmp/app/chats/session-1-g1234567.jsonl", [GEMINI_HEADER]), 30),
        "anti-1": dated(save(brain / "transcript_full.jsonl", steps), 20),
        "pi-id-1": dated(save(home / ".pi/agent/sessions/--app--/2026_pi-id-1.jsonl", [pi_header]), 10),
        "copilot-1": dated(save(home / ".copilot/session-state/copilot-1/events.jsonl", [start]), 5),
    }


def test_every_agents_sessions_are_found_by_project_and_by_id(stored, home):
    other = claude(home / ".claude", home / "other", "other")
    assert find_sessions(".") == list(stored.values())
    assert find_sessions() == [*stored.values(), other]
    assert find_sessions(home / "other") == [other]
    for name, path in stored.items():
        assert (find_session(name), find_session(name[:-1]), read(path).id) == (path, path, name)
    assert read(stored["g1234567-89"]).cwd == os.getcwd()


def test_twins_and_subagents_are_left_out(stored, home):
    save(Path(stored["g1234567-89"][:-1]), {**GEMINI_HEADER, "messages": []})
    save(Path(stored["anti-1"]).with_name("transcript.jsonl"), Path(stored["anti-1"]).read_text())
    save(Path(stored["codex-1"] + ".zst"), "")
    claude(home / ".claude", Path.cwd(), "agent-k1")
    rollout(home / ".codex", Path.cwd(), "kid", source={"subagent": "review"})
    assert find_sessions() == list(stored.values())


def test_a_project_takes_in_its_subfolders_but_not_its_namesakes(home, tmp_path):
    inside = claude(home / ".claude", tmp_path / "app/web", "inside")
    namesake = claude(home / ".claude", tmp_path / "app-web", "namesake")
    assert (find_sessions(tmp_path / "app"), find_sessions(tmp_path / "app-web")) == ([inside], [namesake])


def test_gemini_sessions_under_the_macos_sandbox_are_found(home):
    path = save(home / ".cache/.gemini/tmp/app/chats/session-1-g1234567.jsonl", [GEMINI_HEADER])
    save(home / ".cache/.gemini/tmp/app/.project_root", os.getcwd())
    assert find_sessions(".") == [find_session("g1234567")] == [str(path)]


@pytest.mark.parametrize(
    ("variable", "name"), [("PI_SESSION_ID", "pi-id-1"), ("COPILOT_AGENT_SESSION_ID", "copilot-1")]
)
def test_pi_and_copilot_name_the_current_session(stored, variable, name, monkeypatch):
    monkeypatch.setenv(variable, name)
    assert find_session() == stored[name]


def test_old_gemini_sessions_are_filed_under_a_hash(home):
    digest = hashlib.sha256(os.getcwd().encode()).hexdigest()
    path = save(home / f".gemini/tmp/{digest}/chats/session-1.json", {**GEMINI_HEADER, "messages": []})
    assert find_sessions(".") == [str(path)]


def test_the_hosts_variables_move_their_folders(monkeypatch, tmp_path):
    names = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "PI_CODING_AGENT_DIR", "XDG_DATA_HOME"]
    for name in names:
        monkeypatch.setenv(name, str(tmp_path / name))
    moved = [claude(tmp_path / names[0], tmp_path, "a", 2), rollout(tmp_path / names[1], tmp_path, "b")]
    assert find_sessions() == moved
    assert all(any(name in folder for folder in session_folders()) for name in names)


def test_the_current_session_is_the_one_that_the_agent_names(stored, monkeypatch):
    assert find_session() == stored["claude-1"]
    monkeypatch.setenv("GEMINI_CLI", "1")
    assert find_session() == stored["g1234567-89"]
    monkeypatch.setenv("CODEX_THREAD_ID", "codex-1")
    assert find_session() == stored["codex-1"]
    monkeypatch.setenv("CODEX_THREAD_ID", "unwritten")
    with pytest.raises(InputError, match="CODEX_THREAD_ID"):
        find_session()


def test_the_current_session_is_found_from_a_subfolder_but_not_from_another_repository(stored, monkeypatch):
    os.makedirs("src/vendor/.git")
    monkeypatch.chdir("src")
    assert find_session() == stored["claude-1"]
    monkeypatch.chdir("vendor")
    with pytest.raises(InputError, match="no session of"):
        find_session()


@pytest.mark.parametrize(("given", "cause"), [("nope", "looked in"), ("", "looked in"), ("same", "2 sessions")])
def test_an_id_that_names_no_one_session_is_refused(given, cause, home):
    for name in ("same-1", "same-2"):
        claude(home / ".claude", home, name)
    with pytest.raises(InputError, match=cause):
        find_session(given)


def test_what_is_known_but_unreadable_is_found_so_that_it_can_be_named(home):
    (folder := home / ".local/share/opencode").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "opencode.db")) as store:
        store.execute("CREATE TABLE session AS SELECT ? AS directory", [os.getcwd()])
    compressed = dated(save(home / ".codex/archived_sessions/rollout-1.jsonl.zst", ""), 1)
    assert find_sessions() == [str(folder / "opencode.db"), compressed]
    assert find_sessions(".") == find_sessions()
    with pytest.raises(InputError, match="SQLite"):
        read(folder / "opencode.db")


def test_scanning_lists_each_session_once(tmp_path):
    kept = ["a.jsonl", "b.jsonl.zst", "gone/subagents/agent-2.jsonl", "no-extension", "s1.jsonl"]
    left = [
        "a.jsonl.zst",
        "s1/subagents/agent-1.jsonl",
        "s1/subagents/agent-1.meta.json",
        "agent-3.jsonl",
        ".git/x.json",
    ]
    for name in kept + left:
        save(tmp_path / name, [{"sessionId": "s1"}])
    save(tmp_path / "README.md", "# Notes")
    assert scan(tmp_path) == [str(tmp_path / name) for name in kept]
    assert len(scan(tmp_path / "s1")) == 1
    with pytest.raises(FileNotFoundError):
        scan(tmp_path / "absent")


def test_claude_codes_record_of_side_calls_is_no_session(tmp_path):
    path = save(tmp_path / "s1.jsonl", Claude().turn("a").rows)
    save(tmp_path / "s1/subagents/model-calls/calls.jsonl.record", [{"type": "api-request", "sessionId": "s1"}])
    assert scan(tmp_path) == [str(path)]
