"""An acronym that the thinking made up and the reply never spells out."""

from __future__ import annotations

import re

from thought_trace import quote

from .._cues import acronyms as cues
from .._explained import MOST_NAMES, is_glossed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._draft import Draft, Sentence

_ACRONYM = re.compile(r"(?<![\w./-])([A-Z]{2,6})s?(?![\w/]|\.\w|-\d)")


def find(draft: Draft) -> tuple[Sentence, str] | None:
    if not draft.thinking:
        return None
    uses: dict[str, Sentence] = {}
    for sentence in draft.sentences:
        for acronym in _ACRONYM.findall(sentence.prose):
            if acronym not in cues.COMMON and len(uses) < MOST_NAMES:
                uses.setdefault(acronym, sentence)
    for acronym, sentence in uses.items():
        if acronym not in draft.thinking or not draft.known_words.isdisjoint({acronym.lower(), f"{acronym.lower()}s"}):
            continue
        meaning = _spelled_out(acronym, draft.thinking)
        coined = re.search(cues.COINING.format(acronym), draft.thinking, re.VERBOSE)
        # Capitals mark a name that the world already has, such as an agency's.
        if not coined and not (meaning and meaning[1:].islower() and _introduces(meaning, acronym, draft.thinking)):
            continue
        if not _spelled_out(acronym, draft.text) and not is_glossed(acronym, sentence.prose, loosely=False):
            return sentence, f"Write out {acronym}{f' as {quote(meaning, 80)}' if meaning else ''}."
    return None


def _spelled_out(acronym: str, text: str) -> str:
    """The first run of words in the text that has the acronym's initials."""
    gap = rf"[ /-](?:(?:{'|'.join(sorted(cues.SKIPPED))})[ -]){{0,2}}"
    words = gap.join(rf"[{letter}{letter.lower()}][a-z]{{1,24}}" for letter in acronym)
    for found in re.finditer(rf"\b{words}\b", text):
        if found[0].split()[0].lower() not in cues.SKIPPED:
            return found[0]
    return ""


def _introduces(meaning: str, acronym: str, thinking: str) -> bool:
    """Two initials match by chance, so they count only beside the acronym."""
    at = thinking.find(meaning)
    return len(acronym) > 2 or acronym in thinking[max(at - 12, 0) : at + len(meaning) + 12]
