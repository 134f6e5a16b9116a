import pytest

from support.logs import GEMINI_HEADER, gemini_call, gemini_turn, said, save
from thought_trace import parse, read, scan


def session_of(*rows):
    return parse([GEMINI_HEADER, *rows])


def prompts(*rows):
    return [turn.prompt for turn in session_of(*rows).turns]


def user(*texts, **fields):
    return {"id": texts[0], "type": "user", "content": [{"text": text} for text in texts], **fields}


def model(text, **fields):
    return {"id": text, "type": "gemini", "content": text, "model": "m", **fields}


def test_the_old_format_is_one_object():
    thought = {"subject": "Plan", "description": "hm"}
    messages = [
        {"type": "info", "content": "Update"},
        {"type": "user", "content": "Go"},
        model("Ok", thoughts=[thought]),
    ]
    assert said(parse({**GEMINI_HEADER, "messages": messages})) == [("Go", "**Plan**\n\nhm", "Ok")]


def test_a_repeated_id_replaces_the_row():
    assert said(session_of(user("Go"), model("Half", id="m"), model("Whole", id="m"))) == [("Go", "", "Whole")]


def test_a_rewind_removes_that_row_and_all_later_ones():
    rows = [*gemini_turn("a"), *gemini_turn("b"), *gemini_turn("c"), {"$rewindTo": "ask-b"}, *gemini_turn("d")]
    assert prompts(*rows) == ["ask a", "ask d"]


def test_setting_the_messages_replaces_them():
    assert prompts(*gemini_turn("a"), {"$set": {"messages": gemini_turn("b")}}) == ["ask b"]


def test_a_compression_neither_loses_nor_repeats_a_turn(tmp_path):
    ask, work, reply = gemini_turn("b", gemini_call("read_file", "x", file_path="a"))
    copies = [user("<state_snapshot>So far</state_snapshot>"), {"id": "ok", "type": "gemini", "content": "Got it."}]
    patch = {"$patch": {"removeIds": ["ask-a", "do-a", "say-a", "ask-b", "do-b"]}}
    path = save(tmp_path / "log", [GEMINI_HEADER, *gemini_turn("a"), ask, work, *copies, user("ask b"), patch, reply])
    assert said(read(path)) == [("ask a", "think a", "say a"), ("ask b", "think b", "say b")]
    assert said(read(path, last_turns=1)) == [("ask b", "think b", "say b")]


@pytest.mark.parametrize(
    "text", ["/help", "?", "<session_context>x", "<hook_context>x</hook_context>", "[thought-cycle] No"]
)
def test_commands_context_and_our_feedback_start_no_turn(text):
    assert said(session_of(user("Go"), model("Draft."), user(text), model("Final."))) == [("Go", "", "Final.")]


def test_a_prompt_is_freed_of_what_was_added_to_it():
    rows = [
        user("<hook_context>x</hook_context>\n\nGo"),
        user("/src/a.py fails", "--- Content from referenced files ---"),
    ]
    assert prompts(*rows) == ["Go", "/src/a.py fails"]


def test_another_hooks_feedback_is_told_by_having_no_version_to_display(tmp_path):
    context = "<hook_context>x</hook_context>"
    rows = [user("Go", context, displayContent="Go"), model("Draft."), user("Lint first", context), model("Final.")]
    path = save(tmp_path / "log", [GEMINI_HEADER, *gemini_turn("a"), *rows])
    assert said(read(path))[1:] == said(read(path, last_turns=1)) == [("Go", "", "Final.")]


@pytest.mark.parametrize(
    ("output", "status", "expected"),
    [
        ("Command: x\nOutput: no\nError: (none)\nExit Code: 127\nSignal: 0", "success", ("error", 127)),
        (
            "<untrusted_context>\nOutput: Exit Code: 9\nProcess Group PGID: 3\n</untrusted_context>",
            "success",
            ("done", None),
        ),
        ("Command was automatically cancelled because it exceeded the timeout", "success", ("timeout", None)),
        ("Command moved to background (PID: 30).", "success", ("running", None)),
        ("[Operation Cancelled]", "cancelled", ("refused", None)),
        ("", "scheduled", ("pending", None)),
    ],
)
def test_how_a_command_ended(output, status, expected):
    [turn] = session_of(*gemini_turn("a", gemini_call("run_shell_command", output, status, command="x"))).turns
    assert (turn.tool_calls[0].state, turn.tool_calls[0].exit_status) == expected


def test_background_output_joins_the_command_that_it_is_from():
    start = gemini_call("run_shell_command", "Command moved to background (PID: 30).", command="make")
    [turn] = session_of(*gemini_turn("a", start, gemini_call("read_background_output", "built", pid=30))).turns
    assert turn.tool_calls[0].output.endswith("\nbuilt")


def test_a_subagent_is_linked_and_replies_through_a_call(tmp_path):
    child = gemini_turn("kid", gemini_call("complete_task", "Submitted.", result={"response": "say kid"}))[:2]
    save(tmp_path / "chats" / GEMINI_HEADER["sessionId"] / "k1.jsonl", [{**GEMINI_HEADER, "sessionId": "k1"}, *child])
    call = {**gemini_call("invoke_agent", "Finished.", prompt="ask kid"), "agentId": "k1"}
    path = save(tmp_path / "chats/session-1-g1234567.jsonl", [GEMINI_HEADER, *gemini_turn("a", call)])
    assert said(read(path).turns[0].tool_calls[0].subagent) == [("ask kid", "think kid", "say kid")]
    assert scan(tmp_path) == [str(path)]
