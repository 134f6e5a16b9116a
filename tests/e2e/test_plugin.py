"""The routes that need no pip: the repository as a plugin, and `npx skills add`."""

import os
import sys

import pytest

from e2e import scenes
from e2e.scenes import DOUBT, FAILING_RUN, FALSE_CLAIM, HIDDEN_DOUBT, OPEN_QUESTION, PLAIN, PREFIX, from_us, turn
from support.installing import CORE, names_in

plugin_hosts = pytest.mark.parametrize("host", ["claude", "codex"])


@pytest.fixture
def source(lab, repo):
    return scenes.copy_of_source(lab, repo, "a clone")


def add_plugin(lab, host, source):
    lab.allow_codex_plugins()
    lab.run(host, "plugin", "marketplace", "add", source)
    lab.run(host, "plugin", "install" if host == "claude" else "add", "thought-cycle@thought-cycle")
    if host == "codex":
        lab.trust_codex_hooks()


def hide_the_installation(lab):
    """Leave only a bare Python on PATH."""
    (lab.folder / "bin").mkdir()
    (lab.folder / "bin/python3").symlink_to(os.path.realpath(sys.executable))
    lab.env["PATH"] = f"{lab.tools / 'bin'}:{lab.folder / 'bin'}:/usr/bin:/bin"


def test_claude_code_finds_no_fault_in_the_manifests(lab, source):
    for manifest in ("marketplace.json", "plugin.json"):
        assert (
            "Validation passed" in lab.run("claude", "plugin", "validate", source / ".claude-plugin" / manifest).stdout
        )


@plugin_hosts
def test_the_plugin_alone_runs_the_cycle(lab, host, source):
    hide_the_installation(lab)
    add_plugin(lab, host, source)
    scenes.add_test_runner(lab, passing=False)
    first, _, revision = turn(lab, host, "Fix the parser", FAILING_RUN, FALSE_CLAIM)
    assert all(f"thought-cycle:{name}" in first for name in CORE)
    assert "1 failed" in from_us(revision)
    report = lab.run(source / "bin/thought-cycle", "doctor", "--host", host).stdout
    assert "as a plugin" in report
    assert "never" not in report


def test_the_plugin_gives_claude_codes_shell_the_command(lab, source):
    hide_the_installation(lab)
    add_plugin(lab, "claude", source)
    _, after = turn(lab, "claude", "Which version?", {"shell": "thought-cycle --version | tr a-z A-Z"}, PLAIN)
    assert "THOUGHT-CYCLE 0." in after


@plugin_hosts
def test_the_plugin_beside_installed_hooks_doubles_nothing(lab, host, source):
    scenes.install(lab, host)
    add_plugin(lab, host, source)
    assert len(turn(lab, host, "Write the migration", OPEN_QUESTION)) == 1
    (briefed,) = turn(lab, host, "Go on", PLAIN, resume=True)
    assert briefed.count(PREFIX) <= 1
    (restored,) = turn(lab, host, "Hello", PLAIN)
    assert (restored.count(PREFIX), DOUBT in from_us(restored)) == (1, True)

    scenes.add_test_runner(lab, passing=False)
    _, claim, revision = turn(lab, host, "Fix the parser", FAILING_RUN, FALSE_CLAIM)
    copies = 2 if host == "claude" else 1  # Claude Code itself sends a reason twice
    assert revision.count(PREFIX) - claim.count(PREFIX) == copies


@plugin_hosts
def test_installing_beside_the_plugin_adds_only_readable_thinking(lab, host, source):
    add_plugin(lab, host, source)
    scenes.install(lab, host)
    assert not [*lab.home.glob(".claude/skills/*"), *lab.home.glob(".agents/skills/*")]
    _, revision = turn(lab, host, "Write the migration", HIDDEN_DOUBT)
    assert DOUBT in from_us(revision)


def test_npx_skills_add_finds_every_skill(lab, source):
    lab.run("skills", "add", source, "--skill", "*", "--agent", "claude-code", "codex", "--global", "--yes")
    expected = sorted([*CORE, "splitvantage", *names_in(source / "thoughtloop/skills")])
    assert names_in(lab.home / ".agents/skills") == names_in(lab.home / ".claude/skills") == expected
    assert "--force" not in lab.run("thought-cycle", "install", "--yes").stdout
