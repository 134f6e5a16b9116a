"""The user's files before, during and after an installation."""

import codecs
import json
import os
from pathlib import Path

import pytest

from support.installing import HOOK_FILES, HOSTS, handlers, read_json, snapshot, write
from thought_cycle._install import _disk, _jsonc

ALL = " ".join(HOSTS)
OWN_HOOK = {"matcher": "", "hooks": [{"type": "command", "command": "say done"}]}
OWN = json.dumps(
    {"env": {"NAME": "Zoë"}, "hooks": {"Stop": [OWN_HOOK], "AfterAgent": []}}, indent=4, ensure_ascii=False
)
FILES = {
    "empty": b"",
    "blank": b"\r\n",
    "empty object": b"{}",
    "empty hooks": b'{"hooks": {}}\n',
    "own hooks": OWN.encode(),
    "only comments": b"// soon\n",
    "comments": b'{\n  // why\n  "theme": "dark" /* so */\n}\n',
    "bom and crlf": codecs.BOM_UTF8 + OWN.replace("\n", "\r\n").encode(),
    "utf-16": OWN.encode("utf-16"),
    "latin-1": OWN.encode("latin-1"),
}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and links")


@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
def test_uninstall_gives_back_every_byte(home, install, uninstall, content):
    for name in HOOK_FILES.values():
        write(home / name, content)
    before = snapshot(home)
    install(ALL)
    assert all((home / name).read_bytes() != content for name in HOOK_FILES.values())
    uninstall()
    assert snapshot(home) == before


@pytest.mark.parametrize("flags", [[], ["--project"], ["--link"]], ids=["user", "project", "linked"])
def test_uninstall_leaves_no_file_or_folder_behind(home, install, uninstall, flags):
    install(ALL, "--protocol", "--with", "splitvantage", "thoughtloop", *flags)
    uninstall(*{"--project"} & set(flags))
    assert snapshot(home, Path.cwd()) == {}


@pytest.mark.parametrize("flags", [[], ["--project"], ["--link"]], ids=["user", "project", "linked"])
def test_a_second_run_writes_nothing(home, install, flags):
    def state():
        return {path: os.lstat(path).st_mtime_ns for path in snapshot(home, Path.cwd())}

    install(ALL, "--protocol", "--with", "thoughtloop", *flags)
    before = state()
    assert "nothing to change" in install(ALL, "--protocol", "--with", "thoughtloop", *flags)
    assert "nothing to change" in install(ALL, *{"--project"} & set(flags))
    assert state() == before


def test_the_users_hooks_come_first_and_the_files_style_is_kept(home, install):
    path = write(home / ".claude/settings.json", FILES["bom and crlf"])
    install("claude")
    text = path.read_bytes().decode("utf-8")
    assert json.loads(text[1:])["hooks"]["Stop"][0] == OWN_HOOK
    assert text == "\ufeff" + json.dumps(json.loads(text[1:]), indent=4, ensure_ascii=False).replace("\n", "\r\n")


def test_comments_are_still_there_while_installed(home, install):
    path = write(home / ".gemini/settings.json", FILES["comments"])
    out = install("gemini")
    assert '// why\n  "theme": "dark", /* so */' in path.read_text()
    assert "AfterAgent" in _jsonc.loads(path.read_text())["hooks"]
    assert "comments" not in out


@pytest.mark.parametrize(
    ("host", "content", "warning"),
    [("claude", "comments", "while it has comments"), ("codex", "bom and crlf", "without a BOM")],
)
def test_the_user_is_told_of_a_file_that_the_host_itself_ignores(home, install, host, content, warning):
    write(home / HOOK_FILES[host], FILES[content])
    assert warning in install(host)


def test_what_the_user_changed_since_is_kept(home, install, uninstall):
    install("claude")
    path = home / ".claude/settings.json"
    settings = read_json(path)
    settings["hooks"]["Stop"][0]["hooks"].append(OWN_HOOK["hooks"][0])
    settings["hooks"]["SessionStart"].append(OWN_HOOK)
    write(path, json.dumps({"model": "opus", **settings, "showThinkingSummaries": False}))
    uninstall()
    assert read_json(path) == {
        "model": "opus",
        "hooks": {"SessionStart": [OWN_HOOK], "Stop": [{"hooks": OWN_HOOK["hooks"]}]},
        "showThinkingSummaries": False,
    }


