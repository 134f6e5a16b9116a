"""Words without their inflections."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

_SUFFIXES = ("ations", "ation", "ings", "ing", "ions", "ion", "ies", "ied", "ed", "es", "ly", "s", "e", "y")
_KEPT = 6  # letters: enough to tell words apart, few enough to join "reverse" with "reversible"


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """The same for "cache", "cached" and "caching". The word must be in lower case."""
    word = word.removesuffix("'s").strip("'")
    if not word.isalpha():
        return word
    if word.endswith(_SUFFIXES):
        word = next((word[: -len(end)] for end in _SUFFIXES if word.endswith(end) and len(word) > len(end) + 2), word)
    return (word[:-1] if len(word) > 3 and word[-1] == word[-2] else word)[:_KEPT]


def stems(words: Iterable[str]) -> set[str]:
    return set(map(stem, words))
