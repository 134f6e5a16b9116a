"""Whatever a model call returned, as one turn."""

from __future__ import annotations

from collections.abc import AsyncIterable, Awaitable, Coroutine, Iterator

import thought_trace
from thought_trace import InputError, Session, Turn

from ._endings import stopped_early


class Reply(Turn):
    """A turn that a provider has just served, with what it cost. A count is None where none was given."""

    input_tokens: int | None = None
    output_tokens: int | None = None  # the thinking included
    cut_off: bool = False  # a token limit, a refusal, a filter or a fault stopped the answer before its end


def as_turn(reply: object) -> Turn:
    """The last turn in anything that `thought_trace.parse` reads. Text in no known format is a plain answer.

    An answer that was stopped before its end comes back as a `Reply` whose `cut_off` is true.
    """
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
    turn = session.turns[-1] if session.turns else Turn()
    return as_reply(turn, cut_off=True) if stopped_early(reply) else turn


def as_reply(turn: Turn, **changes: object) -> Reply:
    """The turn with its history. Plain text has none, which does not mean that no tool was run."""
    reply = Reply(**{**turn._asdict(), **changes})
    Session([*reversed([*turn.earlier_turns()]), reply], complete=turn.history_complete)
    return reply
