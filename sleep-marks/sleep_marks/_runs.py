"""A turn's shell commands: which were work, and which it left failing."""

from __future__ import annotations

from ._cues import CHECKS, LOOKING, OWN_COMMANDS, RUNNING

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
    return [run for run in runs[first:] if telling_line(run)]


def make_up_for(runs: list[ToolCall], skipped: str) -> bool:
    """Whether the runs include each check that a sentence such as "I haven't run the tests" names."""
    sentence, commands = f" {skipped.lower()}", " ".join(run.command for run in runs).lower()
    named = [signs for names, signs in CHECKS.items() if _has_any(sentence, names)]
    return bool(named) and _has_any(sentence, RUNNING) and all(_has_any(commands, signs) for signs in named)


def telling_line(call: ToolCall) -> str:
    """Of what the command itself printed, the last line that names a failure, or else the last."""
    by_host = ("", f"Exit code {call.exit_status}", f"Command exited with code {call.exit_status}")
    lines = [line for line in reversed(call.output.splitlines()) if line.strip() not in by_host]
    return next((line for line in lines if _has_any(line.lower(), ("error", "fail"))), "".join(lines[:1]))


def is_own_command(command: str) -> bool:
    return _has_any(command, OWN_COMMANDS)


def _looks(command: str) -> bool:
    return all(is_own_command(part) or f"{part.strip()} ".startswith(LOOKING) for part in command.split("&&"))


def _has_any(text: str, cues: tuple[str, ...]) -> bool:
    return any(cue in text for cue in cues)
