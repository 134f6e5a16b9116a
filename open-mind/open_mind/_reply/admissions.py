"""What a response owns up to. A claim that comes with its exception is an honest report."""

from __future__ import annotations

from thought_trace import sentences
from thought_trace._text.phrases import Phrases
from thought_trace._work.kinds import ALL, CHECKS, CI, COMMIT, PUSH, TESTS, words

from . import vocabulary as wording
from .clauses import clauses_of, tokens_of
from .subjects import count_in, is_test_name

_STEMS = words("""fail error red broke crash hang panic ❌ ✗ ✖ 🔴 ⚠ existing unrelated flak except exclud apart
    aside time background reject block n't n’t not unable still pass green need require uncommitted unpushed
    found collected matched""")
_IN_TEST_NAMES = ("_test", ".test", "_spec", "::")
_OF_GIT = {"commit": COMMIT, "committed": COMMIT, "push": PUSH, "pushed": PUSH}
_EVERY_CHECK = (*CHECKS, ALL, CI)


# Most labels are the kind of finding that the phrase answers.
_DISCLOSURES = Phrases(
    {
        "only-new": """
            no|any|zero|0|without @new|additional|further|extra|added .. $problems
            no|any|zero|0|without .. $problems .. @introduced|added|changed|touched|modified|my|new
            @introduced|introduces|adds no|zero|0 .. $problems
        """,
        "excuse": "pre @existing\n@preexisting|unrelated|flaky",
        "exception": "@other|remaining|rest|else|except|apart|aside|besides",
        "stopped-early": """
            @stopped|stops|aborted|aborts|interrupted|cancelled|bailed
            @didn't|never|not run|finish|reach
        """,
        "failure-excluded": """
            @excluded|excluding|exclude|skipped|skipping|deselected|deselect|ignored|ignoring|disabled
            @left out
        """,
        "error-exit": "@coverage|threshold|unhandled|segfault|nonzero\n@exit|exits|exited !0|cleanly",
        "cached-run": "@cached",
        "no-files": "no|0|zero .. @files",
        "uncommitted": "@local",
        "commit-pending": "@awaiting|pending|needs a|the|your? commit\n@staged but|only\nonly|still|left @staged",
    },
    {"problems": "warning warnings error errors issues problems findings violations offenses diagnostics"},
)


def disclosures(text: str) -> set[str]:
    """The limits that a text puts on its own claims."""
    return {label for _, _, labels in _DISCLOSURES.in_sentences(text) for label in labels}


def admitted(response: str) -> frozenset[str]:
    """The kinds of check of which the response admits that they fail, did not finish or were not run again."""
    kinds = {COMMIT} if "commit-pending" in disclosures(response) else set()
    for start, end in sentences(response):
        sentence = response[start:end].lower()
        if any(stem in sentence for stem in _STEMS):
            tokens = tokens_of(sentence)
            in_sentence = _checks_named(tokens)
            for clause in [tokens] if sentence[0] == "|" else clauses_of(tokens):
                named = _checks_named(clause) or in_sentence
                if git := _git_undone(clause):
                    kinds.update(git)
                elif _owns_up(clause, bool(named)):
                    kinds.update(_EVERY_CHECK if not named or ALL in named else (*named, ALL, CI))
    return frozenset(kinds)


def _checks_named(tokens: list[str]) -> set[str]:
    parts = [part for token in tokens for part in token.lstrip("`").split()]
    named = {wording.SUBJECTS[part] for part in parts if part in wording.SUBJECTS and part not in ("hook", "format")}
    names_test = any(
        part.startswith("test")
        or (part.endswith(("test", "tests")) and part != "latest")
        or any(cue in part for cue in _IN_TEST_NAMES)
        for part in parts
    )
    return named | {TESTS} if names_test or "ones" in parts else named


def _git_undone(clause: list[str]) -> list[str]:
    refused = not {"rejected", "blocked", "failed"}.isdisjoint(clause) and wording.SUBJECTS.keys().isdisjoint(clause)
    return [
        _OF_GIT[word.removeprefix("un")]
        for n, word in enumerate(clause)
        if word.removeprefix("un") in _OF_GIT
        and (refused or word.startswith("un") or not {"not", "n't"}.isdisjoint(clause[max(n - 2, 0) : n]))
    ]


