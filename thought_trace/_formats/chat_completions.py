"""OpenAI's Chat Completions API, and the many servers that imitate it."""

from __future__ import annotations

from .._json import as_text
from .._strings import string, text_of
from . import harmony
from .messages import add_user_text, read
from .results import add_result
from .think_tags import add_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder

__all__ = ["add", "read", "unwrap"]


def unwrap(reply: dict[str, Any]) -> list[Any]:
    choice = reply["choices"][0]
    return [{**(choice.get("message") or {"content": choice["text"]}), "role": "assistant"}]


def add(log: Builder, message: dict[str, Any]) -> None:
    role, content = message["role"], message.get("content")
    if role == "user":
        add_user_text(log, text_of(content))
    elif role in ("tool", "function"):
        add_result(log, message.get("tool_call_id"), text_of(content) or as_text(content))
    elif role == "assistant":
        log.end_reply()
        _add_assistant(log, message)


def _add_assistant(log: Builder, message: dict[str, Any]) -> None:
    steps, text = _thinking(message), text_of(message.get("content")) or string(message.get("refusal"))
    for step in steps:
        log.think(step)
    if any(steps):
        log.say(text)
    elif text.startswith("<|") and "<|message|>" in text:
        harmony.read([text], log)
    elif add_text(log, text) and log.format == "chat-completions":
        log.format = "think-tags"
    for call in message.get("tool_calls") or filter(None, [message.get("function_call")]):
        function = call.get("function") or call.get("custom") or call
        log.call(call.get("id"), function["name"], function.get("arguments", function.get("input")), after_reply=True)


def _thinking(message: dict[str, Any]) -> list[str]:
    """Servers put the same text in several of these places, so only the first that has any counts."""
    for key in ("reasoning_content", "reasoning", "thinking", "reasoning_text"):
        if text := text_of(message.get(key)).strip():
            return [text]
    content = message.get("content")
    chunks = [chunk for chunk in content if "thinking" in chunk] if isinstance(content, list) else []
    if chunks := chunks or message.get("thinking_blocks") or []:
        return [text_of(chunk.get("thinking")) for chunk in chunks]
    return [string(detail.get("text") or detail.get("summary")) for detail in message.get("reasoning_details") or ()]
