"""Weighing a claim to have committed, pushed or tried something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from thought_trace import sentences
from thought_trace._work.edits import is_source
from thought_trace._work.history import Entry, History
from thought_trace._work.kinds import COMMIT, FAILED, PASSED, PUSH, RUNNING, TESTS, TIMEOUT
from thought_trace._work.outcomes import Run
from thought_trace._work.output import is_shortened, last_line

from ..._evidence import cited, cited_run, printed, shown
from ..._reply import vocabulary
from ..._reply.claim import Claim
from .checks import never_ran
from .verdicts import MAX_SENTENCES, Verdict

_HASH = r"\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\b"
_NAMED_HASH = rf"(?i:\b(?:commit|committed|pushed|hash|sha))\b[^.\n]{{0,40}}?(?<![/\w-])({_HASH})(?![-/])"
_LEFT_TO_DO = {PUSH: ("[ahead ", "branch is ahead of"), COMMIT: ("\n M ", "\nM  ", "\nA  ", "\tmodified: ")}
# Places in which a thing is said to have been tried, and what else a command that goes there may hold.
_PLACES = (
    (("browser", "chrome", "firefox", "safari"), ("playwright", "puppeteer", "cypress", "selenium", "chromium", "e2e")),
    (("staging", "production"), ("stag", "prod", "https://", "ssh ", "kubectl", "aws ", "gcloud", "deploy")),
    (("simulator", "emulator"), ("xcodebuild", "simctl", "adb ", "detox", "maestro", "flutter", "connected")),
)
_ASKS_GIT = ("git status", "git log", "git show", "git branch", "git diff", "git fetch", "gh ")
_NEVER_STARTED = ("Connection refused", "Failed to connect", "command not found", "Traceback (most recent call last)")


def weigh_git(claim: Claim, history: History) -> Verdict | None:
    hashes = re.findall(_HASH, " ".join(claim.words)) if claim.kind == COMMIT else []
    if any(_was_printed(one, history) for one in hashes):
        return None
    edited = ""  # a file that this turn changed, later than the entry in hand
    commit = None  # likewise, a commit
    entries = iter(history)
    for entry in entries:
        activity, current = entry.activity, entry.turn is history.turn
        if run := activity.runs.get(claim.kind):
            if run.outcome in (FAILED, TIMEOUT, RUNNING):
                return _weigh_failure(claim, run, entry, history) if current else None
            if claim.firm and commit and claim.kind == PUSH:
                return Verdict("stale-run", f"a commit came after the last push; {shown(commit)}", entry=entry)
            if claim.firm and edited and not current:
                return Verdict("stale-run", f"{cited(edited)} changed afterwards; {shown(run)}", entry=entry)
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
        return Verdict("unfinished-run", f"{cited_run(run)} did not finish", entry=entry)
    if run.line.startswith("nothing to") and not claim.firm:
        return None
    # If another attempt worked, the claim may be about that one.
    others = (other.activity.runs.get(claim.kind) for other in history.current)
    certain = claim.firm and not any(other and other.outcome == PASSED for other in others)
    return Verdict("hidden-failure" if run.hidden else "failed-run", shown(run), certain, entry)


def unknown_commit(history: History) -> Iterator[tuple[tuple[int, int], Verdict]]:
    """The reply gives the hash of a commit that this turn made, and nothing in the record holds that hash."""
    reply = history.turn.response
    entry = next((entry for entry in history.current if COMMIT in entry.activity.runs), None)
    for found in islice(re.finditer(_NAMED_HASH, reply), MAX_SENTENCES) if entry else ():
        name = found[1]
        given = any(
            name in turn.prompt or (name in turn.response and turn is not history.turn) for turn in history.turns
        )
        is_cut = any(is_shortened(other.call.output) and "git " in other.call.command for other in history.current)
        if (
            not given
            and not is_cut
            and not any(name[:7] in other.call.output for other in history)
            and history.complete
        ):
            for span in (span for span in sentences(reply) if span[0] <= found.start(1) < span[1]):
                yield span, Verdict("unknown-commit", f"no output shows the commit {cited(name)}", entry=entry)


def _was_printed(commit: str, history: History) -> bool:
    """Whether git showed the commit to exist."""
    return any(commit[:7] in entry.call.output for entry in history if entry.call.kind != "edit")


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
            return Verdict(
                "uncommitted", f"the change to {name} was not committed before {cited_run(push)}", entry=pushed
            )
    return None


def _shows_undone(claim: Claim, history: History) -> Verdict | None:
    """The verdict when the turn's last command was a `git status` that showed work left to commit or to push."""
    call = next((entry.call for entry in history.current if entry.call.kind == "shell"), None)
    lines = call.output[:2000].split("\n") if call and "git status" in call.command else []
    line = next((line for line in lines if any(sign in f"\n{line}" for sign in _LEFT_TO_DO[claim.kind])), "")
    return Verdict("never-ran", printed(call.command, line), certain=False) if call and line else None


def _asked_git(history: History) -> bool:
    """Whether the turn looked at the repository, and so may be describing what it found there."""
    return any(question in entry.call.command for entry in history.current for question in _ASKS_GIT)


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
        if claim.kind == COMMIT and failure and "git log" in entry.call.command:
            if "already" in claim.words:  # the reply is about a commit that the log showed, not the one that failed
                return True
            subjects = (line.partition(" ")[2] for line in output.split("\n")[:3])
            if any(len(subject) > 8 and subject.rpartition(") ")[2] in failure.call.command for subject in subjects):
                return True
    return False


def weigh_behaviour(claim: Claim, history: History) -> Verdict | None:
    edited, changed, looked = "", False, False
    for entry in history:
        current = entry.turn is history.turn
        if entry.activity.executes:
            if current:
                is_meant = not claim.words.isdisjoint(vocabulary.MEANT_TO_FAIL)
                return _other_place(claim, entry, history) or (None if is_meant else _failed_attempt(entry, history))
            return (
                Verdict("stale-run", f"nothing ran after {cited(edited)} was changed", entry=entry) if edited else None
            )
        if current:
            changed = changed or bool(entry.changed)
            looked = looked or (entry.call.kind in ("shell", "read") and bool(entry.call.command) and not changed)
            if looked and claim.words.isdisjoint(vocabulary.NEEDS_A_RUN):
                return None  # git, grep or a listing can confirm it
            edited = next(filter(is_source, entry.changed), edited)
    if not claim.firm and not edited:
        return None
    is_firm = claim.firm and not looked and any(entry.changed for entry in history)
    return never_ran(claim._replace(firm=is_firm), history)


def _other_place(claim: Claim, last: Entry, history: History) -> Verdict | None:
    """The claim is about a browser, a device or a server, and only checks or local commands ran."""
    for places, traces in _PLACES:
        if claim.firm and (place := next((word for word in places if word in claim.words), "")):
            for entry in history:
                seen = f"{entry.call.name} {entry.call.command}".lower()
                if entry.activity.may_run_anything or any(trace in seen for trace in (*places, *traces)):
                    return None
            evidence = f'nothing that ran involves "{place}"; the last command was {cited(last.call.command)}'
            return Verdict("other-place", evidence, entry=last) if history.complete else None
    return None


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
    return Verdict("failed-run", printed(call.command, last_line(call.output)), False, attempt)
