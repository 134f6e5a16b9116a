"""The reader must get through courtesies, generalities or the story of the search before the answer comes."""

from __future__ import annotations

from .._cues import openings as cues
from .._words import stems, tokens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._draft import Draft, Sentence

_PATIENCE = 25  # words that a reader will sit through
_OPENING = 8  # sentences


def find(draft: Draft) -> tuple[Sentence, str] | None:
    sentences = draft.sentences
    if len(sentences) < 3 or "```" in draft.text[: sentences[1].start]:
        return None
    if not (_opens_with_filler(sentences) or _answers_last(draft)) or draft.prompt_has(cues.WANTS_THE_LONG_WAY):
        return None
    return sentences[0], "Open with the answer or the result; put what led to it afterwards, or cut it."


def _is_filler(sentence: Sentence) -> bool:
    return any(cue.within(sentence) for cue in (cues.COURTESY, cues.ANNOUNCEMENT, cues.GENERALITY))


def _is_search(sentence: Sentence) -> bool:
    return bool(cues.SEARCH_STORY.within(sentence)) and not cues.RESULT.within(sentence)


def _opens_with_filler(sentences: list[Sentence]) -> bool:
    """One courtesy is manners. The fault is an opening that goes on and on without saying anything."""
    if not (_is_filler(sentences[0]) or _is_search(sentences[0])):
        return False
    idle = words = 0
    for position, sentence in enumerate(sentences[:-1][:_OPENING]):
        if _is_filler(sentence) or _is_search(sentence):
            idle, words = idle + 1, words + len(sentence.words)
        elif position > idle or _is_concrete(sentence):
            break
    return idle >= 3 or (idle == 2 and words >= _PATIENCE * 0.7)


def _is_concrete(sentence: Sentence) -> bool:
    return "`" in sentence.text or sentence.words[:1] in (["yes"], ["no"]) or any(map(str.isdigit, sentence.words))


def _answers_last(draft: Draft) -> bool:
    """Whether a plain question gets its answer only at the end of a run of prose."""
    sentences = draft.sentences
    if len(sentences) > 2 * _OPENING or len(draft.prompt) > 300 or any(sign in draft.text for sign in ("=", "\n-", "\n1.", "\n*", "|")):
        return False
    opening = sentences[0]
    if not {"yes", "no", "not", "don't"}.isdisjoint(opening.words[:3]):
        return False
    for position in range(max(len(sentences) - 2, 2), len(sentences)):
        late, before = sentences[position], sentences[:position]
        if sum(len(sentence.words) for sentence in before) < _PATIENCE:
            continue
        news = stems(tokens(late.text)) - stems(draft.known_words)
        if cues.ARRIVAL.within(late) and len(news & stems(tokens(opening.text))) < 2:
            return True
        if cues.LATE_YES_OR_NO.within(late) and draft.prompt_has(cues.YES_OR_NO_QUESTION):
            return True
    return _thought_comes_last(draft)


def _thought_comes_last(draft: Draft) -> bool:
    """Whether what the thinking found shows only in the last sentences, after an opening that has none of it."""
    if not draft.thinking or sum(len(sentence.words) for sentence in draft.sentences[:-1]) < 1.4 * _PATIENCE:
        return False
    found = stems(tokens(draft.thinking)) - stems(draft.known_words)
    shares = [len(found & stems(tokens(sentence.text))) for sentence in draft.sentences]
    last = max(shares[-2:])
    lead = shares[: -1 if shares[-1] == last else -2]
    if len(lead) < 2 or not last:
        return False
    if _is_filler(draft.sentences[0]) and not _is_concrete(draft.sentences[1]):
        return max(lead[:3]) < last and shares[1] <= 1
    return not any(lead[:2]) and len(lead) > 2 and max(lead) < last and "?" in draft.prompt
