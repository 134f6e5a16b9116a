"""What a mark holds."""

from __future__ import annotations

from collections.abc import Sequence

from thought_trace import Record

DOUBTS = ("doubt", "skipped-check", "guess", "assumption")
OPEN = ("unverified-claim", *DOUBTS, "failed-command")
KINDS = (*OPEN, "next-step", "choice", "rejection")
SOURCES = ("thinking", "notes", "tools", "caller")
BASES = ("thinking", "notes", "none")


class Entry(Record):
    """One thing that a mark remembers."""

    kind: str  # one of KINDS
    text: str
    detail: str = ""  # a claim's evidence, a line of a command's output, a choice's firmness or a rejection's reason
    source: str = "thinking"  # one of SOURCES
    conversation_id: str = ""  # where it arose


class Contents(Record):
    """The fields of a mark, which are saved to its file and put into words."""

    conversation_id: str = ""
    created: float = 0.0  # seconds since 1970
    context_summary: str = ""
    basis: str = "none"  # what was read: thinking, notes where no thinking was readable, or none
    last_prompt: str = ""
    last_turn: str = ""  # a fingerprint of the last turn read, where the next capture goes on
    follows: Sequence[tuple[str, float]] = ()  # conversation id and time of each mark that this one took over from
    entries: Sequence[Entry] = ()  # the newest first
