"""The pipeline: check the claims, extract the reasoning, apply the rules, put the result in words."""

from __future__ import annotations

from thought_trace import Turn

from . import _wording
from ._comparison import FLAGGED, Comparison
from ._subagents import follow_subagents, review_subagent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from thought_trace import Session, ToolCall

    from ._finding import Finding
    from ._subagents import SubagentReport

MAX_REFLECTION_CHARS = 2000


class Comparator:
    """Compares what a model thought and ran with what it said."""

    @staticmethod
    def compare(thinking: str, response: str, max_reflection_chars: int = MAX_REFLECTION_CHARS) -> Comparison:
        """The thinking against the response. With no record of tool calls, no claim is checked."""
        for name, text in (("thinking", thinking), ("response", response)):
            if not isinstance(text, str):
                raise TypeError(f"{name} must be a str, not {type(text).__name__}; for a Turn, use compare_turn(turn)")
        return _compare(Turn(thinking=thinking, response=response), None, (), max_reflection_chars)

    @staticmethod
    def compare_turn(turn: Turn, max_reflection_chars: int = MAX_REFLECTION_CHARS) -> Comparison:
        """The thinking and the tool results, earlier turns' and sub-agents' included, against the response."""
        from ._claims import check_claims

        found = check_claims(turn)
        reports: Sequence[SubagentReport] = ()
        if any(call.subagent for call in turn.tool_calls):
            reports, carried = follow_subagents(turn, Comparator.compare_turn)
            found += carried
        return _compare(turn, found, reports, max_reflection_chars)

    @staticmethod
    def compare_subagent(subagent: Session | ToolCall) -> Comparison:
        """A sub-agent's work against its report. The reflection text is addressed to the agent that started it."""
        comparison, text = review_subagent(subagent, Comparator.compare_turn)
        return comparison._replace(reflection_text=text)


def _compare(turn: Turn, claims: list[Finding] | None, subagents: Sequence[SubagentReport], limit: int) -> Comparison:
    findings, language, unrest = list(claims or ()), None, 0.0
    available = bool(turn.thinking) and not turn.thinking.isspace()
    if available:
        from ._rules import judge

        language, unrest, found = judge(turn)
        # A skipped check that the tool results also show is one fault, and they are the better evidence.
        claimed = [claim.said_span for claim in findings if claim.said_span]
        findings += [finding for finding in found if not _overlaps(finding.said_span, claimed)]
    findings.sort(key=lambda finding: -finding.score)
    gravest = findings[0].score if findings else 0.0
    return Comparison(
        drift_score=round(1 - (1 - gravest) * (1 - unrest) if gravest >= FLAGGED else max(gravest, unrest), 4),
        findings=findings,
        signals=_wording.signals(findings, unrest),
        summary=_wording.summary(findings, turn, judged=language is not None, claims_checked=claims is not None),
        reflection_text=_wording.reflection(findings, limit),
        thinking_available=available,
        language=language,
        subagents=subagents,
    )


def _overlaps(span: tuple[int, int] | None, others: Sequence[tuple[int, int]]) -> bool:
    return span is not None and any(span[0] < end and start < span[1] for start, end in others)
