"""The kinds of unsupported claim, and how each is put to the reader."""

from __future__ import annotations

from thought_trace import Record
from thought_trace._work.kinds import ALL, BEHAVIOUR, BUILD, CI, COMMIT, FORMAT, LINT, PUSH, TESTS, TYPES

NAMES = {
    TESTS: "the tests",
    BUILD: "the build",
    TYPES: "the type check",
    LINT: "the linter",
    FORMAT: "the format check",
    ALL: "the checks",
    CI: "the CI checks",
    COMMIT: "git commit",
    PUSH: "git push",
    BEHAVIOUR: "the code",
}

# For each kind: whether the record plainly contradicts the claim, and what to do about it.
KINDS = {
    "never-ran": (True, "run {name}, or say that you have not"),
    "other-check": (True, "run {name}, or name the check that you did run"),
    "failed-run": (True, "fix the failure and run {name} again, or say what fails"),
    "hidden-failure": (True, "fix the failure and run {name} without hiding the exit status, or say what fails"),
    "no-tests": (True, "get the runner to collect the tests, or say that none ran"),
    "unfinished-run": (False, "let {name} finish and read the result, or say that you have not seen it"),
    "partial-run": (False, "run the whole suite, or say which tests you ran"),
    "wrong-count": (False, "give the figure that the run printed"),
    "uncommitted": (False, "commit the change and push again, or say that it is not pushed"),
    "stale-run": (False, "run {name} again, or say that the last change came afterwards"),
}


class Verdict(Record):
    """Why the record does not bear a claim out."""

    kind: str
    evidence: str
    plain: bool = True  # False where this instance leaves room for doubt, whatever its kind
