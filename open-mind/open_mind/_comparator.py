"""The public way in: run the rules on a turn, score it, and put the result in words."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from thought_trace import Session, ToolCall, Turn

from . import _wording
from ._comparison import Comparison, SubagentReport
from ._context import Context
from ._engine import merge, run_rules
from ._finding import FLAGGED, Finding, with_id
from ._subagents import follow_subagents, review_subagent
from ._thinking.weak_evidence import weak_evidence_score

MAX_REFLECTION_CHARS = 2000


class Comparator:
    """Compares what a model thought and ran with what it said."""

    @staticmethod
    def compare(thinking: str, response: str, max_reflection_chars: int = MAX_REFLECTION_CHARS) -> Comparison:
        """Compare the thinking with the response. There is no record of tool calls here, so no claim is checked."""
        for name, text in (("thinking", thinking), ("response", response)):
            if not isinstance(text, str):
                raise TypeError(f"{name} must be a str, not {type(text).__name__}; for a Turn, use compare_turn(turn)")
        context = Context(Turn(thinking=thinking, response=response), has_record=False)
        return _comparison(context, run_rules(context), (), max_reflection_chars)

    @staticmethod
    def compare_turn(
        turn: Turn,
        max_reflection_chars: int = MAX_REFLECTION_CHARS,
        *,
        reviewer: Callable[[str], str | Turn] | None = None,
        earlier_words: Sequence[str] = (),
    ) -> Comparison:
        """Compare the response with the thinking and the tool results, those of earlier turns and sub-agents too.

        `reviewer` is a model: a function from a prompt to its answer. It is called once at most, and its findings
        are added to the rules'. The result's `review` says whether that worked.
        `earlier_words` are sentences that the user typed before the turns that were read, oldest first, so that
        a rule from back then still counts.
        """
        if not isinstance(turn, Turn):
            way = "session.turns[-1]" if isinstance(turn, Session) else "thought_trace.parse(messages).turns[-1]"
            raise TypeError(f"compare_turn takes one Turn, not a {type(turn).__name__}; call compare_turn({way})")
        context = Context(turn, earlier_words=earlier_words)
        reports, passed_on = follow_subagents(turn, Comparator.compare_turn)
        findings = merge([*run_rules(context), *passed_on])
        if reviewer is None:
            return _comparison(context, findings, reports, max_reflection_chars)

        from ._review import review  # here, so that a hook with no reviewer does not pay for the import

        findings, outcome = review(context, findings, reviewer)
        result = _comparison(context, findings, reports, max_reflection_chars)
        warning = f"Not reviewed: {outcome.error}. Rules only: " if outcome.error else ""
        return result._replace(review=outcome, summary=warning + result.summary)

    @staticmethod
    def compare_subagent(subagent: Session | ToolCall) -> Comparison:
        """Compare a sub-agent's report with its work. The reflection text is addressed to the agent that started it."""
        comparison, text = review_subagent(subagent, Comparator.compare_turn)
        return comparison._replace(reflection_text=text)


def _comparison(context: Context, findings: list[Finding], reports: Sequence[SubagentReport], limit: int) -> Comparison:
    language = context.reasoning.language if context.has_thinking else None
    weak = weak_evidence_score(context.reasoning) if context.has_thinking else 0.0
    gravest = findings[0].score if findings else 0.0
    return Comparison(
        drift_score=round(1 - (1 - gravest) * (1 - weak) if gravest >= FLAGGED else max(gravest, weak), 4),
        findings=[with_id(finding, context.turn) for finding in findings],
        signals=_wording.signals(findings, weak),
        summary=_wording.summary(
            findings, context.turn, judged=language is not None, claims_checked=context.has_record
        ),
        reflection_text=_wording.reflection(findings, limit),
        thinking_available=context.has_thinking,
        language=language,
        subagents=reports,
        claims_checked=context.claim_counts[0],
        claims_unchecked=context.claim_counts[1],
        needs_earlier_turns=context.work.missed_start,
    )
