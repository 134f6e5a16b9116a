"""The quick test that lets text with no claim cost almost nothing. Its words come from the tables."""

from __future__ import annotations

from thought_trace._text.phrases import split_words

from . import vocabulary
from .phrases import ACTIONS, REWRITES

_ENOUGH = vocabulary.STRONG.union(
    vocabulary.GIT_VERBS, vocabulary.VERIFIED, vocabulary.HAS_RUN, vocabulary.COMPILES, ["origin"]
)
_NEEDS_A_SUBJECT = vocabulary.SUCCEEDS | vocabulary.CLEAN | vocabulary.CONFIRMS
_SUBJECTS = vocabulary.CASES.union(vocabulary.SUBJECTS, vocabulary.STAND_FOR_CHECKS)
_NEEDS_A_NEGATION = vocabulary.PROBLEMS | vocabulary.BREAKS
_NEGATIONS = vocabulary.NO | vocabulary.NONE | vocabulary.ALL_GONE | {"free"}


def may_claim(text: str, words: list[str] | None = None) -> bool:
    """`words` is `split_words(text)`, if the caller has it."""
    if words is None or "'" in text:
        words = split_words(text.replace("'s ", " ").replace("n't", " n't"))
    found = set(words)
    if not found.isdisjoint(_ENOUGH) or ACTIONS.find(words) or REWRITES.find(words):
        return True
    if found.isdisjoint(_SUBJECTS) and "`" not in text:
        return False
    return (
        not found.isdisjoint(_NEEDS_A_SUBJECT)
        or not (found.isdisjoint(_NEEDS_A_NEGATION) or found.isdisjoint(_NEGATIONS))
        or any(tick in text for tick in vocabulary.TICKS)
    )
