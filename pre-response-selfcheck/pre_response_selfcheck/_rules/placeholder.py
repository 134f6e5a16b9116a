"""A placeholder that the writer forgot to fill in: "[insert figure]", "TODO: add the link", "XX ms"."""

from __future__ import annotations

import re

from thought_trace import quote

from .._cues import placeholders as cues
from .._draft import Draft, Sentence


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for sentence in draft.sentences:
        gap = _gap(sentence)
        if not gap or gap.lower() not in sentence.said:
            continue
        if gap[0] in "<{" and (re.search(cues.USAGE, sentence.said) or f"where {gap} " in draft.text):
            continue
        if re.search(cues.PERSONAL, gap) and draft.prompt_has(cues.WANTS_A_LETTER):
            continue
        if draft.prompt_has(cues.WANTS_GAPS) or gap in draft.known or _explains_gaps(draft):
            return None
        return sentence, f"Replace {quote(gap.strip(' |.:;—–-'), 60)} with the real value, or say that it is unknown."
    return None


def _gap(sentence: Sentence) -> str:
    prose = sentence.prose
    found = re.search(cues.BRACKETED, prose) if re.search(cues.ANY_BRACKET, prose) else None
    found = found or re.search(cues.BARE, prose)
    return found[0] if found else ""


def _explains_gaps(draft: Draft) -> bool:
    """Whether a sentence with no gap of its own, or one that says what to replace, tells the reader about them."""
    return any(
        not cues.EXPLAINS_GAPS.isdisjoint(sentence.words)
        and (sentence.words[0] in cues.EXPLAINS_GAPS or not _gap(sentence))
        for sentence in draft.sentences
    )
