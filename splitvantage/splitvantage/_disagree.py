"""Contradictions that show in the wording of two answers. Those that need understanding are left to the reviews."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from thought_trace import Record, sentences

from ._words import CONDITIONS, DECLINING, DIGITS, NEGATIONS, Index, names, telling, tokens

SHORT_WORDS = 6
SAME_FRAME = 0.75  # the share of their other words that two sentences must have in common
MOST_NUMBERS = 20
MOST_QUESTIONS = 5

_STATED = re.compile(
    r"\\boxed\{(?P<boxed>(?:[^{}\n]|\{[^{}\n]{0,80}\}){1,80})\}"
    r"|\banswer(?:[* ]{0,4}:| is\b:?)[\s*]{0,8}(?P<said>(?:[^\n.]|\.(?=\S)|(?<=\b[^\W\d])\.){1,200})",
    re.IGNORECASE,
)
_YES_OR_NO = re.compile(r"[\s*]{0,8}(yes|no)\**(?:[,.!:;\n]| ?[-–—] |—|$)", re.IGNORECASE)
_CHOICE = re.compile(r"[\s*(]{0,4}([A-J])\**(?:[.)]?\**\s*$|\))")
_OPTION = r"\w[\w.+#-]{0,40}"
_ARTICLE = r"(?:(?:an?|the|use|with|in|on) ){0,2}"
_OPTIONS = re.compile(
    rf"(?<![\w.+#-])(?:(?:{_OPTION}, {_ARTICLE}){{0,5}}{_OPTION},? (?:or|vs\.?|versus)|between {_ARTICLE}{_OPTION} and)"
    rf" {_ARTICLE}{_OPTION}",
    re.IGNORECASE,
)
_RECOMMENDS = re.compile(r"\b(?:use|go with|choose|pick|recommend|prefer|suggest|stick|better|best)\b", re.IGNORECASE)
_REJECTS = re.compile(r"\b(?:not|never|avoid|over|than|instead|because|since)\b|n['’]t\b", re.IGNORECASE)


class _Claim(Record):
    """A sentence without its phrasing."""

    words: frozenset[str]
    numbers: frozenset[str]
    names: frozenset[str]
    negated: bool


def disagreements(task: str, a: str, b: str) -> list[tuple[str, str]]:
    """Pairs of verbatim passages, from `a` and from `b`, that cannot both hold."""
    given = telling(task)
    return [*_different_choices(task, a, b), *_different_results(a, b, given), *_clashing_sentences(a, b, given)]


def _different_choices(task: str, a: str, b: str) -> Iterator[tuple[str, str]]:
    """For a task such as "Redis or Postgres?"."""
    for match in islice(_OPTIONS.finditer(task), MOST_QUESTIONS):
        options = telling(match[0]) - telling("use between")
        one, two = _choice(a, options), _choice(b, options)
        if one and two and one[1] != two[1]:
            yield one[0], two[0]


def _choice(answer: str, options: frozenset[str]) -> tuple[str, frozenset[str]] | None:
    """The first sentence that recommends among the options, and its option, if it names just one."""
    for start, end in sentences(answer):
        text = answer[start:end]
        favoured = _REJECTS.split(text, maxsplit=1)[0]
        words = telling(favoured)
        if (chosen := words & options) and (words == chosen or _RECOMMENDS.search(favoured)):
            is_firm = (CONDITIONS | DECLINING).isdisjoint(tokens(text.lower())) and not text.endswith("?")
            return (text, chosen) if is_firm and len(chosen) == 1 else None
    return None


def _different_results(a: str, b: str, given: frozenset[str]) -> Iterator[tuple[str, str]]:
    one, two = _result(a), _result(b)
    if one and two and _exclude_each_other(one[1], two[1], given):
        yield one[0], two[0]


def _result(answer: str) -> tuple[str, str] | None:
    """The passage that states the final result, and the result alone."""
    if matches := [*_STATED.finditer(answer)]:
        return matches[-1][0].strip(), matches[-1]["boxed"] or matches[-1]["said"]
    if verdict := _YES_OR_NO.match(answer):
        return answer[slice(*sentences(answer)[0])], verdict[1]
    return (answer.strip(), answer) if len(answer.split(maxsplit=SHORT_WORDS)) <= SHORT_WORDS else None


def _exclude_each_other(one: str, two: str, given: frozenset[str]) -> bool:
    for form in (_YES_OR_NO, _CHOICE):
        if (first := form.match(one)) and (second := form.match(two)):
            return first[1].lower() != second[1].lower()
    words = [{DIGITS.get(token, token) for token in tokens(text.lower())} for text in (one, two)]
    if DECLINING & (words[0] | words[1]):
        return False
    ours, theirs = (_numbers(each) - given or _numbers(each) for each in words)
    if ours and theirs:
        return _unmatched(ours, theirs) and _unmatched(theirs, ours)
    ours, theirs = (names(text) - given or names(text) for text in (one, two))
    return bool(ours and theirs) and not (ours & telling(two) or theirs & telling(one))


def _clashing_sentences(a: str, b: str, given: frozenset[str]) -> Iterator[tuple[str, str]]:
    ours, theirs = _claims(a), _claims(b)
    # A value that both answers give somewhere is another step of the same working, not a rival.
    common = given | (telling(a) & telling(b))
    rivals = [claim for claim in theirs if claim not in ours]
    index = Index([claim.words for claim in rivals])
    for claim, text in ours.items():
        if claim not in theirs:
            nearest = (rivals[position] for position, _ in index.overlaps(claim.words).most_common(3))
            if rival := next((each for each in nearest if _clash(claim, each, common)), None):
                yield text, theirs[rival]


def _clash(one: _Claim, two: _Claim, common: frozenset[str]) -> bool:
    if one.negated or two.negated:
        return one.negated != two.negated and one.words == two.words and len(one.words) > 1
    values = (one.numbers | one.names | two.numbers | two.names) - common
    frame = (one.words | two.words) - values
    if len(frame & one.words & two.words) < max(2, SAME_FRAME * len(frame)):
        return False
    if _unmatched(one.numbers - common, two.numbers) and _unmatched(two.numbers - common, one.numbers):
        return True
    return bool(one.names - common and two.names - common)


def _claims(answer: str) -> dict[_Claim, str]:
    claims: dict[_Claim, str] = {}
    for start, end in sentences(answer):
        text = answer[start:end]
        words = {*tokens(text.lower())}
        if not text.endswith(("?", ":")) and words.isdisjoint(CONDITIONS | DECLINING):
            claims.setdefault(_Claim(telling(text), _numbers(words), names(text), bool(words & NEGATIONS)), text)
    return claims


def _numbers(words: set[str]) -> frozenset[str]:
    return frozenset(word for word in words if word[0].isdecimal())


def _unmatched(numbers: frozenset[str], others: frozenset[str]) -> bool:
    """Whether one of the numbers is none of the others, even when rounded."""
    candidates = sorted(numbers - others)[:MOST_NUMBERS]
    return any(not any(_alike(number, other) for other in others) for number in candidates)


def _alike(one: str, two: str) -> bool:
    if one.count(".") > 1 or two.count(".") > 1:
        return f"{one}.".startswith(f"{two}.") or f"{two}.".startswith(f"{one}.")
    places = min(len(number.partition(".")[2]) for number in (one, two))
    return abs(float(one) - float(two)) <= 0.5 * 0.1**places
