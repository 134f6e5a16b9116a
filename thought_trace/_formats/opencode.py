"""The JSON that `opencode export` writes, and a session of OpenCode's database, which comes one message at a time."""

from __future__ import annotations

from .._builder import OUR_PREFIX, settle
from .._opencode_db import first_undone
from .._strings import integer, string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder

_PARTS = (
    *("text", "reasoning", "tool", "file", "agent", "subtask", "compaction"),
    *("step-start", "step-finish", "snapshot", "patch", "retry"),
)
_STATES = {"completed": "done", "error": "error", "running": "running"}
_REFUSALS = ("The user rejected permission", "The user has specified a rule", "The user dismissed")


def read(records: Iterable[Any], log: Builder) -> None:
    def add(export: dict[str, Any]) -> None:
        if "parts" in export:
            _add_message(log, export["info"], export["parts"])
            return
        info = export.get("info") or {}
        log.id, log.cwd = log.id or string(info.get("id")), log.cwd or string(info.get("directory"))
        log.begin_conversation()
        messages = list(export["messages"])
        if undone := first_undone(info.get("revert")):
            ids = [message["info"].get("id") for message in messages]
            del messages[ids.index(undone) if undone in ids else len(ids) :]
        log.each(messages, lambda message: _add_message(log, message["info"], message["parts"]))

    log.each(records, add)


def speaker(message: dict[str, Any]) -> str:
    if message["info"]["role"] != "user":
        return "model"
    return "human" if _prompt_in(message["parts"]) else ""


def _prompt_in(parts: list[Any]) -> str:
    prompt = "\n".join(part["text"] for part in parts if _is_spoken(part))
    return "" if prompt.startswith(OUR_PREFIX) else prompt


def _add_message(log: Builder, info: dict[str, Any], parts: list[Any]) -> None:
    log.time = (info.get("time") or {}).get("created")
    log.skipped += sum(part["type"] not in _PARTS for part in parts)
    if info["role"] == "user":
        if prompt := _prompt_in(parts):
            log.prompt(prompt)
        return
    if info.get("summary") is True:  # a compaction's summary is no part of any turn
        log.complete &= log.current is not None
        return
    log.model = info.get("modelID")
    log.end_reply()
    for part in parts:
        if part["type"] == "reasoning":
            log.think(part.get("text"))
        elif part["type"] == "tool":
            _add_call(log, part["tool"], part["state"])
        elif _is_spoken(part):
            log.say(part["text"], final=not info.get("error") and info.get("finish") != "tool-calls")


def _is_spoken(part: dict[str, Any]) -> bool:
    return part["type"] == "text" and not part.get("synthetic") and not part.get("ignored")


def _add_call(log: Builder, name: str, stored: dict[str, Any]) -> None:
    call, metadata = log.call(None, name, stored.get("input")), stored.get("metadata") or {}
    output = string(stored.get("output") or stored.get("error"))
    state = _STATES.get(stored["status"], "pending")
    if state == "error" and any(refusal in output[:100] for refusal in _REFUSALS):
        state = "refused"
    elif call.kind == "shell" and "terminated command after exceeding timeout" in output[-500:]:
        state = "timeout"
    settle(call, output, exit_status=integer(metadata.get("exit")), state=state)
    if call.kind == "delegation" and (child := string(metadata.get("sessionId"))):
        log.subagents[child] = call
