"""A mark: what an agent needs to know to go on with the work after a break."""

from __future__ import annotations

import os
import time

from thought_trace import write_atomically

from ._contents import DOUBTS, Contents, is_open
from ._format import dump, parse
from ._wording import listing, reflection

MAX_REFLECTION_CHARS = 4000


class Mark(Contents):
    """The user's own words, the state of the work, what is still open, and what was tried and decided."""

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
        """Whether anything is failing, unverified, undone or in doubt. Rules, decisions and intentions don't count."""
        return any(map(is_open, self.entries))

    @property
    def reflection_text(self) -> str:
        """The mark in at most 4,000 characters, ready to put before a model."""
        return reflection(self, time.time(), MAX_REFLECTION_CHARS)

    @property
    def reasoning_state(self) -> str:
        """Every entry under its heading, however many there are."""
        return listing(self)

    def to_json(self) -> str:
        return dump(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the mark atomically, for its owner alone. Raises MarkError if the file holds anything but a mark."""
        if os.path.isfile(path) and os.path.getsize(path):  # an empty file is what `mktemp` leaves
            read(path)
        write_atomically(path, self.to_json())


def read(path: str | os.PathLike[str]) -> Mark:
    with open(path, "rb") as file:
        return load(file.read(), os.fspath(path))


def load(content: bytes, name: str) -> Mark:
    return Mark(**parse(content, name)._asdict())
