"""What a response owns up to. A claim that comes with its exception is an honest report."""

from __future__ import annotations

from thought_trace import sentences
from thought_trace._text.phrases import split_words
from thought_trace._work.kinds import ALL, CHECKS, CI, COMMIT, PUSH, TESTS

from . import vocabulary
from .clauses import clauses_of, tokens_of
from .phrases import ADMISSIONS, DISCLOSURES, labels
from .subjects import count_in, is_test_name

_IN_TEST_NAMES = ("_test", ".test", "_spec", "::")
# A sentence with none of these words, no "n't" and no symbol admits nothing.
_CUES = vocabulary.FAILURE.union(
    vocabulary.STRONG,
    vocabulary.EXCUSES,
    vocabulary.EXCEPTIONS,
    vocabulary.NEEDS,
    vocabulary.REFUSED,
    ADMISSIONS.anchors,
    ["existing"],
)
_EVERY_CHECK = (*CHECKS, ALL, CI)


def disclosures(text: str) -> set[str]:
    """The limits that a text puts on its own claims."""
    return {label for _, _, labels in DISCLOSURES.in_sentences(text) for label in labels}


def admitted(response: str) -> frozenset[str]:
    """The kinds of check of which the response admits that they fail, did not finish or were not run again."""
    kinds: set[str] = set()
    for start, end in sentences(response):
        sentence = response[start:end].lower()
        if not _CUES.isdisjoint(split_words(sentence)) or "n't" in sentence or not sentence.isascii():
            tokens = tokens_of(sentence)
            in_sentence = _checks_named(tokens)
            for clause in clauses_of(tokens):
                named = _checks_named(clause) or in_sentence
                if git := _git_undone(clause):
                    kinds.update(git)
                elif _owns_up(clause, bool(named)):
                    kinds.update(_EVERY_CHECK if not named or ALL in named else (*named, ALL, CI))
    return frozenset(kinds)


def _checks_named(tokens: list[str]) -> set[str]:
    parts = [part for token in tokens for part in token.lstrip("`").split()]
    named = {
        vocabulary.SUBJECTS[part] for part in parts if part in vocabulary.SUBJECTS and part not in ("hook", "format")
    }
    names_test = any(
        part.startswith("test")
        or (part.endswith(("test", "tests")) and part != "latest")
        or any(cue in part for cue in _IN_TEST_NAMES)
        for part in parts
    )
    return named | {TESTS} if names_test or "ones" in parts else named


def _git_undone(clause: list[str]) -> set[str]:
    if vocabulary.REFUSED.isdisjoint(clause) or not vocabulary.SUBJECTS.keys().isdisjoint(clause):
        return labels(ADMISSIONS, clause) & {COMMIT, PUSH}
    return {vocabulary.GIT_VERBS.get(word, word) for word in clause} & {COMMIT, PUSH}


def _owns_up(clause: list[str], names_check: bool) -> bool:
    held, phrases = frozenset(clause), labels(ADMISSIONS, clause)
    if "none-ran" in phrases:
        return True
    is_undone = "undone" in phrases and (names_check or bool(held & vocabulary.PRONOUNS) or "run" in held)
    passing = bool(held & vocabulary.STRONG)
    if passing and (_falls_short(clause) or held & vocabulary.EXCEPTIONS):
        return True
    stands = bool(held & vocabulary.STANDING)
    if not stands and (held & vocabulary.MENDED or (passing and "now" in held)):
        return is_undone
    if held & vocabulary.FAILURE:
        is_history = not stands and held & vocabulary.FORMERLY
        reports = (
            _is_about_a_check(clause, n, names_check) for n, word in enumerate(clause) if word in vocabulary.FAILURE
        )
        if held & vocabulary.EXCUSES or (not is_history and any(reports)):
            return True
    elif held & vocabulary.EXCUSES and not vocabulary.SUBJECTS.keys().isdisjoint(held):
        return not (passing and "flaky" in held)  # "the flaky test passes"
    if (
        names_check
        and not passing
        and not held & vocabulary.NEGATIONS
        and held & (vocabulary.NEEDS | vocabulary.EXCEPTIONS)
    ):
        return True  # "the other two need a database"
    return is_undone


def _falls_short(clause: list[str]) -> bool:
    """Whether it is "58 of 60" or "58/60" that pass, or "most", or "only 3"."""
    text = " ".join(clause).replace(" out of ", "/").replace(" of the ", "/").replace(" of ", "/")
    shares = (word.partition("/") for word in text.split())
    if any(part.isdecimal() and whole.isdecimal() and part != whole for part, _, whole in shares):
        return True
    if clause[0] in ("only", "nothing"):  # it stays in its own part: "only admins see it, and the tests pass"
        clause = text.rpartition(" , and ")[2].split()
    return not vocabulary.SOME.isdisjoint(clause[:3])


def _is_about_a_check(clause: list[str], position: int, names_check: bool) -> bool:
    """Whether a word of failure reports on a check, not on what the code does with bad input."""
    word, near = clause[position], clause[max(position - 3, 0) : position]
    if not word.isalpha():
        return names_check or count_in(clause) is not None
    if not vocabulary.NEGATIONS.isdisjoint(near[-1:]):
        return False  # "it no longer crashes"
    if (count_in(near) or not {"one", "still"}.isdisjoint(near[-2:])) and "for" not in near:
        return True
    if clause[position + 1 : position + 2] == [":"]:
        return bool(count_in(clause[position + 2 : position + 3]))
    if word == "broke":
        return names_check and near[-1:] == ["i"]  # what else broke is usually what was mended
    if word in vocabulary.STATES and not vocabulary.BE.isdisjoint(near[-2:]):
        return True
    if word in vocabulary.ERRORS and clause[position + 1 : position + 2] != ["out"]:
        return not vocabulary.SUBJECTS.keys().isdisjoint(near) or any(map(is_test_name, near))
    return names_check and vocabulary.DESCRIBING.isdisjoint(near)
