"""What can be found in a trace. Each `text` is `thinking[start:end]`; each `topic` is a few of its telling words."""

from __future__ import annotations

from thought_trace import Record


class Doubt(Record):
    """Something that the model did not know, and knew that it did not."""

    kind: str  # doubt, guess, assumption or skipped-check
    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
    open: bool = True  # False once later thinking, a tool call or a change of approach has settled it
    strength: float = 1.0  # from 0 to 1: how plainly it was voiced; below 0.5 it is a passing hedge


class Rejection(Record):
    """An option that was weighed and dropped."""

    text: str
    reason: str = ""
    start: int = 0
    end: int = 0
    topic: str = ""


class Conclusion(Record):
    """Where the thinking came down."""

    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
    firmness: str = "firm"  # firm, tentative or guess


class NextStep(Record):
    """Something that the model meant to do and had not yet done."""

    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
