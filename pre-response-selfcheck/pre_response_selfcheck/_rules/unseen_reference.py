"""A pointer to something that the reader was never shown: "as noted above", "see my table", "the second approach"."""

from __future__ import annotations

import re
from itertools import islice

from thought_trace import quote

from .._cues import references as cues
from .._cues.pronouns import NAMES_SEVERAL
from .._explained import MOST_NAMES
from .._words import stems, tokens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .._draft import Draft, Sentence
    from .._words import Cue

    Test = Callable[[Draft, Sentence, re.Match[str]], bool]

_ENOUGH_WORDS = 45  # after this much text, a loose "as noted above" probably has something to point at


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for sentence, pointer, was_shown in islice(_pointers(draft), MOST_NAMES):
        if not was_shown(draft, sentence, pointer):
            return sentence, f"State the thing itself: {quote(pointer[0], 60)} points to nothing that the reader saw."
    return None


def _pointers(draft: Draft) -> Iterator[tuple[Sentence, re.Match[str], Test]]:
    tests: list[tuple[tuple[Cue, ...], Test]] = [
        (cues.BACKWARD, _came_before),
        ((cues.FORWARD,), _comes_after),
        ((cues.PROMISE,), _is_followed),
        ((cues.EXHIBIT,), _is_exhibited),
        ((cues.ORDINAL,), _was_counted),
        ((cues.PRIVATE,), _is_restated),
    ]
    if draft.holds_back:
        tests.append((cues.FAINT, _is_at_hand))
    for sentence in draft.sentences:
        for patterns, test in tests:
            if pointer := next(filter(None, (cue.within(sentence) for cue in patterns)), None):
                yield sentence, pointer, test


def _noun(pointer: re.Match[str]) -> list[str]:
    return tokens(" ".join(filter(None, pointer.groupdict().values())))


def _holds(noun: list[str], text: str) -> bool | None:
    """Whether the text holds a table, picture, code or list, if that is what the noun names."""
    block = "```" in text or "~~~" in text or "\n    " in text
    table = text.count("|") >= 4
    items = len(re.findall(r"(?m)^[ \t]{0,8}(?:[-*•]|\d{1,2}[.)]) ", text)) > 1
    for nouns, held in (
        (cues.PICTURES, block or "![" in text),
        (cues.TABLES, table or block or (items and "table" not in noun)),
        (cues.CODE, block or "`" in text),
        (cues.LISTS, items or table or block or text.count(",") > 1),
    ):
        if noun and noun[-1] in nouns:
            return held
    return None


def _came_before(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    noun = _noun(pointer)
    if draft.earlier or draft.prompt_has(cues.RECALLS_A_CONVERSATION):
        return True
    if "above" in pointer[0] and (not cues.PLACES.isdisjoint(noun[-1:]) or _was_pasted(noun, draft)):
        return True
    before = draft.text[: sentence.start]
    if stems(noun[-1:]) & stems(tokens(before)):
        return True
    if (held := _holds(noun, before)) is not None:
        return held or bool(_holds(noun, draft.prompt) and "\n" in draft.prompt)
    said_before = tokens(before)
    if "`" in before and draft.finding and not draft.finding - stems(said_before) - stems(noun):
        return True  # all that the thinking had to point at has been said
    if len(said_before) >= _ENOUGH_WORDS or "```" in before or before.count("\n") > 2:
        return True
    if len(said_before) > 8 and stems(noun[-1:]) & (draft.known_stems | stems(cues.ANY_STATEMENT)):
        return True  # the draft has begun to give these
    rest = stems(noun) if noun else stems(sentence.words) - stems(tokens(pointer[0]))
    return len(rest & stems(said_before)) >= (1 if noun or len(rest) < 4 else 2) or (
        bool(noun) and len(said_before) >= _ENOUGH_WORDS / 2
    )


def _was_pasted(noun: list[str], draft: Draft) -> bool:
    """Whether "above" may mean the prompt."""
    if draft.prompt.count("\n") > 1 or "above" in draft.known_words or "you" in noun:
        return True
    named = bool(noun) and (noun[-1] in draft.known_words or noun[-1] in cues.PASTED)
    return named and any(sign in draft.prompt for sign in ':`"\n')


def _comes_after(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    noun, after = _noun(pointer), draft.text[sentence.end :]
    if noun and noun[-1] in cues.PLACES:
        return True
    held = _holds(noun, after)
    if held is None:
        return "\n" in after.rstrip() or len(after.split()) > (12 if noun else 3)
    return held or len(after.split()) > 25


def _is_followed(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    return sentence.end < len(draft.text.rstrip())


def _is_exhibited(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    noun = _noun(pointer)
    if draft.earlier or noun[-1] in draft.known_words or "attached" in draft.known_words:
        return True
    return bool(_holds(noun, draft.text) or _holds(noun, draft.prompt)) or len(draft.text.split()) > 3 * _ENOUGH_WORDS


def _was_counted(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    """Whether the reader has met the several things of which this is the second, the other or the latter."""
    if draft.earlier or not draft.prompt or draft.prompt_has(cues.OFFERS_CHOICES):
        return True
    if pointer[0].endswith(" one") and draft.prompt_has(NAMES_SEVERAL):
        return True
    before = f"{draft.text[: sentence.start].lower()} {sentence.said[: pointer.start()]}".strip()
    if len(before.split()) > 20 or cues.OFFERS_CHOICES.search(before) or "one" in tokens(before):
        return True
    return draft.prompt_has(cues.RECALLS_A_CONVERSATION) or ":" in sentence.said[pointer.end() :]


def _is_at_hand(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    if draft.earlier or draft.prompt_has(cues.RECALLS_A_CONVERSATION) or "\n" in draft.prompt + draft.text.strip():
        return True
    before = tokens(f"{draft.text[: sentence.start]} {sentence.said[: pointer.start()]}")
    # "That problem" may be whatever was just said.
    enough = 3 if pointer[0].startswith(("that", "those", "the same")) else 8
    named = stems(_noun(pointer)) & (stems(before) | draft.known_stems)
    return len(stems(before)) > enough or "or" in before or bool(named)


def _is_restated(draft: Draft, sentence: Sentence, pointer: re.Match[str]) -> bool:
    """The writer's own notes are never shown, but a reader who asks about them expects to hear of them."""
    return pointer[0].rpartition(" ")[2] in draft.known_words or ":" in sentence.said[pointer.end() :]
