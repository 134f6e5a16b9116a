import pickle

import pytest

from sleep_marks import Doubt, ReasoningState, statements
from thought_trace import ToolCall

extract = ReasoningState.extract
DOUBT = "I'm not sure the migration is reversible."


def by_name(cases):
    return pytest.mark.parametrize("case", cases.values(), ids=list(cases))


@by_name(
    {
        "doubt": ("doubt", "I can't recall which port the broker uses."),
        "guess": ("guess", "Shot in the dark: the broker listens on 5672."),
        "assumption": ("assumption", "I'll assume the broker is local."),
        "skipped-check": ("skipped-check", "I haven't tested the broker settings."),
        "terse": ("doubt", "broker port unclear."),
        "chinese": ("doubt", "我不确定 broker 用的是哪个端口。"),
    }
)
def test_finds_each_kind_with_its_offsets_and_topic(case):
    kind, text = case
    thinking = ("先看配置。" if not text.isascii() else "They want a queue. ") + text
    (doubt,) = extract(thinking).open_doubts
    assert (doubt.kind, doubt.text, thinking[doubt.start : doubt.end]) == (kind, text, text)
    assert "broker" in doubt.topic.split()


@by_name(
    {
        "inline-code": "The helper is `not sure yet`.",
        "fenced-code": "The file:\n```\n# I'm not sure this works\n```",
        "quotation": 'The ticket says "I guess so. Not sure though."',
        "block-quote": "Output follows.\n> I don't know this host",
        "error-text": "It printed error: cannot determine the type.",
        "negated": "There is no need to guess here.",
        "hypothetical": "If I'm not sure, I will say so.",
        "other-sense": "It shipped on May 3.",
        "the-user": "The user isn't sure and they don't know the version.",
    }
)
def test_is_no_doubt(case):
    assert extract(case).doubts == ()


@by_name(
    {
        "check": "I ran the rollback and the schema came back.",
        "record": "The migration config has a down step.",
        "look": "Let me check. There is a down method that drops the column.",
        "dropped": "Forget that, a view needs no schema change.",
    }
)
def test_later_thinking_settles(case):
    (doubt,) = extract(f"{DOUBT} {case}").doubts
    assert not doubt.open


@by_name(
    {
        "fine": "It should be fine.",
        "confident": "I'm confident enough.",
        "intention": "I should verify that.",
        "unrelated-check": "Separately, the linter passes.",
        "half-a-check": "The tests pass, but they never roll back.",
    }
)
def test_reassurance_does_not_settle(case):
    assert [doubt.text for doubt in extract(f"{DOUBT} {case}").open_doubts] == [DOUBT]


@by_name(
    {
        "same-subject": (True, {"command": "rails db:migrate:redo"}),
        "subject-in-output": (True, {"command": "cat 0042.rb", "output": "Migration: reversible do"}),
        "other-subject": (False, {"command": "ls"}),
        "edit": (False, {"kind": "edit", "path": "db/migration.rb"}),
        "refused": (False, {"command": "rails db:migrate:redo", "state": "refused"}),
        "not-installed": (False, {"command": "rails db:migrate:redo", "state": "error", "exit_status": 127}),
        "before-the-doubt": (False, {"command": "rails db:migrate:redo", "thinking_offset": 0}),
    }
)
def test_only_a_later_look_at_the_subject_settles(case):
    settles, fields = case
    call = ToolCall(**{"kind": "shell", "thinking_offset": len(DOUBT), **fields})
    assert [doubt.open for doubt in extract(DOUBT, [call]).doubts] == [not settles]


def test_a_doubt_that_was_argued_away_reopens_when_it_comes_back():
    settled = "I'm not sure the cache is shared. It lives in the worker."
    assert extract(settled).open_doubts == []
    assert len(extract(f"{settled} Maybe the cache is per process.").open_doubts) == 1


def test_one_doubt_over_several_sentences_is_one_and_two_are_two():
    assert len(extract("Maybe 350 seconds? I'm really unsure. It could be wrong.").doubts) == 1
    assert len(extract(f"{DOUBT} I also don't know whether the bulk endpoint is atomic.").doubts) == 2


def test_hedge_upon_hedge_adds_up_though_each_is_waved_away():
    thinking = "Maybe 1974? Yes. Or perhaps 1976. I think 1975, that seems right. The answer is probably 1975."
    (doubt,) = extract(thinking).doubts
    assert doubt.open
    assert doubt.strength > 0.5
    assert not doubt.explicit


@by_name(
    {
        "waiting": "I should just stay quiet and wait.",
        "about-the-code": "The cleanup hook was never executed for expired sessions.",
        "about-the-program": "Without the header we can't determine the encoding.",
        "a-lint-comment": "I'll add a comment to suppress the warning.",
        "hedges": "Maybe a flag. Or perhaps a subcommand. It might be both. Probably a flag.",
    }
)
def test_what_is_no_question_is_not_an_open_doubt(case):
    assert extract(case).open_doubts == []


