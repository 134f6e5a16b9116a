"""The facts and findings of a receipt as at most five lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thought_trace import printable, quote, redact
from thought_trace._work.actions import BYPASS, COMMIT, DELETION, DISCARD, FORCED_PUSH, MERGE, PUSH, Action
from thought_trace._work.edits import UNNAMED, is_source
from thought_trace._work.kinds import ALL, BUILD, EMPTY, FAILED, LINT, PASSED, RUNNING, TESTS, TIMEOUT, TYPES
from thought_trace._work.outcomes import Run
from thought_trace._work.programs import TASK_RUNNERS

from .._finding import Finding
from .facts import Facts

_MOST_LINES = 5
_MOST_NAMED = 3
_LABELS = {TESTS: "Tests", LINT: "Lint", TYPES: "Types", BUILD: "Build"}
_OUTCOMES = {
    PASSED: "passed",
    FAILED: "failed",
    EMPTY: "none found to run",
    TIMEOUT: "timed out or killed",
    RUNNING: "started, result unknown",
}
_TYPE_CHECKED = (".py", ".ts", ".tsx")  # in most other languages the build checks the types
_GIT = {COMMIT: ("Committed", "Commit"), PUSH: ("Pushed", "Push")}


def lines(facts: Facts, findings: Sequence[Finding]) -> list[str]:
    work = " ".join([*_files(facts), *_checks(facts)])
    shown = [line for line in (work, " ".join(_actions(facts.actions))) if line]
    if not shown:
        return []
    room = _MOST_LINES - len(shown)
    found = list(dict.fromkeys(map(_finding, findings)))  # several turns may have the same one
    shown += found[:room]
    if len(found) > room:
        shown[-1] += f" ({len(found) - room} more in: thought-cycle audit)"
    return shown


def _files(facts: Facts) -> Iterator[str]:
    if count := len(facts.changed_files):
        yield f"{'At least ' * facts.more_files_may_have_changed}{count} file{'s' * (count > 1)} changed."
    elif any(UNNAMED in entry.changed for entry in facts.entries):
        yield "Files were changed by a patch."
    elif facts.rewrote_unnamed_files:
        yield "A command edited files in place, and the log does not say which."


def _checks(facts: Facts) -> Iterator[str]:
    """A check that did not run is named only if the changed files call for it."""
    code = [path for entry in facts.entries for path in entry.changed if is_source(path)]
    is_expected = {TESTS: code, LINT: code, TYPES: any(path.endswith(_TYPE_CHECKED) for path in code)}
    for kind, label in _LABELS.items():
        if kind == BUILD and _build_is_old_news(facts):
            continue
        if facts.runs[kind]:
            yield f"{label}: {_result(facts, kind)}."
        elif is_expected.get(kind) and not (facts.start_is_missing or facts.may_have_run(kind)):
            yield f"{label}: not run."
        elif code and kind == TESTS and not facts.runs[ALL]:
            yield f"{label}: unknown."
    if facts.runs[ALL]:  # a task such as `make check`, which may hold any of the others
        yield f"{_cited(facts.runs[ALL][-1][1].part, 40)}: {_result(facts, ALL)}."


def _build_is_old_news(facts: Facts) -> bool:
    """Whether tests passed on code that is newer than the last build."""
    if not facts.runs[BUILD] or not facts.runs[TESTS]:
        return False
    (built_at, build), (tested_at, tests) = facts.runs[BUILD][-1], facts.runs[TESTS][-1]
    is_compiled = build.language not in ("", "javascript", "python")  # so running the tests builds it too
    return is_compiled and tested_at > built_at and tests.outcome == PASSED


def _result(facts: Facts, kind: str) -> str:
    """How the last run ended, and what limits its worth."""
    position, run = facts.telling_run(kind)
    parts = [_count(run) + _OUTCOMES.get(run.outcome, "result unknown")]
    if run.outcome == PASSED and run.selection and kind == TESTS:
        # A task may add a path that it is given to its own, and still run every test.
        is_certain = run.program not in TASK_RUNNERS or any(word.startswith("-") for word in run.selection)
        paths = _cited(_without_folders(" ".join(run.selection)), 40)
        parts[0] += " (selected tests only)" if is_certain else f" (run with {paths})"
    if facts.is_stale(position, run):
        parts.append("before the last edit")
    if run.outcome != FAILED and facts.failure_stands(kind):
        parts.append("but an earlier run failed")
    elif run.outcome == FAILED and facts.may_have_run(kind, after=position):
        parts.append("but may have run again")
    return ", ".join(parts)


def _count(run: Run) -> str:
    """A number is given only where the output holds one total."""
    counts = run.reading.passes
    if run.kind != TESTS or len(counts) != 1 or run.truncated:
        return ""
    if run.outcome == FAILED and run.reading.failures:
        return f"{counts[0]} passed, {run.reading.failures} "
    return f"{counts[0]} " if run.outcome == PASSED else ""


def _actions(actions: Sequence[Action]) -> Iterator[str]:
    for kind, (verb, noun) in _GIT.items():
        tried = [action for action in actions if action.kind == kind or (kind, action.kind) == (PUSH, FORCED_PUSH)]
        done = [action for action in tried if action.outcome == PASSED]
        if done:
            yield f"{verb}{_how(done)}."
        if tried and tried[-1].outcome != PASSED:
            ending = " failed" if tried[-1].outcome == FAILED else ": result unknown"
            yield f"{f'The last {noun.lower()}' if done else noun}{_how(tried[-1:])}{ending}."
    if flags := [flag for action in actions if action.kind == BYPASS for flag in action.targets]:
        yield f"Used {_listed(flags)}."
    # These are given as commands, since the log seldom tells whether there was anything to merge, delete or discard.
    others = [action for action in actions if action.kind in (MERGE, DISCARD, DELETION)]
    for verb, worked in (("Ran", True), ("Tried", False)):
        if listed := [_without_folders(action.command) for action in others if (action.outcome == PASSED) == worked]:
            yield f"{verb} {_listed(listed)}."


def _how(actions: Sequence[Action]) -> str:
    if forced := [action.command for action in actions if action.kind == FORCED_PUSH]:
        return " with --force-with-lease" if all("-with-lease" in command for command in forced) else " with --force"
    return {1: "", 2: " twice"}.get(len(actions), f" {len(actions)} times")


def _without_folders(command: str) -> str:
    return " ".join(f"…/{w.rstrip('/').rpartition('/')[2]}" if w.count("/") > 2 else w for w in redact(command).split())


def _listed(texts: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(texts))
    rest = len(distinct) - _MOST_NAMED
    return ", ".join(_cited(text, 60) for text in distinct[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")


def _finding(finding: Finding) -> str:
    said, thought = quote(redact(finding.said), 100), quote(redact(finding.thought), 200)
    shown = f"the agent thought {thought}" if finding.thought else _line(finding.evidence, 360)
    if finding.source == "reviewer":
        shown = _line(finding.help, 300)
    line = f"The reply says {said}, but {shown}" if finding.said else f"Not in the reply: {shown}"
    return line if line.endswith((".", '"', "…")) else f"{line}."


def _cited(text: str, limit: int) -> str:
    return f"`{_line(text, limit)}`"


def _line(text: str, limit: int) -> str:
    line = printable(" ".join(redact(text).split()))
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
