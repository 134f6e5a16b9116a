"""Files as people and crashes leave them, limits, and files that are no transcripts."""

import json
import os
import random
import subprocess
import sys
import threading

import pytest

import thought_trace
from support import logs, read_properties
from thought_trace import InputError, _json, decode, parse, read

FORMATS = logs.every_format()
SAMPLES = read_properties.samples()
THE_TURN = [("ask é", "think é", "say é")]
WAYS_TO_SAVE = {
    "clean": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-without-bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "blank-lines": lambda text: ("\n \n" + text.replace("}\n", "}\n\n") + "\n\n").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_turn_however_it_was_saved(name, tmp_path):
    path = logs.save(tmp_path / "no-extension", FORMATS[name])
    text = path.read_text(encoding="utf-8")
    for way, encode in WAYS_TO_SAVE.items():
        path.write_bytes(encode(text))
        for session in (read(path), read(path, last_turns=1), parse(encode(text)), parse(text)):
            assert (session.format, logs.said(session), session.skipped_records) == (name, THE_TURN, 0), way
            [call] = session.turns[0].tool_calls
            assert (call.kind, call.command, call.exit_status, call.state) == ("shell", "pytest", 1, "error")
            assert "1 failed" in call.output
            assert call.thinking_offset == len("think é")
            assert session.complete


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_decode_undoes_what_editors_do(way):
    assert decode(WAYS_TO_SAVE[way]("café\n“so”\n")).strip() == "café\n“so”"


@pytest.mark.parametrize("name", logs.agent_logs())
def test_a_log_may_be_an_array_or_indented(name):
    rows = FORMATS[name]
    one_a_line = "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]"
    for text in (json.dumps(rows), one_a_line, "\n".join(json.dumps(row, indent=2) for row in rows)):
        assert logs.said(parse(text)) == THE_TURN


@pytest.mark.parametrize("name", logs.agent_logs())
@pytest.mark.parametrize("fault", ['{"type": "assistant", "mess', '{"type": "hologram"}\n', "[1]\n", "oops\n"])
def test_a_record_that_cannot_be_used_is_counted_and_the_rest_is_read(name, fault, tmp_path):
    path = logs.save(tmp_path / "log", logs.lines(FORMATS[name]) + fault)
    for session in (read(path), read(path, last_turns=1)):
        assert (logs.said(session), session.skipped_records) == (THE_TURN, 1)


def test_a_document_with_a_message_on_each_line_is_not_taken_for_json_lines():
    messages = ",\n".join(map(json.dumps, FORMATS["ollama"]["messages"]))
    assert logs.said(parse(f'{{"messages": [\n{messages}\n]}}')) == THE_TURN


def test_a_log_whose_first_line_was_cut_is_read():
    session = parse('lue": 1}\n' + logs.lines(FORMATS["claude-code"]))
    assert (logs.said(session), session.skipped_records) == (THE_TURN, 1)


def test_two_records_on_one_line_are_both_read():
    session = parse(logs.lines(FORMATS["claude-code"]).replace("}\n{", "}{", 2))
    assert (logs.said(session), session.skipped_records) == (THE_TURN, 0)


def test_only_a_line_feed_ends_a_record(tmp_path):
    words = "a\u2028b\x85c"
    assert read(logs.save(tmp_path / "log", logs.Claude().user("Hi").say(words).rows)).turns[0].response == words


def test_a_lone_surrogate_is_replaced():
    rows = logs.Claude().user("a\udcb2").tool("Bash", "b\udcb2", command="c\udcb2").say("d\ud83d 😀").rows
    [turn] = parse(json.dumps(rows)).turns
    texts = [turn.prompt, turn.tool_calls[0].output, turn.tool_calls[0].command, turn.response]
    assert texts == ["a\ufffd", "b\ufffd", "c\ufffd", "d\ufffd 😀"]


def test_the_locale_does_not_decide_the_encoding(tmp_path):
    path = logs.save(tmp_path / "log", logs.Claude().user("Hi").say("完成").rows)
    code = "import sys, thought_trace; print(ascii(thought_trace.read(sys.argv[1]).turns[0].response))"
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert subprocess.check_output([sys.executable, "-c", code, path], env=env, text=True).strip() == ascii("完成")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_read(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=logs.save, args=(pipe, FORMATS["gemini-cli"]), daemon=True).start()
    assert logs.said(read(pipe, last_turns=1)) == THE_TURN


REFUSED = {
    "it is empty": b" \n",
    "not a transcript: neither JSON nor tagged text": b"Dear diary, `</think>` is a tag.",
    "not a transcript: JSON of no known format": b'{"name": "package", "version": 1}',
    "broken JSON: Expecting value: line 2 column 15": b'{\n  "messages": ',
    ("Zstandard" if sys.version_info < (3, 14) else "is damaged"): b"\x28\xb5\x2f\xfd....",
    "compressed data is damaged": b"\x1f\x8b....",
    "FILE#SESSION_ID": b"SQLite format 3\0....",
    "a web export": b'[{"mapping": {}, "current_node": null}]',
    "a piece of a streamed reply": b'{"choices": [{"delta": {}}]}',
    "an error from an API": b'{"error": {"message": "overloaded"}}',
    "holds no message": b'{"messages": [{"role": "system", "content": "Be brief."}]}',
    "nested more deeply": b"[" * 1_000_000,
}


@pytest.mark.parametrize("cause", REFUSED)
@pytest.mark.parametrize("last_turns", [None, 1])
def test_a_file_that_cannot_be_read_is_named_with_the_cause(cause, last_turns, tmp_path):
    (path := tmp_path / "file").write_bytes(REFUSED[cause])
    with pytest.raises(InputError, match=cause) as caught:
        read(path, last_turns=last_turns)
    assert str(caught.value).startswith(f"{path}: ")


def test_json_lines_of_no_known_format_are_refused_from_their_start(monkeypatch):
    monkeypatch.setattr(_json, "MAX_RECORD", 5000)
    with pytest.raises(InputError, match="no known format"):
        parse('{"level": "info"}\n' * 1000)


@pytest.mark.parametrize("text", ["x" * 2000, '{\n"a":\n' + "1,\n" * 1000], ids=["line", "document"])
def test_a_file_past_the_size_limit_is_refused(text, monkeypatch, tmp_path):
    monkeypatch.setattr(_json, "MAX_RECORD", 1000)
    with pytest.raises(InputError, match="larger than the limit"):
        read(logs.save(tmp_path / "file", text))


@pytest.mark.parametrize("last_turns", [None, 2])
@pytest.mark.parametrize(("limit", "cause"), [(1000, "larger than the limit"), (10**7, "nested more deeply")])
def test_one_line_past_a_limit_does_not_cost_the_log(limit, cause, last_turns, monkeypatch, tmp_path):
    monkeypatch.setattr(_json, "MAX_RECORD", limit)
    rows = logs.Claude().turn("a").turn("b").rows
    path = logs.save(tmp_path / "log", logs.lines(rows[:3]) + "[" * 1_000_000 + "\n" + logs.lines(rows[3:]))
    session = read(path, last_turns=last_turns)
    assert (len(session.turns), session.skipped_records) == (2, 1)
    assert cause in session.warnings[0]


def test_an_object_that_contains_itself_is_refused():
    messages = []
    messages.append(messages)
    with pytest.raises(InputError, match=r"cannot parse this list: .* nested"):
        parse(messages)


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_input_gives_a_session_or_one_line(name, tmp_path):
    rng = random.Random(name)
    for _ in range(100):
        read_properties.check(read_properties.damaged(rng, SAMPLES[name]), tmp_path / "file")


def test_real_transcripts_are_told_apart_and_read_the_same_from_the_end(shared_data):
    folder = shared_data / "transcripts"
    for name, facts in json.loads((folder / "expected.json").read_text(encoding="utf-8"))["files"].items():
        whole, tail = thought_trace.read(folder / name), thought_trace.read(folder / name, last_turns=3)
        assert (whole.format, whole.skipped_records) == (facts["format"], 0), name
        assert logs.said(tail) == logs.said(whole)[-3:], name
