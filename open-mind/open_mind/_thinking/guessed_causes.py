"""A guess at a cause, made in the middle of the work, that the reply gives as the cause."""

from __future__ import annotations

from thought_trace import ToolCall
from thought_trace._work.kinds import FAILED, PASSED

from .._context import Context
from .._finding import Finding
from .remarks import MOST_WEIGHED, Remark, quote_remark, remarks, subject

_SHARED = 3  # words that the reply must repeat from the guess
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
            finding = quote_remark("suppressed-uncertainty", remark)
            place = (said.start, said.end)
            return [finding._replace(said=said.text, said_span=place, kind="guessed-cause", help=_HELP, score=0.6)]
    return []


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
