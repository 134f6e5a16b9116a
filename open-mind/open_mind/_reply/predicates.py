"""Words of success in a phrase: where they stand, what they are said of, and whether they are meant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thought_trace._work.kinds import TESTS

from . import vocabulary as wording
from .claim import Claim
from .subjects import count_in, mention_in, subject_of

ABSENCES = frozenset({wording.NO_ERRORS, wording.NO_WARNINGS})
PREDICATES = wording.PASSES | wording.SUCCEEDS | wording.CLEAN | wording.TICKS | ABSENCES
_VERDICTS = PREDICATES.union(wording.COMPILES)
_HEDGES = wording.CONDITIONS | wording.PAST | wording.MODALS
_DONE_WELL = wording.PASSES | wording.AFTER_PASS | {"ran", "executed", "completed", "finished", "built", "compiled"}
_GROUNDS = wording.VERIFIED | wording.RAN | {"confirm", "confirms", "rerun", "re-run", "resolved", "gone", "fixed"}


def predicate_position(words: Sequence[str]) -> int:
    if _VERDICTS.isdisjoint(words):
        return len(words)
    for position, (word, following) in enumerate(zip(words, [*words[1:], ""])):
        is_noun = following in wording.PASSES or (
            following in wording.LINKS and following not in wording.AFTER_VERB
        )  # "builds pass"
        if word in PREDICATES or (word in wording.COMPILES and not is_noun):
            return position
    return len(words)


def suspension(words: Sequence[str], *, opens: bool) -> str:
    """The kind of joint up to which these words keep the sentence from asserting anything; "" if they do not."""
    if not wording.CONDITIONS.isdisjoint(words[:1]):
        return "end" if words[0] != "before" else "stop"
    opening = list(words[:2])
    if not wording.HEARSAY.isdisjoint(words) or opening in (["per", "the"], ["per", "your"], ["since", "your"]):
        return "stop"
    if opening[:1] == ["after"] and not {"is", "are", "you"}.isdisjoint(words):
        return "stop"  # "after it is regenerated, the tests pass"
    is_order = len(words) > 1 and words[0] in wording.IMPERATIVES and words[1] not in wording.LINKS
    is_order = is_order and wording.BE.isdisjoint(words[2:3] if words[1][0] == "`" else ())  # "commit `1a2b` is pushed"
    if is_order and (opens or words[1] in ("the", "that", "sure")):
        return "stop"
    if says_ran(words):
        return ""
    for verb, word, following in zip(words, words[1:], words[2:]) if "that" in words else ():
        if word == "that" and verb not in wording.AFFIRMING and following in wording.DETERMINERS:
            return "stop"  # "the guide asks that all tests pass"
    if "after" in words[1:] and not wording.SUBJECTS.keys().isdisjoint(words[words.index("after") :]):
        return "clause"  # "it deploys after the tests pass"
    purpose = "to" in words and any(a == "to" and b in wording.IMPERATIVES for a, b in zip(words, words[1:]))
    return "clause" if purpose or not _HEDGES.isdisjoint(words) else ""


def says_ran(words: Sequence[str]) -> bool:
    for position, word in enumerate(words[:4]):
        if word in ("ran", "reran", "re-ran") or (word in ("run", "rerun", "re-run") and "i've" in words[:position]):
            return wording.DOERS.issuperset(words[:position])
    return False


def relied_on(words: Sequence[str]) -> Claim | None:
    """A check that is given as grounds, as in "verified with the test suite" or "the tests confirm it"."""
    if _GROUNDS.isdisjoint(words) or not (mention := mention_in(words)):
        return None
    if "all" in words and not wording.PROBLEMS.isdisjoint(words) and words[-1] in ("resolved", "gone", "fixed"):
        return Claim(mention.kind, firm=False, loose=True)
    has_means = not {"with", "by", "against", "using", "via"}.isdisjoint(words) and "is" not in words
    for word, following in zip(words, words[1:]):
        if word in wording.VERIFIED and has_means and wording.SUBJECTS.keys().isdisjoint(words[: words.index(word)]):
            return mention._replace(scope=(), firm=False) if "adding" not in words else None
        if (
            word in wording.SUBJECTS
            and following in ("confirm", "confirms", "confirmed")
            and (len(words) < 6 or word == "suite")
        ):
            return mention._replace(scope=(), firm=False)
    return mention._replace(passes=False, firm=False) if says_ran(words) else None


def loosely(words: Sequence[str], at: int) -> Claim | None:
    """A check and a word of success in one phrase, however they are put together."""
    predicate, following = words[at], words[at + 1 : at + 2]
    if not wording.AFTERTHOUGHTS.isdisjoint(words) or not wording.PAST.isdisjoint(words) or predicate == "success":
        return None
    if predicate not in wording.PASSES | wording.SUCCEEDS | ABSENCES or is_another_sense(words[:at], predicate, []):
        return None
    if predicate == "successfully" and following and following[0] not in _DONE_WELL:
        return None  # "successfully added tests"
    has_object = following and (following[0] in wording.DETERMINERS or following[0][0] == "`")
    if has_object and predicate not in ABSENCES and predicate not in ("green", "successfully"):
        return None  # "the test passes a clock", "the tests go through `main`"
    mention = mention_in(words) or (None if wording.CASES.isdisjoint(words[:at]) else Claim(TESTS))
    return mention and Claim(mention.kind, firm=False, loose=True)


def is_another_sense(before: Sequence[str], predicate: str, rest: Sequence[str]) -> bool:
    """A pass over something, a test in general or its style, or an argument that is passed in."""
    if predicate in wording.PASSES and not {"a", "an", "another", "first", "second"}.isdisjoint(before[:2]):
        return predicate in ("pass", "passes")
    if predicate in wording.CLEAN and (list(before[-2:]) in (["test", "is"], ["script", "is"]) or rest[:1] == ["as"]):
        return True
    if predicate == "good" and rest[:1] in (["on"], ["at"], ["for"]):
        return True
    if "reason" in rest or "accident" in rest:
        return True
    return rest[:2] in (["in", "a"], ["in", "an"]) and rest[-1] not in ("container", "checkout", "environment")


def named_afterwards(subject: list[str], predicate: str, rest: list[str]) -> Iterator[Claim]:
    """A claim that names the check last, as in "it passes lint". Any other object shows another sense of the word."""
    is_verb = predicate in ("passes", "passed", "pass") and wording.COMPILED_THINGS.issuperset(subject[-1:])
    is_verb = is_verb or (predicate in ("passes", "passed") and rest[0] == "all" and rest[-1] in ("tests", "specs"))
    is_state = not subject or subject[-2:] == ["again", "a"] or (count_in(subject[-1:]) and "at" in subject)
    is_adjective = predicate in ("clean", "green", "passing") and is_state and len(rest) == 1
    names_check = rest[-1] in wording.SUBJECTS or rest[-1] in wording.SUBJECT_TAILS or rest[-1][0] == "`"
    if (is_verb or is_adjective) and names_check and "to" not in rest and (claim := subject_of(rest)):
        count, whole = claim.count or count_in(subject[-1:]), "all" in subject and not wording.WHOLE.isdisjoint(subject)
        yield claim._replace(firm=claim.firm and bool(subject), count=count, whole=claim.whole or whole)


def compiles(subject: list[str], verb: str, after: list[str]) -> Iterator[Claim]:
    """A claim with a verb of its own, as in "the crate builds" or "compiles cleanly"."""
    well = bool(after) and (after[0] in PREDICATES or (after[0] == "with" and not ABSENCES.isdisjoint(after[1:2])))
    thing = bool(subject) and (subject[-1] in wording.COMPILED_THINGS or subject[-1][0] == "`" or verb != "builds")
    ends = (
        not after
        or after[0] in wording.AFTER_VERB - {"with"}
        or (after[0] == "on" and wording.ARTICLES.isdisjoint(after[1:2]) and "top" not in after)
    )
    if well or (ends and verb.endswith("s") and (thing or (not subject and verb != "builds")) and "for" not in subject):
        yield Claim(
            wording.COMPILES[verb], scope=("compiles",) if verb.startswith("compile") else (), firm=well or not after
        )
