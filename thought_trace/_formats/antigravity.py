"""Antigravity's transcripts."""

from __future__ import annotations

from .._builder import OUR_PREFIX, settle
from .._json import maybe_json
from .._strings import element, integer, string, word_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._builder import Builder
    from .._model import ToolCall

# A result names no call, but these kinds of step answer one kind of call only.
_ANSWERS = {
    "RUN_COMMAND": "shell",
    "CODE_ACTION": "edit",
    **dict.fromkeys(("VIEW_FILE", "GREP_SEARCH", "LIST_DIRECTORY", "SEARCH_WEB", "FIND"), "read"),
}
_STATES = {"RUNNING": "running", "ERROR": "error", "CANCELED": "refused", "CANCELLED": "refused"}


def read(records: Iterable[Any], log: Builder) -> None:
    steps: dict[int, dict[str, Any]] = {}
    waiting: list[ToolCall] = []

    def store(step: dict[str, Any]) -> None:
        if (index := integer(step["step_index"])) is None:
            raise TypeError
        steps[index] = step

    def add(step: dict[str, Any]) -> None:
        log.time, content = step.get("created_at"), string(step.get("content"))
        if step["type"] == "USER_INPUT":
            if not (prompt := element(content, "USER_REQUEST") or content).startswith(OUR_PREFIX):
                log.prompt(prompt)
        elif step["type"] == "PLANNER_RESPONSE":
            log.end_reply()
            if step.get("thinking"):
                log.think(step["thinking"])
            log.say(content)
            calls = step.get("tool_calls") or ()
            waiting[:] = [log.call(None, call["name"], _arguments(call.get("args") or {})) for call in calls]
        elif step.get("source") == "MODEL" and waiting:
            kind = _ANSWERS.get(step["type"])
            position = next((at for at, call in enumerate(waiting[:100]) if call.kind == kind), 0)
            _add_result(waiting.pop(position), step, content)

    log.each(records, store)
    log.each((steps[index] for index in sorted(steps)), add)


def speaker(record: dict[str, Any]) -> str:
    return {"USER_INPUT": "human", "PLANNER_RESPONSE": "model"}.get(record["type"], "")


def _arguments(arguments: dict[str, Any]) -> dict[str, Any]:
    """`transcript.jsonl` stores every argument as JSON text; `transcript_full.jsonl` does not."""
    if not all(value is None or isinstance(value, str) for value in arguments.values()):
        return arguments
    decoded = {key: maybe_json(value or "") for key, value in arguments.items()}
    if not any(isinstance(value, str) for value in decoded.values()):
        return arguments
    return {key: arguments[key] if value is None else value for key, value in decoded.items()}


def _add_result(call: ToolCall, step: dict[str, Any], output: str) -> None:
    for label in ("Created At: ", "Completed At: "):
        if output.startswith(label):
            output = output.partition("\n")[2]
    exit_status = integer(step.get("exit_code"))
    if call.kind == "shell" and exit_status is None:
        header = output.partition("Output:")[0][:500]
        exit_status = integer(word_after(header, "failed with exit code: ") or word_after(header, "exited with code "))
        if "completed successfully" in header:
            exit_status = 0
    settle(call, output.strip(), exit_status=exit_status, state=_STATES.get(step.get("status", ""), "done"))
