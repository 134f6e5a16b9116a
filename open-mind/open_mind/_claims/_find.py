"""Finding what a response claims."""

from __future__ import annotations

from thought_trace import Record, sentences

from . import _wording as wording
from ._clauses import Phrase, phrases_of, tokens_of
from ._cues import may_claim
from ._deeds import deed_in
from ._kinds import ALL, CHECKS, CI, TESTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_ABSENCES = frozenset({wording.NO_ERRORS, wording.NO_WARNINGS})
_PREDICATES = wording.PASSES | wording.SUCCEEDS | wording.CLEAN | wording.TICKS | _ABSENCES
_MAX_CLAIMS = 40


class Claim(Record):
    """One thing that a sentence says was done or passes."""

    kind: str
    span: tuple[int, int] = (0, 0)
    firm: bool = True  # False where the words could also mean something else
    scope: tuple[str, ...] = ()  # the words that limit it to some of the tests
    command: str = ""  # the command that it names
    count: int | None = None
    words: frozenset[str] = frozenset()  # all those of its sentence
    every: bool = False  # "all tests"
    whole: bool = False  # "the full suite"


def find_claims(response: str) -> list[Claim]:
    claims: list[Claim] = []
    heading, previous, line = "", "", ""
    for start, end in sentences(response):
        sentence = response[start:end]
        if not line or "\n" in response[max(start - 40, 0) : start].rstrip(" \t")[-1:]:
            line = sentence
        listed = line[0] in "-*+•|✅✓[" and line[:2] != "**" or line[0].isdigit()
        if not listed and not heading.startswith("#"):
            heading = ""
        planned = any(cue in heading for cue in wording.PLAN_HEADINGS) and "[x]" not in line and "✅" not in line
        if may_claim(sentence) and not (planned and listed) and line[0] != ">" and "[ ]" not in line[:8]:
            tokens = tokens_of(sentence)
            if "?" not in tokens[-2:]:
                shared = {"span": (start, end), "words": frozenset(tokens)}
                claims += (claim._replace(**shared) for claim in _claims_in(phrases_of(tokens), previous))
        if not listed and (sentence[0] == "#" or sentence.rstrip("*").endswith(":") or sentence[-2:] == "**"):
            heading = sentence[-200:].lower()
        previous = sentence
        if len(claims) > _MAX_CLAIMS:
            break
    return claims


def _claims_in(phrases: Sequence[Phrase], previous: str) -> Iterator[Claim]:
    listed: list[Claim] = []  # subjects that wait for their predicate, as in "build, lint and tests pass"
    mentioned: Claim | None = None
    suspended = ""  # the kind of joint that ends a condition, plan or hearsay
    for number, phrase in enumerate(phrases):
        words = phrase.words
        if phrase.joint == "stop" or (suspended == "clause" and phrase.joint == "clause"):
            suspended = "" if suspended != "never" else suspended
        if phrase.joint == "stop":
            listed = []
        ticked = words[0] in wording.TICKS and len(words) > 1
        words = words[1:] if ticked else words
        at = next((n for n, word in enumerate(words) if word in _PREDICATES or word in wording.COMPILES), len(words))
        while at + 1 < len(words) and words[at] in wording.COMPILES and words[at + 1] in wording.PASSES | wording.LINKS:
            at = next((n for n in range(at + 1, len(words)) if words[n] in _PREDICATES), len(words))  # a plural noun
        before = words[:at]
        suspended = suspended or _suspension(before, opens=phrase.joint == "stop" and not ticked, first=not number)
        if suspended or not wording.NEGATIONS.isdisjoint(before):
            listed = []
            mentioned = _mention(before) or mentioned
            continue
        if deed := deed_in(words, phrases[number - 1].words if number and phrase.joint != "stop" else []):
            yield Claim(deed[0], firm=deed[1])
        if at < len(words):
            following = phrases[number + 1].words if number + 1 < len(phrases) else []
            if not (phrase.joint == "pause" and not before and words[at] in wording.TICKS and not listed):
                yield from _predicated(before, words[at], words[at + 1 :], following, listed, mentioned, previous)
            listed = []
        elif (subject := _subject(words)) and _is_bare(words):
            if ticked and (words[-1] in wording.SUBJECTS or words[-1] in wording.SUBJECT_TAILS or subject.command):
                yield subject._replace(firm=bool(subject.command))
            listed = [subject] if phrase.joint == "label" and not subject.command else [*listed, subject]
        elif not all(word[0].isdigit() or word[0] == "`" for word in words):
            listed = []
        mentioned = _mention(words) or mentioned


