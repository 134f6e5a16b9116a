import pytest

from support import agents
from support.sessions import FALSE_CLAIM, HIDDEN
from thought_cycle import _settings
from thought_cycle._hooks._log import recent_errors


@pytest.mark.parametrize("scope", ["user", "project"])
def test_note_mode_tells_the_agent_next_turn_and_only_once(agent, configure, scope):
    configure(scope, mode="note")
    assert agent.turn(FALSE_CLAIM) == ""
    assert agent.prompt().count("All tests pass.") == 1
    assert agent.prompt() == ""


@pytest.mark.parametrize("scope", ["user", "project"])
def test_off_says_nothing_and_stores_nothing(claude, configure, home, scope):
    configure(scope, mode="off")
    assert claude.start() + claude.turn(FALSE_CLAIM) + claude.prompt() + claude.compact() == ""
    assert not (home / ".local").exists()


def test_the_variable_always_wins(claude, configure, monkeypatch):
    configure("user", mode="revise")
    configure("project", mode="revise")
    monkeypatch.setenv("THOUGHT_CYCLE", "OFF")
    assert claude.turn(FALSE_CLAIM) + claude.prompt() == ""
    assert _settings.load().source == "THOUGHT_CYCLE"


def test_the_projects_mode_wins_over_the_users_and_rules_add_up(configure):
    configure("user", mode="off", rules_off=["cold-reader"])
    path = configure("project", mode="note", rules_off=["open-question"])
    assert _settings.load() == _settings.Settings("note", str(path.resolve()), {"cold-reader", "open-question"})


def test_a_projects_settings_hold_in_its_subfolders(tmp_path, configure):
    folder = configure(mode="off").resolve().parent / "src"
    folder.mkdir()
    assert agents.Claude(tmp_path, project=folder).turn(FALSE_CLAIM) == ""


def test_a_rule_that_is_off_is_silent_everywhere_and_the_others_work(claude, configure):
    configure(rules_off=["unsupported-claim"])
    assert claude.turn(FALSE_CLAIM) + claude.prompt() == ""
    assert "All tests pass." not in claude.compact()
    assert claude.turn(HIDDEN)


def test_one_kind_of_a_rule_can_be_switched_off(claude, configure):
    configure(rules_off=["open-question/doubt"])
    claude.turn(agents.OPEN)
    assert claude.prompt() == ""


@pytest.mark.parametrize("content", ['{"mode": "off",}', "[]", '{"mode": "quiet"}', '{"mode": []}', '{"rules_off": 1}'])
def test_settings_that_cannot_be_used_are_logged_and_never_interrupt(claude, configure, content):
    configure().write_text(content)
    assert claude.turn(FALSE_CLAIM) == ""
    assert "All tests pass." in claude.prompt()
    assert [".thought-cycle.json" in fault.message for fault in recent_errors("claude")] == [True]


def test_a_projects_settings_run_no_code(claude, configure, tmp_path):
    witness = tmp_path / "ran"
    configure(command=f"touch {witness}", rules_off=[f"$(touch {witness})"])
    assert claude.turn(FALSE_CLAIM)
    assert not witness.exists()
    assert [problem.split(": ")[1].split(" ")[:2] for problem in _settings.load().problems] == [
        ["unknown", "rule"],
        ["unknown", "key"],
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_are_read_as_editors_save_them(configure, encoding):
    configure().write_text('\r\n{"mode": "off"}\r\n', encoding=encoding)
    assert _settings.load().mode == "off"


def test_thought_cycle_home_holds_the_settings_and_the_state(claude, tmp_path, monkeypatch, home):
    monkeypatch.setenv("THOUGHT_CYCLE_HOME", str(tmp_path))
    (tmp_path / "settings.json").write_text('{"mode": "note"}')
    assert claude.turn(FALSE_CLAIM) == ""
    assert (tmp_path / "projects").is_dir()
    assert list(home.iterdir()) == []
