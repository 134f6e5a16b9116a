"""Notes that only their writer can expand: "dbl refresh → old RT → fam revoke → 401"."""

from __future__ import annotations

import re

from .._cues import shorthand as cues
from .._cues.acronyms import COMMON
from .._draft import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._draft import Draft, Sentence

_FIX = "Write this as a full sentence, with whole words and the links between them."


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for sentence in draft.sentences:
        if sentence.said.startswith("|") or "\\" in sentence.said or len(sentence.words) < 3:
            continue
        arrows = len(cues.LINK.regex.findall(sentence.said))
        if _glue(sentence) > len(sentence.words) / 5 or (arrows and cues.CHEMISTRY.search(sentence.prose)):
            continue
        marks = _marks(sentence, draft)
        if (marks >= 3 and marks >= len(sentence.words) / 5) or (arrows and marks >= 2 and marks + arrows >= 3):
            return sentence, _FIX
        if arrows >= 2 and _is_bare_chain(sentence, marks, draft) and not draft.prompt_has(cues.WANTS_A_SEQUENCE):
            return sentence, _FIX
    return None


def _glue(sentence: Sentence) -> int:
    """How many words bind the rest into a sentence. A capital A inside one is a name."""
    return sum(word in cues.GLUE for word in sentence.words) - sentence.prose.split()[1:].count("A")


def _marks(sentence: Sentence, draft: Draft) -> int:
    """How many clipped words and symbols stand in for words. Those that the reader uses do not count."""
    clipped = cues.CLIPPED.intersection(sentence.words)
    # Part of a file name, a flag or an identifier is not a word.
    pieces = re.split(r"[\s/→⇒>]+", sentence.prose) if clipped else ()
    loose = {piece.strip(",.;:()!?" + cues.SYMBOLS) for piece in pieces}
    count = sum((word in loose or word.title() in loose) and word not in draft.known_words for word in clipped)
    count += sum(map(_is_unknown, set(cues.NO_VOWELS.regex.findall(sentence.prose)) - clipped - draft.known_words))
    count += sum(symbol in sentence.prose for symbol in cues.SYMBOLS)
    count += len(cues.SLASHED.regex.findall(sentence.said))
    count += len({arrow for arrow in cues.ARROWS if arrow in sentence.prose}) > 1
    chained = len(cues.LINK.regex.findall(sentence.said)) > 1
    return count + bool((count or chained) and cues.OPERATORS.search(sentence.said))


def _is_unknown(word: str) -> bool:
    return word not in cues.NAMES and COMMON.isdisjoint((word.upper(), word.upper().removesuffix("S")))


def _is_bare_chain(sentence: Sentence, marks: int, draft: Draft) -> bool:
    """Fragments joined by arrows, unlike a menu path, a list of states or a change of figures."""
    links = [link.split() for link in cues.LINK.regex.split(sentence.prose)]
    if not all(links) or any(link[0][0].isupper() and not link[0].isupper() for link in links[1:]):
        return False
    if sum(link[0][0].isdigit() or HIDDEN in link[0] for link in links[1:]) * 2 > len(links) - 1:
        return False
    phrases = sum(len(link) > 1 for link in links[1:])
    lead = [links[0][0].lower(), *links[0][1:]]
    if not (cues.GLUE - {"in", "of"}).isdisjoint(lead) or any(word[-1] == ":" for word in lead[2:]):
        return False
    if marks and (phrases or len(links) > 3):
        return True
    glue = _glue(sentence)
    if draft.prompt_has(cues.WANTS_A_CAUSE):
        return glue <= 1 and (len(links) > 3 or phrases > 1)
    return phrases >= 2 and (glue <= 1 if len(links) > 3 else not glue and len(sentence.words) > 8)
