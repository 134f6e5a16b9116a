"""Agents read only one of several instruction files, so the protocol must go into the right one."""

from pathlib import Path

import pytest

from support.installing import snapshot, write

BLOCK = "thought-cycle:begin"


@pytest.mark.parametrize(
    ("host", "name"),
    [("claude", "AGENTS.md"), ("claude", ".claude/CLAUDE.md"), ("opencode", "CLAUDE.md"), ("pi", "CLAUDE.md")],
)
def test_no_file_is_created_that_would_hide_the_projects_own(install, uninstall, host, name):
    own = write(Path.cwd() / name, "Use tabs.\n")
    before = snapshot(Path.cwd())
    install(host, "--project", "--protocol")
    assert {path for path in Path.cwd().rglob("*.md") if BLOCK in path.read_text()} == {own}
    assert "nothing to change" in install(host, "--project")
    uninstall("--project")
    assert snapshot(Path.cwd()) == before


def test_opencode_keeps_reading_the_users_claude_md(home, install):
    own = write(home / ".claude/CLAUDE.md", "Use tabs.\n")
    install("opencode", "--protocol")
    assert (BLOCK in own.read_text(), (home / ".config/opencode/AGENTS.md").exists()) == (True, False)


def test_two_agents_share_one_block_until_the_last_is_uninstalled(install, uninstall):
    own = write(Path("AGENTS.md"), "Use tabs.\n")
    install("claude codex", "--project", "--protocol")
    assert own.read_text().count(BLOCK) == 1
    uninstall("--project", "--host", "claude")
    assert BLOCK in own.read_text()
    uninstall("--project", "--host", "codex")
    assert own.read_text() == "Use tabs.\n"


def test_the_block_follows_when_the_user_writes_a_claude_md(install):
    agents = write(Path("AGENTS.md"), "Use tabs.\n")
    install("claude", "--project", "--protocol")
    claude = write(Path("CLAUDE.md"), "Use spaces.\n")
    install("claude", "--project")
    assert (agents.read_text(), BLOCK in claude.read_text()) == ("Use tabs.\n", True)


def test_the_user_is_told_when_codex_needs_a_file_that_hides_another_agents(home, install):
    (home / ".pi/agent").mkdir(parents=True)
    write(Path("CLAUDE.md"), "Use tabs.\n")
    assert "pi reads it instead of" in install("codex", "--project", "--protocol")


@pytest.mark.parametrize("flags", [[], ["--project"]], ids=["user", "project"])
def test_an_override_that_hides_the_block_is_named(home, install, run, flags):
    override = write((Path.cwd() if flags else home / ".codex") / "AGENTS.override.md", "Use tabs.\n")
    assert "AGENTS.override.md" not in install("codex", *flags)
    assert "AGENTS.override.md exists" in install("codex", "--protocol", *flags)
    assert "AGENTS.override.md exists" in run("doctor").out
    write(override, "")
    assert "AGENTS.override.md" not in run("doctor").out
