"""pi's sessions."""

from __future__ import annotations

from .._builder import OUR_PREFIX, Builder, settle
from .._strings import integer, string, text_of, word_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._model import Session

_BOOKKEEPING = (
    *("model_change", "thinking_level_change", "compaction", "branch_summary", "custom", "custom_message"),
    *("label", "session_info", "usage", "context_edit"),
)


def read(records: Iterable[Any], log: Builder) -> None:
    entries: list[tuple[dict[str, Any], int]] = []  # each with the position of its parent
    positions: dict[object, int] = {}
    orphans: list[int] = []

    def store(entry: dict[str, Any]) -> None:
        if entry["type"] == "session":
            log.id, log.cwd = string(entry.get("id")), string(entry.get("cwd"))
            log.forked_from = string(entry.get("parentSession") or entry.get("branchedFrom"))
            return
        _drop_bulk(entry.get("message"))
        parent = entry.get("parentId", "")  # version 1 has no ids, and is one branch
        if parent and parent not in positions and entries:
            orphans.append(len(entries))
        entries.append((entry, -1 if parent is None else positions.get(parent, len(entries) - 1)))
        if "id" in entry:
            positions[entry["id"]] = len(entries) - 1

    log.each(records, store)
    branch, position = [], len(entries) - 1
    while position >= 0:
        entry, position = entries[position]
        branch.append(entry)
    log.each(reversed(branch), lambda entry: _add(log, entry))
    if log.current and orphans:
        log.current.provisional = True


def speaker(record: dict[str, Any]) -> str:
    return {"user": "human", "assistant": "model"}.get(record["message"]["role"], "")


def _drop_bulk(message: object) -> None:
    """Entries are held until the last one tells the branch, so images and diffs for display go at once."""
    if isinstance(message, dict) and message.get("role") in ("user", "toolResult"):
        details = message.get("details") if message.get("toolName") == "subagent" else None
        message.update(content=text_of(message.get("content")), details=details)


def _add(log: Builder, entry: dict[str, Any]) -> None:
    if entry["type"] != "message":
        log.skipped += entry["type"] not in _BOOKKEEPING
        log.complete &= entry["type"] != "compaction" or log.current is not None
        return
    message, log.time = entry["message"], entry.get("timestamp")
    if message["role"] == "user":
        if not (text := text_of(message["content"])).startswith(OUR_PREFIX):
            log.prompt(text)
    elif message["role"] == "assistant":
        _add_assistant(log, message)
    elif message["role"] == "toolResult":
        _add_result(log, message)


def _add_assistant(log: Builder, message: dict[str, Any]) -> None:
    log.model = message.get("model")
    log.end_reply()
    for block in message["content"]:
        if block["type"] == "thinking":
            log.think("" if block.get("redacted") else block.get("thinking"))
        elif block["type"] == "text":
            log.say(block["text"], final=message.get("stopReason") not in ("aborted", "error"))
        elif block["type"] == "toolCall":
            log.call(block.get("id"), block["name"], block.get("arguments"))


def _add_result(log: Builder, message: dict[str, Any]) -> None:
    if call := log.answered_call(message.get("toolCallId")):
        output = text_of(message.get("content"))
        last_line = output[-100:].rstrip().rpartition("\n")[2]
        if call.kind == "delegation" and message.get("details"):
            call.subagent = _subagents(message["details"].get("results") or [])
        if not message.get("isError"):
            settle(call, output, exit_status=0 if call.kind == "shell" else None)
        elif "Command timed out" in last_line:
            settle(call, output, state="timeout")
        else:
            settle(call, output, exit_status=integer(word_after(last_line, "exited with code ")), state="error")


def _subagents(results: list[Any]) -> Session | None:
    """The `subagent` extension, an example that ships with pi, stores its agents' messages in its result."""
    log = Builder()
    log.format = "pi"

    def add(result: dict[str, Any]) -> None:
        log.begin_conversation()
        log.prompt(string(result["task"]))
        for message in result["messages"]:
            if message["role"] != "user":
                _add(log, {"type": "message", "message": message})

    log.each(results, add)
    return log.finish() if log.current else None
