import pytest

from support.logs import copilot, copilot_call, copilot_turn, said, save
from thought_trace import Note, Thought, parse, read

START = copilot("session.start", sessionId="c1", context={"cwd": "/demo", "branch": "fix"})


def calls(*rows):
    return parse([START, *copilot_turn("a", *rows)]).turns[0].tool_calls


def test_a_turn_has_its_events_in_order_and_its_branch():
    first = copilot("assistant.message", content="Looking.", reasoningText="hm", model="m")
    again = copilot("assistant.reasoning", content="hm")
    session = parse([START, copilot("user.message", content="Go"), first, again, *copilot_turn("a")[1:]])
    [turn] = session.turns
    assert turn.events == [Thought("hm", 0), Note("Looking."), Thought("think a", 4)]
    assert (session.id, session.cwd, session.skipped_records, turn.branch, turn.model) == ("c1", "/demo", 0, "fix", "m")


def test_encrypted_thinking_is_withheld():
    assert parse([START, copilot("assistant.message", content="Hi", reasoningOpaque="x")]).turns[0].thinking_withheld


@pytest.mark.parametrize(
    "rows",
    [
        [copilot("user.message", content="[thought-cycle] Check it.")],
        [copilot("user.message", content="Go on", isAutopilotContinuation=True)],
        [copilot("user.message", content="A skill's text", source="skill-pdf")],
        [
            copilot("hook.end", hookType="agentStop", output={"decision": "block", "reason": "Lint it."}),
            copilot("user.message", content="Lint it."),
        ],
    ],
)
def test_what_the_user_did_not_type_starts_no_turn(rows):
    [turn] = parse([START, *copilot_turn("a"), *rows, copilot("assistant.message", content="Final.")]).turns
    assert (turn.prompt, turn.response) == ("ask a", "Final.")


def test_what_the_user_types_during_a_turn_is_part_of_its_prompt():
    steering = copilot("user.message", content="And lint", delivery="steering")
    assert parse([START, *copilot_turn("a", steering)]).turns[0].prompt == "ask a\n\nAnd lint"


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"output": "ok\n<shellId: 0 completed with exit code 0>"}, ("done", 0, "ok")),
        ({"output": "no\n<exited with exit code 2>"}, ("error", 2, "no")),
        ({"output": "<html>"}, ("done", None, "<html>")),
        ({"output": "<command started in background with shellId: a>"}, ("running", None, "")),
        ({"error": {"code": "denied", "message": "No."}}, ("refused", None, "No.")),
        ({"error": {"code": "failure", "message": "Broke."}}, ("error", None, "Broke.")),
    ],
)
def test_how_a_command_ended(result, expected):
    [call] = calls(*copilot_call("bash", {"command": "x"}, **result))
    assert (call.state, call.exit_status, call.output) == expected


def test_a_background_command_gets_its_result_and_the_reply_stands():
    started = copilot_call("bash", {"command": "pytest"}, "<command started in background with shellId: 1>")
    notice = copilot("system.notification", kind={"type": "shell_completed", "shellId": "1", "exitCode": 1})
    polled = copilot_call("read_bash", {"shellId": "1"}, "1 failed\n<shellId: 1 completed with exit code 1>")
    remark = copilot("assistant.message", content="Noted.")
    [turn] = parse([START, *copilot_turn("a", *started), notice, *polled, remark]).turns
    assert (turn.tool_calls[0].output, turn.tool_calls[0].exit_status) == ("1 failed", 1)
    assert turn.response == "say a\n\nNoted."


def test_an_edit_has_its_changes():
    edit = copilot_call("edit", {"path": "a.py", "old_str": "x", "new_str": "y"}, "ok")
    made = copilot_call("create", {"path": "b.py", "file_text": "z"}, "ok")
    viewed = copilot_call("view", {"path": "c.py"}, "ok")
    assert [(call.kind, call.changes) for call in calls(*edit, *made, *viewed)] == [
        ("edit", (("a.py", "x", "y"),)),
        ("edit", (("b.py", None, "z"),)),
        ("read", ()),
    ]


def test_a_subagent_is_linked_to_its_call_and_can_be_read_alone(tmp_path):
    asked, answered = copilot_call("task", {"prompt": "ask kid"}, "Agent started in background with agent_id: k1.")
    work = [copilot("subagent.started", toolCallId="t"), *copilot_turn("kid"), copilot("subagent.completed")]
    work = [{"type": row["type"], "data": row["data"], "agentId": "k1", **row} for row in work]
    path = save(tmp_path / "events.jsonl", [START, *copilot_turn("a", asked, work[0], answered, *work[1:])])
    for session in (read(path), read(path, last_turns=1)):
        [call] = session.turns[0].tool_calls
        assert said(session) == [("ask a", "think a", "say a")]
        assert (call.state, call.output, said(call.subagent)) == (
            "done",
            "say kid",
            [("ask kid", "think kid", "say kid")],
        )
    assert said(read(f"{path}#k1")) == said(call.subagent)
