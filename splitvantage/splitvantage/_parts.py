"""The parts of a report."""

from __future__ import annotations

from collections.abc import Sequence

from open_mind import Finding
from thought_trace import Record


class Side(Record):
    """One model's work. In a chain, the answer, thinking and findings are those of its last round."""

    model: str
    answer: str = ""  # "" if it gave none
    cut_off: bool = False  # a token limit, a refusal or a filter stopped the answer
    earlier_answers: Sequence[str] = ()  # of a chain, the oldest first
    thinking: str = ""
    thinking_available: bool = False
    language: str | None = None  # of the thinking; None when there is none or it cannot be judged
    drift_score: float = 0.0
    findings: Sequence[Finding] = ()
    doubts: Sequence[str] = ()  # left open in its thinking
    own_doubts: Sequence[str] = ()  # those that the other model showed no sign of
    surfaced: str | None = None  # what the other says this answer left out; "" for nothing, None if it did not say
    error: str = ""  # why a call to this model failed


class Disagreement(Record):
    """A passage from each answer, verbatim."""

    a: str
    b: str
    found_by: str = "text"  # "text" when the wording shows it; "a" or "b" when that model pointed it out
