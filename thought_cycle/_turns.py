"""What every reader of many logs needs: a turn's time, which turns are copies, and why a log could not be read."""

from __future__ import annotations

import re
from collections.abc import Sequence

from thought_trace import InputError, Turn, redact

Signature = tuple[str, str]  # how a turn began, and how it ended


def seconds(timestamp: str) -> float | None:
    """The time since the epoch, or None for a turn that has no readable time."""
    from datetime import datetime

    try:
        return datetime.fromisoformat(timestamp.replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError, OSError):
        return None


def signature(turn: Turn, session_id: str) -> Signature | None:
    """What a turn shares with its copies in resumed or forked sessions. None if a copy could not be recognised.

    A script can start two sessions with one prompt in the same second, so a time that is only good to the second
    proves a copy only within one session.
    """
    is_precise = re.search(r"\.0*[1-9]", turn.timestamp)
    if not (is_precise or (turn.timestamp and session_id)):
        return None
    return f"{'' if is_precise else session_id} {turn.timestamp} {turn.prompt[:100]}", turn.response[-100:]


def find_copies(sessions: Sequence[Sequence[Signature | None]]) -> list[set[int]]:
    """For each session, the positions of the turns that a fuller session has too, whole or cut off before the reply."""
    seen: set[Signature | None] = set()
    copies: list[set[int]] = [set() for _ in sessions]
    sizes = [(len(turns), sum(bool(turn and turn[1]) for turn in turns)) for turns in sessions]
    for number in sorted(range(len(sessions)), key=sizes.__getitem__, reverse=True):
        copies[number] = {at for at, turn in enumerate(sessions[number]) if turn in seen}
        seen.update(form for turn in sessions[number] if turn for form in (turn, (turn[0], "")))
    return copies


def cause_of(error: InputError | OSError, path: str) -> str:
    """Why a log could not be read, without its path."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return redact(str(error).removeprefix(f"{path}: ").removeprefix("cannot parse this bytes: "))
