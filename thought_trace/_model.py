"""Sessions, turns and tool calls: the same for every host."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ._record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Change = tuple[str, str | None, str | None]  # of a file: its path, the old text and the new; None if unknown


class Thought(Record):
    """One stretch of the model's thinking."""

    text: str
    start: int = 0  # where the text begins in the turn's `thinking`


class Note(Record):
    """Text that the model showed the user before its final reply."""

    text: str


class ToolCall(Record):
    """One call that the model made, with its result."""

    name: str = ""
    kind: str = "other"  # shell, edit, read, delegation or other
    command: str = ""  # a shell's command line, a search's pattern or a delegation's task
    path: str = ""
    output: str = ""
    exit_status: int | None = None  # None where the host did not record one
    state: str = "done"  # done, error, refused, timeout, running, or pending while no result is recorded
    changes: Sequence[Change] = ()  # of an edit
    arguments: Mapping[str, Any] | None = None  # as the host stored them
    thinking_offset: int = 0  # how much of the turn's thinking came before this call
    subagent: Session | None = None  # the session that a delegation started, where it was found


class Turn(Record):
    """A human prompt and everything up to the final reply."""

    prompt: str = ""
    thinking: str = ""  # the thinking steps, a blank line between them; "" when none is readable
    response: str = ""
    tool_calls: Sequence[ToolCall] = ()
    thinking_steps: Sequence[str] = ()
    notes: Sequence[str] = ()  # visible text before the final reply
    thinking_withheld: bool = False  # the model thought, but the host stored no text for it
    index: int = 1
    timestamp: str = ""  # ISO 8601
    model: str = ""
    branch: str = ""  # the git branch when the turn ended, where the host records it

    _added_later = ("branch",)
    # Set by the reader: "thought", "text" or "call" for each thing that the model did. The last texts are the reply.
    _order = ()  # type: Sequence[str]
    # Set by the session that holds the turn.
    _session = None  # type: Session | None
    _position = 0
    # Set where the turns that come first in the session are not this turn's history: it opens an unrelated
    # conversation of the same file, or follows turns that a fork inherited.
    _history = None  # type: Sequence[Turn] | None

    @property
    def events(self) -> list[Thought | Note | ToolCall]:
        """The thoughts, notes and tool calls in the order in which they happened.

        In a turn that was built or changed by hand, each call's `thinking_offset` gives its place, and notes come last.
        """
        order, steps = self._order, self.thinking_steps
        if (
            (order.count("thought"), order.count("call")) != (len(steps), len(self.tool_calls))
            or order.count("text") < len(self.notes)
            or "\n\n".join(steps) != self.thinking
        ):
            return [*_by_offset(self.thinking, self.tool_calls), *map(Note, self.notes)]
        starts = accumulate((len(step) + 2 for step in steps), initial=0)
        sources: dict[str, Iterator[Thought | Note | ToolCall]] = {
            "thought": map(Thought, steps, starts),
            "text": map(Note, self.notes),
            "call": iter(self.tool_calls),
        }
        return [event for kind in order if (event := next(sources[kind], None))]

    def earlier_turns(self) -> Iterator[Turn]:
        """The turns before this one in its conversation, the latest first."""
        turn, position = self, self._position
        while turn._history is None and position and self._session is not None:
            position -= 1
            turn = self._session.turns[position]
            yield turn
        yield from reversed(turn._history or ())

    def _replace(self, **changes: Any) -> Turn:
        copy = super()._replace(**changes)
        copy._session, copy._position, copy._history = self._session, self._position, self._history
        copy._order = self._order
        return copy

    @property
    def history_complete(self) -> bool:
        """False when tool calls may have been made before those that this turn and the earlier ones hold."""
        return self._session is None or self._session.complete


def _by_offset(thinking: str, calls: Sequence[ToolCall]) -> Iterator[Thought | ToolCall]:
    start = 0
    for call in (*calls, None):
        end = max(call.thinking_offset, start) if call else len(thinking)
        if text := thinking[start:end].strip():
            yield Thought(text, thinking.index(text, start))
        if call:
            yield call
        start = end


class Session(Record):
    """A conversation. Creating one lets each of its turns see the earlier ones."""

    turns: Sequence[Turn] = ()
    format: str = ""
    id: str = ""
    path: str = ""
    cwd: str = ""
    skipped_records: int = 0
    complete: bool = True  # False when the start of the conversation was not read or is not in the file
    warnings: Sequence[str] = ()  # a line for each thing that was seen but could not be read
    # The project's own check commands, each with its kind: test, lint, types or build.
    check_commands: Mapping[str, str] | None = None

    if not TYPE_CHECKING:

        def __init__(self, *values, **named):
            super().__init__(*values, **named)
            for position, turn in enumerate(self.turns):
                turn._session, turn._position = self, position
