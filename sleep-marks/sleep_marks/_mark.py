"""A mark: how an agent was reasoning at a break."""

from __future__ import annotations

import time

from thought_trace import Record, write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Sequence

DOUBTS = ("doubt", "skipped-check", "guess", "assumption")
OPEN = ("unverified-claim", *DOUBTS, "failed-command")
KINDS = (*OPEN, "next-step", "choice", "rejection")
SOURCES = ("thinking", "notes", "tools", "caller")
BASES = ("thinking", "notes", "none")
MAX_REFLECTION_CHARS = 4000


class Entry(Record):
    """One thing that a mark remembers."""

    kind: str  # one of KINDS
    text: str
    detail: str = ""  # a claim's evidence, a line of a command's output, a choice's firmness or a rejection's reason
    source: str = "thinking"  # one of SOURCES
    conversation_id: str = ""  # where it arose


class Mark(Record):
    """What was open, assumed, chosen, rejected, unverified and about to be done."""

    conversation_id: str = ""
    created: float = 0.0  # seconds since 1970
    context_summary: str = ""
    basis: str = "none"  # what was read: thinking, notes where no thinking was readable, or none
    last_prompt: str = ""
    last_turn: str = ""  # a fingerprint of the last turn read, where the next capture goes on
    follows: Sequence[tuple[str, float]] = ()  # conversation id and time of each mark that this one took over from
    entries: Sequence[Entry] = ()  # the newest first

    @property
    def open_questions(self) -> list[str]:
        """Doubts, guesses, assumptions and skipped checks. `entries` tells the caller's from the extracted ones."""
        return [entry.text for entry in self.entries if entry.kind in DOUBTS]

    @property
    def unverified_claims(self) -> dict[str, str]:
        """Each claim with its evidence."""
        return {entry.text: entry.detail for entry in self.entries if entry.kind == "unverified-claim"}

    @property
    def has_open_points(self) -> bool:
        """False when the mark holds nothing but choices, rejections and intentions."""
        return any(entry.kind in OPEN for entry in self.entries)

    @property
    def reflection_text(self) -> str:
        """The mark in at most 4,000 characters, ready to put before a model."""
        from ._wording import reflection

        return reflection(self, time.time(), MAX_REFLECTION_CHARS)

    @property
    def reasoning_state(self) -> str:
        """Every entry under its heading, however many there are."""
        from ._wording import listing

        return listing(self)

    def to_json(self) -> str:
        from ._format import dump

        return dump(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the mark atomically, for its owner alone. Raises MarkError if the file holds anything but a mark."""
        from ._format import check_replaceable

        check_replaceable(path)
        write_atomically(path, self.to_json())
