"""Whatever a model call returned, as one turn."""

from __future__ import annotations

from collections.abc import AsyncIterable, Awaitable, Coroutine, Iterator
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
    if reply is None:
        raise InputError("the model's function returned None, not a reply")
    if isinstance(reply, (Awaitable, AsyncIterable, Iterator)):
        if isinstance(reply, Coroutine):
            reply.close()
        raise InputError("the model's function must return the finished reply, not a stream or something to await")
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