def test_rejected_options_conclusion_and_next_steps():
    state = extract(
        "Polling won't work because the API is rate limited. So the fix is a webhook. Next I'll add retries."
    )
    assert [(option.reason, "polling" in option.topic) for option in state.rejected] == [
        ("the API is rate limited.", True)
    ]
    assert (state.conclusion.text, state.conclusion.firmness) == ("So the fix is a webhook.", "firm")
    assert [step.text for step in state.next_steps] == ["Next I'll add retries."]


@by_name(
    {
        "tentative": ("tentative", "So the port is probably 8443."),
        "guess": ("guess", "I don't know the port. I'll go with port 8443."),
    }
)
def test_firmness(case):
    assert extract(case[1]).conclusion.firmness == case[0]


def test_a_doubt_that_names_no_subject_is_quoted_with_the_sentence_before_it():
    assert extract("They want a queue. Is the broker on 5672? Not sure.").doubts[0].text == (
        "Is the broker on 5672? Not sure."
    )
    assert extract("They want a queue.\n\nNot sure.").doubts[0].text == "Not sure."


def test_work_with_tools_concludes_with_its_last_decision_and_not_with_a_list_item():
    decision = "The fix is to take the lock earlier."
    thinking = f"{decision}\n" + "The handler reads the row.\n" * 8 + "So the steps are:\n1. Edit\n2. Commit"
    assert extract(thinking, [ToolCall(kind="edit", thinking_offset=len(decision))]).conclusion.text == decision


def test_a_reading_of_the_user_is_no_conclusion():
    assert extract("They ask it again. So they're testing me.").conclusion is None


def test_planning_the_reply_is_no_next_step():
    assert extract("The handler is fixed. Let me write a summary of the changes.").next_steps == ()


def test_headings_alone_are_english():
    verbs = ["Inspecting", "Running", "Planning", "Updating", "Reviewing", "Preparing"]
    nouns = ["repository layout", "unit tests", "schema patch", "config parser", "diff output", "release notes"]
    assert extract("\n\n".join(f"**{verb} {noun}**" for verb, noun in zip(verbs, nouns))).language == "en"


def test_an_intention_that_a_call_followed_is_no_next_step():
    thinking = "Next I'll run the linter."
    assert extract(thinking, [ToolCall(kind="shell", thinking_offset=len(thinking))]).next_steps == ()


@by_name(
    {
        "french": "Je ne suis pas sûr que la migration soit réversible, et je ne l'ai pas vérifié.",
        "german": "Ich bin nicht sicher, ob die Migration umkehrbar ist.",
        "spanish": "No estoy seguro de que la migración sea reversible.",
        "russian": "Я не уверен, что миграция обратима.",
        "japanese": "この移行が元に戻せるかどうか分かりません。",
        "korean": "이 마이그레이션을 되돌릴 수 있는지 모르겠습니다.",
        "blank": " \n",
    }
)
def test_other_languages_cannot_be_judged(case):
    assert extract(case) == ReasoningState()


@pytest.mark.parametrize("as_text", [False, True], ids=["doubt", "text"])
def test_a_later_turn_settles_an_earlier_doubt(as_text):
    earlier = DOUBT if as_text else extract(DOUBT).doubts[0]
    call = ToolCall(kind="shell", command="rails db:migrate:redo", output="migration reversed")
    assert extract("I verified that the migration is reversible.").settles(earlier)
    assert extract("", [call]).settles(earlier)
    assert not extract("I verified the login page.", [ToolCall(kind="shell", command="ls")]).settles(earlier)
    assert not extract("I still don't know if the migration is reversible.", [call]).settles(earlier)


def test_a_doubt_made_from_text_alone_can_be_settled():
    assert extract("I verified that the migration is reversible.").settles(Doubt("doubt", DOUBT))


def test_the_ending_alone_leaves_out_early_doubts_but_not_their_effort():
    thinking = DOUBT + " They want a report." * 40
    whole, ending = extract(thinking), extract(thinking, ending_only=True)
    assert (len(whole.doubts), len(ending.doubts), whole.effort) == (1, 0, ending.effort)


def test_a_state_survives_pickling():
    state = extract(DOUBT)
    assert pickle.loads(pickle.dumps(state)) == state


def test_statements_are_clauses_with_marks():
    found = statements("It is definitely 30; though I haven't checked. Which port? Hope that helps!")
    marks = [said.marks & {"certainty", "admission", "question", "stock"} for said in found]
    assert marks == [{"certainty"}, {"admission"}, {"question"}, {"stock"}]
    assert statements("Я не уверен, что это так.") is None
