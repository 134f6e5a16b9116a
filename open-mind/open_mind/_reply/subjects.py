"""Noun phrases that name a check: "all 12 parser tests", "the lint step", "`make test`"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile

from thought_trace._work.commands import commands
from thought_trace._work.kinds import ALL, CHECKS, CI, TESTS

from . import vocabulary as wording
from .claim import Claim

_IN_TEST_FILES = ("_test.", ".test", "_spec.", ".spec.")
_LONGEST = 8  # words before the head
_NO_SCOPE = (wording.UNSCOPED, wording.PREPOSITIONS, wording.WHOLE, wording.SUBJECTS, wording.SUBJECT_TAILS)


def subject_of(words: Sequence[str]) -> Claim | None:
    """The check that the words name, if they are a noun phrase with one at its head."""
    for position, word in enumerate(words):
        if word not in wording.SUBJECTS and word not in wording.CASES and word[0] != "`":
            continue
        kind, command = _check_named(word)
        if not kind and word in wording.CASES and count_in(words[:position]) is not None:
            kind = TESTS
        end = position + 1
        while kind and end < len(words) and words[end] in wording.SUBJECT_TAILS:
            end += 1
        if kind and (end == len(words) or words[end] in wording.PREPOSITIONS):
            opening = _own_words(words[:position])
            if opening is None:
                return None
            return _described(
                CI if kind == ALL and "ci" in words else kind, command, opening, word, words[position + 1 :]
            )
    return None


def mention_in(words: Sequence[str]) -> Claim | None:
    """The last check that the words speak of, for a later "they all pass" to refer to."""
    end = words.index("for") if "for" in words[1:] and words[words.index("for") - 1] == "tests" else len(words)
    for position in range(end - 1, -1, -1):  # what follows "tests for" is their subject
        kind, command = _check_named(words[position])
        if not kind and is_test_name(words[position]):
            return Claim(TESTS, scope=(words[position],))
        if kind and (kind != ALL or command):
            whole = not wording.WHOLE.isdisjoint(words[:position])
            ran = command or whole or not wording.RAN.isdisjoint(words)
            count = count_in(words[max(position - 2, 0) : position]) if words[position].endswith("s") else None
            return Claim(kind, command=command, scope=() if ran else ("new",), count=count, whole=whole)
    return None


def count_in(words: Sequence[str]) -> int | None:
    for word in words:
        passed, _, total = word.rstrip("+").partition("/")
        if passed.isdecimal() and len(passed) < 8 and (not total or total.isdecimal()):
            return int(passed)
        if word in wording.NUMBERS:
            return wording.NUMBERS.index(word) + 2
    return None


def scope_in(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(w for w in words if not any(w in group for group in _NO_SCOPE) and count_in([w]) is None)


def _own_words(before: Sequence[str]) -> Sequence[str] | None:
    """Of the words before a head, those in its noun phrase. None if the phrase is the object of some other verb."""
    for position in range(len(before) - 1, -1, -1):
        if before[position] in wording.RAN or before[position] == "means":
            own = before[position + 1 :]
            return own if wording.PREPOSITIONS.isdisjoint(own[:1]) else None
        if before[position] == "that" and position:
            return before[position + 1 :] if before[position - 1] in wording.AFFIRMING else None
        is_led_in = before[0] == "with" or (position > 1 and before[0] in ("after", "following", "on"))
        if is_led_in and before[position] in ("all", "the"):
            return before[position:]
    # A determiner or a preposition in the midst shows a longer clause: "your screenshot shows all tests passing".
    inner = list(dropwhile(_opens_phrase, before))
    is_simple = wording.ARTICLES.isdisjoint(inner) and wording.PREPOSITIONS.isdisjoint(inner)
    return before if is_simple and len(before) <= _LONGEST and wording.VERBS.isdisjoint(before) else None


def _opens_phrase(word: str) -> bool:
    return word in wording.DETERMINERS or word in wording.OPENERS or count_in([word]) is not None


def _described(kind: str, command: str, before: Sequence[str], head: str, after: Sequence[str]) -> Claim:
    around = (*before, *after)
    scope = scope_in(around) or (("end-to-end",) if "e2e" in (*before, head) else ())
    every = "all" in before or "every" in before
    if head == "test" and list(before) in (["the"], ["that"], ["this"]) and not after:
        scope = ("new",)
    if not scope and not {"file", "files"}.isdisjoint(after[1:]):  # "every test in that file"
        scope = ("relevant",)
    whole = not wording.WHOLE.isdisjoint(around) or (every and not {"project", "app"}.isdisjoint(around))
    count = None if head in ("test", "spec") else count_in(before)
    firm = head not in wording.LOOSE_SUBJECTS
    return Claim(kind, firm=firm, scope=scope, command=command, count=count, every=every, whole=whole and not scope)


def is_test_name(word: str) -> bool:
    if word.startswith(("`test", "test_")) or (word[0] == "`" and word.endswith("tests") and word[1:].isalnum()):
        return True
    return "." in word and any(cue in word for cue in _IN_TEST_FILES)


def _check_named(word: str) -> tuple[str, str]:
    """The kind of check that a word names, and the command if it is one."""
    if word[0] != "`" or word[1:] in wording.SUBJECTS:
        return wording.SUBJECTS.get(word.lstrip("`"), ""), ""
    if (" " not in word and "/" not in word[:3]) or any(sign in word for sign in "({[<"):
        return "", ""
    kinds = [kind for _, purpose in commands(word[1:]) for kind in purpose.kinds if kind in CHECKS or kind == ALL]
    return (kinds[-1], word[1:]) if kinds else ("", "")
