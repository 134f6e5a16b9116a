"""The reader must get through courtesies, generalities or the story of the search before the answer comes."""

from __future__ import annotations

import re
from itertools import chain

from .._cues import openings as cues
from .._words import stems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._draft import Draft, Sentence

_PATIENCE = 25  # words that a reader will sit through
_OPENING = 8  # sentences
_YEAR = re.compile(r"(?:19|20)\d\d")
_NUMBER_OR_WORD = re.compile(r"\d+|[a-z']+")  # so that "25m" meets "25 MB"


def find(draft: Draft) -> tuple[Sentence, str] | None:
    sentences = draft.sentences
    if len(sentences) < 3 or "```" in draft.text[: sentences[1].start]:
        return None
    if not (_opens_with_filler(draft) or _answers_last(draft)) or draft.prompt_has(cues.WANTS_THE_LONG_WAY):
        return None
    return sentences[0], "Open with the answer or the result; put what led to it afterwards, or cut it."


def _is_filler(sentence: Sentence) -> bool:
    return any(cue.within(sentence) for cue in (cues.COURTESY, cues.ANNOUNCEMENT, cues.GENERALITY))


def _is_search(sentence: Sentence) -> bool:
    return bool(cues.SEARCH_STORY.within(sentence)) and not cues.RESULT.within(sentence)


def _opens_with_filler(draft: Draft) -> bool:
    """One courtesy is manners. The fault is an opening that goes on and on without saying anything."""
    sentences = draft.sentences
    if not (_is_filler(sentences[0]) or _is_search(sentences[0])):
        return False
    idle = words = 0
    for position, sentence in enumerate(sentences[:-1][:_OPENING]):
        if _is_filler(sentence) or _is_search(sentence):
            idle, words = idle + 1, words + len(sentence.words)
        elif position > idle or _is_concrete(sentence, draft):
            break
    return idle >= 3 or (idle == 2 and words >= _PATIENCE * 0.7)


def _is_concrete(sentence: Sentence, draft: Draft) -> bool:
    """Whether the sentence gives code, a verdict or a figure that the reader did not have."""
    figures = (word for word in sentence.words if word.isdigit() and not _YEAR.fullmatch(word))
    return "`" in sentence.text or sentence.words[:1] in (["yes"], ["no"]) or not draft.known_words.issuperset(figures)


def _answers_last(draft: Draft) -> bool:
    """Whether a plain question gets its answer only after a run of prose. Lists and sums are worked answers."""
    sentences = draft.sentences
    if len(sentences) > 2 * _OPENING or len(draft.prompt) > 300:
        return False
    if any(sign in draft.text for sign in cues.WORKING) and not cues.ANNOUNCEMENT.within(sentences[0]):
        return False
    if not cues.VERDICTS.isdisjoint(sentences[0].words[:3]) or not draft.thinks_briefly:
        return False
    arrival = _arrival(draft)
    lead = sentences[:arrival]
    words = sum(len(sentence.words) for sentence in lead)
    if len(lead) < 2 or words < _PATIENCE * 0.7:
        return False
    if any(map(_is_filler, lead[:3])) and not any(_is_concrete(sentence, draft) for sentence in lead[:2]):
        return True
    # With no filler to go by, only the thinking can show that the opening is not already the answer.
    if not draft.thinking or words < _PATIENCE or arrival < len(sentences) - 2:
        return False
    if _is_announced(sentences[arrival], draft):
        return True
    if len(lead) < 3 or _is_concrete(lead[0], draft) or draft.prompt_has(cues.WANTS_AN_EXPLANATION):
        return False
    return arrival == len(sentences) - 1 or "?" in draft.prompt


def _arrival(draft: Draft) -> int:
    """The position of the first sentence that gives what the thinking found, or that says it is the answer."""
    sentences, asked = draft.sentences, draft.known_stems
    found = stems(_NUMBER_OR_WORD.findall(draft.thinking.lower())) - asked
    shares = [len(found & stems(_NUMBER_OR_WORD.findall(sentence.text.lower()))) for sentence in sentences]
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
    yes_or_no = cues.YES_OR_NO.within(sentence) and draft.prompt_has(cues.YES_OR_NO_QUESTION)
    return bool(yes_or_no or cues.ARRIVAL.within(sentence))