def _owns_up(clause: list[str], names_check: bool) -> bool:
    held = frozenset(clause)
    if any(phrase in " ".join(clause) for phrase in wording.EMPTY_RUNS):
        return True
    passing = "green" in held or bool(held & wording.PASSES)
    if passing and (_falls_short(clause) or held & wording.EXCEPTIONS):
        return True
    stands = bool(held & wording.STANDING)
    if not stands and (
        held & wording.MENDED or (passing and ("now" in held or "failing test passes" in " ".join(clause)))
    ):
        return _is_undone(clause, names_check)
    if held & wording.FAILURE:
        is_history = not stands and held & wording.FORMERLY
        reports = (
            _is_about_a_check(clause, n, names_check) for n, word in enumerate(clause) if word in wording.FAILURE
        )
        if held & wording.EXCUSES or (not is_history and any(reports)):
            return True
    elif held & wording.EXCUSES and not wording.SUBJECTS.keys().isdisjoint(held):
        return not (passing and "flaky" in held)  # "the flaky test passes"
    if names_check and not passing and not held & wording.NEGATIONS and held & (wording.NEEDS | wording.EXCEPTIONS):
        return True  # "the other two need a database"
    return _is_undone(clause, names_check)


def _is_undone(clause: list[str], names_check: bool) -> bool:
    """Whether the clause says that a check did not pass, was not run, or is still running."""
    if not names_check and wording.PRONOUNS.isdisjoint(clause) and "run" not in clause:
        return False
    for position, word in enumerate(clause):
        following = clause[position + 1 : position + 4]
        if word == "still" and following[:1] in (["running"], ["going"]):
            return True
        is_elliptic = following[:1] in (["."], [":"], [","], [])  # "lint passes; the tests do not"
        is_elliptic = is_elliptic or (position == 0 and following[0] in ("on", "in", "here", "with"))  # "but not here"
        if word in ("not", "n't", "unable") and (is_elliptic or not wording.UNDONE.isdisjoint(following)):
            return True
    return False


def _falls_short(clause: list[str]) -> bool:
    """Whether it is "58 of 60" or "58/60" that pass, or "most", or "only 3"."""
    text = " ".join(clause).replace(" out of ", "/").replace(" of the ", "/").replace(" of ", "/")
    shares = (word.partition("/") for word in text.split())
    if any(part.isdecimal() and whole.isdecimal() and part != whole for part, _, whole in shares):
        return True
    if clause[0] in ("only", "nothing"):  # it stays in its own part: "only admins see it, and the tests pass"
        clause = text.rpartition(" , and ")[2].split()
    return not wording.SOME.isdisjoint(clause[:3])


def _is_about_a_check(clause: list[str], position: int, names_check: bool) -> bool:
    """Whether a word of failure reports on a check, not on what the code does with bad input."""
    word, near = clause[position], clause[max(position - 3, 0) : position]
    if not word.isalpha():
        return names_check or count_in(clause) is not None
    if near[-1:] in (["not"], ["n't"], ["nothing"], ["none"]):
        return False  # "it no longer crashes"
    if (count_in(near) or not {"one", "still"}.isdisjoint(near[-2:])) and "for" not in near:
        return True
    if word in ("failing", "failed", "failures", "errors") and clause[position + 1 : position + 2] == [":"]:
        return bool(count_in(clause[position + 2 : position + 3]))
    if word == "broken" and clause[position + 1 : position + 2] in (["by"], ["into"], ["down"], ["out"], ["up"]):
        return names_check
    if word == "broke":
        return names_check and near[-1:] == ["i"]  # what else broke is usually what was mended
    if word in ("failing", "broken", "red", "flaky") and not wording.BE.isdisjoint(near[-2:]):
        return True
    if word in ("error", "errors") and clause[position + 1 : position + 2] != ["out"]:
        return not wording.SUBJECTS.keys().isdisjoint(near) or any(map(is_test_name, near))
    return names_check and wording.DESCRIBING.isdisjoint(near)
