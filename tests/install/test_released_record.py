"""`version-1.json` is a home folder that the first release installed into, with its skills and protocol shortened."""

import os
from pathlib import Path

import pytest

from support.installing import HOSTS, first_command, read_json, write

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the record holds POSIX paths")

THE_USERS = {
    ".claude/settings.json": '{"model": "opus"}\n',
    ".claude/skills/open-mind/SKILL.md": "mine",
    "project/AGENTS.md": "Use tabs.\n",
}


@pytest.fixture(autouse=True)
def released(home):
    for name, text in read_json(Path(__file__).with_name("version-1.json")).items():
        write(home / name, text.replace("<HOME>", str(home)))


@pytest.mark.parametrize("upgraded", [False, True])
def test_uninstall_gives_back_the_users_files(home, install, uninstall, upgraded):
    if upgraded:
        install(" ".join(HOSTS))
        assert "/opt/old" not in first_command(home / ".claude/settings.json")
        assert "released" not in (home / ".agents/skills/open-mind/SKILL.md").read_text()
    uninstall()
    uninstall("--project", home / "project")
    assert {str(path.relative_to(home)): path.read_text() for path in home.rglob("*") if path.is_file()} == THE_USERS


def test_an_upgrade_removes_the_claude_md_that_hid_agents_md(home, install):
    install("claude", "--project", home / "project")
    assert not (home / "project/CLAUDE.md").exists()
    assert "thought-cycle:begin" in (home / "project/AGENTS.md").read_text()
