"""A turn's shell commands: which were work, and which it left failing."""

from __future__ import annotations

from ._cues import LOOKING, OWN_COMMANDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from thought_trace import ToolCall, Turn


def finished_runs(turn: Turn) -> list[ToolCall]:
    """The commands that ran to an end and did more than look around."""
    return [
        call
        for call in turn.tool_calls
        if call.kind == "shell" and call.state in ("done", "error", "timeout") and not _looks(call.command)
    ]


def left_failing(runs: list[ToolCall]) -> list[ToolCall]:
    """The failures after the last success, since one that a success follows has mostly been worked around."""
    first = len(runs)
    while first and (runs[first - 1].exit_status or runs[first - 1].state == "timeout"):
        first -= 1
    return [run for run in runs[first:] if last_line(run)]


def last_line(call: ToolCall) -> str:
    """The last line that the command itself printed."""
    by_host = ("", f"Exit code {call.exit_status}", f"Command exited with code {call.exit_status}")
    return next((line for line in reversed(call.output.splitlines()) if line.strip() not in by_host), "")


def is_own_command(command: str) -> bool:
    return any(own in command for own in OWN_COMMANDS)


def _looks(command: str) -> bool:
    return all(is_own_command(part) or f"{part.strip()} ".startswith(LOOKING) for part in command.split("&&"))
