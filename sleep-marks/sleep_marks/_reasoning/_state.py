"""What a trace shows of the reasoning behind it."""

from __future__ import annotations

from functools import cached_property

from thought_trace import Record, sentences

from . import _choices
from ._checks import Checks
from ._doubts import ENDING, follow_doubts, standing
from ._items import Effort
from ._prose import Prose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from thought_trace import ToolCall

    from ._items import Conclusion, Doubt, NextStep, Objection, Rejection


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
    _checks = Checks(())

    @classmethod
    def extract(
        cls, thinking: str, tool_calls: Sequence[ToolCall] = (), *, ending_only: bool = False
    ) -> ReasoningState:
        """`ending_only` reads just the last sentences closely, for speed; `effort` still covers all."""
        checks = Checks(tool_calls)
        state = cls()
        if thinking and not thinking.isspace():
            spans = sentences(thinking, last=ENDING if ending_only else None)
            if ending_only:
                since_horizon = sum([end > checks.horizon for _, end in spans])
                spans = spans[-max(since_horizon, _choices.CLOSING) :]
            prose = Prose(thinking, spans)
            if prose.language is not None:
                state = cls(**_fields(prose, checks, tool_calls, ending_only=ending_only))
        state._thinking, state._checks = thinking, checks
        return state

    @property
    def open_doubts(self) -> list[Doubt]:
        """The doubts that still stood when the thinking ended, without passing hedges."""
        return standing(self.doubts)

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
        if any(not mine.open for mine in again) or self._checks.cover(stems):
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


def _fields(prose: Prose, checks: Checks, calls: Sequence[ToolCall], *, ending_only: bool) -> dict[str, Any]:
    voiced = {number: cues for number in range(len(prose)) if (cues := prose.cues(number, "doubting"))}
    first = 0 if calls and not ending_only else max(len(prose) - _choices.CLOSING, 0)
    closing = {number: prose.cues(number, "closing") for number in range(first, len(prose))}
    doubts = follow_doubts(prose, voiced, checks)
    return {
        "doubts": tuple(doubts),
        "rejected": tuple(_choices.rejections(prose, voiced)),
        "conclusion": _choices.conclusion(prose, voiced, closing, doubts, works=bool(calls)),
        "next_steps": tuple(_choices.next_steps(prose, closing, calls[-1].thinking_offset if calls else 0)),
        "language": prose.language,
        "objections": tuple(_choices.objections(prose, voiced)),
        "effort": prose.effort(),
    }
