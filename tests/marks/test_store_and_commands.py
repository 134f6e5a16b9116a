import json
import os
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sleep_marks import MarkStore, SleepMarker, _lock, _store, project_root, state_folder
from support import agents, sessions
from support.agents import OPEN, QUESTION
from support.logs import Claude, save
from support.sessions import FALSE_CLAIM
from thought_trace import Turn

RELEASED_STORE = Path(__file__).with_name("released-store")


@pytest.fixture
def session(home):
    return sessions.store(home, Path.cwd(), "abc123", OPEN, FALSE_CLAIM)


def test_a_project_is_its_repository_but_never_a_home_that_is_one(home):
    for folder in (".git", "app/.git", "app/src", "notes"):
        (home / folder).mkdir(parents=True)
    assert project_root(home / "app/src") == str((home / "app").resolve())
    assert project_root(home / "notes") == str((home / "notes").resolve())


def test_the_state_folder_follows_the_environment(home, tmp_path, monkeypatch):
    assert state_folder() == str(home / ".local/state/thought-cycle")
    monkeypatch.setenv("LOCALAPPDATA" if os.name == "nt" else "XDG_STATE_HOME", str(tmp_path))
    assert state_folder() == str(tmp_path / "thought-cycle")
    monkeypatch.setenv("THOUGHT_CYCLE_HOME", str(tmp_path))
    assert state_folder() == str(tmp_path)


def test_stored_file_names_stay_as_they_are():
    assert os.path.basename(MarkStore().path("7d1f0c52/β")) == "7d1f0c52---76e364f57099cc0a.json"


def test_writers_under_the_lock_lose_nothing():
    store = MarkStore()

    def add(question):
        with store.lock():
            store.save(SleepMarker().capture("s", "", [question], turns=[], previous=store.load("s")))

    questions = [f"Question {number}?" for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, questions))
    assert set(store.load("s").open_questions) == set(questions)


def test_the_wait_for_the_lock_has_a_bound(monkeypatch):
    monkeypatch.setattr(_lock, "_PATIENCE_SECONDS", 0.02)
    with MarkStore().lock(), pytest.raises(TimeoutError), MarkStore().lock():
        pass


def test_an_old_mark_is_not_handed_on_even_if_its_file_is_new():
    mark = SleepMarker().capture("s", "", ["Why?"], turns=[])
    MarkStore().save(mark._replace(created=mark.created - 15 * 86400))
    assert MarkStore().handover() is None


def test_a_question_added_before_any_turn_is_handed_on():
    store = MarkStore()
    store.save(SleepMarker().capture("a", "", ["Why?"], turns=[]))
    store.save(SleepMarker().capture("b", "", ["How?"], turns=[], previous=store.handover("b")))
    assert store.handover("c").open_questions == ["How?", "Why?"]


def test_mark_then_restore_outside_the_repository(cli, session):
    saved = cli("mark", "--summary", "The export", "--question", "Who reads it?")
    assert MarkStore().path("abc123") in saved.stderr
    restored = cli("restore").stdout
    assert restored == saved.stdout == cli("restore", "--session", "abc123").stdout
    for expected in ("The export", "Who reads it?", QUESTION, "All tests pass.", "1 failed"):
        assert expected in restored
    assert os.listdir() == []


def test_a_mark_goes_to_a_file_on_request(cli, session):
    cli("mark", "--session", session, "--output", "marks/one.json")
    assert json.loads(cli("restore", "marks/one.json", "--format", "json").stdout)["conversation_id"] == "abc123"
    assert MarkStore().load("abc123") is None


def test_another_projects_session_is_filed_with_that_project(cli, home, tmp_path):
    cli("mark", "--session", sessions.store(home, tmp_path, "other", OPEN))
    assert MarkStore().handover() is None
    assert MarkStore(tmp_path).handover().open_questions == [QUESTION]


def test_the_commands_alone_link_a_chain_of_marks(cli, home):
    cli("mark", "--session", sessions.store(home, Path.cwd(), "first", OPEN), "--question", "Who reads it?")
    cli("mark", "--session", sessions.store(home, Path.cwd(), "second", agents.SETTLING))
    assert MarkStore().handover().open_questions == ["Who reads it?"]


def test_a_store_that_cannot_be_written_can_still_be_read_and_mark_says_what_to_do(cli, session):
    cli("mark")
    lock = Path(MarkStore().folder, "lock")
    lock.unlink()
    lock.mkdir()
    assert QUESTION in cli("restore").stdout
    refused = cli("mark")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "--output" in refused.stderr


def test_the_hooks_keep_what_the_command_added(cli, tmp_path):
    claude = agents.Claude(tmp_path)
    claude.turn(OPEN)
    cli("mark", "--session", claude.transcript, "--summary", "The export", "--question", "Who reads it?")
    claude.turn(sessions.CLEAN)
    told = agents.Claude(tmp_path, "two").start()
    assert "Who reads it?" in told
    assert "The export" in told


