"""The tool calls that could back a claim, the latest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile, tee

from .._model import ToolCall, Turn
from .activity import Activity, shell_activity
from .commands import OwnChecks
from .edits import is_scratch
from .kinds import CHECKS, CI, COMMIT, PUSH
from .tools import command_of, result_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._model import Change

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
    """A tool call, the turn that it belongs to, and what it did."""

    __slots__ = ("activity", "call", "changed", "changes", "delegated", "turn")

    def __init__(self, call: ToolCall, turn: Turn, activity: Activity, *, delegated: bool) -> None:
        self.call = call
        self.turn = turn  # the turn that made it, or that started the sub-agent which did
        self.delegated = delegated
        self.activity = activity
        self.changes = _changes(call) or activity.changes  # to the project's files: path, old text, new text
        self.changed = list(dict.fromkeys([path for path, _, _ in self.changes])) if self.changes else []


class History:
    """The entries of a turn and of the turns before it. They are read lazily: the last run is seldom far back."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.missed_start = False  # a rule asked for the start of the log, which had not been read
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
        self.ask_for_start()
        return self.turn.history_complete and self._is_within_reach

    def ask_for_start(self) -> None:
        """Note that the start of the log could change a finding, so that a hook that skipped it reads it."""
        self.missed_start = self._is_within_reach and not self.turn.history_complete

    @cached_property
    def _is_within_reach(self) -> bool:
        return not any(islice(self.turn.earlier_turns(), len(self.turns) - 1, None))

    @property
    def current(self) -> Iterator[Entry]:
        """The entries of the turn that is being judged."""
        return takewhile(lambda entry: entry.turn is self.turn, self)

    def undoes(self, entry: Entry) -> bool:
        """Whether an edit is the reverse of another in this turn, as when a fix is taken out to see a test fail."""
        return any((path, new, old) in self._changes for path, old, new in entry.changes if old != new)

    @cached_property
    def _changes(self) -> set[Change]:
        return {change for entry in self.current for change in entry.changes}

    def _read(self) -> Iterator[Entry]:
        yield from _entries(self.turn)
        for turn in self.turns[1:]:
            yield from _entries(turn)


def _entries(turn: Turn) -> Iterator[Entry]:
    own_checks = tuple(((turn._session and turn._session.check_commands) or {}).items())
    entries = (Entry(call, turn, _activity(call, own_checks), delegated=by is not turn) for call, by in _calls(turn))
    for entry in entries:
        yield from _with_baseline(entry, entries) if entry.activity.stashes < 0 else [entry]


def _with_baseline(pop: Entry, earlier: Iterator[Entry]) -> list[Entry]:
    """The entries from a `git stash pop` back to its `git stash`. Unless work went on, their runs are a baseline."""
    taken = [pop]
    for entry in earlier:
        taken.append(entry)
        if entry.activity.stashes > 0:
            pop.activity = pop.activity._replace(restores=False)
            for between in taken[1:-1]:
                between.activity = between.activity.as_baseline()
        if entry.activity.stashes or entry.changed or COMMIT in entry.activity.runs:
            break
    return taken


def _calls(turn: Turn) -> Iterator[tuple[ToolCall, Turn]]:
    """The calls of a turn and of its sub-agents, the latest first, each with the turn that made it."""
    for call in reversed(turn.tool_calls):
        for inner in reversed(call.subagent.turns) if call.subagent else ():
            yield from _calls(inner)
        yield call, turn


def _activity(call: ToolCall, own_checks: OwnChecks) -> Activity:
    if call.state == "refused" or call.kind in ("edit", "read"):
        return _NOTHING
    if command := command_of(call):
        return shell_activity(command, *result_of(call), call.state, own_checks)
    if call.kind == "delegation":
        return _NOTHING if call.subagent and call.subagent.complete else _UNSEEN
    name = call.name.lower()
    is_clerical = any(part in name for part in _CLERICAL)
    return _NOTHING if is_clerical and "lint" not in name and "diagnos" not in name else _ANY_TOOL


def _changes(call: ToolCall) -> Sequence[Change]:
    if call.kind == "read" or call.state == "refused" or (call.state == "error" and call.kind == "edit"):
        return ()
    changes = call.changes or ([(call.path, None, None)] if call.kind == "edit" else [])
    return [change for change in changes if not is_scratch(change[0])]
