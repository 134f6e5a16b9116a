"""Comparing texts by their words, and patterns that cost nothing until they may match."""

from __future__ import annotations

import re
from functools import cached_property

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ._draft import Sentence

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> tuple[str, ...]:
    """Phrases set apart by white space, with `~` for the spaces inside them."""
    return tuple(phrase.replace("~", " ") for phrase in text.split())


FUNCTION_WORDS = word_set("""
    a an the this that these those it its it's they them their they're he she his her him i i'm i'll i'd i've me my we
    we're we'll our us you you're you'll your is are was were be been being am do does did don't doesn't didn't isn't
    has have had will would can can't could should may might must and or but so if then than as of in on at to for from
    with by about into over out up not no yes there there's here here's that's what what's which who when where why how
    how's all any some each both also just only very too now still because while since before after let let's one
""")


def tokens(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stem(word: str) -> str:
    """Crude, but the same for cache, caches, cached and caching."""
    for ending in ("'s", "ing", "ies", "ed", "es", "s", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word[: -len(ending)][:6]
    return word[:6]


def stems(words: Iterable[str]) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in words if word not in FUNCTION_WORDS}


class Cue:
    """A verbose pattern in which `~` is a space.

    Compiling is the main cost of a check, so it waits until a sentence holds one of the words or phrases it `needs`.
    """

    def __init__(self, pattern: str, needs: str = "") -> None:
        self._pattern = pattern
        self._words = frozenset(need for need in needs.split() if "~" not in need)
        self._phrases = tuple(need for need in phrases(needs) if " " in need)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._pattern.replace("~", r"\ "), re.VERBOSE)

    def search(self, text: str) -> re.Match[str] | None:
        return self.regex.search(text)

    def within(self, sentence: Sentence) -> re.Match[str] | None:
        """Search what the sentence says in its own voice."""
        needed = self._words or self._phrases
        if (
            needed
            and self._words.isdisjoint(sentence.words)
            and not any(map(sentence.said.__contains__, self._phrases))
        ):
            return None
        return self.regex.search(sentence.said)
