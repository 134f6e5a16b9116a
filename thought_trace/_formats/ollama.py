"""Ollama's chat and generate APIs. Its messages are those of Chat Completions, with a `thinking` field."""

from __future__ import annotations

from .._strings import string
from . import messages
from .chat_completions import add

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from .._builder import Builder

__all__ = ["add", "read", "unwrap"]


def read(records: Iterable[Any], log: Builder) -> None:
    messages.read(_joined(records), log)


def unwrap(reply: dict[str, Any]) -> list[Any]:
    return [_message(reply)]


def _message(reply: dict[str, Any]) -> dict[str, Any]:
    if isinstance(message := reply.get("message"), dict):
        return {"role": "assistant", **message}
    return {"role": "assistant", "content": reply.get("response"), "thinking": reply.get("thinking")}


def _joined(records: Iterable[Any]) -> Iterator[Any]:
    """Ollama streams unless told not to: a reply is then many records, of which the last is `done`."""
    chunks: list[dict[str, Any]] = []
    for record in records:
        if not isinstance(record, dict) or not (chunks or record.get("done") is False):
            yield record
            continue
        chunks.append(record)
        if record.get("done"):
            yield _whole(chunks)
            chunks = []
    if chunks:
        yield _whole(chunks)


def _whole(chunks: list[dict[str, Any]]) -> dict[str, Any]:
    pieces = [_message(chunk) for chunk in chunks]
    message: dict[str, Any] = {key: "".join(string(p.get(key)) for p in pieces) for key in ("content", "thinking")}
    message["tool_calls"] = [call for p in pieces if isinstance(p.get("tool_calls"), list) for call in p["tool_calls"]]
    return {**chunks[-1], "done": True, "message": message}
