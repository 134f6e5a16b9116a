"""The result of giving one task to two models."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from thought_trace import Record, redact

from . import _text
from ._parts import Disagreement, Side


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
        return _text.render(self.a, self.b, self.disagreements, self.openness)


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
