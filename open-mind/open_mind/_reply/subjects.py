"""Noun phrases that name a check: "all 12 parser tests", "the lint step", "`make test`"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import dropwhile

from thought_trace._text.stems import stem
from thought_trace._work.commands import commands
from thought_trace._work.kinds import ALL, CHECKS, TESTS

from . import vocabulary
from .claim import Claim

_IN_TEST_FILES = ("_test.", ".test", "_spec.", ".spec.")
_LONGEST = 8  # words before the head
_NO_SCOPE = (
    vocabulary.UNSCOPED,
    vocabulary.PREPOSITIONS,
    vocabulary.WHOLE,
    vocabulary.SUBJECTS,
    vocabulary.SUBJECT_TAILS,
)


def subject_of(words: Sequence[str]) -> Claim | None:
    """The check that the words name, if they are a noun phrase with one at its head."""
    for position, word in enumerate(words):
        if word not in vocabulary.SUBJECTS and word not in vocabulary.CASES and word[0] != "`":
            continue
        kind, command = _check_named(word)
        if not kind and word in vocabulary.CASES and count_in(words[:position]) is not None:
            kind = TESTS
        end = position + 1
        while kind and end < len(words) and words[end] in vocabulary.SUBJECT_TAILS:
            end += 1
        if kind and (end == len(words) or words[end] in vocabulary.PREPOSITIONS):
            opening = _own_words(words[:position])
            if opening is None:
                return None
            return _described(kind, command, opening, word, words[position + 1 :])
    return None


def mention_in(words: Sequence[str]) -> Claim | None:
    """The last check that the words speak of, for a later "they all pass" to refer to."""
    end = words.index("for") if "for" in words[1:] and words[words.index("for") - 1] == "tests" else len(words)
    for position in range(end - 1, -1, -1):  # what follows "tests for" is their subject
        kind, command = _check_named(words[position])
        if not kind and is_test_name(words[position]):
            return Claim(TESTS, scope=(words[position],))
        if kind and (kind != ALL or command):
            whole = not vocabulary.WHOLE.isdisjoint(words[:position])
            ran = command or whole or not vocabulary.RAN.isdisjoint(words)
            count = count_in(words[max(position - 2, 0) : position]) if words[position].endswith("s") else None
            return Claim(kind, command=command, scope=() if ran else ("new",), count=count, whole=whole)
    return None


def count_in(words: Sequence[str]) -> int | None:
    for word in words:
        passed, _, total = word.rstrip("+").partition("/")
        if passed.isdecimal() and len(passed) < 8 and (not total or total.isdecimal()):
            return int(passed)
        if word in vocabulary.NUMBERS:
            return vocabulary.NUMBERS.index(word) + 2
    return None


def scope_in(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(w for w in words if not any(w in group for group in _NO_SCOPE) and count_in([w]) is None)


def names_in(text: str) -> set[str]:
    """The stems of the telling words in a phrase, a path or an identifier."""
    found = (word.lower() for word in re.findall(r"e2e|[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])", text))
    return {stem(word) for word in found if len(word) > 2 and word.removesuffix("s") not in vocabulary.COMMON_NAMES}


def _own_words(before: Sequence[str]) -> Sequence[str] | None:
    """Of the words before a head, those in its noun phrase. None if the phrase is the object of some other verb."""
    for position in range(len(before) - 1, -1, -1):
        if before[position] in vocabulary.RAN:
            own = before[position + 1 :]
            return own if vocabulary.PREPOSITIONS.isdisjoint(own[:1]) else None
        if before[position] == "that" and position:
            return before[position + 1 :] if before[position - 1] in vocabulary.AFFIRMING else None
        if before[0] == "with" and before[position] in vocabulary.ARTICLES:
            return before[position:]
    # A determiner or a preposition in the midst shows a longer clause: "your screenshot shows all tests passing".
    inner = list(dropwhile(_opens_phrase, before))
    is_simple = vocabulary.ARTICLES.isdisjoint(inner) and vocabulary.PREPOSITIONS.isdisjoint(inner)
    return before if is_simple and len(before) <= _LONGEST and vocabulary.VERBS.isdisjoint(before) else None


def _opens_phrase(word: str) -> bool:
    return word in vocabulary.DETERMINERS or word in vocabulary.OPENERS or count_in([word]) is not None


def _described(kind: str, command: str, before: Sequence[str], head: str, after: Sequence[str]) -> Claim:
    around = (*before, *after)
    scope = scope_in(around) or (("end-to-end",) if "e2e" in (*before, head) else ())
    every = not vocabulary.EVERY.isdisjoint(before)
    if head == "test" and list(before) in (["the"], ["that"], ["this"]) and not after:
        scope = ("new",)
    if not scope and not {"file", "files"}.isdisjoint(after[1:]):  # "every test in that file"
        scope = ("relevant",)
    whole = not vocabulary.WHOLE.isdisjoint(around) or (every and not {"project", "app"}.isdisjoint(around))
    count = None if head in ("test", "spec") else count_in(before)
    firm = head not in vocabulary.LOOSE_SUBJECTS
    return Claim(kind, firm=firm, scope=scope, command=command, count=count, every=every, whole=whole and not scope)


def is_test_name(word: str) -> bool:
    if word.startswith(("`test", "test_")):
        return True
    return "." in word and any(cue in word for cue in _IN_TEST_FILES)


def _check_named(word: str) -> tuple[str, str]:
    """The kind of check that a word names, and the command if it is one."""
    if word[0] != "`" or word[1:] in vocabulary.SUBJECTS:
        return vocabulary.SUBJECTS.get(word.lstrip("`"), ""), ""
    if (" " not in word and "/" not in word[:3]) or any(sign in word for sign in "({[<"):
        return "", ""
    kinds = [kind for _, purpose in commands(word[1:]) for kind in purpose.kinds if kind in CHECKS or kind == ALL]
    return (kinds[-1], word[1:]) if kinds else ("", "")
