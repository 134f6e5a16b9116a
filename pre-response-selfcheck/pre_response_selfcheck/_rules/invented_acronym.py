"""An acronym that the thinking made up and the reply never spells out."""

from __future__ import annotations

import re

from thought_trace import quote

from .._cues import acronyms as cues
from .._draft import Draft, Sentence
from .._explained import MOST_NAMES, is_glossed
from .._words import FUNCTION_WORDS

_ACRONYM = r"(?<![\w./-])([A-Z]{2,6})s?(?![\w/]|\.\w|-\d)"


def find(draft: Draft) -> tuple[Sentence, str] | None:
    if not draft.thinking:
        return None
    uses: dict[str, Sentence] = {}
    for sentence in draft.sentences:
        for acronym in re.findall(_ACRONYM, sentence.prose):
            if (
                acronym not in cues.COMMON
                and acronym.strip("IVX")
                and acronym.lower() not in FUNCTION_WORDS
                and len(uses) < MOST_NAMES
            ):
                uses.setdefault(acronym, sentence)
    for acronym, sentence in uses.items():
        if not draft.known_words.isdisjoint({acronym.lower(), f"{acronym.lower()}s"}):
            continue
        source = _around(acronym, draft.thinking)
        if not source:
            continue
        meaning = _spelled_out(acronym, source)
        coined = re.search(cues.COINING.format(acronym), draft.thinking, re.VERBOSE)
        if not coined and (not meaning or _is_proper_name(meaning)):
            continue
        if not _spelled_out(acronym, draft.text) and not is_glossed(acronym, sentence.prose, loosely=False):
            return sentence, f"Write out {acronym}{f' as {quote(meaning, 80)}' if meaning else ''}."
    return None


def _is_proper_name(meaning: str) -> bool:
    """A name with capitals belongs to the world, unless it is made of the plain words of everyday work."""
    return not meaning[1:].islower() and meaning.replace("-", " ").split()[-1].lower() not in cues.EVERYDAY_HEADS


def _around(acronym: str, thinking: str) -> str:
    """Where the thinking first uses the acronym. Initials match by chance further off, two of them soonest."""
    first = re.search(rf"\b{acronym}s?\b", thinking)
    reach = 35 if len(acronym) == 2 else 150
    if first:
        return thinking[max(first.start() - reach, 0) : first.end() + reach]
    # The draft may be the first to shorten a phrase, which only brief thinking can show.
    return thinking if len(acronym) > 2 and len(thinking) <= 2 * reach else ""


def _spelled_out(acronym: str, text: str) -> str:
    """The first run of words in the text that has the acronym's initials."""
    words = cues.BETWEEN_WORDS.join(
        rf"([{letter}{letter.lower()}][a-z]{{1,24}})(?:-[a-z]{{1,24}})??" for letter in acronym
    )
    for found in re.finditer(rf"\b(?=({words})\b)", text):
        phrase, first, *middle, last = found.groups()
        if FUNCTION_WORDS.isdisjoint((first.lower(), last.lower())) and len(FUNCTION_WORDS.intersection(middle)) < 2:
            return phrase
    return ""
