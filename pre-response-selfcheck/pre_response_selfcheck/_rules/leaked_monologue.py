"""The writer talks to themselves: "Hmm, no, let me think", "The user seems to be a beginner"."""

from __future__ import annotations

from .._cues import monologue as cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._draft import Draft, Sentence


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for position, sentence in enumerate(draft.sentences):
        if not position and sentence.words[:1] == ["wait"] and draft.prompt_has(cues.ASKS_WHETHER_TO_WAIT):
            continue
        if cues.PLANNING.within(sentence) or _is_about_the_reader(sentence, draft):
            fix = "Cut this note to yourself, and speak to the reader."
        elif any(cue.within(sentence) for cue in cues.THINKING_ALOUD) or _answers_itself(draft, position):
            fix = "Cut the thinking aloud, and state only where it ended, with any doubt that remains."
        else:
            continue
        return None if draft.prompt_has(cues.WANTS_A_VOICE) else (sentence, fix)
    return None


def _answers_itself(draft: Draft, position: int) -> bool:
    sentence, *rest = draft.sentences[position : position + 2]
    if position and cues.SECOND_THOUGHT.within(sentence):
        return True
    if not rest or cues.CHECKED.isdisjoint(rest[0].words[:1]):
        return False
    return bool(cues.CHECKING.within(sentence) or cues.WONDERING.within(sentence))


def _is_about_the_reader(sentence: Sentence, draft: Draft) -> bool:
    if not cues.ABOUT_THE_READER.within(sentence):
        return False
    return bool(cues.FIRST_PERSON_PLAN.search(sentence.said)) or not draft.prompt_has(cues.USERS_AS_SUBJECT)
