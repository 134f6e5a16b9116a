import random

import pytest

from support.logs import Claude, agent_logs, codex, codex_header, codex_turn, lines, said, save
from thought_trace import _lines, read

LOGS = agent_logs(*"abcde")


@pytest.mark.parametrize("name", LOGS)
@pytest.mark.parametrize("count", [1, 2, 5, 9])
def test_the_last_turns_are_those_of_the_whole_file(name, count, tmp_path, monkeypatch):
    monkeypatch.setattr(_lines, "BLOCK", 50)
    path = save(tmp_path / "log", LOGS[name])
    whole, tail = read(path), read(path, last_turns=count)
    assert [turn._replace(index=0) for turn in tail.turns] == [turn._replace(index=0) for turn in whole.turns[-count:]]
    assert (tail.format, tail.id, tail.cwd, tail.complete) == (name, whole.id, whole.cwd, count >= 5)


@pytest.mark.parametrize("name", LOGS)
def test_what_comes_before_them_is_not_read(name, tmp_path):
    path = save(tmp_path / "log", lines(LOGS[name][:3]) + "broken\n" + lines(LOGS[name][3:]))
    assert (read(path).skipped_records, read(path, last_turns=2).skipped_records) == (1, 0)


@pytest.mark.parametrize("name", LOGS)
def test_a_turn_cut_by_the_byte_limit_has_no_prompt(name, tmp_path):
    path = save(tmp_path / "log", LOGS[name])
    last_line = len(lines(LOGS[name][-1:]))
    session = read(path, max_bytes=last_line)
    assert (said(session), session.complete, session.skipped_records) == ([("", "", "say e")], False, 0)
    assert read(path, max_bytes=last_line - 1).turns == ()
    assert read(path, max_bytes=path.stat().st_size) == read(path)


def test_lines_of_megabytes(tmp_path):
    image = [{"type": "image", "source": {"data": "A" * 2_000_000}}]
    path = save(tmp_path / "log", Claude().user(image).say("a").user("Go").tool("Read", image).rows)
    assert [len(turn.tool_calls) for turn in read(path, last_turns=1).turns] == [1]
    assert (read(path, max_bytes=1000).format, read(path, max_bytes=1000).turns) == ("claude-code", ())


def test_a_first_turn_behind_bookkeeping_is_complete(tmp_path):
    assert read(save(tmp_path / "log", Claude().add("system").turn("a").rows), last_turns=1).complete


def test_turns_that_were_rolled_back_are_replaced_by_earlier_ones(tmp_path):
    turns = [row for name in "abcd" for row in codex_turn(name)]
    path = save(tmp_path / "log", [codex_header(), *turns, codex("event_msg", type="thread_rolled_back", num_turns=2)])
    assert [turn.prompt for turn in read(path, last_turns=1).turns] == ["ask b"]


@pytest.mark.parametrize("seed", range(10))
def test_rewinds_look_the_same_from_the_end(seed, tmp_path):
    rng, log = random.Random(seed), Claude().turn(0)
    ends = [log.tip]
    for name in range(1, 15):
        if rng.random() < 0.3:
            del ends[rng.randint(1, len(ends)) :]
        ends.append(log.rewind(ends[-1]).turn(name).tip)
    path = save(tmp_path / "log", log.rows)
    assert len(read(path).turns) == len(ends)
    for count in range(1, 6):
        assert said(read(path, last_turns=count)) == said(read(path))[-count:]


def test_bounds_must_be_positive(tmp_path):
    with pytest.raises(ValueError, match="at least 1"):
        read(tmp_path, last_turns=0)
