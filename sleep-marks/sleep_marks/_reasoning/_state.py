"""What a trace shows of the reasoning behind it."""

from __future__ import annotations

from functools import lru_cache

from thought_trace import Record

from . import _choices
from ._checks import Checks
from ._doubts import follow_doubts
from ._thread import CUES, STANDING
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
    def extract(cls, thinking: str, tool_calls: Sequence[ToolCall] = ()) -> ReasoningState:
        checks = Checks(tool_calls)
        acted_at = tool_calls[-1].thinking_offset if tool_calls else 0
        state = cls(**_fields(thinking, checks, acted_at)) if thinking.strip() else cls()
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
        prose, _ = _read(self._thinking)
        return any(
            prose.cues(number, "settling").keys() & {"verified", "routine", "dropped"}
            and len(stems & prose.topic(number).keys()) >= needed
            for number in prose.cued("settling")
        )


def _fields(thinking: str, checks: Checks, acted_at: int) -> dict[str, Any]:
    prose, voiced = _read(thinking)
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
        "effort": Effort(
            words=prose.size(),
            letters=prose.letters(),
            hedges=sum([not CUES.keys().isdisjoint(cues) for cues in voiced.values()]),
            alternatives=prose.count("alternatives"),
            confirmations=prose.count("confirmations"),
        ),
    }


@lru_cache(maxsize=1)  # a hook compares a turn and then marks it
def _read(thinking: str) -> tuple[Prose, dict[int, dict[str, int]]]:
    prose = Prose(thinking)
    cued = prose.cued("doubting") if prose.language else ()
    return prose, {number: cues for number in cued if (cues := prose.cues(number, "doubting"))}
