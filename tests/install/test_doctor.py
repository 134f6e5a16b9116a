import os
import re
import time
from pathlib import Path

import pytest

from support.agents import Codex
from support.installing import HOOK_FILES, read_json, snapshot, write
from support.logs import Claude, save
from thought_cycle._hooks._log import record_fault, record_firing


def line(result, topic):
    """A check's status, and its finding with the remedy."""
    return re.search(rf"^  (\w+) +{topic} +(.*(?:\n +to fix: .*)?)", result.out, re.MULTILINE).groups()


def write_session(home, thinking):
    return save(home / ".claude/projects/-demo/s.jsonl", Claude("s").user("Hi").think(thinking).say("Hello.").rows)


def test_a_healthy_host(home, install, run):
    install("claude")
    write_session(home, "A greeting.")
    record_firing("claude")
    before = snapshot(home)
    result = run("doctor")
    assert result.status == 0
    assert {line(result, topic)[0] for topic in ("installed", "skills", "last fired", "thinking", "errors")} == {"ok"}
    assert "Codex: not found" in result.out
    assert snapshot(home) == before


def test_a_host_without_the_hooks_is_a_fault_with_its_remedy(home, run):
    (home / ".codex").mkdir()
    result = run("doctor")
    assert result.status == 1
    assert "thought-cycle install --host codex" in line(result, "installed")[1]
    assert 'model_reasoning_summary = "detailed"' in line(result, "thinking")[1]


def test_no_agent_at_all_is_a_fault(run):
    assert run("doctor").status == 1


def test_a_project_installation_counts(install, run):
    install("gemini", "--project")
    assert line(run("doctor"), "installed")[0] == "ok"


def test_a_missing_event_is_named(home, install, run):
    install("claude")
    settings = read_json(home / ".claude/settings.json")
    del settings["hooks"]["Stop"]
    write(home / ".claude/settings.json", settings)
    assert "lack Stop" in line(run("doctor"), "installed")[1]


def test_a_broken_file_does_not_hide_the_other_hosts(home, install, run):
    install("claude gemini")
    write(home / ".claude/settings.json", "{")
    result = run("doctor")
    assert result.status == 1
    assert result.out.count("cannot be parsed") == 1
    assert re.search(r"Gemini CLI\n  ok +installed", result.out)


@pytest.mark.parametrize(
    ("host", "name", "content"),
    [
        ("claude", ".claude/settings.local.json", {"disableAllHooks": True}),
        ("codex", ".codex/config.toml", "[features]\nhooks = false\n"),
        ("gemini", ".gemini/settings.json", {"hooksConfig": {"enabled": False}}),
        ("gemini", ".gemini/settings.json", {"hooksConfig": {"disabled": ["thought-cycle"]}}),
    ],
    ids=["claude", "codex", "gemini", "gemini by name"],
)
def test_a_switch_that_turns_hooks_off_is_found(install, run, host, name, content):
    install(host)
    write(Path(name), content)
    status, finding = line(run("doctor"), "blocked")
    assert (status, os.path.basename(name) in finding) == ("fault", True)


def test_codex_needs_trust_for_every_hook(home, install, run):
    install("codex")
    assert line(run("doctor"), "trusted")[0] == "fault"
    config = home / ".codex/config.toml"
    for event in ("session_start", "user_prompt_submit", "stop", "subagent_stop"):
        assert "/hooks" in line(run("doctor"), "trusted")[1]
        key = f"{home / HOOK_FILES['codex']}:{event}:0:0"
        write(config, f"{config.read_text()}[hooks.state.'{key}']\ntrusted_hash = 'sha256:0'\n")
    assert line(run("doctor"), "trusted")[0] == "ok"
    assert "/hooks" not in install("codex")
    os.utime(home / HOOK_FILES["codex"], (time.time() + 60,) * 2)
    assert "changed since" in line(run("doctor"), "trusted")[1]
    assert "/hooks" in install("codex")


def test_hooks_that_never_fired_or_stopped_firing_are_noted(home, install, run):
    install("claude")
    assert line(run("doctor"), "last fired")[1].startswith("never")
    record_firing("claude")
    os.utime(write_session(home, "Hm."), (time.time() + 3 * 86400,) * 2)
    assert "has been used since" in line(run("doctor"), "last fired")[1]


@pytest.mark.parametrize(
    ("host", "policy"), [("claude", "allowManagedHooksOnly"), ("codex", "allow_managed_hooks_only")]
)
def test_an_organisations_policy_is_named_as_a_cause_of_silent_hooks(install, run, host, policy):
    install(host)
    assert policy in line(run("doctor"), "last fired")[1]
    record_firing(host)
    assert policy not in run("doctor").out


def test_thinking_that_is_turned_on_but_stored_empty_is_noted(home, install, run):
    install("claude")
    write_session(home, "")
    status, finding = line(run("doctor"), "thinking")
    assert (status, "--thinking-display summarized" in finding) == ("note", True)


def test_thinking_that_is_only_headings_is_noted(home, install, run):
    install("codex")
    (home / ".codex/sessions").mkdir()
    agent = Codex(home / ".codex/sessions")
    agent.write_prompt("Hi")
    agent.work({"thinking": "**Preparing a greeting**", "response": "Hello."})
    status, finding = line(run("doctor"), "thinking")
    assert (status, "holds only headings" in finding) == ("note", True)


def test_a_state_folder_that_cannot_be_written_is_a_fault(home, install, run, monkeypatch):
    install("claude")
    monkeypatch.setenv("THOUGHT_CYCLE_HOME", str(write(home / "file", "") / "state"))
    result = run("doctor")
    assert (result.status, line(result, "state")[0]) == (1, "fault")


def test_a_command_that_the_skills_cannot_find_is_noted(run, monkeypatch):
    assert "not on PATH" in line(run("doctor"), "command")[1]
    monkeypatch.setattr("shutil.which", lambda name: f"/bin/{name}")
    assert "not on PATH" not in run("doctor").out


def test_recent_errors_are_shown_under_their_host(install, run):
    install("claude gemini")
    record_fault("claude", "Stop", OSError(28, "No space left on device", "/marks"))
    assert "at Stop: /marks: No space left on device" in line(run("doctor", "--host", "claude"), "errors")[1]
    assert line(run("doctor", "--host", "gemini"), "errors")[0] == "ok"


def test_the_mode_and_faults_in_our_own_settings_are_shown(install, run, monkeypatch):
    install("claude")
    write(Path(".thought-cycle.json"), {"rules_off": ["no-such-rule"]})
    monkeypatch.setenv("THOUGHT_CYCLE", "off")
    result = run("doctor")
    assert "off, set by THOUGHT_CYCLE" in line(result, "mode")[1]
    assert "no-such-rule" in line(result, "settings")[1]


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_a_command_in_a_projects_settings_is_never_run(install, run, monkeypatch):
    script = write(Path.cwd() / "python", "#!/bin/sh\ntouch ran\n")
    script.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(script))
    install("claude", "--project")
    assert line(run("doctor"), "installed")[0] == "ok"
    assert not Path("ran").exists()
