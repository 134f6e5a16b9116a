"""What a finished turn leaves for the next one to take up."""

from __future__ import annotations

from open_mind import Comparator, Finding
from pre_response_selfcheck import ReaderShift
from sleep_marks import ReasoningState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from open_mind import Comparison
    from thought_trace import Turn


def loose_ends(turn: Turn) -> list[Finding]:
    """The turn's drift, then its other open questions (`open-question`), then what a `cold-reader` would trip on."""
    found = flagging(Comparator.compare_turn(turn))
    quoted = [finding.thought for finding in found if finding.thought]
    for doubt in reversed(ReasoningState.extract(turn.thinking, turn.tool_calls, ending_only=True).open_doubts):
        if not any(doubt.text in text or text in doubt.text for text in quoted):
            advice = "settle it if this turn depends on it"
            found.append(Finding("open-question", doubt.text, help=advice, kind=doubt.kind))
    verdict = ReaderShift.check_turn(turn)
    if verdict.line:
        found.append(Finding("cold-reader", said=verdict.line, help=verdict.suggested_fix, kind=verdict.rule))
    return found


def flagging(comparison: Comparison) -> list[Finding]:
    return [finding for finding in comparison.findings if finding.flags]
