"""Matching what a claim speaks of with what a command selected."""

from __future__ import annotations

import re

from thought_trace._work.kinds import words

_COMMON = words("test spec src the run lib cmd internal com github and for that with suite all pkg app main")


def names_in(text: str) -> set[str]:
    """The telling words in a phrase, a path or an identifier, each cut to a stem."""
    found = (word.lower().removesuffix("s") for word in re.findall(r"e2e|[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])", text))
    return {word[:5] for word in found if len(word) > 2 and word not in _COMMON}
