"""Which turns of a log on this machine worked on a branch."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set

from thought_trace import Session, Turn

from .._turns import seconds
from ._git import changed_at

# What git prints when it changes branch, and when it commits.
_SWITCH = r"(?m)^Switched to (?:a new |and reset )?branch '(\S+)'"
_COMMIT = r"(?m)^\[(\S+) (?:\(root-commit\) )?[0-9a-f]{7,}\] "


def turns_on_branch(session: Session, names: Set[str], start: float) -> list[Turn]:
    """The turns since `start` that ran on the branch or committed to it, and those whose edits were carried onto it.

    A turn whose log names no branch at all is taken by its time alone.
    """
    chosen: list[Turn] = []
    uncommitted: list[Turn] = []  # on another branch, from the first edit since the last commit
    for turn, branch, switched_to, committed_to in _with_branches(session):
        created = not names.isdisjoint(switched_to) and bool(_printed(turn, "(?m)^Switched to a new branch"))
        recent = (seconds(turn.timestamp) or changed_at(session.path)) >= start
        # A turn can fetch the commit that the branch starts from, and so begin before that commit was made.
        in_time = recent or (created and (seconds(turn.timestamp) or 0) >= start - 3600)
        if in_time and (not branch or not names.isdisjoint([branch, *committed_to])):
            chosen += [*uncommitted, turn] if created else [turn]
            uncommitted = []
        elif committed_to or switched_to:
            uncommitted = []
        elif recent and (uncommitted or any(call.kind == "edit" for call in turn.tool_calls)):
            uncommitted.append(turn)
    return chosen


def _with_branches(session: Session) -> Iterator[tuple[Turn, str, list[str], list[str]]]:
    """Each turn, its branch at the end, and the branches that it switched to and committed to.

    Codex records the branch only when a session starts, so git's output is followed until the log names another.
    """
    branch = recorded = ""
    for turn in session.turns:
        switched_to = _printed(turn, _SWITCH)
        if turn.branch != recorded:
            branch = recorded = turn.branch
        if switched_to and session.format != "claude-code":
            branch = switched_to[-1]
        yield turn, branch, switched_to, _printed(turn, _COMMIT)


def _printed(turn: Turn, pattern: str) -> list[str]:
    calls = (call for call in turn.tool_calls if call.kind == "shell" and "git " in call.command)
    return [found for call in calls for found in re.findall(pattern, call.output)]