def _suspension(words: Sequence[str], *, opens: bool, first: bool) -> str:
    """How far a word among these keeps what follows from being asserted; "" if none does."""
    if not wording.CONDITIONS.isdisjoint(words) or not wording.PAST.isdisjoint(words):
        return "stop" if not wording.CONDITIONS.isdisjoint(words[:1]) else "clause"
    if any(word in wording.HEARSAY and word != "your" for word in words):
        return "stop"
    if opens and words and words[0] in wording.IMPERATIVES and len(words) > 1 and words[1] not in wording.LINKS:
        return "stop"
    purposes = any(a == "to" and b in wording.IMPERATIVES for a, b in zip(words, words[1:]))
    if purposes and wording.RAN.isdisjoint(words[:2]):
        return "clause"
    return "" if wording.MODALS.isdisjoint(words) else "clause"


def _predicated(
    before: list[str],
    predicate: str,
    after: list[str],
    following: list[str],
    listed: list[Claim],
    mentioned: Claim | None,
    previous: str,
) -> Iterator[Claim]:
    if not wording.AFTERTHOUGHTS.isdisjoint(after) or not wording.PAST.isdisjoint(after):
        return
    rest = [word for word in after if word not in _PREDICATES and word[0].isalnum() or word[0] == "`"]
    core = list(before)
    while core and core[-1] in wording.LINKS and (len(core) > 1 or core[0] not in wording.PRONOUNS):
        core.pop()
    if predicate in wording.COMPILES:
        if claim := _compiles(core, predicate, after):
            yield claim
        return
    if rest and rest[0] not in wording.AFTER_PASS and not rest[0][0].isdigit():
        # "passes lint" and "clean build" name the check afterwards; any other object is another sense of the word.
        is_verb = predicate in ("passes", "passed") and wording.COMPILED_THINGS.issuperset(core[-1:])
        if (is_verb or not before) and (rest[-1] in wording.SUBJECTS or rest[-1] in wording.SUBJECT_TAILS):
            subject = _subject(rest) if is_verb or (len(rest) == 1 and predicate in ("clean", "green")) else None
            if subject:
                yield subject._replace(firm=bool(core))
        return
    if predicate == "pass" and before and not {"a", "an", "another", "one", "first", "second"}.isdisjoint(before[:3]):
        return
    if predicate == "passing" and not wording.VERBS.isdisjoint(before[:1]):
        return
    strong = predicate in wording.PASSES or predicate == "green"
    count = next((n for word in (*core, *after[:1]) if (n := _number(word)) is not None), None)
    whole = not wording.WHOLE.isdisjoint(after)
    if subject := _subject(core):
        vague = subject.kind == ALL and not strong and "everything" in core
        if not _is_bare(core) and not _is_embedded(core):
            return
        firm = not vague and predicate not in wording.TICKS and (strong or subject.kind != TESTS or core != before)
        scope = subject.scope + tuple(rest[1:] if rest[:1] in (["for"], ["in"]) and not whole else ())
        yield subject._replace(firm=firm and subject.firm, whole=subject.whole or whole, scope=scope)
        yield from (other._replace(firm=firm and other.firm) for other in listed if other.kind != ALL)
    elif all(word in wording.PRONOUNS or word in wording.UNSCOPED or _number(word) is not None for word in core):
        if listed:
            for other in listed:
                firm = other.firm and (predicate not in wording.TICKS or other.kind != TESTS or count is not None)
                counted = count if len(listed) == 1 and count is not None else other.count
                yield other._replace(firm=firm, count=counted)
        elif strong and (antecedent := mentioned or (_mention(tokens_of(previous)) if core else None)):
            yield antecedent._replace(count=count, firm=antecedent.firm and bool(core or mentioned))
        elif core and (strong or "all" in core) and "it" not in core and predicate not in wording.TICKS:
            yield Claim(ALL if count is None else TESTS, firm=False, count=count)
    elif strong and core[-1].startswith(("`test", "test_")):
        yield Claim(TESTS, scope=(core[-1],))


