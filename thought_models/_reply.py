"""Whatever a model call returned, as one turn."""

from __future__ import annotations

from typing import Any

import thought_trace
from thought_trace import InputError, Session, Turn


class Reply(Turn):
    """A turn that a provider has just served, with what it cost. A count is None where none was given."""

    input_tokens: int | None = None
    output_tokens: int | None = None  # the thinking included
    cut_off: bool = False  # the answer ran into a token limit


def as_turn(reply: object) -> Turn:
    """The last turn in anything that `thought_trace.parse` reads. Text in no known format is a plain answer."""
    if isinstance(reply, Turn):
        return reply
    try:
        session = reply if isinstance(reply, Session) else thought_trace.parse(reply)
    except InputError:
        if isinstance(reply, str):
            return Turn(response=reply.strip())
        raise
    return session.turns[-1] if session.turns else Turn()


def dig(data: Any, *path: str | int) -> Any:
    """The value at a path in JSON of any shape, or None."""
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data
