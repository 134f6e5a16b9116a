"""Notes that only their writer can expand: "dbl refresh → old RT → fam revoke → 401"."""

from __future__ import annotations

import re

from .._cues import shorthand as cues
from .._cues.acronyms import COMMON
from .._draft import HIDDEN, Draft, Sentence

_FIX = "Write this as a full sentence, without arrows or shortened words."


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for sentence in draft.sentences:
        if sentence.said.startswith("|") or "\\" in sentence.said or len(sentence.words) < 3:
            continue
        arrows = len(re.findall(cues.LINK, sentence.said))
        if _count_linking_words(sentence) > len(sentence.words) / 5 or (
            arrows and re.search(cues.CHEMISTRY, sentence.prose)
        ):
            continue
        signs = _count_shorthand(sentence, draft)
        if (signs >= 3 and signs >= len(sentence.words) / 5) or (arrows and signs >= 2 and signs + arrows >= 3):
            return sentence, _FIX
        if arrows >= 2 and _is_bare_chain(sentence, signs, draft) and not draft.prompt_has(cues.WANTS_A_SEQUENCE):
            return sentence, _FIX
    return None


def _count_linking_words(sentence: Sentence) -> int:
    """How many words bind the rest into a sentence. A capital A inside one is a name."""
    return sum(word in cues.LINKING_WORDS for word in sentence.words) - sentence.prose.split()[1:].count("A")


def _count_shorthand(sentence: Sentence, draft: Draft) -> int:
    """How many clipped words and symbols stand in for words. Those that the reader uses do not count."""
    clipped = cues.CLIPPED.intersection(sentence.words)
    # Part of a file name, a flag or an identifier is not a word.
    pieces = re.split(r"[\s/→⇒>]+", sentence.prose) if clipped else ()
    loose = {piece.strip(",.;:()!?" + cues.SYMBOLS) for piece in pieces}
    count = sum((word in loose or word.title() in loose) and word not in draft.known_words for word in clipped)
    count += sum(map(_is_unknown, set(re.findall(cues.NO_VOWELS, sentence.prose)) - clipped - draft.known_words))
    count += sum(symbol in sentence.prose for symbol in cues.SYMBOLS)
    count += len(re.findall(cues.SLASHED, sentence.said))
    count += len({arrow for arrow in cues.ARROWS if arrow in sentence.prose}) > 1
    chained = len(re.findall(cues.LINK, sentence.said)) > 1
    return count + bool((count or chained) and re.search(cues.OPERATORS, sentence.said))


def _is_unknown(word: str) -> bool:
    return word not in cues.NAMES and COMMON.isdisjoint((word.upper(), word.upper().removesuffix("S")))


def _is_bare_chain(sentence: Sentence, signs: int, draft: Draft) -> bool:
    """Fragments joined by arrows, unlike a menu path, a list of states or a change of figures."""
    links = [link.split() for link in re.split(cues.LINK, sentence.prose)]
    if not all(links) or any(link[0][0].isupper() and not link[0].isupper() for link in links[1:]):
        return False
    if sum(link[0][0].isdigit() or HIDDEN in link[0] for link in links[1:]) * 2 > len(links) - 1:
        return False
    phrases = sum(len(link) > 1 for link in links[1:])
    lead = [links[0][0].lower(), *links[0][1:]]
    if not (cues.LINKING_WORDS - {"in", "of"}).isdisjoint(lead) or any(word[-1] == ":" for word in lead[2:]):
        return False
    if signs and (phrases or len(links) > 3):
        return True
    linking = _count_linking_words(sentence)
    if draft.prompt_has(cues.WANTS_A_CAUSE):
        return linking <= 1 and (len(links) > 3 or phrases > 1)
    return phrases >= 2 and (linking <= 1 if len(links) > 3 else not linking and len(sentence.words) > 8)
