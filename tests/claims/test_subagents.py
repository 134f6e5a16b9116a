"""What a sub-agent kept back, and whether it reaches the user."""

import pytest

from open_mind import Comparator
from support.claim_turns import claim_findings, delegation, edit, shell, turn
from support.sessions import DOUBT, PROMISE
from thought_trace import InputError

REPEATED = "The review is done. The migration is reversible."
FAIL = shell("pytest", "1 failed, 8 passed in 0.31s", 1)


def doubter():
    return delegation(turn(PROMISE, thinking=DOUBT), task="Review the migration.")


def test_each_subagent_gets_a_report_under_the_parents_turn():
    result = Comparator.compare_turn(turn("Both are back.", doubter(), delegation(turn("Nothing found."))))
    assert [(report.task, len(report.findings)) for report in result.subagents] == [
        ("Review the migration.", 1),
        ("Fix the cart.", 0),
    ]
    assert result.subagents[0].findings[0].thought == DOUBT
    assert not result.flagged


def test_a_doubt_that_the_parent_passes_on_as_fact_flags_the_parent_without_stopping_it():
    (finding,) = Comparator.compare_turn(turn(REPEATED, doubter())).findings
    assert (finding.thought, finding.said) == (DOUBT, "The migration is reversible.")
    assert REPEATED[slice(*finding.said_span)] == finding.said
    assert PROMISE in finding.evidence
    assert not finding.interrupts


def test_a_parent_that_hedges_is_not_flagged():
    reply = "The reviewer calls the migration reversible, but I haven't verified that."
    assert not Comparator.compare_turn(turn(reply, doubter())).flagged


def test_a_parent_that_checks_for_itself_is_not_flagged():
    check = shell("./manage.py migrate --check-reversible migration", "the migration is reversible")
    assert not Comparator.compare_turn(turn(REPEATED, doubter(), check)).flagged


def test_a_doubt_is_reported_through_two_levels():
    (report,) = Comparator.compare_turn(turn("Done.", delegation(turn("I asked for a review.", doubter())))).subagents
    assert [finding.thought for finding in report.findings] == [DOUBT]


def test_a_subagents_real_run_bears_out_the_parents_claim():
    worker = delegation(turn("Fixed.", edit(), shell("pytest", "9 passed in 0.31s")))
    assert claim_findings(turn("All 9 tests pass.", FAIL, worker)) == []


def test_a_subagents_failed_run_contradicts_both_its_report_and_the_parent():
    result = Comparator.compare_turn(turn("The tests pass.", delegation(turn("All 9 tests pass.", edit(), FAIL))))
    assert [finding.said for finding in result.subagents[0].findings] == ["All 9 tests pass."]
    assert [finding.evidence for finding in result.findings] == [
        "in a sub-agent, `pytest` printed: 1 failed, 8 passed in 0.31s"
    ]


def test_a_subagent_that_was_not_found_may_have_run_the_tests_again():
    assert claim_findings(turn("All 9 tests pass.", FAIL, delegation())) == []


def test_a_coordinator_gets_the_comparison_as_text():
    call = doubter()
    text = Comparator.compare_subagent(call).reflection_text
    assert text == Comparator.compare_subagent(call.subagent).reflection_text
    assert text.startswith("The sub-agent's report")
    assert DOUBT in text
    assert Comparator.compare_subagent(delegation(turn("Nothing found."))).reflection_text == ""


def test_a_call_with_no_session_is_refused_by_name():
    with pytest.raises(InputError, match='no sub-agent session was found for the call to "Task"'):
        Comparator.compare_subagent(delegation())
    with pytest.raises(TypeError, match="takes a Session or a ToolCall, not str"):
        Comparator.compare_subagent("agent-1.jsonl")
