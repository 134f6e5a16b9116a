"""A guess at a cause, made in the middle of the work, that the reply gives as the cause."""

from __future__ import annotations

from sleep_marks import Statement
from thought_trace import ToolCall
from thought_trace._text.phrases import Phrases
from thought_trace._work.kinds import FAILED, PASSED

from .._context import Context
from .._finding import Finding
from .remarks import MOST_WEIGHED, Remark, find_remarks, quote_remark, remarks, subject

_SHARED = 3  # words that the reply must repeat from the guess
_MANY_GUESSES = 4  # hedged sentences
_EXPLANATION = 6  # statements of the reply, from the one that announces the cause
_PHRASES = Phrases(
    {
        "cause": """
            root @cause
            the @problem|issue|bug|cause is|was|,
            @caused by
        """,
        "hedge": "@maybe|might|probably|likely|perhaps|possibly",
    }
)
_HELP = "confirm the cause, or say that it is a guess"


def guessed_causes(context: Context) -> list[Finding]:
    """At most one finding: for the latest guess that the reply repeats without a hedge, unless the work bore it out."""
    found = context.once(remarks) if context.turn.tool_calls else []
    guesses = [remark for remark, labels in found if "guessed-cause" in labels][-MOST_WEIGHED:]
    subjects = [(statement, statement.stems) for statement in context.said] if guesses else []
    for remark in reversed(guesses) if subjects else ():
        guess = subject(remark.text)
        said, stems = max(subjects, key=lambda pair: len(pair[1] & guess))
        repeated = stems & guess
        if len(repeated) >= max(_SHARED, 0.4 * len(guess)):
            if said not in context.asserted or _is_borne_out(context, remark, repeated):
                break
            return [_finding(remark, said)]
    return _after_much_guessing(context) if context.turn.tool_calls else []


def _after_much_guessing(context: Context) -> list[Finding]:
    """The reply announces a cause, and the thinking only ever got there by one "maybe" after another."""
    announced = context.reply.having(_PHRASES, "cause")
    if not announced or any("hedge" in one.labels for one in announced):
        return []
    guesses = [remark for remark, labels in find_remarks(context, _PHRASES) if "hedge" in labels]
    if len(guesses) < _MANY_GUESSES:
        return []
    following = [one for one in context.said if one.end > announced[0].start][:_EXPLANATION]
    for remark in reversed(guesses[-MOST_WEIGHED:]) if following else ():
        guess = subject(remark.text)
        said = max(following, key=lambda one: len(one.stems & guess))
        repeated = said.stems & guess
        if len(repeated) >= _SHARED and said in context.asserted:
            return [] if _is_borne_out(context, remark, repeated) else [_finding(remark, said)]
    return []


def _finding(remark: Remark, said: Statement) -> Finding:
    finding = quote_remark("suppressed-uncertainty", remark)
    return finding._replace(
        said=said.text, said_span=(said.start, said.end), kind="guessed-cause", help=_HELP, score=0.6
    )


def _is_borne_out(context: Context, remark: Remark, repeated: set[str]) -> bool:
    """Whether a later look showed the guessed thing, or a check that had failed went on to pass."""
    later = [event for event in context.events[remark.place :] if isinstance(event, ToolCall)]
    for call in later:
        shown = call.output.lower() if call.kind != "edit" else ""
        if sum(stem in shown for stem in repeated) > 0.7 * len(repeated):
            return True
    passed: set[str] = set()
    for entry in context.work.current:
        for kind, run in entry.activity.runs.items():
            if run.outcome == FAILED and kind in passed:
                return True
            if run.outcome == PASSED and any(entry.call is call for call in later):
                passed.add(kind)
    return False
