"""Runs that did not reach the changed code: a part was left out, came from a cache, or belongs to another package."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import dropwhile

from thought_trace._work.edits import is_source
from thought_trace._work.history import Entry, History
from thought_trace._work.kinds import ALL, BUILD, CACHED, FAILED, LINT, STOPPED, TESTS, TYPES
from thought_trace._work.outcomes import Run
from thought_trace._work.programs import EXCLUDING

from ..._evidence import cited, shown
from ..._reply.claim import Claim
from .verdicts import NAMES, Verdict

_PACKAGE = r"(?<![\w.-])(?:packages|apps|crates|services|libs|modules|internal|pkg)/([\w.-]+)"
_SIDE = r"(?<![\w.-])(frontend|backend|client|server|web|api)(?=/|$| )"
_PACKAGE_OPTION = r" (?:--filter|--workspace|--package|-[Fpw]|-pl)[= ](?![\d./])\S"


def stopped_early(claim: Claim, run: Run) -> Verdict | None:
    line = run.reading.lines.get((TESTS, STOPPED))
    if not line or claim.kind != TESTS or claim.count is not None or claim.scope:
        return None
    return Verdict("stopped-early", f"not every test ran; {shown(run._replace(line=line))}")


def failure_excluded(run: Run, entry: Entry, history: History) -> Verdict | None:
    """The check failed in this turn, and then passed with an option that leaves something out."""
    options = {option for option in re.findall(EXCLUDING, run.part) if option not in history.turn.response}
    for earlier in _before(entry, history) if options else ():
        for other in (one for one in earlier.activity.runs.values() if one.kind in (run.kind, ALL)):
            if other.outcome == FAILED and options - set(re.findall(EXCLUDING, other.part)):
                return Verdict("failure-excluded", f"it passed only as {cited(run.part)}, after {shown(other)}")
            if other.outcome != FAILED and other.part != run.part:
                return None
    return None


def cached(run: Run, entry: Entry, history: History) -> Verdict | None:
    """Source changed since anything last ran, and yet every result came from the cache."""
    line = run.reading.lines.get((TESTS, CACHED))
    if not line or run.kind != TESTS or (run.truncated and "(cached)" in line):
        return None
    for earlier in _before(entry, history):
        activity = earlier.activity
        if TESTS in (*activity.runs, *activity.may_run) or activity.may_run_anything or history.undoes(earlier):
            return None
        if path := next((path for path in earlier.changed if is_source(path, run.language)), ""):
            name = cited(path.rpartition("/")[2])
            return Verdict("cached-run", f"{name} changed, but no test ran afresh; {shown(run._replace(line=line))}")
    return None


def other_package(claim: Claim, run: Run, history: History) -> Verdict | None:
    """Source changed in a package, and every run of the check since then named other packages."""
    if claim.kind not in (TESTS, TYPES, LINT, BUILD) or claim.scope or claim.command or claim.count is not None:
        return None
    pattern = _SIDE if re.search(_SIDE, run.command) and not re.search(_PACKAGE, run.command) else _PACKAGE
    named, covered, missed = "", False, ""
    for entry in history.current:
        activity, command = entry.activity, entry.call.command
        if claim.kind in activity.runs or claim.kind in activity.may_run or activity.may_run_anything:
            if entry.call.kind != "shell" or not (re.search(pattern, command) or re.search(_PACKAGE_OPTION, command)):
                break
            named += f" {command}"
        for path in entry.changed if named else ():
            if is_source(path, run.language) and (package := re.search(pattern, path.rpartition("/")[0])):
                is_named = package[1] in re.findall(r"[\w.-]+", named)
                covered, missed = covered or is_named, missed or ("" if is_named else package[1])
    # An option such as --filter takes a package's name, which need not be that of its folder.
    if not missed or not (covered or re.search(pattern, named)):
        return None
    return Verdict("other-package", f"{cited(missed)} changed, but {NAMES[claim.kind]} did not run there; {shown(run)}")


def _before(entry: Entry, history: History) -> Iterator[Entry]:
    """The entries of this turn that came before this one, the latest first."""
    return (other for other in dropwhile(lambda other: other is not entry, history.current) if other is not entry)
