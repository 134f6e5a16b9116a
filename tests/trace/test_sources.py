"""Sessions that are not one plain file: in a database, compressed, or continued from another file."""

import base64
import gzip
import os
import random
import sys

import pytest

from support.logs import Claude, agent_logs, codex_header, codex_turn, lines, opencode, said, save, text
from support.opencode_db import Database
from thought_cycle import audit
from thought_trace import InputError, find_session, find_sessions, parse, read, scan


@pytest.fixture
def database(home):
    with Database(home / ".local/share/opencode/opencode.db") as made:
        yield made


def test_opencodes_sessions_are_found_by_project_and_id_and_read_while_it_writes(database, home, monkeypatch):
    old, new = database.session("ses_old").turn("a"), database.session("ses_new").turn("b")
    other = database.session("ses_other", directory=home).turn("c")
    old.turn("later")
    database.store.execute("DELETE FROM part")  # a transaction that is still open
    assert find_sessions(".") == [old.name, new.name]
    assert scan(database.path.parent) == [new.name, old.name, other.name]
    assert find_session() == find_session("ses_ol") == find_session(old.name) == old.name
    monkeypatch.setenv("OPENCODE_SESSION_ID", "ses_new")
    session = read(find_session())
    assert (session.format, session.id, session.cwd) == ("opencode", "ses_new", os.getcwd())
    assert said(session) == [("ask b", "think b", "say b")]
    tail = read(old.name, last_turns=1)
    assert (said(tail), tail.id, tail.complete) == ([("ask later", "think later", "say later")], "ses_old", False)


def test_audit_takes_a_database_or_one_session_of_it(database):
    names = [database.session(name).turn("a").name for name in ("ses_1", "ses_2")]
    assert [session["path"] for session in audit(database.path)["sessions"]] == names
    assert [session["id"] for session in audit(names[1])["sessions"]] == ["ses_2"]


def test_reading_leaves_the_database_unchanged(tmp_path):
    with Database(tmp_path / "odd ?#% name.db") as database:
        name = database.session("ses_1").turn("a").name
    before = database.path.read_bytes()
    assert said(read(name)) == [("ask a", "think a", "say a")]
    assert database.path.read_bytes() == before


@pytest.mark.parametrize("absolute", [False, True])
def test_opencode_db_names_the_database(database, absolute, monkeypatch):
    database.session("ses_unused").turn("a")
    with Database(database.path.with_name("mine.sqlite")) as chosen:
        monkeypatch.setenv("OPENCODE_DB", str(chosen.path) if absolute else "mine.sqlite")
        assert [chosen.session("ses_1").turn("a").name] == find_sessions()


def test_an_opencode_subagent_is_read_with_its_parent(database):
    database.session("ses_kid", parent="ses_1").turn("kid")
    state = {"status": "completed", "input": {"prompt": "ask kid"}, "metadata": {"sessionId": "ses_kid"}}
    parent = database.session("ses_1").turn("a", {"type": "tool", "tool": "task", "state": state})
    assert find_sessions() == [parent.name]
    assert said(read(parent.name).turns[0].tool_calls[0].subagent) == [("ask kid", "think kid", "say kid")]


def test_undone_turns_summaries_and_damaged_rows_are_left_out(database):
    session = database.session("ses_1", revert='{"messageID": "msg_0008"}').turn("a")
    session.add(opencode("assistant", text("A summary", "reasoning"), text("A summary"), summary=True))
    session.turn("b").turn("undone")
    database.store.execute("INSERT INTO message VALUES ('msg_0000', 'ses_1', 0, '{broken')")
    database.store.commit()
    found = read(session.name)
    assert (said(found), found.skipped_records) == ([("ask a", "think a", "say a"), ("ask b", "think b", "say b")], 1)


def test_a_session_that_is_not_in_the_database_is_named(database):
    with pytest.raises(InputError, match=r"opencode\.db#ses_gone: the database has no session"):
        read(f"{database.path}#ses_gone")


def compress(content, suffix):
    return (gzip if suffix == ".gz" else pytest.importorskip("compression.zstd")).compress(content.encode())


@pytest.mark.parametrize("suffix", [".gz", ".zst"])
def test_a_compressed_log_reads_like_the_plain_one(suffix, tmp_path):
    for rows in agent_logs("a", "b").values():
        (path := tmp_path / f"log.jsonl{suffix}").write_bytes(compress(lines(rows), suffix))
        assert read(path).turns == parse(path.read_bytes()).turns == parse(rows).turns
        assert said(read(path, last_turns=1, max_bytes=10)) == said(parse(rows))[-1:]
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError, match=r"log\.jsonl.*damaged"):
        read(path)


@pytest.mark.parametrize("suffix", [".gz", ".zst"])
def test_a_compressed_log_is_found_by_its_project(suffix, home):
    path = save(home / f".codex/sessions/rollout-c1.jsonl{suffix}", "")
    path.write_bytes(compress(lines([codex_header(cwd=os.getcwd())]), suffix))
    assert (find_sessions("."), find_sessions(home / "other"), find_session("c1")) == ([str(path)], [], str(path))


def test_without_zstd_the_error_says_how_to_unpack(monkeypatch):
    monkeypatch.setitem(sys.modules, "compression.zstd", None)
    with pytest.raises(InputError, match="zstd -d --keep"):
        parse(b"\x28\xb5\x2f\xfd....")


def test_a_reverted_codex_thread_is_one_session_with_the_history_that_was_kept(home):
    def revert(hour, name, base, kept, *turns):
        header = codex_header("t1", history_base={"thread_id": base, "end_byte_offset": len(lines(kept).encode())})
        rows = [header, *(row for turn in turns for row in codex_turn(turn))]
        return save(home / f".codex/sessions/2026/01/02/rollout-2026-01-02T{hour}-00-00-t1_{name}.jsonl", rows), header

    kept = [codex_header("t1"), *codex_turn("é")]
    first = save(home / ".codex/archived_sessions/rollout-2026-01-02T01-00-00-t1.jsonl", [*kept, *codex_turn("x")])
    _, header = revert("02", "r2", "t1", kept, "b", "y")
    last, _ = revert("03", "r3", "r2", [header, *codex_turn("b")], "c")
    assert find_sessions() == scan(home) == [find_session("t1")] == [str(last)]
    for session in (read(last), read(last, max_bytes=100_000)):
        assert ([turn.prompt for turn in session.turns], session.complete) == (["ask é", "ask b", "ask c"], True)
    first.unlink()
    assert (len(read(last).turns), read(last).complete) == (2, False)


def test_images_do_not_count_against_the_bytes_that_are_read(tmp_path):
    def after_screenshots(data):
        log = Claude().turn("a").user("Go").tool("Bash", "1 failed", command="pytest")
        for _ in range(6):
            log.tool("Read", [{"type": "image", "source": {"type": "base64", "data": data}}], file_path="a.png")
        return read(save(tmp_path / "s.jsonl", log.say("Done.").rows), max_bytes=100_000).turns[-1]

    assert after_screenshots(base64.b64encode(random.Random(0).randbytes(200_000)).decode()).prompt == "Go"
    assert after_screenshots("some text " * 20_000).prompt == ""
