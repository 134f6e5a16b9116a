"""Inspect's messages, and its logs, in which each sample is a conversation of its own."""

from __future__ import annotations

from .._errors import InputError
from .._strings import string
from .messages import add_conversation, add_user_text
from .parts import add_outcome, add_parts, text_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder

_STATES = {"timeout": "timeout", "approval": "refused"}


def read(records: Iterable[Any], log: Builder) -> None:
    def add_sample(sample: dict[str, Any]) -> None:
        log.begin_conversation()
        log.time = sample.get("started_at")
        add_conversation(log, _resolved(sample["messages"], sample.get("attachments") or {}))

    def add_record(record: dict[str, Any]) -> None:
        if "eval" in record:
            log.id, log.model = log.id or string(record["eval"].get("eval_id")), record["eval"].get("model")
        log.each(record.get("samples") or () if "eval" in record else [record], add_sample)

    log.each(records, add_record)
    if log.current is None:
        raise InputError("an Inspect log that holds no sample's messages")
    log.format = "inspect"


def _resolved(value: Any, attachments: dict[str, str]) -> Any:
    """A log keeps long texts apart, and refers to them."""
    if isinstance(value, dict):
        return {key: _resolved(item, attachments) for key, item in value.items()}
    if isinstance(value, list):
        return [_resolved(item, attachments) for item in value]
    if isinstance(value, str) and value.startswith("attachment://"):
        return attachments.get(value.removeprefix("attachment://"), value)
    return value


def add(log: Builder, message: dict[str, Any]) -> None:
    role, content = message["role"], message["content"]
    if role == "user" and not message.get("tool_call_id"):  # with that field, it only carries a tool's images
        add_user_text(log, text_in(content))
    elif role == "tool":
        error = message.get("error") or {}
        output = "\n".join(filter(None, (text_in(content), string(error.get("message")))))
        add_outcome(
            log, message.get("tool_call_id"), output, _STATES.get(error.get("type", ""), "error") if error else "done"
        )
    elif role == "assistant":
        log.model = message.get("model") or log.model
        add_parts(log, content, _add_provider_tool)
        for call in message.get("tool_calls") or ():
            log.call(call.get("id"), call["function"], call.get("arguments"), after_reply=True)


def _add_provider_tool(log: Builder, part: dict[str, Any]) -> None:
    if "tool_type" in part:
        log.call(part["id"], part["name"], part.get("arguments"), after_reply=True)
        add_outcome(log, part["id"], part.get("error") or part.get("result"), "error" if part.get("error") else "done")
    elif "tool" in part["type"]:
        log.complete = False  # a tool ran, but its record cannot be read
