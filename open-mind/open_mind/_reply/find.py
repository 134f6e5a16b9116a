"""Finding what a response claims."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thought_trace._work.kinds import ALL, TESTS

from . import vocabulary
from .action_claims import find_action_claim
from .admissions import disclosures
from .claim import Claim
from .clauses import Phrase, phrases_of, tokens_of
from .predicates import (
    ABSENCES,
    PREDICATES,
    compiles,
    given_as_grounds,
    is_another_sense,
    loose_claim,
    named_afterwards,
    predicate_position,
    says_ran,
    suspension,
)
from .statements import statements
from .subjects import count_in, is_test_name, mention_in, scope_in, subject_of

_ENDED_BY = {"end": ("end",), "stop": ("end", "stop"), "clause": ("end", "stop", "clause", "label")}
_MAX_CLAIMS = 40


def find_claims(response: str) -> list[Claim]:
    claims: list[Claim] = []
    for span, previous in statements(response):
        tokens = tokens_of(response[slice(*span)])
        if "?" not in tokens[-2:] and "according" not in tokens:
            found = _Sentence(phrases_of(tokens), previous).claims()
            only_new = "only-new" in disclosures(response[slice(*span)])
            claims += (
                claim._replace(span=span, words=frozenset(tokens), only_new=only_new and claim.kind != TESTS)
                for claim in found
            )
        if len(claims) > _MAX_CLAIMS:
            break
    return claims


class _Sentence:
    """Reads the phrases of a sentence from left to right."""

    def __init__(self, phrases: Sequence[Phrase], previous: str) -> None:
        self.phrases, self.previous = phrases, previous
        self.listed: list[Claim] = []  # subjects that wait for their predicate, as in "build, lint and tests pass"
        self.behind: list[list[str]] = []
        self.suspended_until = ""  # the kind of joint that ends a condition, a plan or hearsay

    def claims(self) -> Iterator[Claim]:
        for number, phrase in enumerate(self.phrases):
            opens = phrase.joint in ("end", "stop")
            earlier = [] if opens else self.phrases[number - 1].words
            if opens or self.suspended_until or (phrase.joint == "clause" and len(self.listed) == 1):
                self.listed = []
            is_expected = phrase.joint == "label" and not vocabulary.EXPECTING.isdisjoint(earlier[-2:])
            if phrase.joint in _ENDED_BY.get(self.suspended_until, ()) and not is_expected:
                self.suspended_until = ""
            later = self.phrases[number + 1].words if number + 1 < len(self.phrases) else []
            yield from self._read(phrase, earlier, later)
            if phrase.words[0] != "including":
                self.behind.append(phrase.words)

    def _read(self, phrase: Phrase, earlier: list[str], later: list[str]) -> Iterator[Claim]:
        ticked = phrase.words[0] in vocabulary.TICKS and len(phrase.words) > 1
        words = phrase.words[1:] if ticked else phrase.words
        at = predicate_position(words)
        before = words[:at]
        opens = phrase.joint in ("end", "stop", "clause") and not ticked
        self.suspended_until = self.suspended_until or suspension(before, opens=opens)
        if not self.suspended_until and (action := find_action_claim(words, earlier, later)):
            yield action
        if self.suspended_until or not vocabulary.NEGATIONS.isdisjoint(before):
            self.listed = []
            return
        listed, self.listed = self.listed, []
        if words == ["clean"] and phrase.joint == "and":
            return  # the last of a list, as in "build, test and clean"
        if at < len(words):
            found = list(self._predicated(before, words[at], words[at + 1 :], listed))
            for claim in found or filter(None, [given_as_grounds(words), loose_claim(words, at)]):
                # "tests pass (96 total)"
                is_total = claim.count is None and 0 < len(later) < 3 and vocabulary.TOTALS.issuperset(later[1:])
                yield claim._replace(count=count_in(later[:1])) if is_total else claim
        elif subject := subject_of(words):
            if ticked and vocabulary.PREPOSITIONS.isdisjoint(words):
                yield subject._replace(firm=bool(subject.command))
            elif says_ran(words) and subject.kind != ALL:
                yield subject._replace(passes=False)
            is_new_row = phrase.joint == "label" and not subject.command and subject.count is None
            self.listed = [subject] if is_new_row else [*listed, subject]
        elif all(word[0].isdigit() or word[0] == "`" for word in words):
            self.listed = listed
        elif mention := given_as_grounds(words):
            yield mention

    def _predicated(self, before: list[str], predicate: str, after: list[str], listed: list[Claim]) -> Iterator[Claim]:
        if not vocabulary.AFTERTHOUGHTS.isdisjoint(after) or not vocabulary.PAST.isdisjoint(after):
            return
        has_figure = (
            len(before) > 2 and before[-1].isdecimal() and before[-2] in vocabulary.LINKS
        )  # "it reports 9 passed"
        core = before[:-1] if has_figure else list(before)
        while core and core[-1] in vocabulary.LINKS and (len(core) > 1 or core[0] not in vocabulary.PRONOUNS):
            core.pop()
        rest = [word for word in after if word not in PREDICATES and (word[0].isalnum() or word[0] == "`")]
        if predicate in vocabulary.COMPILES:
            yield from compiles(core, predicate, after)
        elif rest and rest[0] not in vocabulary.AFTER_PASS and not rest[0][0].isdigit():
            yield from named_afterwards(core, predicate, rest)
        elif not is_another_sense([*before, predicate, *after]):
            whole = not vocabulary.WHOLE.isdisjoint(after)
            scope = scope_in(rest) if rest[:1] == ["for"] else ()
            for claim in self._said_of(core, predicate, listed, count_in([*before, *after[:1]])):
                count = int(before[-1][:7]) if has_figure else claim.count or _tally(rest)
                yield claim._replace(whole=claim.whole or whole, scope=claim.scope + scope, count=count)

    def _said_of(self, core: list[str], predicate: str, listed: list[Claim], count: int | None) -> Iterator[Claim]:
        strong = predicate in vocabulary.STRONG
        ticked = predicate in vocabulary.TICKS
        if subject := subject_of(core):
            firm = not ticked and (strong or subject.kind != ALL)
            yield from (c._replace(firm=firm and c.firm) for c in (subject, *listed) if c is subject or c.kind != ALL)
        elif all(
            word in vocabulary.PRONOUNS or word in vocabulary.UNSCOPED or count_in([word]) is not None for word in core
        ):
            for claim in listed:
                firm = claim.firm and (not ticked or claim.kind != TESTS or bool(count))
                yield claim._replace(firm=firm, count=count if len(listed) == 1 and count else claim.count)
            if listed or ticked:
                return
            if (strong or predicate in ABSENCES) and (antecedent := self._antecedent(core, strong=strong)):
                yield antecedent._replace(count=count or antecedent.count)
            elif core and "it" not in core and (strong or "all" in core):
                yield Claim(TESTS if count else ALL, firm=False, count=count)
        elif strong and is_test_name(core[-1]):
            yield Claim(TESTS, scope=(core[-1],))
        elif strong and core[0] == "all" and not vocabulary.PACKAGES.isdisjoint(core[1:3]):
            yield Claim(TESTS, firm=False, whole=True)

    def _antecedent(self, core: list[str], *, strong: bool) -> Claim | None:
        """What "they all pass" or a bare "passing" is said of."""
        mention = next(filter(None, map(mention_in, reversed(self.behind))), None)
        if mention is None and not core and strong and self.behind and self.behind[-1][0] == "everything":
            return Claim(ALL)  # "everything is staged and passing"
        if mention is None and core:
            mention = mention_in(tokens_of(self.previous))
        return mention if mention and (strong or not mention.scope) else None


def _tally(rest: Sequence[str]) -> int | None:
    """The number in a closing "with 96 tests" or "at 162 examples"."""
    is_tally = not vocabulary.PREPOSITIONS.isdisjoint(rest[:1]) and not vocabulary.TOTALS.isdisjoint(rest[2:3])
    return count_in(rest[1:2]) if is_tally else None
