import os

import pytest

from support.installing import CORE, handlers, names_in, read_json, snapshot, write
from thought_cycle._install import _catalogue

PACK = ["decide", "discover", "gapfinder", "handoff", "investigate", "review", "thoughtloop", "verify"]
EXPLICIT_ONLY = b"\ndisable-model-invocation: true"
needs_links = pytest.mark.skipif(os.name == "nt", reason="needs links")


@pytest.fixture
def skills(home):
    return home / ".claude/skills"


def test_a_copy_holds_the_skill_and_no_code(repo, skills, install):
    install("claude")
    assert names_in(skills) == CORE
    assert names_in(skills / "open-mind") == ["SKILL.md"]
    assert (skills / "open-mind/SKILL.md").read_bytes() == (repo / "open-mind/SKILL.md").read_bytes()


def test_with_adds_splitvantage_and_thoughtloop(skills, install):
    install("claude", "--with", "splitvantage", "--with", "thoughtloop")
    assert names_in(skills) == sorted([*CORE, *PACK, "splitvantage"])
    assert names_in(skills / "thoughtloop/references")


@pytest.mark.parametrize("flags", [[], pytest.param(["--link"], marks=needs_links)], ids=["copied", "linked"])
def test_only_the_orchestrator_starts_by_itself_in_claude_code(home, skills, install, flags):
    install("claude codex", "--with", "thoughtloop", *flags)
    assert [name for name in PACK if EXPLICIT_ONLY not in (skills / name / "SKILL.md").read_bytes()] == ["thoughtloop"]
    assert EXPLICIT_ONLY not in (home / ".agents/skills/verify/SKILL.md").read_bytes()
    assert "allow_implicit_invocation: false" in (home / ".agents/skills/verify/agents/openai.yaml").read_text()


@needs_links
def test_copies_become_links_on_request_and_their_source_outlives_them(repo, skills, install, uninstall):
    install("claude")
    install("claude", "--link")
    assert (skills / "open-mind").is_symlink()
    source = (skills / "open-mind").resolve()
    uninstall()
    assert not skills.exists()
    assert (source / "SKILL.md").read_bytes() == (repo / "open-mind/SKILL.md").read_bytes()


def test_a_skill_of_the_users_own_stays(skills, install, uninstall):
    own = write(skills / "review/SKILL.md", "mine")
    assert "--force" in install("claude", "--with", "thoughtloop")
    assert (skills / "verify").is_dir()
    uninstall()
    assert (names_in(skills), own.read_text()) == (["review"], "mine")


@pytest.mark.parametrize("kind", ["folder", pytest.param("link", marks=needs_links)])
def test_force_replaces_it_and_uninstall_puts_it_back(home, skills, install, uninstall, kind):
    own = write((skills if kind == "folder" else home / "dotfiles") / "open-mind/SKILL.md", "mine").parent
    write(own / "notes/more.md", "also mine")
    if kind == "link":
        skills.mkdir(parents=True)
        (skills / "open-mind").symlink_to("../../dotfiles/open-mind")
    before = snapshot(home)
    install("claude", "--force")
    assert names_in(skills / "open-mind") == ["SKILL.md"]
    assert "nothing to change" in install("claude", "--force")
    uninstall()
    assert snapshot(home) == before


def test_the_same_skill_from_elsewhere_is_left_to_its_owner(repo, skills, install, uninstall):
    write(skills / "open-mind/SKILL.md", (repo / "open-mind/SKILL.md").read_bytes())
    assert "--force" not in install("claude")
    uninstall()
    assert names_in(skills) == ["open-mind"]


def test_edits_and_added_files_survive_both_commands(skills, install, uninstall):
    install("claude")
    edited = write(skills / "open-mind/SKILL.md", "edited")
    write(skills / "sleep-marks/notes.md", "added")
    install("claude")
    uninstall()
    assert names_in(skills) == ["open-mind", "sleep-marks"]
    assert (edited.read_text(), names_in(skills / "sleep-marks")) == ("edited", ["notes.md"])


