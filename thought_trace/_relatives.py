"""Sessions in other files: the sub-agents that a session started, and the session that it was forked from."""

from __future__ import annotations

import os
from itertools import takewhile

from . import _related_files
from ._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ._builder import Builder
    from ._model import Session, Turn

_DEEPEST = 8  # sub-agents of sub-agents


def link_relatives(
    session: Session, log: Builder, read_log: Callable[[str], Builder], *, subagents: bool, parent: bool
) -> Session:
    family = _Family(read_log, session.path)
    if parent:
        session = family.without_replay(session, log)
    if subagents:
        family.link_subagents(session, log)
    return session


class _Family:
    def __init__(self, read_log: Callable[[str], Builder], path: str) -> None:
        self._read_log = read_log
        self._seen = {os.path.realpath(path)}
        self._parents: dict[str, Session] = {}

    def link_subagents(self, session: Session, log: Builder, depth: int = 1) -> None:
        kept = {id(call) for turn in session.turns for call in turn.tool_calls}
        calls = {name: call for name, call in log.subagents.items() if id(call) in kept and not call.subagent}
        if not calls or depth > _DEEPEST:
            return
        self._parents[session.id] = session
        for name, path in _related_files.subagent_files(session, calls).items():
            if os.path.realpath(path) in self._seen:
                continue
            self._seen.add(os.path.realpath(path))
            try:
                child_log = self._read_log(path)
            except (InputError, OSError) as error:
                session.warnings = (*session.warnings, f"a sub-agent's session was not read: {error}")
                continue
            child = calls[name].subagent = self.without_replay(child_log.finish(path), child_log)
            if child.turns and not child.turns[0].prompt:
                child.turns[0].prompt = calls[name].command
            self.link_subagents(child, child_log, depth + 1)

    def without_replay(self, session: Session, log: Builder) -> Session:
        """Turns that a fork copied are reported with its parent, if that is there. They remain its history."""
        parent = self._parents.get(log.forked_from) or self._read_parent(session, log.forked_from)
        copied = _count_copies(session, parent) if parent and session.turns else 0
        if not copied:
            return session
        inherited, own = session.turns[:copied], session.turns[copied:]
        if own:
            own[0]._history = inherited
        return session._replace(turns=own)

    def _read_parent(self, session: Session, name: str) -> Session | None:
        path = _related_files.session_file(session, name) if name else None
        if path is None or os.path.realpath(path) == os.path.realpath(session.path):
            return None
        try:
            return self._read_log(path).finish(path)
        except (InputError, OSError):
            return None  # then the copied turns are reported here


def _count_copies(fork: Session, parent: Session) -> int:
    """A fork that was made after a compaction is incomplete, and begins anywhere in its parent."""
    starts = (at for at, turn in enumerate(parent.turns) if _is_copy(fork.turns[0], turn))
    start = 0 if fork.complete else next(starts, 0)
    return sum(takewhile(bool, map(_is_copy, fork.turns, parent.turns[start:])))


def _is_copy(ours: Turn, theirs: Turn) -> bool:
    """A fork can begin or end in the middle of a turn, and may leave out thinking and calls."""
    if ours.response and not ours.prompt:
        return ours.response == theirs.response and ours.thinking in theirs.thinking
    first_calls = [turn.tool_calls[0].arguments if turn.tool_calls else None for turn in (ours, theirs)]
    return (
        ours.prompt == theirs.prompt
        and ours.response in ("", theirs.response)
        and theirs.thinking.startswith(ours.thinking)
        and first_calls[0] in (None, first_calls[1])
    )
