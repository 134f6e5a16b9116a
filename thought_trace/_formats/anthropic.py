"""The Anthropic Messages API."""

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
    return [{**reply, "role": "assistant"}]


def add(log: Builder, message: dict[str, Any]) -> None:
    content = message["content"]
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
    if message["role"] == "assistant":
        log.end_reply()
        _add_blocks(log, blocks)
    elif message["role"] == "user":
        results = [block for block in blocks if block["type"] == "tool_result"]
        for block in results:
            add_result(log, block.get("tool_use_id"), text_of(block.get("content")), failed=bool(block.get("is_error")))
        if not results:
            add_user_text(log, text_of(blocks))


def _add_blocks(log: Builder, blocks: list[Any]) -> None:
    text = ""  # citations split one sentence over several blocks
    for block in blocks:
        kind = block["type"]
        if kind == "text":
            text += block["text"]
            continue
        add_text(log, text)
        text = ""
        if kind in ("thinking", "redacted_thinking"):
            log.think(block.get("thinking"))
        elif kind.endswith("tool_use"):
            log.call(block.get("id"), block["name"], block.get("input"), after_reply=True)
        elif kind.endswith("tool_result"):
            output = text_of(block.get("content")) or as_text(block.get("content"))
            add_result(log, block.get("tool_use_id"), output, failed=bool(block.get("is_error")))
        else:
            log.skipped += 1
    add_text(log, text)
