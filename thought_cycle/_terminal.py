"""Talking to the person at the terminal: warnings, colour and progress."""

from __future__ import annotations

import os
import sys

from thought_trace import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


def one_line(text: str) -> str:
    return printable(" ".join(text.splitlines()))


def warn(message: str) -> None:
    """One line on standard error."""
    print(f"thought-cycle: {one_line(message)}", file=sys.stderr)


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def show_progress(line: str) -> None:
    """Replace the progress line, if standard error is a terminal. An empty line clears it."""
    if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        print(f"\r\x1b[K{one_line(line)}", end="", file=sys.stderr, flush=True)
