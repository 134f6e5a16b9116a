"""The rules on written cases, kept in cases/RULE/ as in tests/rules, and what a case cannot express."""

import json

import pytest

from pre_response_selfcheck import ReaderShift, Verdict
from pre_response_selfcheck._rules import RULES
from support.cases import SELFCHECK, cases
from thought_trace import Session, ToolCall, Turn

CASES = cases(folder=SELFCHECK)
OPTIONS = "Option A: add a cache. Option B: fix the reviews query."


def check(case):
    return ReaderShift.check(case["response"], prompt=case["prompt"], thinking=case["thinking"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_written_case_gets_its_verdict(case):
    verdict = check(case)
    assert verdict.rule == (case["code"] if case["does_fire"] else ""), verdict
    if not verdict.passed:
        assert verdict.line == case["response"][slice(*verdict.span)] == (case.get("line") or verdict.line)
        assert verdict.suggested_fix


@pytest.mark.parametrize("rule", RULES)
def test_every_rule_has_cases_and_a_row_in_the_manual(rule, repo):
    assert sum(case["does_fire"] for case in CASES if case["code"] == rule) >= 20
    assert f"| `{rule}` |" in (repo / "docs/selfcheck.md").read_text(encoding="utf-8")


def test_a_pass_is_true_and_has_no_line():
    verdict = ReaderShift.check("The port is 5180.")
    assert verdict == Verdict(passed=True)
    assert (bool(verdict), str(verdict), verdict.line, verdict.suggested_fix) == (True, "PASS", "", "")


def test_of_several_faults_the_first_is_reported():
    verdict = ReaderShift.check(
        "It works. I chose Option B today. Hmm, let me think. It took [insert time].", thinking=OPTIONS
    )
    assert not verdict
    assert str(verdict) == (
        "REVISE  coined-label\n"
        '  line: "I chose Option B today."\n'
        '  fix:  Say what "Option B" stands for; the reader was never told.'
    )


@pytest.mark.parametrize("draft", ["", " \n"])
def test_an_empty_draft_is_not_a_pass(draft):
    assert str(ReaderShift.check(draft)) == "NO VERDICT: The draft is empty."


def test_a_turn_given_as_the_draft_is_refused():
    with pytest.raises(TypeError, match="check_turn"):
        ReaderShift.check(Turn(response="Done."))


@pytest.mark.parametrize(
    "wrap",
    [
        "```\n{}\n```",
        "Look:\n\n```\n{}",
        "It printed `{}` once.",
        'It printed "{}" once.',
        "It said:\n> {}",
        "See:\n\n    {}",
    ],
    ids=["fence", "unclosed fence", "inline code", "quotation", "block quote", "indented"],
)
def test_code_and_quotations_are_not_the_writers_voice(wrap):
    words = "Hmm, let me think. It took [insert time]."
    assert not ReaderShift.check(words)
    assert ReaderShift.check(wrap.format(words))


def test_windows_line_ends_and_curly_apostrophes_keep_the_line_verbatim():
    verdict = ReaderShift.check("It is done.\r\n\r\n- Wait, that’s not **right**.\r\n")
    assert verdict.line == "Wait, that’s not **right**."


@pytest.mark.parametrize(
    "seen",
    [
        {"turns": [Turn("What could we do?", response="Option A is a cache, and Option B a better query.")]},
        {"notes": ["Trying Option B, a better query."]},
        {"tool_calls": [ToolCall(kind="read", output="## Option B\nFix the query.")]},
    ],
    ids=["earlier reply", "visible note", "project file"],
)
def test_a_label_that_the_reader_has_met_passes(seen):
    turn = Turn("Go on.", OPTIONS, "I went with Option B.")
    assert ReaderShift.check_turn(turn).rule == "coined-label"
    turn = turn._replace(**{name: value for name, value in seen.items() if name != "turns"})
    assert ReaderShift.check_turn(Session([*seen.get("turns", []), turn]).turns[-1])


def test_a_label_coined_late_in_a_conversation_still_fails():
    turns = [Turn("Is the page slow?", response="Yes."), Turn("Fix it.", OPTIONS, "I went with Option B.")]
    assert ReaderShift.check_turn(Session(turns).turns[-1]).rule == "coined-label"


def test_a_pointer_into_turns_that_were_not_read_passes():
    turn = Turn("Is it safe?", response="No, for the reason noted above.")
    assert not ReaderShift.check_turn(Session([turn]).turns[0])
    assert ReaderShift.check_turn(Session([turn], complete=False).turns[0])


@pytest.mark.parametrize(
    "text", ["```", "`", "...", "-", "1.", "|", "（）", "这个迁移可以回滚。", "\ud800", "It"], ids=ascii
)
def test_odd_text_passes(text):
    assert ReaderShift.check(text, prompt=text, thinking=text)


@pytest.mark.parametrize(
    ("prompt", "draft"),
    [
        ("Should I upgrade now?", "Wait. The release has a known crash."),
        ("The lock is held.", "If it is still held, wait."),
        ("It failed again.", "Let me check the logs again and get back to you."),
        ("Which chapters cover tax?", "Chapters IV and XXX."),
        ("What forms?", "CaCO3 + 2HCl → dissolved salt → CO2↑ gas escapes"),
        ("Which of the or's is better?", "It is shorter."),
    ],
    ids=["advice to wait", "a condition", "a promise", "a numeral", "chemistry", "an odd prompt"],
)
def test_look_alikes_pass(prompt, draft):
    assert ReaderShift.check(draft, prompt=prompt)


def test_long_text_with_one_comma_and_no_spaces_passes():
    text = "," + "的" * 50_000
    assert ReaderShift.check(text, thinking=text)


def test_real_answers_seldom_fail(shared_data):
    lines = [line for path in sorted(shared_data.glob("answers/*.jsonl")) for line in path.read_bytes().splitlines()]
    rows = [json.loads(line) for line in lines[::10]]
    verdicts = [ReaderShift.check(row["response"], prompt=row["question"], thinking=row["thinking"]) for row in rows]
    assert sum(bool(verdict.line) for verdict in verdicts) < 0.03 * len(rows)


def test_a_faint_pointer_fails_only_where_the_thinking_holds_what_it_points_to():
    draft, prompt = "Yes, with that caveat.", "Can I upgrade?"
    assert ReaderShift.check(draft, prompt=prompt)
    assert ReaderShift.check(draft, prompt=prompt, thinking="Old clients stop working.").rule == "unseen-reference"
