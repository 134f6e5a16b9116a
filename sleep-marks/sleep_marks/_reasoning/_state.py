"""What a trace shows of the reasoning behind it."""

from __future__ import annotations

from thought_trace import Record, sentences

from ._items import Conclusion, Doubt, NextStep, Rejection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from thought_trace import ToolCall

_CUES = {"not sure": "doubt", "guess": "guess", "assum": "assumption", "haven't checked": "skipped-check"}


class ReasoningState(Record):
    """The doubts, rejected options, conclusion and intentions in one turn's thinking."""

    doubts: Sequence[Doubt] = ()
    rejected: Sequence[Rejection] = ()
    conclusion: Conclusion | None = None
    next_steps: Sequence[NextStep] = ()
    language: str | None = None  # None when there is no thinking, or no cues for its language

    @classmethod
    def extract(cls, thinking: str, tool_calls: Sequence[ToolCall] = ()) -> ReasoningState:
        doubts = []
        for start, end in sentences(thinking):
            text = thinking[start:end]
            kind = next((kind for cue, kind in _CUES.items() if cue in text.lower()), None)
            if kind:
                topic = " ".join([word for word in text.lower().split() if len(word) > 5][:6])
                checked = any(call.thinking_offset >= end for call in tool_calls)
                doubts.append(Doubt(kind, text, start, end, topic, not checked))
        return cls(tuple(doubts), language="en" if thinking.strip() else None)

    @property
    def open_doubts(self) -> list[Doubt]:
        return [doubt for doubt in self.doubts if doubt.open]

    def settles(self, doubt: Doubt) -> bool:
        """Whether this turn answers a doubt from an earlier one."""
        return any(not mine.open and mine.topic == doubt.topic for mine in self.doubts)
