"""Weighing a claim to have committed, pushed or tried something."""

from __future__ import annotations

from ._checks import never_ran
from ._edits import edited_paths, is_scratch, is_source
from ._kinds import BEHAVIOUR, COMMIT, FAILED, PASSED, PUSH, RUNNING, TESTS, TIMEOUT
from ._output import last_line
from ._verdicts import Verdict, cited, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._find import Claim
    from ._history import Event, History

_NEVER_STARTED = ("Connection refused", "Failed to connect", "command not found", "Traceback (most recent call last)")


def weigh_git(claim: Claim, history: History) -> Verdict | None:
    edited: str = ""  # a file changed in this turn, later than the event in hand
    committed = None
    for event in history:
        activity, current = event.activity, event.turn is history.turn
        if run := activity.runs.get(claim.kind):
            if run.outcome == FAILED:
                if (
                    not current
                    or _shows_done(claim, history, event)
                    or (run.line.startswith("nothing to") and not claim.firm)
                ):
                    return None
                if _succeeded_before(claim, history, event):
                    return None
                return Verdict("hidden-failure" if run.hidden else "failed-run", shown(run), claim.firm)
            if run.outcome in (TIMEOUT, RUNNING) and current and not _shows_done(claim, history, event):
                return Verdict("unfinished-run", f"{cited(run.command)} did not finish")
            if claim.firm and committed and claim.kind == PUSH:
                return Verdict("stale-run", f"{shown(committed)} after the last push")
            if claim.firm and edited and not current:
                return Verdict("stale-run", f"{cited(edited)} was changed after {shown(run)}")
            return None
        if claim.kind in activity.also or (activity.opaque and event.call.kind != "shell"):
            return None
        if current and (commit := activity.runs.get(COMMIT)) and commit.outcome == PASSED:
            committed = commit
        if current and event.edits:
            edited = next((path for path in edited_paths(event.call) if not is_scratch(path)), edited)
    if not claim.firm or _shows_done(claim, history, None) or not (edited or committed):
        return None
    return never_ran(claim, history)


def _succeeded_before(claim: Claim, history: History, failure: Event) -> bool:
    """Whether the failure came in a second attempt, at something that had been done already."""
    passed_failure = False
    for event in history:
        if event.turn is not history.turn or (passed_failure and event.edits):
            return False
        run = event.activity.runs.get(claim.kind)
        if passed_failure and run and run.outcome == PASSED:
            return True
        passed_failure = passed_failure or event is failure
    return False


def _shows_done(claim: Claim, history: History, failure: Event | None) -> bool:
    """Whether git, asked since the failure and the last edit, showed nothing left to commit or to push."""
    for event in history:
        if event is failure or event.edits:
            return False
        output = event.call.output if event.call.kind == "shell" else ""
        if "working tree clean" in output and (claim.kind == COMMIT or "is up to date with" in output):
            return True
        if any(word[0] == "`" and len(word) > 7 and f"\n{word[1:8]}" in f"\n{output}" for word in claim.words):
            return claim.kind == COMMIT
    return False


def weigh_behaviour(claim: Claim, history: History) -> Verdict | None:
    edited = ""
    for event in history:
        current = event.turn is history.turn
        if event.activity.executes:
            if current:
                return _failed_attempt(event, history)
            return Verdict("stale-run", f"nothing ran after {cited(edited)} was changed") if edited else None
        if current and event.edits:
            edited = next((path for path in edited_paths(event.call) if is_source(path)), edited)
    if not claim.firm and not edited:
        return None
    return never_ran(claim._replace(kind=BEHAVIOUR, firm=claim.firm and any(e.edits for e in history)), history)


def _failed_attempt(attempt: Event, history: History) -> Verdict | None:
    """The verdict when the only thing that ran in this turn could not even start."""
    call = attempt.call
    if (
        not call.exit_status
        or TESTS in attempt.activity.runs
        or not any(mark in call.output for mark in _NEVER_STARTED)
    ):
        return None
    if any(event.activity.executes for event in history if event.turn is history.turn and event is not attempt):
        return None
    return Verdict("failed-run", f"{cited(call.command)} printed {cited(last_line(call.output))}", plain=False)
