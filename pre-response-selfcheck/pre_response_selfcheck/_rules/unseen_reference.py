"""A pointer to something that the reader was never shown: "as noted above", "see my table", "the second approach"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from thought_trace import Record, quote

from .._cues import references as cues
from .._cues.pronouns import names_several
from .._draft import Draft, Sentence
from .._explained import MOST_NAMES
from .._words import FUNCTION_WORDS, stems, tokens

_ENOUGH_WORDS = 45  # after this much text, a loose "as noted above" probably has something to point at


class Pointer(Record):
    kind: str
    words: list[str]  # such as "the reason noted above"
    before: list[str]  # the words of its sentence that come first
    is_spelled_out: bool  # a colon or a bracket after it gives the thing itself

    @property
    def noun(self) -> list[str]:
        return [word for word in self.words if word not in cues.POINTING and word not in FUNCTION_WORDS]


def find(draft: Draft) -> tuple[Sentence, str] | None:
    pointers = ((sentence, pointer) for sentence in draft.sentences for pointer in _pointers(draft, sentence))
    for sentence, pointer in islice(pointers, MOST_NAMES):
        if not _WAS_SHOWN[pointer.kind](draft, sentence, pointer):
            words = quote(" ".join(pointer.words), 60)
            return sentence, f"{words} refers to something that the reader has not seen. Include it here."
    return None


def _pointers(draft: Draft, sentence: Sentence) -> Iterator[Pointer]:
    if re.match(cues.PROMISE, sentence.said):
        yield Pointer("promise", sentence.words, [], is_spelled_out=False)
    for table in (cues.POINTERS, cues.FAINT_POINTERS) if draft.leaves_much_unsaid else (cues.POINTERS,):
        for anchor, first, kind in table.find(sentence.parts):
            words = [word for word in sentence.parts[first : anchor + 1 + (kind == "back-to-next")] if word != ","]
            after = sentence.said.partition(sentence.parts[anchor])[2]
            yield Pointer(
                kind, words, sentence.parts[1:first], ":" in after or after.lstrip().startswith(("(", "—", "–"))
            )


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


def _came_before(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    noun = pointer.noun
    if draft.earlier or draft.prompt_has(cues.RECALLS_A_CONVERSATION):
        return True
    if "above" in pointer.words and (not cues.PLACES.isdisjoint(noun[-1:]) or _was_pasted(noun, draft)):
        return True
    before = draft.text[: sentence.start]
    if stems(noun[-1:]) & stems(tokens(before)):
        return True
    if (held := _holds(noun, before)) is not None:
        return held or bool(_holds(noun, draft.prompt) and "\n" in draft.prompt)
    said_before = tokens(before)
    if "`" in before and draft.new_in_thinking and not draft.new_in_thinking - stems(said_before) - stems(noun):
        return True  # all that the thinking had to point at has been said
    if len(said_before) >= _ENOUGH_WORDS or "```" in before or before.count("\n") > 2:
        return True
    if len(said_before) > 8 and stems(noun[-1:]) & (draft.known_stems | stems(cues.ANY_STATEMENT)):
        return True  # the draft has begun to give these
    rest = stems(noun) if noun else stems(sentence.words) - stems(pointer.words)
    return len(rest & stems(said_before)) >= (1 if noun or len(rest) < 4 else 2) or (
        bool(noun) and len(said_before) >= _ENOUGH_WORDS / 2
    )


def _was_pasted(noun: list[str], draft: Draft) -> bool:
    """Whether "above" may mean the prompt."""
    if draft.prompt.count("\n") > 1 or "above" in draft.known_words or "you" in noun:
        return True
    named = bool(noun) and (noun[-1] in draft.known_words or noun[-1] in cues.PASTED)
    return named and any(sign in draft.prompt for sign in ':`"\n')


def _comes_after(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    noun, after = pointer.noun, draft.text[sentence.end :]
    if noun and noun[-1] in cues.PLACES:
        return True
    held = _holds(noun, after)
    if held is None:
        return "\n" in after.rstrip() or len(after.split()) > (12 if noun else 3)
    return held or len(after.split()) > 25


def _is_followed(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    return sentence.end < len(draft.text.rstrip())


def _is_exhibited(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    noun = pointer.noun
    if draft.earlier or not draft.known_words.isdisjoint(noun[-1:]) or "attached" in draft.known_words:
        return True
    return bool(_holds(noun, draft.text) or _holds(noun, draft.prompt)) or len(draft.text.split()) > 3 * _ENOUGH_WORDS


def _was_counted(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    """Whether the reader has met the several things of which this is the second, the other or the latter."""
    if draft.earlier or not draft.prompt or "\n" in draft.prompt.strip() or draft.prompt_has(cues.OFFERS_CHOICES):
        return True
    if pointer.words[-1] == "one" and names_several(draft.prompt):
        return True
    before = _words_before(draft, sentence, pointer)
    if len(before) > 20 or cues.OFFERS_CHOICES.anchors.intersection(before) or "one" in before:
        return True
    return draft.prompt_has(cues.RECALLS_A_CONVERSATION) or pointer.is_spelled_out


def _was_just_named(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    if draft.earlier or draft.prompt_has(cues.RECALLS_A_CONVERSATION) or "\n" in draft.prompt + draft.text.strip():
        return True
    before = _words_before(draft, sentence, pointer)
    # "That problem" may be whatever was just said.
    enough = 3 if pointer.words[0] in ("that", "those") or "same" in pointer.words else 8
    named = stems(pointer.noun) & (stems(before) | draft.known_stems)
    return len(stems(before)) > enough or "or" in before or bool(named) or pointer.is_spelled_out


def _is_restated(draft: Draft, sentence: Sentence, pointer: Pointer) -> bool:
    """The writer's own notes are never shown, but a reader who asks about them expects to hear of them."""
    return pointer.words[-1] in draft.known_words or pointer.is_spelled_out


def _words_before(draft: Draft, sentence: Sentence, pointer: Pointer) -> list[str]:
    return tokens(" ".join([draft.text[: sentence.start], *pointer.before]))


_WAS_SHOWN = {
    "back": _came_before,
    "back-to-next": _came_before,
    "forward": _comes_after,
    "promise": _is_followed,
    "exhibit": _is_exhibited,
    "ordinal": _was_counted,
    "private": _is_restated,
    "found": _was_just_named,  # the faint pointers
}