def test_an_upgrade_refreshes_skills_and_drops_their_old_files(skills, install, run, monkeypatch):
    with monkeypatch.context() as patch:
        files = {"SKILL.md": b"old", "references/old.md": b"old"}
        patch.setattr(_catalogue, "_single", lambda name: _catalogue.Skill(name, skills, files))
        install("claude", "--with", "splitvantage")
    assert "out of date" in run("doctor").out
    install("claude")
    assert names_in(skills / "splitvantage") == ["SKILL.md"]
    assert (skills / "splitvantage/SKILL.md").read_bytes().startswith(b"---")


def test_an_upgrade_never_overwrites_a_file_that_the_user_added(skills, install, monkeypatch):
    install("claude")
    own = write(skills / "open-mind/notes.md", "mine")
    files = {"SKILL.md": b"new", "notes.md": b"new"}
    monkeypatch.setattr(_catalogue, "_single", lambda name: _catalogue.Skill(name, skills, files))
    assert "--force" in install("claude")
    assert own.read_text() == "mine"


def test_a_leftover_folder_is_no_skill(skills, install, uninstall):
    write(skills / "open-mind/.DS_Store", "")
    install("claude")
    assert names_in(skills / "open-mind") == [".DS_Store", "SKILL.md"]
    uninstall()
    assert names_in(skills / "open-mind") == [".DS_Store"]


def test_a_deleted_file_is_restored(skills, install):
    install("claude")
    (skills / "open-mind/SKILL.md").unlink()
    install("claude")
    assert (skills / "open-mind/SKILL.md").is_file()


def test_codex_and_gemini_share_one_copy_until_both_are_gone(home, install, uninstall):
    install("codex")
    install("gemini")
    assert not (home / ".gemini/skills").exists()
    uninstall("--host", "codex")
    assert names_in(home / ".agents/skills") == CORE
    uninstall("--host", "gemini")
    assert snapshot(home) == {}


@needs_links
def test_skills_folders_linked_to_each_other_are_filled_once(home, skills, install, uninstall):
    (home / ".agents/skills").mkdir(parents=True)
    skills.parent.mkdir()
    skills.symlink_to("../.agents/skills")
    before = snapshot(home)
    install("claude codex", "--with", "thoughtloop")
    assert "nothing to change" in install("claude codex", "--with", "thoughtloop")
    uninstall()
    assert snapshot(home) == before


def test_what_the_plugin_brings_is_not_installed_beside_it(home, skills, install, run):
    install("claude", "--with", "splitvantage")
    path = home / ".claude/settings.json"
    write(path, {**read_json(path), "enabledPlugins": {"thought-cycle@thought-cycle": True}})
    assert "also in a plugin" in run("doctor").out
    install("claude")
    assert (handlers(path), names_in(skills)) == ({}, ["splitvantage"])
    assert read_json(path)["showThinkingSummaries"] is True


def test_geminis_skills_stay_out_of_sight_of_a_codex_with_the_plugin(home, install):
    write(home / ".codex/config.toml", '[plugins."thought-cycle@thought-cycle"]\nenabled = true\n')
    install("codex gemini")
    assert names_in(home / ".gemini/skills") == CORE
    assert not (home / ".agents").exists()


def test_thoughtloop_is_not_installed_beside_its_plugin(home, skills, install, run):
    install("claude", "--with", "thoughtloop")
    path = home / ".claude/settings.json"
    write(path, {**read_json(path), "enabledPlugins": {"thoughtloop@thought-cycle": True}})
    assert "also in a plugin: decide" in run("doctor").out
    assert "from the thoughtloop plugin" in install("claude", "--with", "thoughtloop")
    assert names_in(skills) == CORE


def test_geminis_thoughtloop_stays_out_of_sight_of_a_codex_with_that_plugin(home, install):
    write(home / ".codex/config.toml", '[plugins."thoughtloop@thought-cycle"]\nenabled = true\n')
    install("codex gemini", "--with", "thoughtloop")
    assert names_in(home / ".agents/skills") == CORE
    assert "verify" in names_in(home / ".gemini/skills")
