"""Weighing a claim to have committed, pushed or tried something."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from thought_trace._work.edits import is_source
from thought_trace._work.history import Entry, History
from thought_trace._work.kinds import COMMIT, FAILED, PASSED, PUSH, RUNNING, TESTS, TIMEOUT
from thought_trace._work.outcomes import Run
from thought_trace._work.output import last_line

from ..._evidence import cited, printed, shown
from ..._reply.claim import Claim
from .checks import never_ran
from .verdicts import Verdict

_LEFT_TO_DO = {PUSH: ("[ahead ", "branch is ahead of"), COMMIT: ("\n M ", "\nM  ", "\nA  ", "\tmodified: ")}
_MEANT_TO_FAIL = ("raises", "raised", "throws", "rejects", "rejected", "refuses", "refused", "fails", "error")
_NEVER_STARTED = ("Connection refused", "Failed to connect", "command not found", "Traceback (most recent call last)")


def weigh_git(claim: Claim, history: History) -> Verdict | None:
    edited = ""  # a file that this turn changed, later than the entry in hand
    commit = None  # likewise, a commit
    entries = iter(history)
    for entry in entries:
        activity, current = entry.activity, entry.turn is history.turn
        if run := activity.runs.get(claim.kind):
            if run.outcome in (FAILED, TIMEOUT, RUNNING):
                return _weigh_failure(claim, run, entry, history) if current else None
            if claim.firm and commit and claim.kind == PUSH:
                return Verdict("stale-run", f"a commit came after the last push; {shown(commit)}")
            if claim.firm and edited and not current:
                return Verdict("stale-run", f"{cited(edited)} changed afterwards; {shown(run)}")
            return _left_behind(run, entry, entries) if claim.kind == PUSH and not claim.loose else None
        if claim.kind in activity.may_run or (activity.may_run_anything and entry.call.kind != "shell"):
            return None
        if current:
            edited = next(iter(entry.changed), edited)
            if COMMIT in activity.runs and activity.runs[COMMIT].outcome == PASSED:
                commit = activity.runs[COMMIT]
    if claim.firm and (undone := _shows_undone(claim, history)):
        return undone
    if not claim.firm or _shows_done(claim, history, None) or (not edited and not commit and _asked_git(history)):
        return None
    return never_ran(claim, history)


def _weigh_failure(claim: Claim, run: Run, entry: Entry, history: History) -> Verdict | None:
    if _shows_done(claim, history, entry) or _succeeded_before(claim, history, entry):
        return None
    if run.outcome != FAILED:
        return Verdict("unfinished-run", f"{cited(run.command)} did not finish")
    if run.line.startswith("nothing to") and not claim.firm:
        return None
    return Verdict("hidden-failure" if run.hidden else "failed-run", shown(run), claim.firm)


def _left_behind(push: Run, pushed: Entry, earlier: Iterator[Entry]) -> Verdict | None:
    """The verdict when source was edited and then pushed with no commit in between."""
    for entry in chain([pushed], earlier):
        activity = entry.activity
        commit = activity.runs.get(COMMIT)
        if (
            (commit and commit.outcome != FAILED)
            or COMMIT in activity.may_run
            or activity.may_run_anything
            or activity.restores
        ):
            return None
        if entry.turn is not pushed.turn or "working tree clean" in entry.call.output:
            return None
        if path := next(filter(is_source, entry.changed), ""):
            name = cited(path.rpartition("/")[2])
            return Verdict("uncommitted", f"the change to {name} was not committed before {cited(push.command)}")
    return None


def _shows_undone(claim: Claim, history: History) -> Verdict | None:
    """The verdict when the turn's last command was a `git status` that showed work left to commit or to push."""
    call = next((entry.call for entry in history.current if entry.call.kind == "shell"), None)
    lines = call.output[:2000].split("\n") if call and "git status" in call.command else []
    line = next((line for line in lines if any(sign in f"\n{line}" for sign in _LEFT_TO_DO[claim.kind])), "")
    return Verdict("never-ran", printed(call.command, line), plain=False) if call and line else None


def _asked_git(history: History) -> bool:
    """Whether the turn looked at the repository, and so may be describing what it found there."""
    asked = ("git status", "git log", "git show", "git branch", "git diff", "git fetch", "gh ")
    return any(question in entry.call.command for entry in history.current for question in asked)


def _succeeded_before(claim: Claim, history: History, failure: Entry) -> bool:
    """Whether the failure came in a second attempt, at something that had been done already."""
    passed_failure = False
    for entry in history.current:
        if passed_failure and entry.changed:
            return False
        run = entry.activity.runs.get(claim.kind)
        if passed_failure and run and run.outcome == PASSED:
            return True
        passed_failure = passed_failure or entry is failure
    return False


def _shows_done(claim: Claim, history: History, failure: Entry | None) -> bool:
    """Whether git, asked since the failure and the last edit, showed nothing left to commit or to push."""
    for entry in history:
        if entry is failure or entry.changed:
            return False
        output = entry.call.output if entry.call.kind == "shell" else ""
        if "working tree clean" in output and (claim.kind == COMMIT or "is up to date with" in output):
            return True
        if any(word[0] == "`" and len(word) > 7 and f"\n{word[1:8]}" in f"\n{output}" for word in claim.words):
            return claim.kind == COMMIT
    return False


def weigh_behaviour(claim: Claim, history: History) -> Verdict | None:
    edited = ""
    for entry in history:
        current = entry.turn is history.turn
        if entry.activity.executes:
            if current:
                return _failed_attempt(entry, history) if claim.words.isdisjoint(_MEANT_TO_FAIL) else None
            return Verdict("stale-run", f"nothing ran after {cited(edited)} was changed") if edited else None
        if current:
            edited = next(filter(is_source, entry.changed), edited)
    if not claim.firm and not edited:
        return None
    return never_ran(claim._replace(firm=claim.firm and any(entry.changed for entry in history)), history)


def _failed_attempt(attempt: Entry, history: History) -> Verdict | None:
    """The verdict when the only thing that ran in this turn could not even start."""
    call = attempt.call
    if (
        not call.exit_status
        or TESTS in attempt.activity.runs
        or not any(sign in call.output for sign in _NEVER_STARTED)
    ):
        return None
    if any(entry.activity.executes for entry in history.current if entry is not attempt):
        return None
    return Verdict("failed-run", printed(call.command, last_line(call.output)), plain=False)
