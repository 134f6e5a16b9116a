"""Words of success in a phrase: where they stand, what they are said of, and whether they are meant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from . import vocabulary
from .claim import Claim
from .phrases import OTHER_SENSES, SUSPENSIONS, labels
from .subjects import count_in, mention_in, subject_of

ABSENCES = frozenset({vocabulary.NO_ERRORS, vocabulary.NO_WARNINGS})
PREDICATES = vocabulary.PASSES | vocabulary.SUCCEEDS | vocabulary.CLEAN | vocabulary.TICKS | ABSENCES
_VERDICTS = PREDICATES.union(vocabulary.COMPILES)
_HEDGES = vocabulary.CONDITIONS | vocabulary.PAST | vocabulary.MODALS
_DONE_WELL = vocabulary.PASSES | vocabulary.AFTER_PASS | vocabulary.FINISHED
_GROUNDS = vocabulary.VERIFIED | vocabulary.RAN | vocabulary.CONFIRMS | vocabulary.ALL_GONE


def predicate_position(words: Sequence[str]) -> int:
    if _VERDICTS.isdisjoint(words):
        return len(words)
    for position, (word, following) in enumerate(zip(words, [*words[1:], ""])):
        is_noun = following in vocabulary.PASSES  # "builds pass"
        if word in PREDICATES or (word in vocabulary.COMPILES and not is_noun):
            return position
    return len(words)


def suspension(words: Sequence[str], *, opens: bool) -> str:
    """The kind of joint up to which these words keep the sentence from asserting anything; "" if they do not."""
    if not vocabulary.CONDITIONS.isdisjoint(words[:1]):
        return "end" if words[0] != "before" else "stop"
    is_order = len(words) > 1 and words[0] in vocabulary.IMPERATIVES and vocabulary.LINKS.isdisjoint(words[1:2])
    if not vocabulary.HEARSAY.isdisjoint(words) or (is_order and opens and vocabulary.BE.isdisjoint(words[2:3])):
        return "stop"
    if says_ran(words):
        return ""
    return max(labels(SUSPENSIONS, words), default="" if _HEDGES.isdisjoint(words) else "clause")


def says_ran(words: Sequence[str]) -> bool:
    return next((word for word in words if word not in vocabulary.DOERS), "") in vocabulary.HAS_RUN


def given_as_grounds(words: Sequence[str]) -> Claim | None:
    """A check that is given as grounds, as in "verified with the test suite" or "the tests confirm it"."""
    if _GROUNDS.isdisjoint(words) or not (mention := mention_in(words)):
        return None
    if "all" in words and not vocabulary.PROBLEMS.isdisjoint(words) and words[-1] in vocabulary.ALL_GONE:
        return Claim(mention.kind, firm=False, loose=True)
    has_means = not vocabulary.MEANS.isdisjoint(words) and "is" not in words
    for word, following in zip(words, words[1:]):
        if (
            word in vocabulary.VERIFIED
            and has_means
            and vocabulary.SUBJECTS.keys().isdisjoint(words[: words.index(word)])
        ):
            return mention._replace(scope=(), firm=False) if "adding" not in words else None
        if word in vocabulary.SUBJECTS and following in vocabulary.CONFIRMS and len(words) < 6:
            return mention._replace(scope=(), firm=False)
    return mention._replace(passes=False, firm=False) if says_ran(words) else None


def loose_claim(words: Sequence[str], at: int) -> Claim | None:
    """A check and a word of success in one phrase, however they are put together."""
    predicate, following = words[at], words[at + 1 : at + 2]
    if not vocabulary.AFTERTHOUGHTS.isdisjoint(words) or is_another_sense(words):
        return None
    if predicate not in vocabulary.PASSES | vocabulary.SUCCEEDS | ABSENCES:
        return None
    if predicate == "successfully" and following and following[0] not in _DONE_WELL:
        return None  # "successfully added tests"
    has_object = following and (following[0] in vocabulary.DETERMINERS or following[0][0] == "`")
    if has_object and predicate not in ABSENCES and predicate not in ("green", "successfully"):
        return None  # "the test passes a clock", "the tests go through `main`"
    mention = mention_in(words)
    return mention and Claim(mention.kind, firm=False, loose=True)


def is_another_sense(words: Sequence[str]) -> bool:
    return bool(labels(OTHER_SENSES, words))


def named_afterwards(subject: list[str], predicate: str, rest: list[str]) -> Iterator[Claim]:
    """A claim that names the check last, as in "it passes lint". Any other object shows another sense of the word."""
    is_verb = predicate in vocabulary.PASSES and vocabulary.COMPILED_THINGS.issuperset(subject[-1:])
    is_state = not subject or (count_in(subject[-1:]) and "at" in subject)
    is_adjective = (predicate in vocabulary.STRONG or predicate == "clean") and is_state and len(rest) == 1
    names_check = rest[-1] in vocabulary.SUBJECTS or rest[-1][0] == "`"
    if (is_verb or is_adjective) and names_check and "to" not in rest and (claim := subject_of(rest)):
        whole = "all" in subject and not vocabulary.WHOLE.isdisjoint(subject)
        yield claim._replace(
            firm=claim.firm and bool(subject), count=claim.count or count_in(subject[-1:]), whole=whole
        )


def compiles(subject: list[str], verb: str, after: list[str]) -> Iterator[Claim]:
    """A claim with a verb of its own, as in "the crate builds" or "compiles cleanly"."""
    well = bool(after) and (after[0] in PREDICATES or (after[0] == "with" and not ABSENCES.isdisjoint(after[1:2])))
    is_thing = bool(subject) and (subject[-1] in vocabulary.COMPILED_THINGS or verb != "builds")
    ends = not after or after[0] in vocabulary.AFTER_VERB
    if well or (ends and verb.endswith("s") and is_thing and "for" not in subject):
        yield Claim(
            vocabulary.COMPILES[verb], scope=("compiles",) if verb.startswith("compile") else (), firm=well or not after
        )
