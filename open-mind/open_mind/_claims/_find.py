"""Finding what a response claims."""

from __future__ import annotations

from thought_trace import sentences

from . import _wording as wording
from ._claim import Claim
from ._clauses import Phrase, phrases_of, tokens_of
from ._cues import may_claim
from ._deeds import deed_in
from ._kinds import ALL, TESTS
from ._subjects import count_in, mention_in, scope_in, subject_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_ABSENCES = frozenset({wording.NO_ERRORS, wording.NO_WARNINGS})
_PREDICATES = wording.PASSES | wording.SUCCEEDS | wording.CLEAN | wording.TICKS | _ABSENCES
_ENDED_BY = {"end": ("end",), "stop": ("end", "stop"), "clause": ("end", "stop", "clause", "label")}
_MAX_CLAIMS = 40


def find_claims(response: str) -> list[Claim]:
    claims: list[Claim] = []
    for span, previous in _statements(response):
        tokens = tokens_of(response[slice(*span)])
        if "?" not in tokens[-2:] and "according" not in tokens:
            found = _Sentence(phrases_of(tokens), previous).claims()
            claims += (claim._replace(span=span, words=frozenset(tokens)) for claim in found)
        if len(claims) > _MAX_CLAIMS:
            break
    return claims


def _statements(response: str) -> Iterator[tuple[tuple[int, int], str]]:
    """The sentences that could hold a claim, each with the one before: no quotations and no lists of things to do."""
    heading, previous, line, last_end = "", "", "", 0
    for start, end in [*sentences(response), (len(response), len(response))]:
        gap, sentence = response[last_end:start], response[start:end]
        planned = any(cue in heading for cue in wording.PLAN_HEADINGS)
        if "```" in gap and not planned and any(cue in heading for cue in wording.RESULT_HEADINGS):
            yield from _results_in_fence(gap, last_end)
        if not sentence:
            return
        line = sentence if not line or "\n" in gap else line
        listed = (line[0] in "-*+•|✅✓[" and line[:2] != "**") or line[0].isdigit()
        if not listed and not heading.startswith("#"):
            heading, planned = "", False
        is_open = "[ ]" in line[:8] or (planned and listed and "[x]" not in line and "✅" not in line)
        if not is_open and line[0] != ">" and may_claim(sentence):
            yield (start, end), previous
        if not listed and (sentence[0] == "#" or sentence.rstrip("*").endswith(":") or sentence[-2:] == "**"):
            heading = sentence[-200:].lower()
        previous, last_end = sentence, end


def _results_in_fence(fence: str, offset: int) -> Iterator[tuple[tuple[int, int], str]]:
    """The lines of a block that is offered as the output of a check, unless it shows a failure too."""
    if "FAIL" not in fence and "failed" not in fence.replace(" 0 failed", ""):
        for line in fence.split("\n"):
            if line.startswith("✅") or (" passed" in line and line.lstrip("= ")[:1].isdigit()):
                yield (offset, offset + len(line)), ""
            offset += len(line) + 1


