import json

import pytest

from support.logs import PATCH, codex, codex_call, codex_header, codex_message, codex_turn, said, save
from thought_trace import parse, read, scan

ONE_TURN = [("ask a", "think a", "say a")]
PARENT, CHILD = (f"{digit * 8}-0000-0000-0000-000000000000" for digit in "12")


def session_of(*rows):
    return parse([codex_header(), *rows])


def calls(*rows):
    return session_of(*codex_turn("a", *rows)).turns[0].tool_calls


def completed(**item):
    return codex("event_msg", type="item_completed", item=item)


def script(code, *rows, printed=""):
    output = [{"type": "input_text", "text": text} for text in ("Script completed\nWall time 1\nOutput:\n", printed)]
    call = codex(type="custom_tool_call", name="exec", call_id="s", input=code)
    return [call, *rows, codex(type="custom_tool_call_output", call_id="s", output=output)]


def ran(command, status):
    fields = {"command": ["/bin/bash", "-lc", command], "aggregated_output": "out", "exit_code": status}
    return completed(type="CommandExecution", id="exec-1", status="failed" if status else "completed", **fields)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 2), (0,), (1,)], ids=str)
def test_a_prompt_counts_once_whichever_records_hold_it(order):
    item, event, *answer = codex_turn("a")
    records = [item, event, completed(type="UserMessage", content=[{"type": "text", "text": "ask a"}])]
    assert said(session_of(*[*(records[at] for at in order), *answer] * 2)) == ONE_TURN * 2


@pytest.mark.parametrize(
    "text",
    [
        "<environment_context>\n<cwd>/demo</cwd></environment_context>",
        "# AGENTS.md instructions for /demo",
        "<turn_aborted>stopped</turn_aborted>",
        '<hook_prompt hook_run_id="stop">Run the tests.</hook_prompt>',
        "<skill>text</skill>",
        "<future_wrapper>text</future_wrapper>",
    ],
)
def test_what_codex_writes_as_the_user_starts_no_turn(text):
    [turn] = session_of(*codex_turn("a"), codex_message("user", text), codex_message("assistant", "Final.")).turns
    assert (turn.prompt, turn.notes, turn.response) == ("ask a", ("say a",), "Final.")


def test_an_editors_context_is_no_part_of_the_prompt():
    text = "# Context from my IDE setup:\n\n## Open tabs:\n- a.py\n\n## My request for Codex:\nFix it\n"
    assert session_of(codex_message("user", text)).turns[0].prompt == "Fix it"


def test_commentary_is_no_reply_and_encrypted_reasoning_is_withheld():
    hidden = codex(type="reasoning", summary=[], encrypted_content="c2ln")
    [turn] = session_of(
        codex_message("user", "Go"), hidden, codex_message("assistant", "On it.", phase="commentary")
    ).turns
    assert (turn.response, turn.notes, turn.thinking_withheld) == ("", ("On it.",), True)


def test_a_summary_that_is_only_a_heading_is_kept_as_it_is():
    assert session_of(codex(type="reasoning", summary=[{"text": "**Planning**"}])).turns[0].thinking == "**Planning**"


def test_a_rollback_drops_turns():
    rollback = codex("event_msg", type="thread_rolled_back", num_turns=2)
    assert said(session_of(*codex_turn("a"), *codex_turn("b"), *codex_turn("c"), rollback)) == ONE_TURN


def test_a_compaction_keeps_history_and_its_summary_is_no_reply():
    compacted = codex("compacted", message="So far: Summary", replacement_history=[])
    session = session_of(*codex_turn("a"), codex_message("assistant", "Summary"), compacted)
    assert (said(session), session.complete) == (ONE_TURN, True)


def test_an_early_rollout_has_bare_items():
    items = [row["payload"] for row in codex_turn("a") if row["type"] == "response_item"]
    session = parse([{"id": "c0", "timestamp": "2025", "instructions": None}, {"record_type": "state"}, *items])
    assert (session.format, session.id, said(session)) == ("codex", "c0", ONE_TURN)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (json.dumps({"output": "no", "metadata": {"exit_code": 2}}), ("error", 2)),
        ("Exit code: 0\nWall time: 1\nOutput:\nProcess exited with code 9", ("done", 0)),
        ("Exit code: 124\nWall time: 9\nOutput:\ncommand timed out after 9 s", ("timeout", 124)),
        ("Chunk ID: a\nProcess running with session ID 7\nOutput:\n", ("running", None)),
        ([{"type": "input_text", "text": "Script failed\nOutput:\n"}], ("error", None)),
        ("exec command rejected by user", ("refused", None)),
        ("failed in sandbox with execution error: denied, exit code: 2, stdout: ", ("error", 2)),
    ],
    ids=["json", "header", "timeout", "running", "script", "refused", "sandbox"],
)
def test_how_a_command_ended(output, expected):
    [call] = calls(*codex_call("shell", output, command=["bash", "-lc", "make"]))
    assert (call.command, call.state, call.exit_status) == ("make", *expected)


def test_polled_output_joins_the_command_that_it_is_from():
    running = "Chunk ID: a\nProcess running with session ID 7\nOutput:\n"
    started, *polls = calls(
        *codex_call("exec_command", running + "one\n", cmd="make"),
        *codex_call("write_stdin", running + "two\n", session_id=7),
        *codex_call("write_stdin", "Chunk ID: b\nProcess exited with code 1\nOutput:\nthree", session_id=7),
    )
    assert (started.output, started.exit_status, started.state) == ("one\ntwo\nthree", 1, "error")
    assert [poll.kind for poll in polls] == ["other", "other"]


