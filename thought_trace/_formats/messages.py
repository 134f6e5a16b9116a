"""Conversations with a model's API or in an agent framework: replies, requests and lists of messages.

The module of each API and framework has `add(log, message)`. An API's also has `unwrap(reply)`, for a reply's messages.
"""

from __future__ import annotations

from .._builder import OUR_PREFIX, WRONG_SHAPE
from .._strings import string
from . import PROBE, identify, reader
from .framework_signs import LANGCHAIN_ROLES, framework_of, state_messages
from .losses import add_checked, warn_of_losses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder

_APIS = ("anthropic", "bedrock", "chat-completions", "gemini-api", "ollama", "openai-responses")
_ROLES = ("system", "developer", "user", "assistant", "model", "tool", "function")
_BLOCK_SIGNS = {
    **dict.fromkeys(("tool_use", "tool_result", "redacted_thinking", "server_tool_use"), "anthropic"),
    **dict.fromkeys(("input_text", "output_text"), "openai-responses"),
}


def read(records: Iterable[Any], log: Builder) -> None:
    """Messages and replies that follow a prompt are one conversation. A request or a lone reply stands alone."""
    loose: list[Any] = []

    def add(record: dict[str, Any]) -> None:
        record = _spelled_out(record)
        state = state_messages(record)
        messages = state or record.get("messages") or record.get("contents") or record.get("input")
        if state or (isinstance(messages, list) and "role" not in record and identify(record) not in _APIS):
            log.begin_conversation()
            log.model = record.get("model")
            add_conversation(log, messages)
            _add_output(log, record.get("output"))
        elif not loose and identify(record) in _APIS:
            log.begin_conversation()
            add_conversation(log, [record])
        else:
            loose.append(record)

    log.each(records, add)
    if loose:
        add_conversation(log, loose)


def _add_output(log: Builder, output: Any) -> None:
    """Tracing tools store a model's answer beside the request. A data set may store the expected answer there."""
    if output and log.current and not log.current.reply:
        if isinstance(output, list) and "role" in output[0]:
            add_conversation(log, output)
        else:
            warn_of_losses(log, {"role": "output", "content": output})


def add_user_text(log: Builder, text: str) -> None:
    if text.lstrip().startswith(OUR_PREFIX) and log.current and log.current.answered:
        log.end_reply()
    else:
        log.prompt(text)


def add_conversation(log: Builder, items: list[Any]) -> None:
    items = [*map(_spelled_out, items)]
    framework = next(filter(None, map(framework_of, items[:PROBE])), "")
    if framework == "claude-agent-sdk":
        log.format = framework
        reader(framework).read(items, log)
        return
    api = next(filter(None, (_api_of(item) for item in items if not framework_of(item))), "chat-completions")
    if framework or log.format != "think-tags":
        log.format = framework or api

    def add_message(message: dict[str, Any], api: str) -> None:
        add_checked(log, message, reader(framework_of(message) or api).add)

    def add(item: dict[str, Any]) -> None:
        if (name := identify(item)) in _APIS:
            log.id = log.id or string(item.get("id") or item.get("responseId"))
            log.model = item.get("model") or item.get("modelVersion") or item.get("model_version")
            log.time = item.get("created") or item.get("created_at")
            log.end_reply()
            log.each(reader(name).unwrap(item), lambda message: add_message(message, name))
            if log.current is None:
                log.complete, log.prompt(None).model = False, log.model
        elif item.get("role", "user") not in _ROLES:
            log.skipped += 1
            warn_of_losses(log, item)
        else:
            add_message(item, _api_of_message(item) or api)

    log.each(items, add)


def _spelled_out(item: Any) -> Any:
    """LangChain takes a role and a text for a message, as in `("user", "Hello")`, and has roles of its own."""
    if isinstance(item, list) and len(item) == 2 and item[0] in (*_ROLES, *LANGCHAIN_ROLES):
        item = {"role": item[0], "content": item[1]}
    if isinstance(item, dict) and item.get("role") in ("human", "ai"):
        return {**item, "role": LANGCHAIN_ROLES[item["role"]]}
    return item


def _api_of(item: Any) -> str:
    """The API that a reply or a message can only be from, or the empty string."""
    return name if (name := identify(item)) in _APIS else _api_of_message(item)


def _api_of_message(item: Any) -> str:
    try:
        if "parts" in item:
            return "gemini-api"
        if "role" not in item:
            return "openai-responses" if "type" in item else ""
        if "thinking" in item or "tool_name" in item:
            return "ollama"
        if item["role"] == "tool" or item.get("tool_calls") or "reasoning_content" in item or "reasoning" in item:
            return "chat-completions"
        for block in item["content"] if isinstance(item.get("content"), list) else ():
            if "type" not in block:
                return "bedrock"
            if isinstance(block.get("thinking"), str):
                return "anthropic"
            if block["type"] in _BLOCK_SIGNS:
                return _BLOCK_SIGNS[block["type"]]
    except WRONG_SHAPE:
        pass
    return ""