def test_a_file_that_the_host_reformatted_still_goes(home, install, uninstall):
    install("claude")
    path = home / ".claude/settings.json"
    write(path, json.dumps(read_json(path), sort_keys=True))
    uninstall()
    assert snapshot(home) == {}


def test_a_hook_that_the_user_wrote_is_neither_doubled_nor_removed(home, install, uninstall):
    own = {
        "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "THOUGHT_CYCLE=note thought-cycle hook claude"}]}]}
    }
    path = write(home / ".claude/settings.json", own)
    install("claude")
    assert len(handlers(path)["Stop"]) == 1
    assert "It stays" in uninstall()
    assert read_json(path) == own


@posix_only
def test_links_and_modes_survive(home, install, uninstall):
    target = write(home / "dotfiles/claude.json", OWN)
    target.chmod(0o664)
    secret = write(home / ".codex/config.toml", 'model = "x"\n')
    secret.chmod(0o600)
    os.link(secret, home / "dotfiles/codex.toml")
    (home / ".claude").mkdir()
    (home / ".claude/settings.json").symlink_to("../dotfiles/claude.json")
    (home / ".codex/hooks.json").symlink_to("../dotfiles/not-yet.json")
    (home / ".gemini").symlink_to("dotfiles")
    before = snapshot(home)
    assert "The change is made in ~/dotfiles/claude.json" in install(ALL)
    assert (home / ".claude/settings.json").is_symlink()
    assert "SessionStart" in handlers(target)
    assert "SessionStart" in handlers(home / "dotfiles/not-yet.json")
    assert "detailed" in (home / "dotfiles/codex.toml").read_text()
    assert [path.stat().st_mode & 0o777 for path in (target, secret)] == [0o664, 0o600]
    uninstall()
    assert snapshot(home) == before


BROKEN = {
    "cut short": (".gemini/settings.json", '{"a": '),
    "trailing comma": (".gemini/settings.json", '{"a": 1,}'),
    "a list": (".codex/hooks.json", "[]"),
    "hooks are a list": (".codex/hooks.json", '{"hooks": []}'),
    "hooks are null": (".codex/hooks.json", '{"hooks": null}'),
    "event is an object": (".codex/hooks.json", '{"hooks": {"Stop": {}}}'),
    "deep": (".codex/hooks.json", "[" * 100_000),
    "odd utf-16": (".codex/hooks.json", codecs.BOM_UTF16_LE + b"{"),
    "toml": (".codex/config.toml", "model = gpt\n"),
    "markers": (".gemini/GEMINI.md", "<!-- thought-cycle:begin -->\nmine\n"),
}


@pytest.mark.parametrize(("name", "content"), BROKEN.values(), ids=BROKEN)
@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_one_unusable_file_stops_everything(home, run, install, command, name, content):
    if command == "uninstall":
        install(ALL)
    path = write(home / name, content)
    before = snapshot(home)
    result = run(command, "--yes", "--host", *HOSTS, *["--protocol"] * (command == "install"))
    assert result.status == 2
    assert str(path) in result.err
    assert "out with --host" in result.err
    assert len(result.err.splitlines()) == 1
    assert snapshot(home) == before


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_failed_write_undoes_the_earlier_ones(home, run, install, monkeypatch, command):
    write(home / ".claude/settings.json", OWN)
    write(home / ".claude/skills/open-mind/SKILL.md", "mine")
    write(home / ".gemini/settings.json", OWN)
    if command == "uninstall":
        install(ALL, "--force")
    before = snapshot(home)

    def fill_the_disk(path, *rest, write=_disk.write_atomically):
        if path.parent.name == ".gemini":
            raise OSError(28, "No space left on device", str(path))
        write(path, *rest)

    monkeypatch.setattr(_disk, "write_atomically", fill_the_disk)
    result = run(command, "--yes", "--host", *HOSTS, *["--force"] * (command == "install"))
    assert (result.status, "No space left" in result.err) == (2, True)
    assert snapshot(home) == before


def test_a_file_where_a_folder_must_go_installs_nothing(home, run):
    write(home / ".agents", "a file")
    before = snapshot(home)
    assert run("install", "--yes", "--host", *HOSTS).status == 2
    assert snapshot(home) == before


def test_a_read_only_file_is_not_replaced(home, run, monkeypatch):
    path = write(home / ".claude/settings.json", OWN)
    monkeypatch.setattr(os, "access", lambda name, mode: name != path)  # root may write anything
    before = snapshot(home)
    assert "is read-only" in run("install", "--dry-run").out
    assert "read-only" in run("install", "--yes").err
    assert snapshot(home) == before
