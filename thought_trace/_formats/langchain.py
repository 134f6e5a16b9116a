"""LangChain's messages, which LangGraph keeps in its state."""

from __future__ import annotations

from .._errors import InputError
from .._strings import string
from .framework_signs import LANGCHAIN_ROLES, langchain_fields
from .messages import add_user_text
from .parts import add_outcome, add_parts, add_thinking, kind_of, text_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder

_CALLS = ("tool_use", "tool_call", "function_call", "custom_tool_call")  # `tool_calls` repeats these parts


def add(log: Builder, item: dict[str, Any]) -> None:
    message = langchain_fields(item)
    role, extras = LANGCHAIN_ROLES[message["type"]], message.get("additional_kwargs") or {}
    if role == "user" and extras.get("lc_source") == "summarization":
        log.complete = False
    elif role == "user":
        add_user_text(log, text_in(message["content"]))
    elif role == "tool":
        state = "error" if message.get("status") == "error" else "done"
        add_outcome(log, message.get("tool_call_id"), message["content"], state)
    elif role == "assistant":
        if message["type"] == "AIMessageChunk" and log.current and log.current.reply and not log.current.reply_is_over:
            raise InputError("pieces of a streamed reply; add the chunks up, or pass the finished messages")
        metadata = message.get("response_metadata") or {}
        log.model = metadata.get("model_name") or metadata.get("model")
        if reasoning := extras.get("reasoning_content") or extras.get("reasoning"):
            add_thinking(log, reasoning if isinstance(reasoning, dict) else {"text": reasoning})
        add_parts(log, message["content"], _add_provider_tool)
        for call in (*(message.get("tool_calls") or ()), *(message.get("invalid_tool_calls") or ())):
            log.call(call.get("id"), call.get("name"), call.get("args"), after_reply=True)


def _add_provider_tool(log: Builder, part: dict[str, Any]) -> None:
    """A tool that the provider ran itself, such as a web search. Its call and result are in the same message."""
    kind = kind_of(part)
    if kind in _CALLS:
        return
    if kind.endswith(("_tool_call", "_tool_use")):
        log.call(part.get("id"), part["name"], part.get("args") or part.get("input"), after_reply=True)
    elif kind.endswith("_tool_result"):
        state = "error" if part.get("status") == "error" or part.get("is_error") else "done"
        call_id = part.get("tool_call_id") or part.get("tool_use_id")
        add_outcome(log, call_id, part.get("output") or part.get("content"), state)
    elif kind.endswith("_call"):
        log.call(
            part.get("id"), part.get("name") or kind.removesuffix("_call"), part.get("arguments"), after_reply=True
        )
        add_outcome(log, part.get("id"), string(part.get("output")), "error" if part.get("error") else "done")
