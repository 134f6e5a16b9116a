"""The tool calls that could bear a claim out, the latest first."""

from __future__ import annotations

from itertools import takewhile

from thought_trace import Record, ToolCall, Turn

from ._edits import is_scratch
from ._kinds import CHECKS, CI, COMMIT, PUSH
from ._runs import Activity, shell_activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# How many earlier turns and calls are weighed. The bound keeps the audit of a long session linear.
_REACH = 400
_NOTHING = Activity({})
_UNSEEN = Activity({}, frozenset((*CHECKS, CI, COMMIT, PUSH)), opaque=True, executes=True)
# Parts of the names of tools that keep notes or fetch text. Any other tool might run something.
_CLERICAL = (
    "todo", "plan", "search", "fetch", "question", "taskcreate", "taskupdate", "tasklist", "taskget", "skill", "kill",
    "memory", "think", "glob", "list", "read",
)  # fmt: skip


class Event(Record):
    """A tool call and where it stands."""

    call: ToolCall
    turn: Turn  # the turn that made it, or that started the sub-agent which did
    delegated: bool = False

    @property
    def activity(self) -> Activity:
        call = self.call
        if call.state == "refused":
            return _NOTHING
        if call.kind == "shell":
            return shell_activity(call.command, call.output, call.exit_status, call.state)
        if call.kind == "delegation":
            return _NOTHING if call.subagent and call.subagent.complete else _UNSEEN
        if call.kind == "other" and not any(part in call.name.lower() for part in _CLERICAL):
            return Activity({}, opaque=True, executes=True)
        return _NOTHING

    @property
    def changed(self) -> Sequence[str]:
        """The project's files that the call wrote."""
        call = self.call
        if call.kind != "edit" and not call.changes:
            return self.activity.writes
        if call.state == "refused" or (call.state == "error" and call.kind == "edit"):
            return ()
        return [path for path in [path for path, _, _ in call.changes] or [call.path] if not is_scratch(path)]


class History:
    """Read lazily, since the last run of a check is seldom far back."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.complete = turn.history_complete  # final only once the events have been read to the end
        self.turns = [turn]
        self._events: list[Event] = []
        self._unread = self._read()

    def __iter__(self) -> Iterator[Event]:
        position = 0
        while True:
            if position == len(self._events):
                if (event := next(self._unread, None)) is None:
                    return
                self._events.append(event)
            yield self._events[position]
            position += 1

    @property
    def current(self) -> Iterator[Event]:
        """The events of the turn that is being judged."""
        return takewhile(lambda event: event.turn is self.turn, self)

    def _read(self) -> Iterator[Event]:
        yield from _events(self.turn, self.turn)
        reach = _REACH
        for turn in self.turn.earlier_turns():
            if reach <= 0:
                self.complete = False
                return
            reach -= 1 + len(turn.tool_calls)
            self.turns.append(turn)
            yield from _events(turn, turn)


def _events(turn: Turn, owner: Turn) -> Iterator[Event]:
    for call in reversed(turn.tool_calls):
        for inner in reversed(call.subagent.turns) if call.subagent else ():
            yield from _events(inner, owner)
        yield Event(call, owner, turn is not owner)
