"""The reader must get through courtesies, generalities or the story of the search before the answer comes."""

from __future__ import annotations

import re
from itertools import chain

from .._cues import openings as cues
from .._draft import Draft, Sentence
from .._words import stems

_LONG_LEAD = 25  # words before the answer
_OPENING = 8  # sentences
_YEAR = r"(?:19|20)\d\d"
_NUMBER_OR_WORD = r"\d+|[a-z']+"  # so that "25m" meets "25 MB"


def find(draft: Draft) -> tuple[Sentence, str] | None:
    sentences = draft.sentences
    if len(sentences) < 3 or "```" in draft.text[: sentences[1].start]:
        return None
    if not (_opens_with_filler(draft) or _answers_last(draft)) or draft.prompt_has(cues.WANTS_BACKGROUND):
        return None
    return sentences[0], "Start with the answer or the result. Move the background after it, or remove it."


def _is_filler(sentence: Sentence) -> bool:
    is_polite = sentence.opens_with(cues.COURTESY) or bool(re.match(cues.EAGER, sentence.said))
    return is_polite or sentence.opens_with(cues.ANNOUNCEMENT) or sentence.has(cues.GENERALITY)


def _is_search(sentence: Sentence) -> bool:
    return sentence.opens_with(cues.SEARCH_STORY) and not sentence.has(cues.RESULT) and ":" not in sentence.said


def _opens_with_filler(draft: Draft) -> bool:
    """One polite sentence is fine. The fault is several in a row that say nothing."""
    sentences = draft.sentences
    if not (_is_filler(sentences[0]) or _is_search(sentences[0])):
        return False
    filler = words = 0
    for position, sentence in enumerate(sentences[:-1][:_OPENING]):
        if _is_filler(sentence) or _is_search(sentence):
            filler, words = filler + 1, words + len(sentence.words)
        elif position > filler or _is_concrete(sentence, draft):
            break
    return filler >= 3 or (filler == 2 and words >= _LONG_LEAD * 0.7)


def _is_concrete(sentence: Sentence, draft: Draft) -> bool:
    """Whether the sentence gives code, a verdict or a figure that the reader did not have."""
    figures = (word for word in sentence.words if word.isdigit() and not re.fullmatch(_YEAR, word))
    return "`" in sentence.text or sentence.words[:1] in (["yes"], ["no"]) or not draft.known_words.issuperset(figures)


def _answers_last(draft: Draft) -> bool:
    """Whether a plain question gets its answer only after a run of prose. Lists and sums are worked answers."""
    sentences = draft.sentences
    if len(sentences) > 2 * _OPENING or len(draft.prompt) > 300:
        return False
    if any(sign in draft.text for sign in cues.WORKING) and not sentences[0].opens_with(cues.ANNOUNCEMENT):
        return False
    if not cues.VERDICTS.isdisjoint(sentences[0].words[:3]) or not draft.thinks_briefly:
        return False
    answer_at = _answer_position(draft)
    lead = sentences[:answer_at]
    words = sum(len(sentence.words) for sentence in lead)
    if len(lead) < 2 or words < _LONG_LEAD * 0.7:
        return False
    if any(map(_is_filler, lead[:3])) and not any(_is_concrete(sentence, draft) for sentence in lead[:2]):
        return True
    # With no filler to go by, only the thinking can show that the opening is not already the answer.
    if not draft.thinking or words < _LONG_LEAD or answer_at < len(sentences) - 2:
        return False
    if _is_announced(sentences[answer_at], draft):
        return True
    if len(lead) < 3 or _is_concrete(lead[0], draft) or draft.prompt_has(cues.WANTS_AN_EXPLANATION):
        return False
    return answer_at == len(sentences) - 1 or "?" in draft.prompt


def _answer_position(draft: Draft) -> int:
    """The position of the first sentence that gives what the thinking found, or that says it is the answer."""
    sentences, asked = draft.sentences, draft.known_stems
    found = stems(re.findall(_NUMBER_OR_WORD, draft.thinking.lower())) - asked
    shares = [len(found & stems(re.findall(_NUMBER_OR_WORD, sentence.text.lower()))) for sentence in sentences]
    if shares[0] and not _is_filler(sentences[0]):
        return 0
    announced = (at for at, sentence in enumerate(sentences) if _is_announced(sentence, draft))
    richest = (at for at, share in enumerate(shares) if share * 2 > max(shares) and not _is_filler(sentences[at]))
    # Failing both, the answer is where the question comes back as a statement, or ends a reply that began elsewhere.
    echoed = (at for at, sentence in enumerate(sentences) if asked <= stems(sentence.words))
    began_elsewhere = len(sentences[0].words) > 4 and asked.isdisjoint(stems(sentences[0].words))
    ends_on_it = len(sentences[-1].words) < 8 and not asked.isdisjoint(stems(sentences[-1].words))
    return next(chain(announced, richest, echoed), len(sentences) - 1 if began_elsewhere and ends_on_it else 0)


def _is_announced(sentence: Sentence, draft: Draft) -> bool:
    yes_or_no = sentence.has(cues.YES_OR_NO) and "?" in draft.prompt and draft.prompt_has(cues.YES_OR_NO_QUESTION)
    return yes_or_no or sentence.opens_with(cues.ANSWER_FOLLOWS)
