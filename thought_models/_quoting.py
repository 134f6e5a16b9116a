"""Putting one model's words into a prompt."""

from __future__ import annotations

from thought_trace import printable


def blockquote(text: str) -> str:
    """The text with its lines and indentation, each line behind a `>`, so that none can pass for the prompt's own."""
    return "> " + printable(text).strip("\n").replace("\n", "\n> ")
