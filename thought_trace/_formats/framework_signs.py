"""How the messages of agent frameworks are told from each other and from those of the APIs."""

from __future__ import annotations

from .._builder import WRONG_SHAPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LANGCHAIN_ROLES = {
    "human": "user",
    "ai": "assistant",
    "AIMessageChunk": "assistant",
    "tool": "tool",
    "system": "system",
}


def langchain_fields(message: dict[str, Any]) -> Any:
    """The fields of a LangChain message, which `messages_to_dict` and `dumpd` each wrap in their own way."""
    if message.get("type") == "constructor":
        return message["kwargs"]
    return {"type": message.get("type"), **message["data"]} if "content" in message.get("data", ()) else message


def _is_langchain(message: dict[str, Any]) -> bool:
    fields = langchain_fields(message)
    # Claude Code's logs have records of type "system" too.
    return fields.get("type") in LANGCHAIN_ROLES and "content" in fields and not fields.keys() & {"uuid", "subtype"}


def _is_claude_agent_sdk(message: dict[str, Any]) -> bool:
    if "type" in message or "role" in message:
        return False
    if "subtype" in message:
        return "data" in message or "num_turns" in message
    return isinstance(message.get("content"), list) and ("model" in message or "tool_use_id" in message["content"][0])


def _is_opentelemetry(message: dict[str, Any]) -> bool:
    """Gemini's messages have a role and parts too, but its parts have no type."""
    return "parts" in message and "role" in message and any(part.get("type") for part in message["parts"])


def _is_inspect(message: dict[str, Any]) -> bool:
    if message["role"] == "tool":
        return isinstance(message.get("function"), str) or isinstance(message.get("error"), dict)
    content = message["content"]
    return (
        message.get("source") in ("input", "generate")
        or (message["role"] == "user" and isinstance(message.get("tool_call_id"), list))
        or any(isinstance(call.get("function"), str) for call in message.get("tool_calls") or ())
        or (isinstance(content, list) and any(part["type"] == "reasoning" or "tool_type" in part for part in content))
    )


_SIGNS: dict[str, Callable[[dict[str, Any]], bool]] = {
    "langchain": _is_langchain,
    "pydantic-ai": lambda message: message.get("kind") in ("request", "response") and "parts" in message,
    "claude-agent-sdk": _is_claude_agent_sdk,
    "opentelemetry": _is_opentelemetry,
    "inspect": _is_inspect,
}


def first_fit(signs: dict[str, Callable[[dict[str, Any]], bool]], record: object) -> str:
    """The name of the first sign that the record shows, or the empty string."""
    if isinstance(record, dict):
        for name, fits in signs.items():
            try:
                if fits(record):
                    return name
            except WRONG_SHAPE:
                continue
    return ""


def framework_of(message: object) -> str:
    """The framework that a message can only be from, or the empty string."""
    return first_fit(_SIGNS, message)


def state_messages(state: dict[str, Any]) -> list[Any]:
    """The messages in a framework's state, whose other fields may have any names. LangGraph saves it as `values`."""
    values = state.get("values")
    messages = (values if isinstance(values, dict) else state).get("messages")
    return messages if isinstance(messages, list) and any(map(framework_of, messages[:10])) else []
