"""Reading no more of a transcript than its last turns need."""

from __future__ import annotations

import time

import thought_trace
from thought_trace import InputError, Session
from thought_trace._sources import modified, size

from ._hosts._host import PATIENCE_SECONDS, POLL_SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from thought_trace import Turn

__all__ = ["FIRST_BYTES", "last_turn", "modified", "read_finished", "read_tail", "size"]

FIRST_BYTES = 128_000
_MOST_BYTES = 8_192_000
_LETTERS_COMPARED = 300


def read_tail(path: str, at_least: int = 0) -> Session:
    """The end of the transcript, back to the prompt of the last turn that did anything, if that is within the bound."""
    if not size(path):
        return Session()
    window = max(FIRST_BYTES, at_least)
    while True:
        session = thought_trace.read(path, max_bytes=min(window, _MOST_BYTES), subagents=False)
        turn = last_turn(session)
        whole = turn is not None and (bool(turn.prompt) or turn is not session.turns[0])
        if whole or window >= min(size(path), _MOST_BYTES):
            return session
        window *= 4


def last_turn(session: Session) -> Turn | None:
    """The last turn with more than a prompt: a new prompt may be on disk already, and `/compact` is no work."""
    begun = (
        turn for turn in reversed(session.turns) if turn.response or turn.thinking or turn.notes or turn.tool_calls
    )
    return next(begun, None)


def read_finished(path: str, reply: str) -> Session:
    """The tail once it ends in `reply`, or at once if none is awaited."""
    if not path:
        raise InputError("the host keeps no transcript of this session, so its turns cannot be checked")
    deadline, seen, session = time.monotonic() + PATIENCE_SECONDS, 0, Session()
    while True:
        if (now := size(path)) != seen:
            seen, session = now, read_tail(path)
        if not reply.strip() or _ends_in(session, reply):
            break
        if time.monotonic() > deadline:
            session = _completed(session, reply, path) if seen else session
            break
        time.sleep(POLL_SECONDS)
    if not seen:
        raise InputError(f"{path}: the transcript is missing or empty, so the turn could not be checked")
    return session


def _ends_in(session: Session, reply: str) -> bool:
    if not session.turns:
        return False
    turn = session.turns[-1]
    # A turn can end in a tool call, and its last text is then a note.
    written = turn.response or "".join(turn.notes[-1:])
    return bool(written) and _letters(written).endswith(_letters(reply)[-_LETTERS_COMPARED:])


def _letters(text: str) -> str:
    """The event and the file may differ in how blocks are joined, and in characters that could not be decoded."""
    return "".join(filter(str.isalnum, text))


def _completed(session: Session, reply: str, path: str) -> Session:
    """The session with the reply that never reached the disk. Other rows may be missing too, so it is incomplete.

    It has no path, since it is not what the file holds.
    """
    turn = session.turns[-1] if session.turns else None
    if turn is None or turn.response or any(call.state == "pending" for call in turn.tool_calls):
        raise InputError(f"{path}: the turn was not written within {PATIENCE_SECONDS} s, so it was not checked")
    return session._replace(turns=[*session.turns[:-1], turn._replace(response=reply)], complete=False, path="")
