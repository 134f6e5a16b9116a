import pytest

from support.logs import Claude, said, save
from thought_trace import parse, read


def responses(log):
    return [turn.response for turn in parse(log.rows).turns]


def calls(log):
    return [call for turn in parse(log.rows).turns for call in turn.tool_calls]


def test_the_reply_is_the_text_after_the_last_result():
    log = Claude().user("Go", timestamp="2026-01-02T03:04:05Z").think("one").say("Looking.")
    log.tool("Read", "x", file_path="a").think("two").tool("Grep", "", pattern="y").say("Done.")
    session = parse(log.rows)
    [turn] = session.turns
    assert (turn.thinking, turn.notes, turn.response) == ("one\n\ntwo", ("Looking.",), "Done.")
    assert [turn.thinking[: call.thinking_offset] for call in turn.tool_calls] == ["one", "one\n\ntwo"]
    assert (session.id, session.cwd, turn.model, turn.timestamp) == ("s1", "/demo", "m", "2026-01-02T03:04:05Z")


def test_the_blocks_of_one_message_are_one_reply():
    log = Claude().user("Go").say("First.").say("Second.")
    log.rows[2]["message"]["id"] = log.rows[1]["message"]["id"]
    assert responses(log) == ["First.\n\nSecond."]


def test_thinking_that_is_only_a_signature_is_withheld_and_not_absent():
    signed, silent = parse(Claude().user("a").think("").say("b").user("c").say("d").rows).turns
    assert (signed.thinking, signed.thinking_withheld, silent.thinking_withheld) == ("", True, False)


@pytest.mark.parametrize(
    ("content", "fields"),
    [
        ("Stop hook feedback:\nRun the tests.", {}),
        ("[thought-cycle] Run the tests.", {}),
        ("The skill's text", {"isMeta": True}),
        ("A summary", {"isCompactSummary": True}),
        ("Operation stopped by hook: another session is active", {}),
        ("<system-instruction>Rename the branch.</system-instruction>", {}),
        ("<bash-input>ls</bash-input>", {}),
        ("<system-reminder>Be brief.</system-reminder>", {}),
        ("[Request interrupted by user]", {}),
    ],
)
def test_what_the_host_writes_as_the_user_starts_no_turn(content, fields):
    [turn] = parse(Claude().user("Go").say("Draft.").user(content, **fields).say("Final.").rows).turns
    assert (turn.prompt, turn.notes, turn.response) == ("Go", ("Draft.",), "Final.")


NOTICE = "<task-notification><task-id>x</task-id></task-notification>"


@pytest.mark.parametrize(
    ("content", "fields"),
    [
        (NOTICE, {}),
        ('<teammate-message teammate_id="a">Hi</teammate-message>', {}),
        ("A job has ended.", {"origin": {"kind": "task-notification"}}),
    ],
)
def test_a_remark_on_a_background_notice_is_added_to_the_reply(content, fields):
    log = Claude().user("Go").say("All pass.").user(content, **fields).say("Old news.").user(content, **fields)
    [turn] = parse(log.tool("Read", "ok", file_path="x.output").say("That too.").rows).turns
    assert (turn.prompt, turn.notes, turn.response) == ("Go", (), "All pass.\n\nOld news.\n\nThat too.")


def test_new_work_or_a_stop_hook_after_a_notice_replaces_the_reply():
    def remarked():
        return Claude().user("Go").say("Waiting.").user(NOTICE).say("It failed.")

    assert responses(remarked().tool("Edit", "ok", file_path="a").say("Fixed.")) == ["Fixed."]
    assert responses(remarked().user("Stop hook feedback: no").user(NOTICE).say("Revised.")) == ["Revised."]


@pytest.mark.parametrize(
    ("stored", "prompt"),
    [
        ("<system-instruction>\nRename the branch.\n</system-instruction>\n\nFix it", "Fix it"),
        ("Why is <system-instruction> in my log?", "Why is <system-instruction> in my log?"),
        (
            "Implement the following plan:\nA\n\nIf you need specific details from before exiting plan mode, read x",
            "Implement the following plan:\nA",
        ),
    ],
)
def test_the_hosts_text_around_a_prompt_is_left_out(stored, prompt):
    assert parse(Claude().user(stored).say("Done.").rows).turns[0].prompt == prompt


def test_a_subagents_handback_is_its_reply():
    log = Claude(isSidechain=True).user("Fix").say("Reporting.").tool("SubagentHandback", "Sent", message="All pass.")
    [turn] = parse(log.say("Bye.").rows).turns
    assert (turn.notes, turn.response, turn.tool_calls) == (("Reporting.",), "All pass.", ())
    assert responses(log.user("SubagentStop hook feedback: no").say("One fails.")) == ["One fails."]


def test_the_report_that_was_handed_back_is_the_output_of_the_parents_call():
    log = (
        Claude().user("Go").tool("Agent", "See the report.", details={"handbackReport": {"text": "Found."}}, prompt="x")
    )
    assert calls(log)[0].output == "Found."


