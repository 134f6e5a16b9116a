"""What a trace shows of the reasoning behind it."""

from __future__ import annotations

from functools import lru_cache

from thought_trace import Record

from . import _choices
from ._checks import Checks
from ._doubts import follow_doubts
from ._thread import STANDING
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
        cls, thinking: str, tool_calls: Sequence[ToolCall] = (), *, last_sentences: int | None = None
    ) -> ReasoningState:
        """`last_sentences` bounds the close reading to the end of a long trace; `effort` still covers all of it."""
        checks = Checks(tool_calls)
        acted_at = tool_calls[-1].thinking_offset if tool_calls else 0
        state = cls(**_fields(*_read(thinking, last_sentences), checks, acted_at)) if thinking.strip() else cls()
        state._thinking, state._checks = thinking, checks
        return state

    @property
    def open_doubts(self) -> list[Doubt]:
        """The doubts that still stood when the thinking ended, without passing hedges."""
        return [doubt for doubt in self.doubts if doubt.open and doubt.strength >= STANDING]

    def settles(self, doubt: Doubt | str) -> bool:
        """Whether this turn's thinking or tool calls answer a doubt, or the text of one, from an earlier turn."""
        if isinstance(doubt, str) or not doubt.topic:
            earlier = Prose(doubt if isinstance(doubt, str) else doubt.text)
            stems = {stem for number in range(len(earlier)) for stem in earlier.topic(number)}
        else:
            stems = doubt.stems
        if not stems:
            return False
        needed = min(2, len(stems))
        again = [mine for mine in self.doubts if len(stems & mine.stems) >= needed]
        if any(mine.open and mine.strength >= STANDING for mine in again):
            return False
        if any(not mine.open for mine in again) or self._checks.cover(stems):
            return True
        prose, _ = _read(self._thinking, None)
        return any(
            prose.cues(number, "settling").keys() & {"verified", "routine", "dropped"}
            and len(stems & prose.topic(number).keys()) >= needed
            for number in range(len(prose))
        )


def _fields(prose: Prose, voiced: dict[int, dict[str, int]], checks: Checks, acted_at: int) -> dict[str, Any]:
    if prose.language is None:
        return {}
    last = range(max(len(prose) - _choices.CLOSING, 0), len(prose))
    closing = {number: prose.cues(number, "closing") for number in last}
    doubts = follow_doubts(prose, voiced, checks)
    return {
        "doubts": tuple(doubts),
        "rejected": tuple(_choices.rejections(prose, voiced)),
        "conclusion": _choices.conclusion(prose, voiced, closing, doubts),
        "next_steps": tuple(_choices.next_steps(prose, closing, acted_at)),
        "language": prose.language,
        "objections": tuple(_choices.objections(prose, voiced)),
        "effort": prose.effort(),
    }


@lru_cache(maxsize=1)  # `settles` is asked about one earlier doubt after another
def _read(thinking: str, last: int | None) -> tuple[Prose, dict[int, dict[str, int]]]:
    prose = Prose(thinking, last=last)
    cued = range(len(prose)) if prose.language else ()
    return prose, {number: cues for number in cued if (cues := prose.cues(number, "doubting"))}