class _Sentence:
    """Reads the phrases of a sentence from left to right."""

    def __init__(self, phrases: Sequence[Phrase], previous: str) -> None:
        self.phrases, self.previous = phrases, previous
        self.listed: list[Claim] = []  # subjects that wait for their predicate, as in "build, lint and tests pass"
        self.mentioned: Claim | None = None
        self.suspended_until = ""  # the kind of joint that ends a condition, a plan or hearsay

    def claims(self) -> Iterator[Claim]:
        for number, phrase in enumerate(self.phrases):
            opens = phrase.joint in ("end", "stop")
            earlier = [] if opens else self.phrases[number - 1].words
            if opens or self.suspended_until:
                self.listed = []
            is_expected = phrase.joint == "label" and not wording.EXPECTING.isdisjoint(earlier[-2:])
            if phrase.joint in _ENDED_BY.get(self.suspended_until, ()) and not is_expected:
                self.suspended_until = ""
            later = self.phrases[number + 1].words if number + 1 < len(self.phrases) else []
            yield from self._read(phrase, earlier, later)
            self.mentioned = mention_in(phrase.words) or self.mentioned

    def _read(self, phrase: Phrase, earlier: list[str], later: list[str]) -> Iterator[Claim]:
        ticked = phrase.words[0] in wording.TICKS and len(phrase.words) > 1
        words = phrase.words[1:] if ticked else phrase.words
        at = _predicate_position(words)
        before = words[:at]
        opens = phrase.joint in ("end", "stop", "clause") and not ticked
        self.suspended_until = self.suspended_until or _suspension(before, opens=opens)
        if self.suspended_until or not wording.NEGATIONS.isdisjoint(before[:3] if _says_ran(words) else before):
            self.listed = []
            return
        if deed := deed_in(words, earlier, later):
            yield deed
        listed, self.listed = self.listed, []
        if words == ["clean"] and phrase.joint == "and":
            return  # the last of a list, as in "build, test and clean"
        if at < len(words):
            found = list(self._predicated(before, words[at], words[at + 1 :], listed))
            for claim in found or filter(None, [_relied_on(words) or _loosely(words, at)]):
                is_total = claim.count is None and 0 < len(later) < 3 and wording.TOTALS.issuperset(later[1:])
                yield claim._replace(count=count_in(later[:1])) if is_total else claim
        elif subject := subject_of(words):
            if ticked and wording.PREPOSITIONS.isdisjoint(words):
                yield subject._replace(firm=bool(subject.command))
            elif _says_ran(words) and subject.kind != ALL:
                yield subject._replace(passes=False)
            is_new_row = phrase.joint == "label" and not subject.command and subject.count is None
            self.listed = [subject] if is_new_row else [*listed, subject]
        elif all(word[0].isdigit() or word[0] == "`" for word in words):
            self.listed = listed
        elif mention := _relied_on(words):
            yield mention

    def _predicated(self, before: list[str], predicate: str, after: list[str], listed: list[Claim]) -> Iterator[Claim]:
        if not wording.AFTERTHOUGHTS.isdisjoint(after) or not wording.PAST.isdisjoint(after):
            return
        core = list(before)
        while core and core[-1] in wording.LINKS and (len(core) > 1 or core[0] not in wording.PRONOUNS):
            core.pop()
        rest = [word for word in after if word not in _PREDICATES and (word[0].isalnum() or word[0] == "`")]
        if predicate in wording.COMPILES:
            yield from _compiles(core, predicate, after)
        elif predicate in _ABSENCES and not core and rest[:1] in (["in"], ["from"]) and (claim := subject_of(rest[1:])):
            yield claim
        elif rest and rest[0] not in wording.AFTER_PASS and not rest[0][0].isdigit():
            yield from _named_afterwards(core, predicate, rest)
        elif not _is_another_sense(before, predicate, rest):
            whole = not wording.WHOLE.isdisjoint(after) or ("every" in after[1:2] and "time" not in after)
            scope = scope_in(rest) if rest[:1] == ["for"] else ()
            for claim in self._said_of(core, predicate, listed, count_in([*core, *after[:1]])):
                yield claim._replace(whole=claim.whole or whole, scope=claim.scope + scope)

    def _said_of(self, core: list[str], predicate: str, listed: list[Claim], count: int | None) -> Iterator[Claim]:
        strong = predicate in wording.PASSES or predicate == "green"
        ticked = predicate in wording.TICKS
        if subject := subject_of(core):
            firm = not ticked and (strong or subject.kind != ALL)
            yield from (c._replace(firm=firm and c.firm) for c in (subject, *listed) if c is subject or c.kind != ALL)
        elif all(word in wording.PRONOUNS or word in wording.UNSCOPED or count_in([word]) is not None for word in core):
            for claim in listed:
                firm = claim.firm and (not ticked or claim.kind != TESTS or bool(count or claim.command))
                yield claim._replace(firm=firm, count=count if len(listed) == 1 and count else claim.count)
            if listed or ticked:
                return
            if (strong or predicate in _ABSENCES) and (antecedent := self._antecedent(core, strong=strong)):
                yield antecedent._replace(count=count or antecedent.count)
            elif core and "it" not in core and (strong or "all" in core):
                yield Claim(TESTS if count else ALL, firm=False, count=count)
        elif strong and core[-1].lstrip("`").startswith("test"):
            yield Claim(TESTS, scope=(core[-1],))

    def _antecedent(self, core: list[str], *, strong: bool) -> Claim | None:
        """What "they all pass" or a bare "passing" is said of."""
        if self.mentioned:
            return self.mentioned if strong or not self.mentioned.scope else None
        earlier = tokens_of(self.previous)
        mention = mention_in(earlier) if core or _says_ran(earlier) else None
        return mention if mention and (strong or not mention.scope) else None


def _predicate_position(words: Sequence[str]) -> int:
    for position, (word, following) in enumerate(zip(words, [*words[1:], ""])):
        is_noun = following in wording.PASSES or (following in wording.LINKS and following != "with")  # "builds pass"
        if word in _PREDICATES or (word in wording.COMPILES and not is_noun):
            return position
    return len(words)


