"""Comparing texts by their words."""

from __future__ import annotations

import re
from collections.abc import Iterable

from thought_trace._text.phrases import Phrases
from thought_trace._text.stems import stem

_WORD = r"[^\W_]+(?:'[a-z]+)?"


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = word_set("""
    a an the this that these those it its it's they them their they're he she his her him i i'm i'll i'd i've me my we
    we're we'll our us you you're you'll your is are was were be been being am do does did don't doesn't didn't isn't
    has have had will would can can't could should may might must and or but so if then than as of in on at to for from
    with by about into over out up not no yes there there's here here's that's what what's which who when where why how
    how's all any some each both also just only very too now still because while since before after let let's one
""")


def tokens(text: str) -> list[str]:
    return re.findall(_WORD, text.lower())


def stems(words: Iterable[str]) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in words if word not in FUNCTION_WORDS}


def phrases(patterns: str, *, unless: str = "", **classes: str) -> Phrases:
    """A table with one label. `unless` holds look-alikes, which must share an anchor with what they rule out."""
    return Phrases({"other-sense": unless, "found": patterns}, classes)