def test_restore_catches_up_with_a_session_that_crashed(cli, tmp_path):
    claude = agents.Claude(tmp_path)
    claude.begin()
    claude.work({"thinking": QUESTION})
    assert QUESTION in cli("restore").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mark", "--session", "nowhere"], "nowhere"),
        (["restore"], "no mark"),
        (["restore", "--session", "nowhere"], "nowhere"),
        (["restore", "absent.json"], "absent.json"),
        (["restore", "other.json"], "not a mark"),
        (["mark", "--output", "other.json"], "not a mark"),
    ],
    ids=["unknown session", "no mark", "no such mark", "no file", "foreign file", "foreign target"],
)
def test_bad_input_exits_2_with_one_line(cli, session, words, cause):
    Path("other.json").write_text("{}")
    done = cli(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert Path("other.json").read_text() == "{}"


def test_restore_names_a_damaged_mark_and_prints_the_others(cli, session):
    cli("mark")
    Path(MarkStore().path("broken")).write_text("{")
    done = cli("restore")
    assert QUESTION in done.stdout
    assert "damaged" in done.stderr


def test_the_mark_of_a_fork_holds_what_it_inherited(cli):
    log = Claude("old").user("migrate").think("I'm not sure the migration is reversible.").say("Migrated.")
    inherited = list(log.rows)
    save(Path("old.jsonl"), inherited)
    rows = [{**row, "requestSessionId": "old"} for row in inherited] + log.turn("own").rows[len(inherited) :]
    path = save(Path("new.jsonl"), [{**row, "sessionId": "new"} for row in rows])
    assert "reversible" in SleepMarker().capture(path).reflection_text
    assert "reversible" in cli("mark", "--session", "new.jsonl").stdout


def git(*words):
    subprocess.run(
        ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *words], check=True, capture_output=True
    )


@pytest.fixture
def worktree(tmp_path):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git("init")
    git("commit", "--allow-empty", "-m", "Start")
    git("worktree", "add", "-b", "export", str(tmp_path / "export"))
    return tmp_path / "export"


def test_a_doubt_outlives_its_worktree_and_names_its_branch(worktree):
    turn = Turn("Never touch the prod DB.", QUESTION, "Done.", branch="export")
    MarkStore(worktree).save(SleepMarker().capture("a", turns=[turn]))
    git("worktree", "remove", str(worktree))
    handed = MarkStore().handover("b")
    assert 'on branch "export"' in handed.reflection_text
    assert [rule.text for rule in MarkStore().rules.read()] == [turn.prompt]
    later = SleepMarker().capture("b", turns=[Turn("Hi.", response="Hi.", branch="main")], previous=handed)
    assert f'"{QUESTION}" (from an earlier session, branch "export")' in later.reflection_text


@pytest.mark.parametrize("in_worktree", [False, True])
def test_the_store_of_the_first_release_opens_whole(request, tmp_path, monkeypatch, in_worktree):
    """That release's stop hook wrote the fixture, for a project at /project."""
    (released,) = RELEASED_STORE.iterdir()
    assert os.path.basename(_store._project_folder("/project")) == released.name or os.name == "nt"
    project = request.getfixturevalue("worktree") if in_worktree else Path.cwd()
    shutil.copytree(released, _store._project_folder(project_root(project)), copy_function=shutil.copyfile)
    (document,) = (json.loads(path.read_bytes()) for path in released.glob("*.json"))
    monkeypatch.setattr(time, "time", lambda: document["created"])
    assert [entry.text for entry in MarkStore(project).load("one").entries] == [e["text"] for e in document["entries"]]
    told = agents.Claude(tmp_path, "two", project).start()
    assert all(text in told for text in (QUESTION, "All tests pass.", "1 failed"))


def test_rules_are_added_listed_and_removed(cli):
    assert "No rules" in cli("mark", "--list-rules").stdout
    for rule in ("Never touch the prod DB.", "Use tabs."):
        cli("mark", "--add-rule", rule)
    assert '2. "Use tabs." (until ' in cli("mark", "--list-rules").stdout
    assert '- "Never touch the prod DB."\n- "Use tabs."' in cli("restore").stdout
    cli("mark", "--remove-rule", "1")
    assert "prod DB" not in cli("restore").stdout
    for words in (["--remove-rule", "2"], ["--add-rule", " "], ["--list-rules", "--summary", "x"]):
        done = cli("mark", *words)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_removed_rule_does_not_come_back_with_its_mark():
    store, turn = MarkStore(), Turn("Never touch the prod DB.", response="Understood.")
    store.save(SleepMarker().capture("a", turns=[turn]))
    store.rules.remove(*store.rules.read())
    store.save(SleepMarker().capture("a", turns=[turn, Turn("Hi.", response="Hi.")], previous=store.load("a")))
    assert store.handover("b").entries == ()


def test_ten_rules_are_kept_for_90_days(monkeypatch):
    store, now = MarkStore(), time.time()
    for number in range(12):
        store.rules.add(f"Never touch table {number}.")
    monkeypatch.setattr(time, "time", lambda: now + 89 * 86400)
    MarkStore.expire()
    assert [entry.text for entry in store.handover().entries] == [f"Never touch table {n}." for n in range(11, 1, -1)]
    monkeypatch.setattr(time, "time", lambda: now + 91 * 86400)
    assert store.handover() is None


def test_damaged_files_are_set_aside_by_the_mark_command(cli, session):
    cli("mark", "--add-rule", "Use tabs.")
    cli("mark")
    paths = [MarkStore().rules.path, MarkStore().path("abc123")]
    for path in paths:
        Path(path).write_text("[")
    done = cli("mark")
    assert (done.returncode, done.stderr.count(".damaged")) == (0, 2)
    assert QUESTION in done.stdout
    assert [Path(f"{path}.damaged").read_text() for path in paths] == ["[", "["]


def test_restore_finds_a_session_by_its_id_or_its_path(cli, session):
    cli("mark", "--session", session, "--summary", "The migration")
    for name in ("abc123", session):
        assert "The migration" in cli("restore", "--session", name).stdout
