"""The whole cycle around one model call: brief, call, compare, revise once at most, mark."""

from __future__ import annotations

import asyncio
import os
import re
import warnings
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime, timezone
from typing import Any, Generic, TypeVar, overload

import thought_models
from before_turn import loose_ends, reminder
from open_mind import Comparator, Comparison, Finding
from sleep_marks import Mark, SleepMarker
from thought_trace import InputError, Record, Session, Turn

from ._review import models
from ._standing_claims import other_findings, standing_claims

REMEMBERED_TURNS = 200

_Reply = TypeVar("_Reply", covariant=True)  # what the user's function returns

_REVISION = """\
You were asked:

{prompt}

You replied:

{draft}

{feedback}

That reply has not been shown to anyone. Give your final reply, complete in itself, keeping whatever holds.\
"""


class Result(Record):
    """One turn of a cycle."""

    response: str  # the answer to show
    turn: Turn  # after a revision, it holds the thinking and tool calls of both calls
    comparison: Comparison
    briefing: str  # what was put before the prompt; "" when nothing was open
    draft: str  # the first answer
    draft_comparison: Comparison
    revised: bool = False
    revision_error: Exception | None = None  # why the draft stands although a revision was asked for


def _reflect_if_grave(comparison: Comparison) -> str:
    return comparison.reflection_text if any(finding.interrupts for finding in comparison.findings) else ""


class Cycle(Generic[_Reply]):
    """Runs the cycle around `call`, for one conversation.

    `call` takes a prompt and returns anything that `thought_trace.parse` reads; a model's name will do as well.
    If `call` is a coroutine function, or returns something to await, then await `run`.
    `mark_path` is a file from which the cycle resumes, and which it rewrites after each turn. `feedback` turns a
    draft's comparison into the request for a revision, or into "" for none. `reviewer` is a second model, as a
    name or a plain function, that reads each turn. Its findings are in the comparison and in the next briefing.
    """

    def __init__(
        self,
        call: Callable[[str], _Reply] | str,
        *,
        mark_path: str | os.PathLike[str] | None = None,
        feedback: Callable[[Comparison], str] = _reflect_if_grave,
        reviewer: Callable[[str], str | Turn] | str | None = None,
    ) -> None:
        self._call = thought_models.load(call) if isinstance(call, str) else call
        if not callable(self._call):
            raise TypeError(f"call is a model's name or a function that takes a prompt, not {type(call).__name__}")
        self._feedback = feedback
        self._reviewer = models.load(reviewer) if isinstance(reviewer, str) else reviewer
        if not (reviewer is None or callable(self._reviewer)):
            raise TypeError(f"reviewer is a model's name or a function, not {type(reviewer).__name__}")
        self._flagged: list[Finding] = []  # in the last turn
        # The call may change the working folder.
        self._mark_path = None if mark_path is None else os.path.abspath(mark_path)
        resumed = SleepMarker.restore(self._mark_path) if self._mark_path and os.path.exists(self._mark_path) else None
        self.mark: Mark | None = resumed
        self._session = Session(complete=resumed is None)

    @overload
    def run(self: Cycle[Awaitable[object]], prompt: str) -> Coroutine[Any, Any, Result]: ...  # type: ignore[overload-overlap]

    @overload
    def run(self, prompt: str) -> Result: ...

    def run(self, prompt: str) -> Result | Coroutine[Any, Any, Result]:
        """One turn. If the first call raises, so does this, and the cycle is as it was."""
        if not isinstance(prompt, str):
            raise TypeError(f"the prompt is text, not {type(prompt).__name__}; keep any messages in your own function")
        if not prompt.strip():
            raise InputError("the prompt is empty")
        briefing = self._briefing()
        reply = self._call(f"{briefing}\n\nThe new request:\n\n{prompt}" if briefing else prompt)
        rest = self._finish(prompt, briefing, reply)
        return rest if isinstance(reply, Awaitable) else _without_waiting(rest)

    async def _finish(self, prompt: str, briefing: str, reply: object) -> Result:
        """All that follows the first call. It waits only if that call gave something to await."""
        waits = isinstance(reply, Awaitable)
        first = await _as_turn(reply, waits)
        draft, session = self._place(first._replace(prompt=prompt, timestamp=datetime.now(timezone.utc).isoformat()))
        comparison = await self._compare(draft, waits)
        result = Result(draft.response, draft, comparison, briefing, draft.response, comparison)

        if draft.response.strip() and (feedback := self._feedback(comparison)):
            try:
                request, answer = map(thought_models.blockquote, (draft.prompt, draft.response))
                reply = self._call(_REVISION.format(prompt=request, draft=answer, feedback=feedback))
                turn, session = self._place(_joined(draft, await _as_turn(reply, waits)))
            except Exception as error:
                result = result._replace(revision_error=error)
            else:
                # Asked to check, a model with no tools may only imagine a search. That settles no doubt.
                unsettled = comparison.flagged and _only_repeats(draft, turn)
                comparison = await self._compare(turn._replace(thinking=draft.thinking) if unsettled else turn, waits)
                result = result._replace(response=turn.response, turn=turn, comparison=comparison, revised=True)

        self._session = session
        self._flagged = [finding for finding in result.comparison.findings if finding.flags]
        self._mark(result.turn, result.comparison)
        return result

    async def _compare(self, turn: Turn, waits: bool) -> Comparison:
        if waits and self._reviewer:  # its request must not hold up the caller's event loop
            return await asyncio.to_thread(Comparator.compare_turn, turn, reviewer=self._reviewer)
        return Comparator.compare_turn(turn, reviewer=self._reviewer)

    def _briefing(self) -> str:
        if self._session.turns:
            return reminder(loose_ends(self._session.turns[-1], self._flagged))
        return self.mark.reflection_text if self.mark and self.mark.entries else ""

    def _place(self, turn: Turn) -> tuple[Turn, Session]:
        """The turn as the last of a session, where its claims can rest on earlier turns' tool results."""
        earlier = self._session.turns
        # A bare reply does not say which tools ran before it, so the lack of a run proves nothing.
        complete = turn.history_complete and self._session.complete and len(earlier) <= REMEMBERED_TURNS
        turn = turn._replace()
        turn._history = None  # it may have been parsed with a history of its own
        turn.index = earlier[-1].index + 1 if earlier else 1
        return turn, Session([*earlier[-REMEMBERED_TURNS:], turn], complete=complete)

    def _mark(self, turn: Turn, comparison: Comparison) -> None:
        claims = standing_claims(self.mark.unverified_claims if self.mark else {}, turn, comparison.findings)
        name = self.mark.conversation_id if self.mark else ""
        self.mark = SleepMarker().capture(
            name,
            turns=[turn],
            unverified_claims=claims,
            findings=other_findings(comparison.findings),
            previous=self.mark,
        )
        if self._mark_path:
            try:
                self.mark.save(self._mark_path)
            except (OSError, InputError) as error:
                # Raising would throw away an answer that has been paid for.
                warnings.warn(f"the mark was not saved: {error}", stacklevel=5)


