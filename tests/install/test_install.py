"""Finding hosts, consent, scopes, readable thinking, the protocol block and the record."""

import io
import os
from pathlib import Path

import pytest

from support.installing import CORE, HOOK_FILES, HOSTS, handlers, names_in, read_json, snapshot, write

RECORD = "state/installed.json"


@pytest.fixture
def state(home, monkeypatch):
    monkeypatch.setenv("THOUGHT_CYCLE_HOME", str(home / "state"))


@pytest.fixture
def answer(monkeypatch):
    def answer(line, meanwhile=lambda: None):
        class Terminal(io.TextIOWrapper):
            def isatty(self):
                meanwhile()
                return True

        monkeypatch.setattr("sys.stdin", Terminal(io.BytesIO(line)))

    return answer


def test_it_installs_for_the_hosts_that_it_finds(home, run, monkeypatch):
    (home / ".claude").mkdir()
    monkeypatch.setattr("shutil.which", lambda name: name == "gemini")
    assert run("install", "--yes").status == 0
    assert [host for host in HOSTS if (home / HOOK_FILES[host]).exists()] == ["claude", "gemini"]


def test_with_no_host_it_says_how_to_name_one(home, run):
    result = run("install", "--yes")
    assert (result.status, "--host" in result.err, snapshot(home)) == (2, True, {})


@pytest.mark.parametrize(
    ("host", "events", "timeout"),
    [
        ("claude", {"SessionStart", "UserPromptSubmit", "Stop", "SubagentStop"}, 10),
        ("codex", {"SessionStart", "UserPromptSubmit", "Stop", "SubagentStop"}, 10),
        ("gemini", {"BeforeAgent", "AfterAgent"}, 10_000),
    ],
    ids=HOSTS,
)
def test_each_host_gets_its_own_events_and_unit_of_time(home, install, host, events, timeout):
    install(host)
    found = handlers(home / HOOK_FILES[host])
    assert set(found) == events
    assert {handler["timeout"] for (handler,) in found.values()} == {timeout}


def test_a_dry_run_shows_the_plan_and_writes_nothing(home, run):
    result = run("install", "--host", "codex", "--dry-run", "--yes")
    assert result.status == 0
    assert all(word in result.out for word in ("hooks.json", "config.toml", "open-mind", "hook codex"))
    assert snapshot(home) == {}


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_piped_yes_is_no_consent(home, cli, install, command):
    install("codex")
    before = snapshot(home)
    done = cli(command, "--host", "claude", "codex", stdin="y\n")
    assert (done.returncode, "--yes" in done.stderr) == (2, True)
    assert snapshot(home) == before


@pytest.mark.parametrize(("line", "agreed"), [(b"y\n", True), (b"Yes\r\n", True), (b"\n", False), (b"", False)])
def test_at_a_terminal_it_asks(home, run, answer, line, agreed):
    answer(line)
    result = run("install", "--host", "claude")
    assert (result.status, bool(snapshot(home))) == (0 if agreed else 1, agreed)


def test_a_file_that_changes_while_the_user_reads_the_plan_is_not_overwritten(home, run, answer):
    answer(b"y\n", meanwhile=lambda: write(home / ".claude/settings.json", {"model": "opus"}))
    assert run("install", "--host", "claude").status == 2
    assert read_json(home / ".claude/settings.json") == {"model": "opus"}
    assert names_in(home / ".claude") == ["settings.json"]


def test_it_says_what_only_the_user_can_do(install):
    out = install("claude codex")
    assert "--thinking-display summarized" in out
    assert "/hooks" in out


def test_a_project_installation_goes_to_the_projects_root(home, state, install, monkeypatch):
    project = Path.cwd()
    (project / ".git").mkdir()
    monkeypatch.chdir(write(project / "src/a.py", "").parent)
    install(" ".join(HOSTS), "--project", "--protocol")
    assert names_in(project) == [
        *(".agents", ".claude", ".codex", ".gemini", ".git"),
        *("AGENTS.md", "CLAUDE.md", "GEMINI.md", "src"),
    ]
    assert names_in(home) == ["state"]


