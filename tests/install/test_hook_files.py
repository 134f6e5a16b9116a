"""Copilot CLI, OpenCode and pi, which each get a file of our own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.installing import CORE, names_in, read_json, snapshot, write
from thought_cycle._hooks._hosts import HOSTS as HOOK_HOSTS
from thought_cycle._install._hosts import HOSTS

FILES = {
    "copilot": (".copilot/hooks/thought-cycle.json", ".github/hooks/thought-cycle.json"),
    "opencode": (".config/opencode/plugins/thought-cycle.js", ".opencode/plugins/thought-cycle.js"),
    "pi": (".pi/agent/extensions/thought-cycle.js", ".pi/extensions/thought-cycle.js"),
}
each_host = pytest.mark.parametrize("host", FILES)


def test_every_agent_that_has_hooks_can_be_installed():
    assert HOSTS.keys() == HOOK_HOSTS.keys()


@each_host
@pytest.mark.parametrize("flags", [[], ["--project"]], ids=["user", "project"])
def test_install_doctor_and_uninstall(home, install, uninstall, run, host, flags):
    base = Path.cwd() if flags else home
    install(host, "--protocol", *flags)
    assert (base / FILES[host][bool(flags)]).is_file()
    assert names_in(base / ".agents/skills") == CORE
    assert "nothing to change" in install(host, *flags)
    assert run("doctor", "--host", host).status == 0
    uninstall(*flags)
    assert snapshot(home, Path.cwd()) == {}
    assert run("doctor", "--host", host).status == 1


@pytest.mark.parametrize(
    ("host", "variable", "path"),
    [
        ("copilot", "COPILOT_HOME", "hooks/thought-cycle.json"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/thought-cycle.js"),
        ("pi", "PI_CODING_AGENT_DIR", "extensions/thought-cycle.js"),
    ],
)
def test_a_moved_folder_is_followed(home, install, monkeypatch, host, variable, path):
    monkeypatch.setenv(variable, str(home / "moved"))
    install(host)
    assert (home / "moved" / path).is_file()


def test_a_github_folder_does_not_mean_that_copilot_is_used(home, run):
    write(Path(".github/workflows/ci.yml"), "")
    (home / ".pi/agent").mkdir(parents=True)
    out = run("install", "--project", "--dry-run").out
    assert (out.startswith("pi\n"), "Copilot" in out) == (True, False)


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_copilots_hook_runs(home, install, run):
    install("copilot")
    (hook,) = read_json(home / FILES["copilot"][0])["hooks"]["SessionStart"]
    event = {"hook_event_name": "SessionStart", "session_id": "s", "cwd": os.getcwd()}
    subprocess.run(["sh", "-c", hook["bash"]], input=json.dumps(event).encode(), check=True)
    assert re.search("ok +last fired", run("doctor", "--host", "copilot").out)


@each_host
def test_a_deleted_installation_is_found_and_repaired(home, install, run, monkeypatch, host):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", '/gone/it\'s "a" $x \\1 é/python')
        install(host)
    assert "python is gone" in run("doctor").out
    assert "update the hooks" in install(host)
    assert run("doctor").status == 0


@each_host
@pytest.mark.parametrize("ours_first", [True, False], ids=["edited", "the user's own"])
def test_a_file_with_the_users_work_is_never_replaced_or_removed(home, install, uninstall, host, ours_first):
    path = home / FILES[host][0]
    if ours_first:
        install(host)
    text = (path.read_text() if ours_first else "") + "// mine\n"
    write(path, text)
    assert "was not replaced" in install(host, "--force")
    uninstall()
    assert path.read_text() == text


@each_host
def test_the_file_is_known_without_the_record_and_with_other_line_ends(home, install, uninstall, host):
    install(host)
    path = home / FILES[host][0]
    write(path, path.read_text().replace("\n", "\r\n"))
    assert "nothing to change" in install(host)
    (home / ".local/state/thought-cycle/installed.json").unlink()
    uninstall()
    assert not path.exists()


def test_a_broken_copilot_file_is_a_fault(home, install, run):
    install("copilot")
    write(path := home / FILES["copilot"][0], path.read_text()[:-9])
    assert "is not valid JSON" in run("doctor").out


def test_copilot_running_a_projects_claude_hooks_is_no_fault(home, install, run):
    (home / ".copilot").mkdir()
    install("claude", "--project")
    result = run("doctor")
    assert (result.status, "where Copilot CLI runs the hooks" in result.out) == (0, True)


def test_cursor_running_claude_codes_hooks_leaves_no_trace_in_doctor(install, run, cli):
    install("claude")
    before = run("doctor")
    event = {"hook_event_name": "stop", "cursor_version": "2", "conversation_id": "c", "transcript_path": None}
    assert cli("hook", "claude", stdin=json.dumps(event)).stdout == ""
    assert run("doctor") == before
