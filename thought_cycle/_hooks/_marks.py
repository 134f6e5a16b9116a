"""Keeping marks current. Everything here runs under the store's lock."""

from __future__ import annotations

from sleep_marks import SleepMarker
from thought_trace import InputError

from .._standing_claims import standing_claims
from . import _transcript
from ._judging import judge
from ._memory import recall_latest, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from open_mind import Finding
    from sleep_marks import Mark, MarkStore
    from thought_trace import Session

    from .._settings import Settings
    from ._memory import Memory

_MOST_CAUGHT_UP = 5


def advance(store: MarkStore, session_id: str, session: Session, findings: Sequence[Finding]) -> Mark | None:
    """The session's stored mark after these turns, given the last one's findings. It is not saved yet."""
    previous, turn = store.load(session_id), _transcript.last_turn(session)
    if turn is None:
        return previous
    claims = standing_claims(previous.unverified_claims if previous else {}, turn, findings)
    return SleepMarker().capture(session_id, turns=session.turns, unverified_claims=claims, previous=previous)


def catch_up(store: MarkStore, memory: Memory, settings: Settings) -> Memory:
    """Bring a mark up to the end of its transcript, as of the time when that was written."""
    size = _transcript.size(memory.transcript)
    if size in (0, memory.marked_bytes):
        return memory
    session = _transcript.read_tail(memory.transcript, size - memory.marked_bytes)
    if mark := advance(store, memory.session_id, session, judge(session, settings)):
        save_if_changed(store, mark._replace(created=round(_transcript.modified(memory.transcript), 3)))
    return memory._replace(marked_bytes=size)


def catch_up_project(store: MarkStore, settings: Settings, on_error: Callable[[Exception], object]) -> None:
    """A session that crashed or was interrupted had no stop, but its transcript holds what it thought."""
    for memory in recall_latest(store, _MOST_CAUGHT_UP):
        try:
            current = catch_up(store, memory, settings)
        except (InputError, OSError) as error:
            on_error(error)
            continue
        if current != memory:
            remember(store, current)


def save_if_changed(store: MarkStore, mark: Mark) -> None:
    """A mark that is saved again counts as new, and would be handed to one more session."""
    stored = store.load(mark.conversation_id)
    if stored is None or stored._replace(created=mark.created) != mark:
        store.save(mark)