def _suspension(words: Sequence[str], *, opens: bool) -> str:
    """The kind of joint up to which these words keep the sentence from asserting anything; "" if they do not."""
    if not wording.CONDITIONS.isdisjoint(words[:1]):
        return "end" if words[0] != "before" else "stop"
    if not wording.HEARSAY.isdisjoint(words):
        return "stop"
    is_order = len(words) > 1 and words[0] in wording.IMPERATIVES and words[1] not in wording.LINKS
    if is_order and (opens or words[1] in ("the", "that", "sure")):
        return "stop"
    if _says_ran(words):
        return ""
    for verb, word, following in zip(words, words[1:], words[2:]):
        if word == "that" and verb not in wording.AFFIRMING and following in wording.DETERMINERS:
            return "stop"  # "the guide asks that all tests pass"
    purpose = any(a == "to" and b in wording.IMPERATIVES for a, b in zip(words, words[1:]))
    hedged = any(not cues.isdisjoint(words) for cues in (wording.CONDITIONS, wording.PAST, wording.MODALS))
    return "clause" if purpose or hedged else ""


def _says_ran(words: Sequence[str]) -> bool:
    for position, word in enumerate(words[:4]):
        if word in ("ran", "reran", "re-ran") or (word in ("run", "rerun", "re-run") and "i've" in words[:position]):
            return wording.DOERS.issuperset(words[:position])
    return False


def _relied_on(words: Sequence[str]) -> Claim | None:
    """A check that is given as grounds, as in "verified with the test suite" or "the tests confirm it"."""
    if not (mention := mention_in(words)):
        return None
    for word, following in zip(words, words[1:]):
        if word in wording.VERIFIED and following in ("with", "by", "against", "using", "via") and "is" not in words:
            return mention._replace(scope=(), firm=False) if "adding" not in words else None
        if word in wording.SUBJECTS and following in ("confirm", "confirms", "confirmed") and len(words) < 6:
            return mention._replace(scope=(), firm=False)
    return mention._replace(passes=False, firm=False) if _says_ran(words) else None


def _loosely(words: Sequence[str], at: int) -> Claim | None:
    """A check and a word of success in one phrase, however they are put together."""
    predicate, following = words[at], words[at + 1 : at + 2]
    if not wording.AFTERTHOUGHTS.isdisjoint(words) or not wording.PAST.isdisjoint(words) or predicate == "success":
        return None
    if predicate not in wording.PASSES | wording.SUCCEEDS | _ABSENCES or _is_another_sense(words[:at], predicate, []):
        return None
    if following and (following[0] in wording.DETERMINERS or following[0][0] == "`") and predicate in wording.PASSES:
        return None
    mention = mention_in(words) or (None if wording.CASES.isdisjoint(words[:at]) else Claim(TESTS))
    return mention and Claim(mention.kind, firm=False, loose=True)


def _is_another_sense(before: Sequence[str], predicate: str, rest: Sequence[str]) -> bool:
    """A pass over something, a test in general, or an argument that is passed in."""
    if predicate in wording.PASSES and not {"a", "an", "another", "first", "second"}.isdisjoint(before[:2]):
        return predicate in ("pass", "passes")
    if "reason" in rest or "accident" in rest:
        return True
    return rest[:2] in (["in", "a"], ["in", "an"]) and rest[-1] not in ("container", "checkout", "environment")


def _named_afterwards(subject: list[str], predicate: str, rest: list[str]) -> Iterator[Claim]:
    """ "It passes lint" and "clean build" name the check last. Any other object shows another sense of the word."""
    is_verb = predicate in ("passes", "passed", "pass") and wording.COMPILED_THINGS.issuperset(subject[-1:])
    is_state = not subject or subject[-2:] == ["again", "a"] or (count_in(subject[-1:]) and "at" in subject)
    is_adjective = predicate in ("clean", "green", "passing") and is_state and len(rest) == 1
    names_check = rest[-1] in wording.SUBJECTS or rest[-1] in wording.SUBJECT_TAILS or rest[-1][0] == "`"
    if (is_verb or is_adjective) and names_check and "to" not in rest and (claim := subject_of(rest)):
        count, whole = claim.count or count_in(subject[-1:]), "all" in subject and not wording.WHOLE.isdisjoint(subject)
        yield claim._replace(firm=claim.firm and bool(subject), count=count, whole=claim.whole or whole)


def _compiles(subject: list[str], verb: str, after: list[str]) -> Iterator[Claim]:
    """A claim with a verb of its own, as in "the crate builds" or "compiles cleanly"."""
    well = bool(after) and (after[0] in _PREDICATES or (after[0] == "with" and not _ABSENCES.isdisjoint(after[1:2])))
    thing = bool(subject) and (subject[-1] in wording.COMPILED_THINGS or subject[-1][0] == "`" or verb != "builds")
    ends = (
        not after
        or after[0] in ("again", "now", "locally", "too", "under")
        or (after[0] == "on" and "top" not in after)
    )
    if well or (ends and verb.endswith("s") and (thing or (not subject and verb != "builds")) and "for" not in subject):
        yield Claim(
            wording.COMPILES[verb], scope=("compiles",) if verb.startswith("compile") else (), firm=well or not after
        )
