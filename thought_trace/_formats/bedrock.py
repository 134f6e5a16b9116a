"""The Converse API of Amazon Bedrock."""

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
    return [reply["output"]["message"]]


def add(log: Builder, message: dict[str, Any]) -> None:
    content = message["content"]
    blocks: Any = [{"text": content}] if isinstance(content, str) else content
    if message["role"] == "user":
        results = [block["toolResult"] for block in blocks if "toolResult" in block]
        for result in results:
            output = "\n".join(as_text(part.get("text", part.get("json"))) for part in result.get("content", ()))
            add_result(log, result.get("toolUseId"), output, failed=result.get("status") == "error")
        if not results:
            add_user_text(log, text_of(blocks))
    elif message["role"] == "assistant":
        log.end_reply()
        for block in blocks:
            if "reasoningContent" in block:
                log.think(text_of(block["reasoningContent"].get("reasoningText")))
            elif use := block.get("toolUse"):
                log.call(use.get("toolUseId"), use["name"], use.get("input"), after_reply=True)
            else:
                add_text(log, text_of(block))
