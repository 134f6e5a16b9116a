"""The command that goes into the settings, run by a shell as a host runs it."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from support.installing import HOOK_FILES, first_command, handlers, read_json, write
from thought_cycle._hooks._log import last_fired
from thought_cycle._install import _command

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")

AWKWARD = 'it\'s a "dir" $HOME `touch x` $(touch y) & ;#= é'
CACHES = shutil.ignore_patterns("__pycache__")  # other tests write there while they are copied
SETTINGS = ".claude/settings.json"


def fire(command, **variables):
    event = {"hook_event_name": "UserPromptSubmit", "session_id": "s", "cwd": os.getcwd(), "prompt": "hello"}
    done = subprocess.run(
        ["/bin/sh", "-c", command], input=json.dumps(event), capture_output=True, text=True, env=os.environ | variables
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def copy(repo, home):
    """The source in a folder with an awkward name."""
    folder = home / AWKWARD
    for package in (*repo.glob("thought_*/__init__.py"), *repo.glob("*/SKILL.md"), repo / "thoughtloop/skills"):
        shutil.copytree(package.parent, folder / package.parent.name, ignore=CACHES)
    shutil.copytree(repo / "bin", folder / "bin")
    return folder


@pytest.fixture
def command(home, copy):
    """As installed from that folder, by a Python in it."""
    (copy / "python").symlink_to(os.path.realpath(sys.executable))
    launcher = [copy / "python", "-I", "-S", copy / "thought_cycle/_launcher.py"]
    subprocess.run([*launcher, "install", "--host", "claude", "--yes"], check=True, capture_output=True)
    return first_command(home / SETTINGS)


def test_it_works_from_a_path_full_of_shell_characters(command, copy):
    assert fire(command) == (0, "", "")
    assert last_fired("claude")
    assert os.listdir() == []
    assert _command.arguments(command)[0] == str(copy / "python")
    assert not re.search(r"\$[\w{]", command), "Gemini CLI would expand it"


@pytest.mark.parametrize("gone", ["python", "thought_cycle/_launcher.py", "thought_trace/__init__.py"])
def test_a_deleted_installation_blocks_nothing_and_doctor_tells(command, copy, run, gone):
    (copy / gone).unlink()
    assert fire(command) == (0, "", "")
    result = run("doctor")
    assert result.status == 1
    assert "do nothing" in result.out


def test_installing_again_repairs_the_command_in_place(home, command, install):
    settings = read_json(home / SETTINGS)
    settings["hooks"]["Stop"][0]["hooks"][0]["timeout"] = 99
    write(home / SETTINGS, settings)
    install("claude")
    (handler,) = handlers(home / SETTINGS)["Stop"]
    assert (handler["command"], handler["timeout"]) == (_command.for_shell(_command.this_installation(), "claude"), 99)


def test_modules_in_the_project_are_never_imported(home, install):
    install("claude")
    for name in ("thought_cycle/__init__", "thought_trace", "json", "re", "runpy", "sitecustomize"):
        write(Path(f"{name}.py"), "open('imported', 'w')")
    fire(first_command(home / SETTINGS), PYTHONPATH=".")
    assert last_fired("claude")
    assert not Path("imported").exists()


def test_in_a_virtual_environment_the_command_names_no_python_version(repo, home):
    venv.create(home / "venv", symlinks=True)
    (site,) = home.glob("venv/lib/*/site-packages")
    for package in (*repo.glob("thought_*/__init__.py"), *repo.glob("*/*/py.typed")):
        shutil.copytree(package.parent, site / package.parent.name, ignore=CACHES)
    for skill in repo.glob("*/SKILL.md"):
        write(site / "thought_cycle/_skills" / skill.parent.name / "SKILL.md", skill.read_bytes())
    python = home / "venv/bin/python"
    subprocess.run([python, "-m", "thought_cycle", "install", "--host", "claude", "--yes"], check=True)
    command = first_command(home / SETTINGS)
    assert _command.arguments(command) == [str(python), "-I", "-m", "thought_cycle"]
    write(Path("thought_cycle/__init__.py"), "open('imported', 'w')")
    assert fire(command, PYTHONPATH=".") == (0, "", "")
    assert (bool(last_fired("claude")), Path("imported").exists()) == (True, False)
    shutil.rmtree(site / "thought_cycle")
    assert fire(command) == (0, "", "")


@pytest.mark.parametrize("host", HOOK_FILES)
def test_on_windows_the_command_is_for_powershell(home, install, monkeypatch, host):
    python = "C:/Users/O'Neil x/python.exe"
    monkeypatch.setattr(sys, "executable", python)
    monkeypatch.setattr(_command, "WINDOWS", True)
    install(host)
    command = first_command(home / HOOK_FILES[host])
    assert command.endswith("catch {}; exit 0")
    assert _command.arguments(command)[0] == python


def test_on_windows_claude_codes_hooks_follow_git_bash_as_it_comes_and_goes(home, install, run, monkeypatch):
    def shell():
        (handler,) = handlers(home / SETTINGS)["Stop"]
        return handler.get("shell"), handler["command"].endswith("|| true")

    monkeypatch.setattr(_command, "WINDOWS", True)
    monkeypatch.setenv("PROGRAMFILES", str(home))
    install("claude")
    assert shell() == ("powershell", False)
    bash = write(home / "Git/bin/bash.exe", "")
    install("claude")
    assert shell() == (None, True)
    bash.unlink()
    assert "need Git Bash" in run("doctor").out
    install("claude")
    assert shell() == ("powershell", False)


def plugin_command(repo):
    return first_command(repo / "hooks/hooks.json")


def test_the_plugins_command_passes_over_a_python_that_cannot_run(repo, home, copy):
    write(home / "bin/python3", "#!/bin/sh\nexit 127\n").chmod(0o755)
    (home / "bin/python").symlink_to(os.path.realpath(sys.executable))
    variables = {"CLAUDE_PLUGIN_ROOT": str(copy), "PATH": f"{home / 'bin'}:/usr/bin:/bin"}
    assert fire(plugin_command(repo), **variables) == (0, "", "")
    assert last_fired("claude")


def test_the_plugins_command_works_through_a_link(home, copy):
    (home / "link").symlink_to(copy / "bin/thought-cycle")
    variables = {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    assert fire(f"sh '{home / 'link'}' hook claude", **variables) == (0, "", "")
    assert last_fired("claude")


def test_a_deleted_plugin_blocks_nothing(repo):
    assert fire(plugin_command(repo), CLAUDE_PLUGIN_ROOT="/gone") == (0, "", "")