def test_a_project_that_does_not_exist_is_refused(run):
    assert run("install", "--yes", "--host", "claude", "--project", "nowhere").err.endswith("nowhere: no such folder\n")


def test_the_user_and_a_project_are_uninstalled_apart(home, install, uninstall):
    install("claude")
    install("claude", "--project")
    project = snapshot(Path.cwd())
    assert f"still installed in {Path.cwd() / '.claude'}" in uninstall()
    assert not (home / ".claude").exists()
    assert snapshot(Path.cwd()) == project
    assert read_json(Path(".claude/settings.json"))["showThinkingSummaries"] is True


def test_the_last_uninstall_says_where_the_marks_stay(home, state, install, uninstall):
    install("claude gemini")
    (home / "state/projects").mkdir()
    assert "Saved marks" not in uninstall("--host", "claude")
    assert "Saved marks" in uninstall()


def test_the_hosts_variables_move_their_folders(home, state, install, uninstall, monkeypatch):
    for variable in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"):
        monkeypatch.setenv(variable, str(home / variable))
    install(" ".join(HOSTS))
    assert names_in(home / "CLAUDE_CONFIG_DIR") == ["settings.json", "skills"]
    assert names_in(home / "CODEX_HOME") == ["config.toml", "hooks.json"]
    assert names_in(home / ".agents/skills") == names_in(home / "GEMINI_CLI_HOME/.agents/skills") == CORE
    assert names_in(home / "GEMINI_CLI_HOME/.gemini") == ["settings.json"]
    uninstall()
    assert snapshot(home) == {}


def test_readable_thinking_is_turned_on(home, install):
    config = write(home / ".codex/config.toml", '[profiles.fast]\nmodel_reasoning_summary = "none"\n')
    install("claude codex")
    assert read_json(home / ".claude/settings.json")["showThinkingSummaries"] is True
    assert config.read_text().startswith('model_reasoning_summary = "detailed"\n[profiles.fast]')


@pytest.mark.parametrize("flags", [[], ["--project"]], ids=["user", "project"])
@pytest.mark.parametrize(("shown", "summary"), [(False, "none"), (True, "concise"), (True, "detailed")])
def test_the_users_choice_about_thinking_stands(home, install, uninstall, flags, shown, summary):
    settings = write(home / ".claude/settings.json", {"showThinkingSummaries": shown})
    config = write(home / ".codex/config.toml", f"'model_reasoning_summary' = '{summary}'\n")
    before = snapshot(home)
    out = install("claude codex", *flags)
    assert "turn on readable thinking" not in out
    assert ("turns readable thinking off" in out) is not shown
    assert read_json(settings)["showThinkingSummaries"] is shown
    assert config.read_text().count("model_reasoning_summary") == 1
    uninstall(*flags)
    assert snapshot(home) == before


def test_what_codex_wrote_since_stays_in_its_config(home, install, uninstall):
    install("codex")
    config = home / ".codex/config.toml"
    write(config, config.read_text() + '[projects."/a"]\ntrust_level = "trusted"\n')
    uninstall()
    assert config.read_text() == '[projects."/a"]\ntrust_level = "trusted"\n'


@pytest.mark.parametrize("text", [b"", b"# Mine", b"# Mine\n", b"# Mine\n\n", b"\xef\xbb\xbf# Mine\r\n"], ids=repr)
def test_the_protocol_block_comes_and_goes_between_markers(repo, install, uninstall, text):
    path = write(Path("CLAUDE.md"), text)
    install("claude", "--project", "--protocol")
    protocol = (repo / "thought_cycle/protocol.md").read_text(encoding="utf-8")
    assert path.read_bytes().startswith(text)
    assert f"<!-- thought-cycle:begin -->\n{protocol}<!-- thought-cycle:end -->" in path.read_text(encoding="utf-8")
    assert path.read_bytes().count(b"\r") in (0, path.read_bytes().count(b"\n"))
    uninstall("--project")
    assert path.read_bytes() == text


