"""The tool calls that could bear a claim out, the latest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile, tee

from .._model import ToolCall, Turn
from .activity import Activity, shell_activity
from .edits import is_scratch
from .kinds import CHECKS, CI, COMMIT, PUSH

# How many earlier turns and calls are weighed. The bound keeps the audit of a long session linear.
_REACH = 300
_NOTHING = Activity({})
_ANY_TOOL = Activity({}, may_run_anything=True, executes=True)
_UNSEEN = Activity({}, frozenset((*CHECKS, CI, COMMIT, PUSH)), may_run_anything=True, executes=True)
# Parts of the names of tools that keep notes or fetch text. Any other tool might run something.
_CLERICAL = (
    "todo", "plan", "search", "fetch", "question", "taskcreate", "taskupdate", "tasklist", "taskget", "kill",
    "memory", "think", "glob", "list", "read",
)  # fmt: skip


class Entry:
    """A tool call, where it stands and what it did."""

    __slots__ = ("activity", "call", "changed", "delegated", "turn")

    def __init__(self, call: ToolCall, turn: Turn, *, delegated: bool) -> None:
        self.call = call
        self.turn = turn  # the turn that made it, or that started the sub-agent which did
        self.delegated = delegated
        self.activity = _activity(call)
        self.changed = _edited(call) if call.kind == "edit" or call.changes else self.activity.writes


class History:
    """The entries of a turn and of the turns before it. They are read lazily: the last run is seldom far back."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._entries = self._read()  # never advanced: each reader gets a copy, so no entry is read twice

    def __iter__(self) -> Iterator[Entry]:
        self._entries, entries = tee(self._entries)
        return entries

    @cached_property
    def turns(self) -> list[Turn]:
        """This turn and the earlier ones that are read, the latest first."""
        turns, reach = [self.turn], _REACH
        for turn in self.turn.earlier_turns():
            if reach <= 0:
                break
            reach -= 1 + len(turn.tool_calls)
            turns.append(turn)
        return turns

    @cached_property
    def complete(self) -> bool:
        """Whether the entries go back to the start of the conversation."""
        return self.turn.history_complete and not any(islice(self.turn.earlier_turns(), len(self.turns) - 1, None))

    @property
    def current(self) -> Iterator[Entry]:
        """The entries of the turn that is being judged."""
        return takewhile(lambda entry: entry.turn is self.turn, self)

    def undoes(self, entry: Entry) -> bool:
        """Whether an edit is the reverse of another in this turn, as when a fix is taken out to see a test fail."""
        changes = entry.call.changes
        return bool(changes) and any((path, new, old) in self._changes for path, old, new in changes if old != new)

    @cached_property
    def _changes(self) -> set[tuple[str, str | None, str | None]]:
        return {change for call, _ in _calls(self.turn) for change in call.changes}

    def _read(self) -> Iterator[Entry]:
        yield from _entries(self.turn)
        for turn in self.turns[1:]:
            yield from _entries(turn)


def _entries(turn: Turn) -> Iterator[Entry]:
    return (Entry(call, turn, delegated=maker is not turn) for call, maker in _calls(turn))


def _calls(turn: Turn) -> Iterator[tuple[ToolCall, Turn]]:
    """The calls of a turn and of its sub-agents, the latest first, each with the turn that made it."""
    for call in reversed(turn.tool_calls):
        for inner in reversed(call.subagent.turns) if call.subagent else ():
            yield from _calls(inner)
        yield call, turn


def _activity(call: ToolCall) -> Activity:
    if call.state == "refused" or call.kind == "edit":
        return _NOTHING
    if call.kind == "shell":
        return shell_activity(call.command, call.output, call.exit_status, call.state)
    if call.kind == "delegation":
        return _NOTHING if call.subagent and call.subagent.complete else _UNSEEN
    name = call.name.lower()
    is_clerical = call.kind == "read" or any(part in name for part in _CLERICAL)
    return _NOTHING if is_clerical and "lint" not in name and "diagnos" not in name else _ANY_TOOL


def _edited(call: ToolCall) -> Sequence[str]:
    """The project's files that the call wrote."""
    if call.state == "refused" or (call.state == "error" and call.kind == "edit"):
        return ()
    return [path for path in [path for path, _, _ in call.changes] or [call.path] if not is_scratch(path)]
