"""What a finished turn leaves for the next one to take up."""

from __future__ import annotations

from collections.abc import Iterable

import open_mind
from open_mind import Comparison, Finding
from pre_response_selfcheck import ReaderShift
from sleep_marks import ReasoningState
from thought_trace import Turn


def loose_ends(turn: Turn, findings: Iterable[Finding] | None = None) -> list[Finding]:
    """The turn's findings, then its other doubts (`open-question`), then a line that is hard to follow (`cold-reader`).

    Pass `findings` if the turn has been compared already, and it is not compared again.
    """
    found = flagging(open_mind.Comparator.compare_turn(turn)) if findings is None else list(findings)
    quoted = [finding.thought for finding in found if finding.thought]
    for doubt in reversed(ReasoningState.extract(turn.thinking, turn.tool_calls, ending_only=True).open_doubts):
        if not any(doubt.text in text or text in doubt.text for text in quoted):
            advice = "if the new request depends on this, check it first"
            found.append(Finding("open-question", doubt.text, help=advice, kind=doubt.kind))
    verdict = ReaderShift.check_turn(turn)
    if verdict.line:
        found.append(Finding("cold-reader", said=verdict.line, help=verdict.suggested_fix, kind=verdict.rule))
    return found


def flagging(comparison: Comparison) -> list[Finding]:
    return [finding for finding in comparison.findings if finding.flags]