def test_the_protocol_is_added_only_on_request(home, install):
    install("claude")
    assert not (home / ".claude/CLAUDE.md").exists()


def test_an_older_protocol_block_is_updated_where_it_stands(install, uninstall, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("thought_cycle._install._protocol._protocol", lambda: "Older words.")
        install("codex", "--project", "--protocol")
    path = write(Path("AGENTS.md"), f"Above\n{Path('AGENTS.md').read_text()}Below\n")
    install("codex", "--project")
    assert "Older words." not in path.read_text(encoding="utf-8")
    uninstall("--project")
    assert path.read_text() == "Above\nBelow\n"


def test_an_edited_protocol_block_stays(install, uninstall):
    install("codex", "--project", "--protocol")
    edited = Path("AGENTS.md").read_bytes().replace(b"## thought-cycle", b"## Our rules")
    write(Path("AGENTS.md"), edited)
    install("codex", "--project", "--protocol")
    assert "was edited" in uninstall("--project")
    assert Path("AGENTS.md").read_bytes() == edited


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_instructions_shared_by_a_link_get_one_block_until_the_last_host_goes(install, uninstall):
    path = write(Path("AGENTS.md"), "# Mine\n")
    Path("CLAUDE.md").symlink_to("AGENTS.md")
    install("claude codex", "--project", "--protocol")
    uninstall("--project", "--host", "claude")
    assert path.read_bytes().count(b"thought-cycle:begin") == 1
    uninstall("--project", "--host", "codex")
    assert path.read_text() == "# Mine\n"


def test_a_version_1_record_is_understood(home, state, uninstall):
    settings = write(home / ".claude/settings.json", {"showThinkingSummaries": True})
    skill = write(home / ".claude/skills/retired/SKILL.md", "abc").parent
    owners = [str(home / ".claude")]
    digests = {"SKILL.md": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}
    items = [
        {"kind": "thinking", "path": str(settings), "owners": owners, "digests": {}, "link": None, "replaced": None},
        {"kind": "skill", "path": str(skill), "owners": owners, "digests": digests, "link": None, "replaced": None},
    ]
    created = [str(path) for path in (home / "state", settings.parent, settings, skill.parent, skill)]
    write(
        home / RECORD, {"version": 1, "items": items, "created_paths": created, "created_keys": {str(settings): [[]]}}
    )
    uninstall()
    assert snapshot(home) == {}


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes")
def test_the_record_is_private_and_holds_none_of_the_users_settings(home, state, install):
    write(home / ".claude/settings.json", {"env": {"TOKEN": "hunter2"}})
    install("claude")
    assert read_json(home / RECORD)["version"] == 1
    assert "hunter2" not in (home / RECORD).read_text()
    assert [path.stat().st_mode & 0o777 for path in (home / RECORD, home / "state")] == [0o600, 0o700]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 2}', "newer"),
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"version": 1, "items": [{"kind": "skill", "path": 5}], "created_paths": [], "created_keys": {}}', "damaged"),
    ],
    ids=["newer", "cut short", "a list", "wrong type"],
)
def test_a_record_that_cannot_be_used_is_left_alone(home, state, run, content, cause):
    write(home / RECORD, content)
    result = run("uninstall", "--yes")
    assert (result.status, cause in result.err) == (2, True)
    assert (home / RECORD).read_text() == content


def test_without_the_record_only_what_is_surely_ours_goes(home, state, install, uninstall):
    install("claude", "--protocol")
    (home / RECORD).unlink()
    assert "no record" in uninstall()
    assert read_json(home / ".claude/settings.json") == {"showThinkingSummaries": True}
    assert (home / ".claude/CLAUDE.md").read_text() == ""
    assert names_in(home / ".claude/skills") == CORE
