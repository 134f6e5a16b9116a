"""The events that `codex exec --json` prints."""

from __future__ import annotations

from .._builder import settle
from .._strings import integer, string, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder

_STATES = {"failed": "error", "declined": "refused", "in_progress": "running"}


def read(records: Iterable[Any], log: Builder) -> None:
    def add(event: dict[str, Any]) -> None:
        if event["type"] == "thread.started":
            log.id = string(event.get("thread_id"))
        elif event["type"] == "turn.started":
            log.prompt(None)
        elif event["type"] == "item.completed":
            _add_item(log, event["item"])

    log.complete = False  # the prompt is not printed, nor whether the thread was resumed
    log.each(records, add)


def _add_item(log: Builder, item: dict[str, Any]) -> None:
    kind, state = item["type"], _STATES.get(item.get("status", ""), "done")
    if kind == "reasoning":
        log.think(item.get("text"))
    elif kind == "agent_message":
        log.end_reply()
        log.say(item["text"])
    elif kind == "command_execution":
        call = log.call(None, "shell", {"command": _words(item["command"])})
        settle(call, string(item.get("aggregated_output")), exit_status=integer(item.get("exit_code")), state=state)
    elif kind == "file_change":
        changes = tuple((string(change["path"]), None, None) for change in item["changes"])
        call = log.call(None, "apply_patch", {"path": changes[0][0]})
        call.changes, call.state = changes, state
    elif kind in ("mcp_tool_call", "web_search"):
        call = log.call(None, item.get("tool", kind), item.get("arguments", item))
        settle(call, text_of((item.get("result") or {}).get("content")), state=state)


def _words(command: str) -> list[str] | str:
    """The command is printed with the shell that ran it, as in `bash -lc 'ls -l'`."""
    import shlex

    try:
        words = shlex.split(command) if len(command) < 100_000 and isinstance(command, str) else []
    except ValueError:
        return command
    return words if len(words) == 3 and words[1] in ("-lc", "-c") else command
