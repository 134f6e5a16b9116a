"""Antigravity, OpenCode, pi and ATIF."""

import json

import pytest

from support.logs import PATCH, antigravity, antigravity_turn, opencode, pi, pi_turn, said, save, text
from thought_trace import parse, read

ONE_TURN = [("ask a", "think a", "say a")]


def test_antigravity_steps_are_sorted_and_results_find_their_calls():
    calls = [
        {"name": "run_command", "args": {"CommandLine": "make"}},
        {"name": "view_file", "args": {"AbsolutePath": "a"}},
    ]
    results = [
        {"type": "EPHEMERAL_MESSAGE", "source": "SYSTEM", "content": "Reminder"},
        {"type": "VIEW_FILE", "content": "Created At: 1\nCompleted At: 2\ntext"},
        {"type": "RUN_COMMAND", "content": "no", "exit_code": 2},
    ]
    session = parse(antigravity(*antigravity_turn("a", calls, results))[::-1])
    run, view = session.turns[0].tool_calls
    assert (said(session), run.exit_status, run.state, view.path, view.output) == (ONE_TURN, 2, "error", "a", "text")


def test_antigravity_arguments_may_be_encoded_twice_and_a_command_may_be_running():
    calls = [{"name": "run_command", "args": {"CommandLine": json.dumps('echo "a"'), "WaitMsBeforeAsync": "500"}}]
    [turn] = parse(antigravity(*antigravity_turn("a", calls, [{"type": "RUN_COMMAND", "status": "RUNNING"}]))).turns
    assert (turn.tool_calls[0].command, turn.tool_calls[0].state) == ('echo "a"', "running")


def export(*messages, **info):
    start = [opencode("user", text("ask a"), text("file", synthetic=True), time={"created": 86_400_000_000})]
    return {"info": {"id": "ses_1", **info}, "messages": [*start, *messages]}


def test_an_opencode_compaction_is_neither_prompt_nor_reply():
    [turn] = parse(
        export(
            opencode("assistant", text("", "reasoning"), text("say a"), finish="stop"),
            opencode("user", {"type": "compaction"}),
            opencode("assistant", text("Summary"), summary=True),
            opencode("user", text("Continue", synthetic=True)),
        )
    ).turns
    assert (turn.prompt, turn.response, turn.thinking_withheld) == ("ask a", "say a", True)
    assert turn.timestamp == "1972-09-27T00:00:00Z"


def test_opencode_turns_that_were_undone_are_dropped():
    assert len(parse(export(opencode("user", text("ask b"), id="m2"), revert={"messageID": "m2"})).turns) == 1


def test_opencode_calls(tmp_path):
    states = {
        "apply_patch": {"status": "completed", "input": {"patchText": PATCH}},
        "bash": {"status": "error", "error": "The user rejected permission to use this tool."},
        "task": {"status": "completed", "input": {"prompt": "Look"}, "metadata": {"sessionId": "ses_2"}},
    }
    save(tmp_path / "ses_2.json", export(id="ses_2"))
    parts = [{"type": "tool", "tool": name, "state": state} for name, state in states.items()]
    edit, run, task = read(save(tmp_path / "a.json", export(opencode("assistant", *parts)))).turns[0].tool_calls
    assert (edit.path, run.state, task.subagent.id) == ("a.py", "refused", "ses_2")


def pi_tree(*branches):
    """Each branch is the id of its parent, then its entries."""
    rows = []
    for parent, *entries in branches:
        for entry in entries:
            rows.append({**entry, "id": f"e{len(rows)}", "parentId": parent})
            parent = rows[-1]["id"]
    return [{"type": "session", "version": 3, "id": "p1"}, *rows]


def test_pi_follows_the_branch_of_its_last_entry(tmp_path):
    summaries = [{"type": "branch_summary", "summary": "x"}, {"type": "compaction", "summary": "y"}]
    rows = pi_tree([None, *pi_turn("a"), *pi_turn("b"), *pi_turn("c")], ["e2", *summaries, *pi_turn("d")])
    path = save(tmp_path / "log", rows)
    for session in (read(path), read(path, last_turns=2)):
        assert ([turn.prompt for turn in session.turns], session.skipped_records) == (["ask a", "ask d"], 0)


@pytest.mark.parametrize("reason", ["aborted", "error"])
def test_a_pi_message_that_was_cut_off_is_no_reply_and_the_humans_commands_are_no_calls(reason):
    rows = [pi("user", "Go"), pi("bashExecution", None, command="ls"), pi("assistant", [text("So")], stopReason=reason)]
    [turn] = parse(pi_tree([None, *rows])).turns
    assert (turn.response, turn.notes, turn.tool_calls) == ("", ("So",), ())


def trajectory(*steps, **fields):
    return {"schema_version": "ATIF-v1.7", "steps": [{"source": "user", "message": "ask a"}, *steps], **fields}


def step(names, *results, message=""):
    calls = [{"tool_call_id": name, "function_name": name, "arguments": {"keystrokes": "ls\n"}} for name in names]
    return {"source": "agent", "message": message, "tool_calls": calls, "observation": {"results": list(results)}}


def test_atif_results_need_no_id_and_ending_the_task_keeps_the_reply():
    steps = step(["bash_command", "bash"], {"content": "screen"}), step(["mark_task_complete"], message="Done.")
    [turn] = parse(trajectory(*steps)).turns
    assert [(call.output, call.state) for call in turn.tool_calls[:2]] == [("", "done"), ("screen", "done")]
    assert turn.response == "Done."


def test_atif_context_copied_from_another_file_is_left_to_that_file():
    copied = {"source": "agent", "message": "Old", "is_copied_context": True}
    with pytest.warns(UserWarning, match="next.json"):
        session = parse(trajectory(copied, continued_trajectory_ref="next.json"))
    assert (session.turns[0].response, session.complete, "next.json" in session.warnings[0]) == ("", False, True)


def test_atif_subagents_are_embedded_or_beside_the_file(tmp_path):
    references = [{"trajectory_id": "inner"}, {"trajectory_path": "beside.json"}, {"trajectory_path": "../away.json"}]
    steps = [step(["ask"], {"subagent_trajectory_ref": [reference]}) for reference in references]
    save(tmp_path / "run/beside.json", trajectory(session_id="beside"))
    save(tmp_path / "away.json", trajectory(session_id="away"))
    document = trajectory(*steps, subagent_trajectories=[trajectory(trajectory_id="inner", session_id="inner")])
    calls = read(save(tmp_path / "run/main.json", document)).turns[0].tool_calls
    assert [call.subagent and call.subagent.id for call in calls] == ["inner", "beside", None]


def test_pis_accounting_entries_are_not_counted_as_skipped():
    rows = [{"type": "usage"}, {"type": "context_edit", "targetId": "x", "replacement": None}]
    session = parse([{"type": "session", "id": "p1"}, *pi_turn("a"), *rows])
    assert (said(session), session.skipped_records) == (ONE_TURN, 0)


def test_the_agents_of_pis_subagent_extension_are_read():
    call = pi("assistant", [{"type": "toolCall", "id": "t", "name": "subagent", "arguments": {"task": "ask kid"}}])
    results = [{"task": "ask kid", "messages": [row["message"] for row in pi_turn("kid")]}]
    result = pi("toolResult", [text("say kid")], toolCallId="t", toolName="subagent", details={"results": results})
    [turn] = parse([{"type": "session", "id": "p1"}, *pi_turn("a", call, result)]).turns
    assert said(turn.tool_calls[0].subagent) == [("ask kid", "think kid", "say kid")]
