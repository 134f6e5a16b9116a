"""The writer talks to themselves: "Hmm, no, let me think", "The user seems to be a beginner"."""

from __future__ import annotations

import re

from .._cues import monologue as cues
from .._draft import Draft, Sentence


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for position, sentence in enumerate(draft.sentences):
        if not position and sentence.words[:1] == ["wait"] and draft.prompt_has(cues.ASKS_WHETHER_TO_WAIT):
            continue
        if (
            sentence.has(cues.PLANNING)
            or sentence.opens_with(cues.OPENS_PLANNING)
            or _is_about_the_reader(sentence, draft)
        ):
            fix = "Remove this note to yourself, and address the reader directly."
        elif _thinks_aloud(sentence) or _answers_itself(draft, position):
            fix = "Remove the thinking aloud. Give your conclusion, and any doubt that you still have."
        else:
            continue
        return None if draft.prompt_has(cues.WANTS_A_VOICE) else (sentence, fix)
    return None


def _thinks_aloud(sentence: Sentence) -> bool:
    if sentence.said.endswith(":") and "let" in sentence.words:
        return False  # it introduces what follows
    if sentence.has(cues.THINKING_ALOUD) or sentence.opens_with(cues.OPENS_ALOUD):
        return True
    return any(re.search(sign, sentence.said) for sign in (cues.THINKING_TAG, cues.BREAKING_OFF))


def _answers_itself(draft: Draft, position: int) -> bool:
    sentence, *rest = draft.sentences[position : position + 2]
    if position and sentence.opens_with(cues.SECOND_THOUGHT):
        return True
    if not rest or cues.CHECKED.isdisjoint(rest[0].words[:1]):
        return False
    return sentence.opens_with(cues.CHECKING) or (sentence.opens_with(cues.WONDERING) and sentence.said.endswith("?"))


def _is_about_the_reader(sentence: Sentence, draft: Draft) -> bool:
    if not sentence.opens_with(cues.ABOUT_THE_READER):
        return False
    return sentence.has(cues.FIRST_PERSON_PLAN) or not draft.prompt_has(cues.USERS_AS_SUBJECT)
