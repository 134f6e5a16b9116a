"""The result of giving one task to two models."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from open_mind import Finding
from thought_trace import Record, redact

from . import _text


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


class Report(Record):
    """Both models' work, side by side. `str()` gives it as text."""

    task: str
    a: Side
    b: Side
    disagreements: Sequence[Disagreement]
    more_open: str | None  # "a" or "b"; None for a tie, or when it cannot be told
    openness: str  # the same in a sentence, with the reason
    chain: int = 0

    @property
    def complete(self) -> bool:
        """Whether every call was answered."""
        return not (self.a.error or self.b.error)

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        return {
            "version": 1,
            "complete": self.complete,
            **self._asdict(),
            "a": _describe(self.a),
            "b": _describe(self.b),
            "disagreements": [disagreement._asdict() for disagreement in self.disagreements],
        }

    def __str__(self) -> str:
        return _text.render(self)


def _describe(side: Side) -> dict[str, Any]:
    """Answers are given as they came, since they are there to be used. What lies behind them loses its secrets."""
    texts = ("code", "thought", "said", "evidence", "help")
    return {
        **side._asdict(),
        "thinking": redact(side.thinking),
        "doubts": [*map(redact, side.doubts)],
        "own_doubts": [*map(redact, side.own_doubts)],
        "findings": [
            {**{name: redact(getattr(finding, name)) for name in texts}, "interrupts": finding.interrupts}
            for finding in side.findings
        ],
    }