def test_head_is_no_branch():
    assert parse(Claude(gitBranch="HEAD").turn("a").rows).turns[0].branch == ""


def test_a_reply_not_yet_flushed_is_not_taken_from_the_turn_before():
    assert responses(Claude().turn("a").user("Next").think("hm")) == ["say a", ""]


def test_a_slash_command_is_a_turn_only_if_the_model_answers():
    log = Claude().turn("a").user("<command-name>/cost</command-name>").user("<local-command-stdout>1")
    log.user("<command-message>fix</command-message><command-name>/fix</command-name><command-args>7</command-args>")
    log.user("Fix the issue.", isMeta=True).say("Fixed.").user("<command-name>/exit</command-name>")
    assert [turn.prompt for turn in parse(log.rows).turns] == ["ask a", "/fix 7"]


def test_the_prompt_is_what_the_human_typed_then_and_during_the_turn():
    log = Claude().user([{"type": "text", "text": "<ide_selection>x</ide_selection>"}, {"type": "text", "text": "Go"}])
    log.add("attachment", attachment={"type": "hook_additional_context", "content": ["Context"]})
    log.add("attachment", attachment={"type": "queued_command", "prompt": "And lint"}).say("Done.")
    log.user([{"type": "image", "source": {}}]).say("A cat.")
    assert said(parse(log.rows)) == [("Go\n\nAnd lint", "", "Done."), ("", "", "A cat.")]


def test_notices_copies_and_nested_messages_are_not_the_models_words():
    log = Claude().turn("a").block(model="<synthetic>", type="text", text="API Error")
    log.add("progress", data={"message": Claude().say("nested").rows[0]})
    log.rows += [log.rows[1], {"type": "api-request-blob", "sessionId": "s1", "message": log.rows[2]["message"]}]
    session = parse(log.rows)
    assert (said(session), session.skipped_records) == ([("ask a", "think a", "say a")], 0)


def test_a_rewind_drops_the_abandoned_turns():
    log = Claude().turn("a").add("system", subtype="turn_duration").turn("b").turn("c").rewind("u2").turn("d")
    assert responses(log) == ["say a", "say d"]
    assert responses(log.rewind("u9").turn("e")) == ["say a", "say b", "say c", "say e"]


def test_parallel_calls_are_no_abandoned_branch():
    log = Claude().user("Go").think("both").tool("Bash", "1", command="a").rewind("u1").tool("Bash", "2", command="b")
    assert [call.output for call in calls(log.say("Done.").turn("next"))] == ["1", "2"]


def test_history_before_a_compaction_is_kept():
    log = Claude().turn("a").rewind(None).add("system", subtype="compact_boundary", logicalParentUuid="absent")
    session = parse(log.user("Summary", isCompactSummary=True).turn("b").rewind("lost").turn("c").rows)
    assert (len(session.turns), session.complete) == (3, True)


def test_a_session_is_complete_only_if_it_starts_with_a_prompt():
    assert parse(Claude().rewind("elsewhere").turn("a").rows).complete
    assert not parse(Claude().user("Summary", isCompactSummary=True).turn("a").rows).complete
    assert not parse(Claude().say("…and so on.").turn("a").rows).turns[1].history_complete


@pytest.mark.parametrize(
    ("output", "error", "details", "expected"),
    [
        ("ok", False, None, ("done", 0, "ok")),
        ("Exit code 2\nno", True, None, ("error", 2, "no")),
        ("Exit code 2 is explained here", False, None, ("done", 0, "Exit code 2 is explained here")),
        ("no", True, "Error: no", ("error", None, "no")),
        ("", False, {"returnCodeInterpretation": "No matches found"}, ("done", None, "")),
        ("Exit code 143\nCommand timed out after 2m", True, None, ("timeout", 143, "Command timed out after 2m")),
        ("The user doesn't want to proceed", True, None, ("refused", None, "The user doesn't want to proceed")),
    ],
)
def test_how_a_command_ended(output, error, details, expected):
    [call] = calls(Claude().user("Go").tool("Bash", output, error=error, details=details, command="x"))
    assert (call.state, call.exit_status, call.output) == expected


def test_calls_whose_ids_were_redacted_get_their_results_in_order():
    log = Claude().user("Go")
    for command in "abc":
        log.block(type="tool_use", id="REDACTED", name="Bash", input={"command": command})
    log.user([{"type": "tool_result", "tool_use_id": "REDACTED", "content": output} for output in "12"])
    assert [(call.output, call.state) for call in calls(log)] == [("1", "done"), ("2", "done"), ("", "pending")]


def test_a_background_command_gets_its_later_output_and_status():
    log = Claude().user("Go").tool("Bash", "Command running in background with ID: b1. More", command="make test")
    log.tool("BashOutput", "<status>running</status><stdout>half</stdout>", bash_id="b1")
    assert calls(log)[0].state == "running"
    log.user(
        "<task-notification><task-id>b1</task-id><status>failed</status><summary>failed with exit code 3</summary>"
    )
    log.tool("Read", "     1→2 failed", file_path="/tasks/b1.output")
    started = calls(log)[0]
    assert (started.state, started.exit_status, started.output.split("\n")[1:]) == ("error", 3, ["half", "2 failed"])


