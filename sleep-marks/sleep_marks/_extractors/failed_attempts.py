"""Approaches that were tried and did not work, and options that the thinking turned down, with the reason."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases

from .._contents import Entry
from .passages import Passage, subject_of
from .view import TurnView

MOST = {"failed-attempt": 4, "rejection": 3}
_LIFETIME = 20
_REJECTION_LIFETIME = 3
_FEWEST_TELLING_WORDS = 4
_PHRASES = Phrases({
    "other-sense": "if|whether|when|why .. @doesn't|didn't|won't|can't|cannot",
    "attempt": """
        i|we also|first|already|have? @tried|attempted
        @didn't|doesn't|won't|wouldn't work|help
        did|does|will @not work|help
        i|we .. @reverted|abandoned
        @can't|cannot|couldn't .. because|since
        @can't|cannot be run|used|done
        dead @end
    """,
    "cause": """
        i @couldn't|can't|cannot
        @unable to
        was|wasn't|were|weren't .. @honored|respected|supported|available|possible
        @failed|fails|failing|broke .. because|due|since
        root @cause
        the @cause|issue|problem|failure was
        @turned|turns out
        @doesn't|not support|supported
    """,
})  # fmt: skip
# "X is simple, but it is slow" may well be followed by choosing X. "I could use X, but" seldom is.
_OPTION = Phrases({"option": "@could|would|can't|won't|alternatively"})
_ACCEPTED = Phrases({"accepted": "@okay|ok|fine|acceptable|optional"})


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    aside = [entry for one in view.asides if "attempt" in one.labels(_PHRASES) for entry in _entry(one, _LIFETIME)]
    told = [
        entry
        for passage in view.reply
        if (labels := passage.labels(_PHRASES))
        for entry in _entry(passage, _LIFETIME if "attempt" in labels else 1)
    ]
    untold = [entry for entry in aside[-1:] if not told or not view.mentions(entry)]
    return [*told[::-1][:2], *untold, *_rejections(view)[-1:], *earlier]


def _entry(passage: Passage, lifetime: int) -> list[Entry]:
    """A sentence as short as "The command didn't work" has no room for the reason."""
    entries = [] if passage.asks else passage.entry("failed-attempt", lifetime)
    return [entry for entry in entries if len(subject_of(entry.text)) >= _FEWEST_TELLING_WORDS]


def _rejections(view: TurnView) -> list[Entry]:
    """Only a sentence that holds both the option and its reason: alone, an option reads as if it had been chosen."""
    return [
        Entry("rejection", rejection.text, lifetime=_REJECTION_LIFETIME)
        for rejection in (view.reasoning.rejected if view.has_thinking else ())
        if rejection.reason in rejection.text
        and len(subject_of(rejection.reason)) >= 2
        and _OPTION.labels(rejection.text.removesuffix(rejection.reason))
        and not _ACCEPTED.labels(rejection.text)
    ]
