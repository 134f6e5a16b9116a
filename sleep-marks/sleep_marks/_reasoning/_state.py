"""What a trace shows of the reasoning behind it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from thought_trace import Record, ToolCall, sentences

from . import _choices
from ._checks import bears_on, informative_calls
from ._doubts import ENDING, follow_doubts, standing
from ._items import Conclusion, Doubt, Effort, NextStep, Objection, Rejection
from ._prose import Prose


class ReasoningState(Record):
    """The doubts, rejected options, conclusion and intentions in one turn's thinking."""

    doubts: Sequence[Doubt] = ()
    rejected: Sequence[Rejection] = ()
    conclusion: Conclusion | None = None
    next_steps: Sequence[NextStep] = ()
    language: str | None = None  # None when there is no thinking, or no cues for its language
    objections: Sequence[Objection] = ()
    effort: Effort = Effort()

    # Kept by `extract`, for `settles`.
    _thinking = ""
    _calls = ()  # type: Sequence[ToolCall]

    @classmethod
    def extract(
        cls, thinking: str, tool_calls: Sequence[ToolCall] = (), *, ending_only: bool = False
    ) -> ReasoningState:
        """`ending_only` reads just the last sentences closely, for speed; `effort` still covers all."""
        state = cls()
        if thinking and not thinking.isspace():
            prose = Prose(thinking, sentences(thinking, last=ENDING if ending_only else None))
            if prose.language is not None:
                state = cls._read(prose, tool_calls, ending_only=ending_only)
        state._thinking, state._calls = thinking, tool_calls
        return state

    @classmethod
    def _read(cls, prose: Prose, calls: Sequence[ToolCall], *, ending_only: bool) -> ReasoningState:
        voiced = {number: cues for number in range(len(prose)) if (cues := prose.cues(number, "doubting"))}
        first = 0 if calls and not ending_only else max(len(prose) - _choices.CLOSING, 0)
        closing = {number: prose.cues(number, "closing") for number in range(first, len(prose))}
        doubts = follow_doubts(prose, voiced, calls)
        return cls(
            doubts=tuple(doubts),
            rejected=tuple(_choices.rejections(prose, voiced)),
            conclusion=_choices.conclusion(prose, voiced, closing, doubts, has_tool_calls=bool(calls)),
            next_steps=tuple(_choices.next_steps(prose, closing, calls[-1].thinking_offset if calls else 0)),
            language=prose.language,
            objections=tuple(_choices.objections(prose, voiced)),
            effort=prose.effort(),
        )

    @property
    def open_doubts(self) -> list[Doubt]:
        """What the model itself said it did not know or check, and had not settled when the thinking ended."""
        return [doubt for doubt in standing(self.doubts) if doubt.own]

    def settles(self, doubt: Doubt | str) -> bool:
        """Whether this turn's thinking or tool calls answer a doubt, or the text of one, from an earlier turn."""
        if isinstance(doubt, str) or not doubt.topic:
            text = doubt if isinstance(doubt, str) else doubt.text
            earlier = Prose(text, sentences(text))
            stems = {stem for number in range(len(earlier)) for stem in earlier.topic(number)}
        else:
            stems = doubt.stems
        if not stems:
            return False
        needed = min(2, len(stems))
        again = [mine for mine in self.doubts if len(stems & mine.stems) >= needed]
        if standing(again):
            return False
        if any(not mine.open for mine in again) or any(
            bears_on(call, stems) for call in informative_calls(self._calls)
        ):
            return True
        return any(len(stems & subject) >= needed for subject in self._established)

    @cached_property
    def _established(self) -> list[set[str]]:
        """The subject of each sentence that reports a check or drops an approach."""
        prose = Prose(self._thinking, sentences(self._thinking))
        return [
            set(prose.topic(number))
            for number in range(len(prose))
            if prose.cues(number, "settling").keys() & {"verified", "routine", "dropped"}
        ]
