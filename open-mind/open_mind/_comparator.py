"""The pipeline: extract the reasoning, apply the rules, put the result in words."""

from __future__ import annotations

from thought_trace import Turn, sentences

from . import _wording
from ._comparison import Comparison
from ._finding import Finding

MAX_REFLECTION_CHARS = 2000


class Comparator:
    """Compares what a model thought and ran with what it said."""

    @staticmethod
    def compare(thinking: str, response: str, max_reflection_chars: int = MAX_REFLECTION_CHARS) -> Comparison:
        return _compare(Turn(thinking=thinking, response=response), [], max_reflection_chars)

    @staticmethod
    def compare_turn(turn: Turn, max_reflection_chars: int = MAX_REFLECTION_CHARS) -> Comparison:
        return _compare(turn, [], max_reflection_chars)


def _compare(turn: Turn, findings: list[Finding], limit: int) -> Comparison:
    available, language = bool(turn.thinking.strip()), None
    if available:
        from sleep_marks import ReasoningState

        state = ReasoningState.extract(turn.thinking, turn.tool_calls)
        language = state.language
        for start, end in sentences(turn.response)[:1]:
            if not any(word in turn.response.lower() for word in ("not sure", "haven't", "assum", "might")):
                findings += [
                    Finding(
                        "suppressed-uncertainty",
                        doubt.text,
                        turn.response[start:end],
                        help="check it, or say that it is unchecked",
                        interrupts=True,
                        score=0.7,
                        thought_span=(doubt.start, doubt.end),
                        said_span=(start, end),
                    )
                    for doubt in state.open_doubts
                ]
    return Comparison(
        drift_score=max((finding.score for finding in findings), default=0.0),
        findings=findings,
        signals=[_wording.signal(finding) for finding in findings],
        summary=_wording.summary(findings, thinking_available=available, judged=bool(language), claims_checked=False),
        reflection_text=_wording.reflection(findings, limit),
        thinking_available=available,
        language=language,
    )
