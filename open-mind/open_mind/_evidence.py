"""Commands and their output, put into the words of a finding."""

from __future__ import annotations

from thought_trace import printable, redact
from thought_trace._work.outcomes import Run


def shown(run: Run) -> str:
    """The command and the telling line of its output."""
    return printed(run.command, run.line) if run.line else f"{cited(run.command)} {run.outcome}"


def printed(command: str, line: str) -> str:
    return f"{cited(command)} printed: {_excerpt(line, 120)}"


def cited(text: str) -> str:
    return f"`{_excerpt(text, 100)}`"


def _excerpt(text: str, limit: int) -> str:
    line = printable(" ".join(redact(text[: 10 * limit]).split()))
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
