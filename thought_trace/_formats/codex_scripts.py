"""Codex's `exec` tool, in which the model writes JavaScript that calls the other tools."""

from __future__ import annotations

import re

from .._builder import settle
from .._json import maybe_json
from .._strings import integer, string
from .._tools import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._builder import Builder
    from .._model import ToolCall

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`"""
_UNCLOSED = r"""["'].*|`[\s\S]*"""  # swallowed whole, so that it is not searched again from every quote in it
_COMMAND_KEY = r"""(["']?\b(?:cmd|command)["']?\s{0,9}:\s{0,9})"""
_STATES = {"completed": "done", "declined": "refused"}


class Scripts:
    """A script stands for the commands and patches that it spells out, until events tell what it really ran."""

    def __init__(self, log: Builder) -> None:
        self._log = log
        self._script: ToolCall | None = None  # the latest, while no event has come for it
        self._unfinished: dict[str, ToolCall] = {}  # earlier ones that got no event, by command

    def add(self, call: ToolCall) -> None:
        if self._script and self._script.exit_status is None:
            self._unfinished[self._script.command] = self._script
        self._script = call
        _guess(call, string((call.arguments or {}).get("input")))
        self._unfinished.pop(call.command, None)

    def add_event(self, item: dict[str, Any]) -> None:
        """A command or a patch that a script started has ended."""
        if item["type"] == "CommandExecution":
            ran, output = describe("exec_command", {"cmd": item["command"]}), item.get("aggregated_output")
        else:
            ran, output = describe("apply_patch", _as_patch(item["changes"])), item.get("stdout") or item.get("stderr")
        call = self._unfinished.pop(ran.command, None) if ran.command else None
        if call is None:
            call, self._script = self._script or self._log.call(None, ran.name, None, after_reply=True), None
        call.name, call.kind, call.arguments = ran.name, ran.kind, call.arguments or ran.arguments
        call.command, call.path, call.changes = ran.command, ran.path, ran.changes
        state = _STATES.get(item["status"], "error")
        settle(call, string(output), exit_status=integer(item.get("exit_code")), state=state)


def printed_results(output: str) -> tuple[str, int | None, str]:
    """The output, the exit status and the unfinished job in results that a script printed whole, as JSON."""
    lines, statuses, job = [], [], ""
    for line in output.split("\n"):
        result = maybe_json(line) if line.startswith("{") else None
        if isinstance(result, dict) and isinstance(result.get("output"), str):
            line, job = result["output"], str(result.get("session_id") or job)
            statuses.append(integer(result.get("exit_code")))
        lines.append(line)
    all_passed = bool(statuses) and None not in statuses
    return "\n".join(lines), next(filter(None, statuses), 0 if all_passed else None), job


def _guess(call: ToolCall, script: str) -> None:
    commands, patches = [], []
    for match in re.finditer(rf"{_COMMAND_KEY}?(?:({_STRING})|{_UNCLOSED})", script):
        if match[2] and match[1]:
            commands.append(_unquote(match[2]))
        elif match[2] and "*** Begin Patch" in match[2]:
            patches.append(_unquote(match[2]))
    call.command = "\n".join(commands).strip()
    call.changes = describe("apply_patch", "\n".join(patches)).changes if patches else ()
    call.kind = "shell" if commands else "edit" if call.changes else "other"
    call.path = call.changes[0][0] if call.kind == "edit" else ""


def _unquote(literal: str) -> str:
    if isinstance(value := maybe_json(literal), str):
        return value
    return re.sub(r"\\([\s\S])", lambda match: {"n": "\n", "t": "\t"}.get(match[1], match[1]), literal[1:-1])


def _as_patch(changes: dict[str, Any]) -> str:
    lines = ["*** Begin Patch"]
    for path, change in changes.items():
        lines.append(f"*** {change['type'].title()} File: {path}")
        if change["type"] == "add":
            lines += (f"+{line}" for line in change["content"].removesuffix("\n").split("\n"))
        elif change["type"] == "update":
            lines += [f"*** Move to: {change['move_path']}"] if change.get("move_path") else []
            lines.append(change["unified_diff"].removesuffix("\n"))
    return "\n".join([*lines, "*** End Patch"])
