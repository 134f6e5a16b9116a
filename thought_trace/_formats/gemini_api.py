"""The Gemini API, as its REST service and its Python SDK spell it."""

from __future__ import annotations

from .._json import as_text
from .._strings import text_of
from .messages import add_user_text, read
from .results import add_result
from .think_tags import add_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder

__all__ = ["add", "read", "unwrap"]


def unwrap(reply: dict[str, Any]) -> list[Any]:
    return [{"parts": [], **candidate.get("content", {}), "role": "model"} for candidate in reply["candidates"][:1]]


def add(log: Builder, message: dict[str, Any]) -> None:
    parts: list[Any] = [{"text": part} if isinstance(part, str) else part for part in message["parts"]]
    if message.get("role") in ("model", "assistant"):
        log.end_reply()
        for part in parts:
            if call := part.get("functionCall") or part.get("function_call"):
                log.call(call["name"], call["name"], call.get("args"), after_reply=True)
            elif part.get("thought"):
                log.think(part.get("text"))
            else:
                add_text(log, text_of(part))
    elif message.get("role") != "system":
        results = [result for p in parts if (result := p.get("functionResponse") or p.get("function_response"))]
        for result in results:  # ids are optional, so results are paired by name, in order
            response = result.get("response") or {}
            only = next(iter(response.values())) if len(response) == 1 else response
            add_result(log, result["name"], as_text(only), failed=bool(response.get("error")))
        if not results:
            add_user_text(log, text_of(parts))
