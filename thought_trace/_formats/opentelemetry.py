"""Messages in the form of OpenTelemetry's conventions for generative AI."""

from __future__ import annotations

from .messages import add_user_text
from .parts import add_outcome, add_parts, kind_of, text_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder

_RETRY = "<pyai:retry_feedback>"  # Pydantic AI reports a validator's feedback as a message from the user


def add(log: Builder, message: dict[str, Any]) -> None:
    role, parts = message["role"], message["parts"]
    if role in ("assistant", "model"):
        add_parts(log, parts, _add_tool_part)
        return
    results = [part for part in parts if kind_of(part) == "tool_call_response"]
    for part in results:
        _add_tool_part(log, part)
    if (
        role == "user"
        and len(results) < len(parts)
        and _RETRY not in (text := text_in(parts))
        and (text or not results)
    ):
        add_user_text(log, text)


def _add_tool_part(log: Builder, part: dict[str, Any]) -> None:
    kind = kind_of(part)
    if kind in ("tool_call", "server_tool_call"):
        log.call(part.get("id"), part["name"], part.get("arguments") or part.get(kind), after_reply=True)
    elif kind in ("tool_call_response", "server_tool_call_response"):
        add_outcome(log, part.get("id"), next((part[key] for key in ("response", "result", kind) if key in part), None))
    elif "tool" in kind or kind == "compaction":
        log.complete = False  # tools ran whose record cannot be read
