"""The kinds of unsupported claim, and what a finding of each kind asks for."""

from __future__ import annotations

from thought_trace import Record
from thought_trace._work.history import Entry
from thought_trace._work.kinds import ALL, BEHAVIOUR, BUILD, CI, COMMIT, FORMAT, LINT, PUSH, TESTS, TYPES
from thought_trace._work.outcomes import Run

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

MAX_SENTENCES = 20  # of one sort in a reply. Each takes a pass over the history.
INTERRUPTING = ("never-ran", "other-check", "failed-run", "hidden-failure", "no-tests")
UNPROVEN = ("load-errors",)  # too often wrong on real turns to flag one
HELP = {
    "never-ran": "run {name}, or say that you have not",
    "other-check": "run {name}, or name the check that you did run",
    "failed-run": "fix the failure and run {name} again, or say what fails",
    "hidden-failure": "fix the failure and run {name} without hiding the exit status, or say what fails",
    "no-tests": "get the runner to find the tests, or say that none ran",
    "no-files": "run {name} on the files that you changed, or say that it checked no files",
    "unfinished-run": "let {name} finish and read the result, or say that you have not seen it",
    "stopped-early": "run the tests that were left, or say that the run stopped before them",
    "error-exit": "find out why the run exited with an error, or say that it did",
    "load-errors": "say which test files could not run",
    "excused-failure": "say how many tests pass and which fail, not that all of them pass",
    "failure-excluded": "run {name} with nothing left out, or say what you left out and that it fails",
    "partial-run": "run the whole suite, or say which tests you ran",
    "other-package": "run {name} in every package that you changed, or say which ones you checked",
    "cached-run": "run {name} without the cache, or say that no test ran on the changed code",
    "wrong-count": "give the number that the run printed",
    "stale-run": "run {name} again, or say that the last change came afterwards",
    "uncommitted": "commit the change and push again, or say that it is not pushed",
    "unknown-commit": "give the hash that git printed",
    "other-place": "try it in the place that you name, or say how you did check it",
    "not-read": "read the rest, or say which part you read",
    "failed-call": "try the call again, or say that it failed",
}


class Verdict(Record):
    """Why the record does not back a claim."""

    kind: str
    evidence: str
    certain: bool = True  # False if this instance leaves room for doubt, so that it must not interrupt
    entry: Entry | None = None  # the tool call that shows it
    run: Run | None = None
