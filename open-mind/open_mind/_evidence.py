"""Commands and their output, put into the words of a finding."""

from __future__ import annotations

from thought_trace import printable, redact
from thought_trace._work.outcomes import Run

_COMMAND = 160  # characters
_WORD = 50


def shown(run: Run) -> str:
    """The command and the telling line of its output."""
    return f"{cited_run(run)} printed: {_excerpt(run.line, 120)}" if run.line else f"{cited_run(run)} {run.outcome}"


def printed(command: str, line: str) -> str:
    return f"{cited(command)} printed: {_excerpt(line, 120)}"


def cited_run(run: Run) -> str:
    """A run's command line. A long one is given from the command that ran the check."""
    if len(run.command) <= _COMMAND or not run.part:
        return cited(run.command)
    if run.part.startswith("git commit"):
        return cited("git commit …")  # the rest is its message
    start = run.command.rfind(" ".join(run.part.split()[:2]))
    return cited(f"… {run.command[start:]}" if start > 0 else run.command)


def cited(text: str) -> str:
    """Text as code. If it is too long, long words are shortened first and then its middle goes, so options stay."""
    line = _one_line(text, 20_000)
    if len(line) > _COMMAND:
        line = " ".join(_without_middle(word, _WORD) for word in line.split())
    return f"`{_without_middle(line, _COMMAND)}`"


def _excerpt(text: str, limit: int) -> str:
    line = _one_line(text, 10 * limit)
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def _one_line(text: str, limit: int) -> str:
    return printable(" ".join(redact(text[:limit]).split()))


def _without_middle(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]}…{text[1 - limit // 2 :]}"
