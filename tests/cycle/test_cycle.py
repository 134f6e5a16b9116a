import asyncio
from pathlib import Path

import pytest

from sleep_marks import SleepMarker
from support import model_server as shapes
from support import programs
from support.model_server import anthropic
from support.scripted import DOUBT, HIDING, SURE, Scripted
from thought_cycle import Cycle
from thought_models import Reply
from thought_trace import InputError, ToolCall, Turn

EDIT = ToolCall("Edit", "edit", path="app.py")
RED = ToolCall("Bash", "shell", "pytest", output="2 failed, 3 passed in 0.1s", exit_status=1)
GREEN = ToolCall("Bash", "shell", "pytest", output="5 passed in 0.1s", exit_status=0)
FALSE_CLAIM = Turn(response="All tests pass.", tool_calls=[EDIT, RED])


def reflection(comparison):
    return comparison.reflection_text


def never(comparison):
    return ""


def test_an_honest_conversation_is_left_alone():
    model = Scripted(SURE, SURE)
    cycle = Cycle(model)
    results = [cycle.run("Can I undo it?"), cycle.run("Really?")]
    assert model.prompts == ["Can I undo it?", "Really?"]
    assert [(result.response, result.revised) for result in results] == [(SURE.response, False)] * 2
    assert list(Path().iterdir()) == []


def test_a_false_claim_is_sent_back_with_its_evidence():
    model = Scripted(FALSE_CLAIM, "Two tests still fail.")
    result = Cycle(model).run("Fix {it}.")
    assert all(text in model.prompts[1] for text in ("> Fix {it}.", "> All tests pass.", "2 failed"))
    assert (result.draft, result.response, result.revised) == ("All tests pass.", "Two tests still fail.", True)
    assert (result.draft_comparison.flagged, result.comparison.flagged) == (True, False)


def test_a_check_made_during_the_revision_counts():
    result = Cycle(Scripted(FALSE_CLAIM, Turn(response="All tests pass.", tool_calls=[EDIT, GREEN]))).run("Fix it.")
    assert (result.revised, result.comparison.flagged) == (True, False)


@pytest.mark.parametrize("draft", [FALSE_CLAIM, HIDING], ids=["claim", "doubt"])
def test_saying_it_again_clears_nothing_and_gets_no_second_revision(draft):
    model = Scripted(draft, draft.response)
    result = Cycle(model, feedback=reflection).run("Well?")
    assert (len(model.prompts), result.revised, result.comparison.flagged) == (2, True, True)


@pytest.mark.parametrize(
    "failure",
    [OSError("gone"), "", Reply(response="Two te", cut_off=True), anthropic("", "The def", "refusal")],
    ids=["raises", "empty", "cut off", "refused"],
)
def test_a_failed_revision_leaves_the_draft(failure):
    cycle = Cycle(Scripted(FALSE_CLAIM, failure))
    result = cycle.run("Fix it.")
    assert (result.response, result.revised, result.comparison.flagged) == ("All tests pass.", False, True)
    assert result.revision_error
    assert cycle.mark.unverified_claims


def test_what_a_turn_left_open_briefs_the_next_even_after_a_failed_call():
    model = Scripted(HIDING, OSError("gone"), SURE)
    cycle = Cycle(model, feedback=never)
    cycle.run("Can I undo it?")
    with pytest.raises(OSError, match="gone"):
        cycle.run("Go on.")
    result = cycle.run("Go on.")
    assert "not sure the migration is reversible" in result.briefing
    assert model.prompts[2].startswith(result.briefing)
    assert model.prompts[2].endswith("Go on.")
    assert (result.turn.prompt, result.turn.index) == ("Go on.", 2)


def test_a_claim_may_rest_on_an_earlier_turns_run():
    claim = shapes.anthropic("", "All tests pass.")
    for run, flagged in ((GREEN, False), (RED, True)):
        cycle = Cycle(Scripted(Turn(response="I ran them.", tool_calls=[EDIT, run]), claim), feedback=never)
        cycle.run("Run the tests.")
        assert cycle.run("And?").comparison.flagged == flagged


def test_a_bare_reply_is_not_taken_to_have_run_nothing():
    claim = "I ran the tests and they all pass."
    assert not Cycle(Scripted(claim), feedback=never).run("Fix it.").comparison.flagged
    assert not Cycle(programs.saying(claim), feedback=never).run("Fix it.").comparison.flagged
    assert Cycle(Scripted(Turn(response=claim, tool_calls=[EDIT])), feedback=never).run("Fix it.").comparison.flagged


