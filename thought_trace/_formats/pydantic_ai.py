"""Pydantic AI's messages: requests to the model and its responses."""

from __future__ import annotations

from .._strings import string
from .messages import add_user_text
from .parts import add_outcome, add_parts, text_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder

_STATES = {"success": "done", "denied": "refused", "skipped": "refused"}


def add(log: Builder, message: dict[str, Any]) -> None:
    log.id = log.id or string(message.get("conversation_id"))
    if message["kind"] == "response":
        log.model = message.get("model_name")
        add_parts(log, message["parts"], _add_part)
    else:
        log.each(message["parts"], lambda part: _add_part(log, part))


def _add_part(log: Builder, part: dict[str, Any]) -> None:
    kind, call_id = part["part_kind"].removeprefix("builtin-"), part.get("tool_call_id")
    if kind == "user-prompt":
        log.time = part.get("timestamp")
        add_user_text(log, text_in(part["content"]).strip())
    elif kind == "tool-call":
        log.call(call_id, part["tool_name"], part.get("args"), after_reply=True)
    elif kind == "tool-return":
        add_outcome(log, call_id, part.get("content"), _STATES.get(part.get("outcome", "success"), "error"))
    elif kind == "retry-prompt" and part.get("tool_name"):  # how older versions report a tool's failure
        add_outcome(log, call_id, part["content"], "error")
    elif kind == "compaction":
        log.complete = False