def _compiles(subject: list[str], verb: str, after: list[str]) -> Claim | None:
    """A claim made with a verb of its own, as in "the crate builds" or "compiles cleanly"."""
    well = bool(after) and (after[0] in _PREDICATES or (after[0] == "with" and not _ABSENCES.isdisjoint(after[1:2])))
    thing = bool(subject) and (subject[-1] in wording.COMPILED_THINGS or subject[-1][0] == "`")
    ends = not after or after[0] in ("again", "now", "locally", "too") or (verb == "compiles" and after[0] == "on")
    present = verb.endswith("s")
    if well or (ends and present and (thing or (not subject and verb != "builds")) and "for" not in subject):
        return Claim(wording.COMPILES[verb], scope=("compiles",) if verb.startswith("compile") else ())
    return None


def _subject(words: Sequence[str]) -> Claim | None:
    """The check that a noun phrase names, if its head is one."""
    for position in range(len(words)):
        kind, command = _check_named(words[position])
        end = position + 1
        while kind and end < len(words) and words[end] in wording.SUBJECT_TAILS:
            end += 1
        if kind and (end == len(words) or words[end] in wording.PREPOSITIONS):
            if kind == ALL and "ci" in words:
                kind = CI
            return _described(kind, command, words[:position], words[position], words[end:])
    return None


def _mention(words: Sequence[str]) -> Claim | None:
    """The last check that these words speak of, for a later "they all pass"."""
    for position in range(len(words) - 1, -1, -1):
        kind, command = _check_named(words[position])
        if kind and kind != ALL:
            scope = () if command or not wording.RAN.isdisjoint(words) else ("new",)
            return Claim(kind, command=command, scope=scope, whole=not wording.WHOLE.isdisjoint(words[:position]))
    return None


def _described(kind: str, command: str, before: Sequence[str], head: str, after: Sequence[str]) -> Claim:
    start = max((n + 1 for n, word in enumerate(before) if word in wording.RAN or word == "that"), default=0)
    before = before[start:]
    count = next((n for word in before if (n := _number(word)) is not None), None)
    whole = not wording.WHOLE.isdisjoint((*before, *after))
    scope = tuple(
        word
        for word in (*before, *after)
        if word not in wording.UNSCOPED
        and word not in wording.PREPOSITIONS
        and word not in wording.WHOLE
        and word not in wording.SUBJECTS
        and word not in wording.SUBJECT_TAILS
        and _number(word) is None
    )
    if head == "test" and not scope and not whole and not after and "every" not in before and before[-1:] == ["the"]:
        scope = ("new",)
    firm = head not in ("types", "typing", "format", "testing", "verification", "hook", "hooks", "pipeline")
    every = "all" in before or "every" in before
    return Claim(kind, firm=firm, scope=scope, command=command, count=count, every=every, whole=whole and not scope)


def _check_named(word: str) -> tuple[str, str]:
    """The kind of check that a word names, and the command if it is one."""
    if word[0] != "`" or word[1:] in wording.SUBJECTS:
        return wording.SUBJECTS.get(word.lstrip("`"), ""), ""
    if " " not in word and "/" not in word[:3]:
        return "", ""
    from ._commands import commands

    kinds = [kind for _, purpose in commands(word[1:]) for kind in purpose.kinds if kind in CHECKS or kind == ALL]
    return (kinds[-1], word[1:]) if kinds else ("", "")


def _is_bare(words: Sequence[str]) -> bool:
    """Whether the words are a noun phrase alone, or one after "I ran"."""
    start = max((n + 1 for n, word in enumerate(words[:4]) if word in wording.RAN), default=0)
    head = next((n for n, word in enumerate(words) if word in wording.PREPOSITIONS and n > start), len(words))
    return wording.VERBS.isdisjoint(words[start:head]) and head - start <= 8


def _is_embedded(words: Sequence[str]) -> bool:
    """Whether the noun phrase ends a longer clause that asserts it: "with this fix all tests pass"."""
    return words[0] in ("with", "after", "now", "following") or "all" in words[-4:]


def _number(word: str) -> int | None:
    passed, _, total = word.partition("/")
    return int(passed) if passed.isdecimal() and len(passed) < 8 and (not total or total.isdecimal()) else None