@pytest.mark.parametrize("place", ["s1/subagents", "s1/subagents/workflow", "."])
def test_a_subagent_is_linked_to_its_call(place, tmp_path):
    save(tmp_path / place / "agent-k1.jsonl", Claude(isSidechain=True, agentId="k1").turn("kid").rows)
    log = Claude().user("Go").tool("Task", "say kid\nagentId: k1 (for resuming)", prompt="Look")
    path = save(tmp_path / "s1.jsonl", log.rows)
    [call] = read(path).turns[0].tool_calls
    assert (call.kind, call.command, call.output, call.subagent.id) == ("delegation", "Look", "say kid", "k1")
    assert said(call.subagent) == [("ask kid", "think kid", "say kid")]
    assert read(path, subagents=False).turns[0].tool_calls[0].subagent is None


@pytest.mark.parametrize("ending", ["report", "error", "none"])
def test_a_subagent_without_an_id_is_found_by_its_task(ending, tmp_path):
    save(tmp_path / "s1/subagents/agent-k1.jsonl", Claude(isSidechain=True).turn("kid").rows)
    rows = Claude().user("Go").tool("Agent", "…", error=ending == "error", prompt="ask kid").rows
    session = read(save(tmp_path / "s1.jsonl", rows[:2] if ending == "none" else rows))
    assert session.turns[0].tool_calls[0].subagent.turns[0].response == "say kid"


def test_a_background_subagent_reports_through_a_notification():
    log = Claude().user("Go").tool("Agent", "Async agent launched.\nagentId: k1 (internal)", prompt="Look")
    notice = "<task-notification><task-id>k1</task-id><status>completed</status><result>Found.</result>"
    [call] = calls(log.add("attachment", attachment={"type": "queued_command", "prompt": notice}))
    assert (call.state, call.output) == ("done", "Found.")


def test_a_subagent_in_the_parents_file_keeps_its_thinking_apart():
    log = Claude().user("Go").tool("Task", "say kid", prompt="ask kid").say("Done.")
    child = Claude(isSidechain=True).turn("kid").rows
    for row in child:
        row.update(uuid=f"k{row['uuid']}", parentUuid=row["parentUuid"] and f"k{row['parentUuid']}")
    [turn] = parse([*log.rows[:2], *child, *log.rows[2:]]).turns
    assert (turn.thinking, turn.tool_calls[0].subagent.turns[0].thinking) == ("", "think kid")


def test_a_subagent_that_cannot_be_read_is_named(tmp_path):
    save(tmp_path / "agent-k1.jsonl", "")
    log = Claude().user("Go").tool("Task", "", details={"agentId": "k1"}, prompt="Look")
    assert "agent-k1.jsonl: it is empty" in read(save(tmp_path / "s1.jsonl", log.rows)).warnings[0]


def test_a_session_resumed_into_a_new_file_has_the_new_id_and_only_its_own_turns(tmp_path):
    log = Claude("old").turn("a")
    log.fields["sessionId"] = "new"
    path = save(tmp_path / "new.jsonl", log.turn("b").rows)
    assert (read(path).id, len(read(path).turns)) == ("new", 2)
    save(tmp_path / "old.jsonl", log.rows[:3])
    [turn] = read(path).turns
    assert (turn.index, [earlier.prompt for earlier in turn.earlier_turns()]) == (2, ["ask a"])


@pytest.mark.parametrize("origin", [{"requestSessionId": "old"}, {"forkedFrom": {"sessionId": "old"}}])
@pytest.mark.parametrize("kept", [0, 4], ids=["whole", "after a compaction"])
def test_a_fork_has_only_its_own_turns_while_its_parent_is_there(tmp_path, origin, kept):
    log = Claude("old").turn("a").turn("b").turn("c").turn("own")
    copies = [{**row, **origin} for row in log.rows[kept:9]]
    path = save(tmp_path / "new.jsonl", [{**row, "sessionId": "new"} for row in copies + log.rows[9:]])
    responses = [turn.response for turn in read(path).turns]
    assert responses[-3:] == ["say b", "say c", "say own"]
    save(tmp_path / "old.jsonl", Claude("old").turn("a").turn("b").turn("c").turn("later").rows)
    [turn] = read(path).turns
    assert [earlier.response for earlier in (turn, *turn.earlier_turns())] == responses[::-1]


def test_a_file_with_only_housekeeping_so_far_is_a_session_without_turns():
    assert parse({"type": "api-request-route", "sessionId": "s1"}).turns == ()


def test_the_output_of_a_headless_run():
    result = {"type": "result", "result": "Done.", "session_id": "h1"}
    thought = {"type": "assistant", "message": {"content": [{"type": "thinking", "thinking": "hm"}]}}
    assert said(parse(result)) == [("", "", "Done.")]
    assert said(parse([{"type": "system", "subtype": "init"}, thought, result])) == [("", "hm", "Done.")]