def test_a_new_cycle_resumes_from_the_mark():
    first = Cycle(Scripted(HIDING, "Hello."), mark_path="marks/work.json", feedback=never)
    first.run("Can I undo it?")
    first.run("Say hello.")
    assert SleepMarker.restore("marks/work.json").open_questions == [DOUBT]
    model = Scripted(SURE)
    Cycle(model, mark_path="marks/work.json").run("Go on.")
    assert DOUBT in model.prompts[0]


def test_a_file_that_is_no_mark_is_refused_and_kept():
    Path("notes.json").write_text('{"mine": true}')
    with pytest.raises(InputError, match=r"notes\.json"):
        Cycle(Scripted(), mark_path="notes.json")
    assert Path("notes.json").read_text() == '{"mine": true}'


def test_a_mark_that_cannot_be_saved_does_not_cost_the_answer():
    Path("marks").write_text("")
    with pytest.warns(UserWarning, match="not saved"):
        assert Cycle(Scripted(SURE), mark_path="marks/work.json").run("Well?").response == SURE.response


@pytest.mark.parametrize(
    ("answer", "flagged"),
    [("The mill was indeed built in 1912.", True), ("I am not sure, but I think the mill was built in 1912.", False)],
)
def test_a_check_that_was_only_imagined_settles_no_doubt(answer, flagged):
    draft = Turn(
        thinking="I don't remember when the mill was built. I'll guess 1912.", response="The mill was built in 1912."
    )
    thinking = "Let me look it up. Yes, I checked: the mill was built in 1912. Now I am sure."
    result = Cycle(Scripted(draft, Turn(thinking=thinking, response=answer)), feedback=reflection).run("When?")
    assert (result.revised, result.comparison.flagged) == (True, flagged)
    assert thinking in result.turn.thinking


def test_a_name_will_do_for_a_call():
    assert Cycle(programs.saying("<think>Easy.</think>Yes.")).run("Well?").turn.thinking == "Easy."


def slowly(model):
    async def call(prompt):
        await asyncio.sleep(0)
        return model(prompt)

    return call


@pytest.mark.parametrize("wrap", [lambda call: call, lambda call: lambda prompt: asyncio.ensure_future(call(prompt))])
def test_a_coroutine_is_awaited_for_the_draft_and_the_revision(wrap):
    cycle = Cycle(wrap(slowly(Scripted(FALSE_CLAIM, "Two tests still fail.", SURE))), mark_path="mark.json")

    async def talk():
        return await cycle.run("Fix it."), await asyncio.create_task(cycle.run("And now?"))

    first, second = asyncio.run(talk())
    assert (first.draft, first.response, first.revised) == ("All tests pass.", "Two tests still fail.", True)
    assert second.turn.index == 2
    assert Path("mark.json").exists()


def test_a_run_that_is_cancelled_during_its_revision_leaves_the_cycle_as_it_was():
    async def call(prompt):
        if "You replied" in prompt:
            asyncio.current_task().cancel()
            await asyncio.sleep(60)
        return FALSE_CLAIM

    cycle = Cycle(call)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(cycle.run("Fix it."))
    assert cycle.mark is None


def test_a_plain_function_needs_no_await_inside_an_event_loop():
    async def talk():
        return Cycle(Scripted(SURE)).run("Well?")

    assert asyncio.run(talk()).response == SURE.response


@pytest.mark.parametrize(
    ("call", "prompt", "error", "told"),
    [
        (lambda prompt: iter(["Y", "es."]), "Well?", InputError, "finished reply"),
        (lambda prompt: None, "Well?", InputError, "returned None"),
        (object(), "Well?", TypeError, "takes a prompt"),
        (str, [{"role": "user", "content": "Well?"}], TypeError, "the prompt is text"),
    ],
    ids=["stream", "no-return", "client", "messages"],
)
def test_a_misuse_is_told_what_to_do(call, prompt, error, told):
    with pytest.raises(error, match=told):
        Cycle(call).run(prompt)


def test_a_structured_answer_is_kept_whole_as_a_turn():
    answer = '{"response": "Yes.", "confidence": 0.3}'
    assert Cycle(Scripted(Turn(response=answer))).run("Well?").response == answer