async def _as_turn(reply: object, waits: bool) -> Turn:
    return thought_models.as_turn(await reply if waits and isinstance(reply, Awaitable) else reply)


def _without_waiting(coroutine: Coroutine[Any, Any, Result]) -> Result:
    """Run a coroutine that never waits. That takes no event loop, so it also works inside a running one."""
    try:
        while True:
            coroutine.send(None)
    except StopIteration as end:
        result: Result = end.value
        return result


def _only_repeats(draft: Turn, turn: Turn) -> bool:
    """Whether the revision called no tool, and kept every word of a draft that had thinking behind it."""
    before, after = ({*re.findall(r"\w+", each.response.lower())} for each in (draft, turn))
    return bool(draft.thinking) and len(turn.tool_calls) == len(draft.tool_calls) and before <= after


def _joined(draft: Turn, second: Turn) -> Turn:
    """Both calls as one turn: a doubt of the draft's stays open unless the second call settles it."""
    if not second.response.strip():
        raise thought_models.ModelError("the revision is empty")
    if isinstance(second, thought_models.Reply) and second.cut_off:
        raise thought_models.ModelError("the revision was cut off by a token limit, a refusal or a filter")
    thinking = "\n\n".join(filter(None, (draft.thinking, second.thinking)))
    shift = len(thinking) - len(second.thinking)
    calls = [call._replace(thinking_offset=call.thinking_offset + shift) for call in second.tool_calls]
    return draft._replace(
        thinking=thinking,
        response=second.response,
        tool_calls=[*draft.tool_calls, *calls],
        thinking_steps=[*draft.thinking_steps, *second.thinking_steps],
        notes=[*draft.notes, *second.notes],
        model=second.model or draft.model,
        thinking_withheld=draft.thinking_withheld or second.thinking_withheld,
    )
