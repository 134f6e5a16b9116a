"""The items that OpenAI's Responses API and Codex's logs have in common."""

from __future__ import annotations

from .._builder import settle
from .._strings import string, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder
    from .._model import ToolCall

_ANSWERED_BY_CALLER = ("function", "custom_tool", "local_shell", "shell", "apply_patch", "computer")


def add_reasoning(log: Builder, item: dict[str, Any]) -> None:
    steps = [text_of(part) for part in (*(item.get("summary") or ()), *(item.get("content") or ()))]
    for step in dict.fromkeys(steps) or [""]:
        log.think(step)


def add_call(log: Builder, item: dict[str, Any], *, after_reply: bool = False) -> ToolCall:
    tool = item["type"].removesuffix("_call")
    arguments = item.get("arguments") or item.get("input") or item.get("action")
    if operation := item.get("operation"):
        action = {"create_file": "Add", "delete_file": "Delete"}.get(operation["type"], "Update")
        diff = string(operation.get("diff")).rstrip("\n")
        arguments = f"*** Begin Patch\n*** {action} File: {operation['path']}\n{diff}\n*** End Patch"
    call = log.call(item.get("call_id") or item.get("id"), item.get("name") or tool, arguments, after_reply=after_reply)
    if tool not in _ANSWERED_BY_CALLER and item.get("status") in ("completed", "failed"):
        settle(call, string(item.get("output")), state="error" if item["status"] == "failed" else "done")
    return call