def test_a_script_stands_for_what_it_spells_out():
    code = f"await tools.apply_patch({json.dumps(PATCH)}); text(await tools.exec_command({{\"cmd\": 'make \\'a\\''}}))"
    [call] = calls(*script(code, printed='{"exit_code": 2, "output": "no"}'))
    assert (call.kind, call.command, call.exit_status, call.output) == ("shell", "make 'a'", 2, "no")
    assert call.changes == (("a.py", "keep\nold", "keep\nnew"),)


def test_a_completed_script_does_not_prove_that_its_command_passed():
    assert calls(*script("await tools.exec_command({cmd: `make`})"))[0].exit_status is None


def test_a_script_can_poll_a_command_that_another_started():
    started, _ = calls(
        *script("text(await tools.exec_command({cmd: 'make'}))", printed='{"session_id": 7, "output": "one"}'),
        *script("text(await tools.write_stdin({session_id: 7}))", printed='{"exit_code": 0, "output": "two"}'),
    )
    assert (started.output, started.exit_status, started.state) == ("one\ntwo", 0, "done")


def test_events_tell_what_a_script_really_ran():
    change = {"a.py": {"type": "update", "unified_diff": "@@ -1 +1 @@\n-x\n+y\n"}}
    patched = completed(type="FileChange", id="exec-2", status="completed", changes=change)
    slow, first, edit, second = calls(
        *script("await tools.exec_command({cmd: 'slow'})"),
        *script("for (const cmd of all) await run(cmd)", ran("a", 0), patched, ran("slow", 4), ran("b", 1)),
    )
    assert [(call.command, call.exit_status) for call in (slow, first, second)] == [("slow", 4), ("a", 0), ("b", 1)]
    assert (edit.kind, edit.changes) == ("edit", (("a.py", "x", "y"),))


def test_a_fork_has_its_own_id_and_its_parents_turns_count_once(tmp_path):
    parent = [codex_header(PARENT), *codex_turn("a")]
    rows = [codex_header(CHILD, forked_from_id=PARENT), *parent, *codex_turn("b")]
    fork = save(tmp_path / f"2026/01/02/rollout-t-{CHILD}.jsonl", rows)
    assert (read(fork).id, len(read(fork).turns), read(fork).complete) == (CHILD, 2, True)
    save(tmp_path / f"2026/01/01/rollout-t-{PARENT}.jsonl", [*parent, *codex_turn("c")])
    [turn] = read(fork).turns
    assert (turn.prompt, [earlier.prompt for earlier in turn.earlier_turns()]) == ("ask b", ["ask a"])


def test_a_fork_without_its_history_is_incomplete():
    assert not parse([codex_header(forked_from_id="p"), *codex_turn("a")]).complete


def agent_message(author, kind, payload):
    return codex(type="agent_message", author=author, content=[{"text": f"Message Type: {kind}\nPayload:\n{payload}"}])


@pytest.mark.parametrize("named_by", ["id", "path"])
def test_a_subagent_is_linked_and_its_report_is_the_calls_output(named_by, tmp_path):
    if named_by == "id":
        notice = json.dumps({"agent_path": CHILD, "status": {"completed": "say kid"}})
        spawn = codex_call("spawn_agent", json.dumps({"agent_id": CHILD}), message="ask kid")
        spawn.append(codex_message("user", f"<subagent_notification>\n{notice}\n</subagent_notification>"))
        work = codex_turn("kid")
    else:
        spawn = codex_call("spawn_agent", '{"task_name": "/root/kid"}', message="ask kid")
        spawn.insert(1, completed(type="SubAgentActivity", id="c", agent_thread_id=CHILD))
        spawn.append(agent_message("/root/kid", "FINAL_ANSWER", "say kid"))
        work = [agent_message("/root", "NEW_TASK", ""), *codex_turn("kid")[2:]]
    rows = [codex_header(PARENT), *codex_turn("a", *spawn)]
    source = {"subagent": {"thread_spawn": {"parent_thread_id": PARENT}}}
    header = codex_header(CHILD, forked_from_id=PARENT, source=source)
    save(tmp_path / f"rollout-t-{CHILD}.jsonl", [header, *rows[:6], *work])
    path = save(tmp_path / f"rollout-t-{PARENT}.jsonl", rows)
    [call] = read(path).turns[0].tool_calls
    assert (call.output, call.state, said(call.subagent)) == ("say kid", "done", [("ask kid", "think kid", "say kid")])
    assert scan(tmp_path) == [str(path)]


def test_the_events_of_a_headless_run():
    items = [
        {"type": "reasoning", "text": "hm"},
        {"type": "file_change", "changes": [{"path": "a.py"}], "status": "completed"},
        {"type": "command_execution", "command": "/bin/bash -lc 'make a'", "exit_code": 3, "status": "failed"},
        {"type": "agent_message", "text": "Done."},
    ]
    session = parse([{"type": "thread.started"}, *({"type": "item.completed", "item": item} for item in items)])
    edit, run = session.turns[0].tool_calls
    assert (said(session), edit.path, run.command, run.exit_status) == ([("", "hm", "Done.")], "a.py", "make a", 3)
