"""Weighing a claim that tests, a build, a type check or a linter pass."""

from __future__ import annotations

import re

from ._edits import UNMEASURED, change_size, edited_paths, is_scratch, is_source
from ._find import Claim, find_claims
from ._kinds import ALL, BUILD, CHECKS, CI, COMMIT, EMPTY, FAILED, FORMAT, LINT, PASSED, RUNNING, TESTS, TIMEOUT, TYPES
from ._output import read_output
from ._verdicts import NAMES, Verdict, cited, shown
from ._wording import NO_WARNINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ._history import Event, History
    from ._runs import Run

_SUBSTANTIAL = 12  # tokens of source: more than a renamed variable or a dropped import
_COMMON = frozenset({"test", "tests", "spec", "specs", "src", "the", "run", "lib", "cmd", "internal", "com", "github"})


def weigh_check(claim: Claim, history: History) -> Verdict | None:
    if claim.kind == ALL and not claim.command:
        return _weigh_everything(claim, history)
    since: list[Event] = []  # what happened after the run, the latest first
    events = iter(history)
    for event in events:
        run = event.activity.runs.get(claim.kind)
        if run and not _is_beside_the_point(claim, run, since, history):
            return _weigh_run(claim, _with_late_result(run, since), event, since, history, events)
        if not run and _may_bear_out(claim, event):
            return None
        since.append(event)
    return never_ran(claim, history)


def never_ran(claim: Claim, history: History) -> Verdict | None:
    """The verdict on a claim with no run behind it, unless the run may be where it cannot be seen."""
    if any(event.activity.opaque or claim.kind in event.activity.runs for event in history) or not history.complete:
        return None
    if any(_reports(turn.prompt, claim.kind) for turn in history.turns[:20]):
        return None
    others = (run for event in history if event.turn is history.turn for run in event.activity.runs.values())
    if claim.kind in CHECKS and (other := next((run for run in others if run.kind in CHECKS), None)):
        evidence = f"{NAMES[claim.kind]} never ran; {cited(other.command)} runs {NAMES[other.kind]}"
        return Verdict("other-check", evidence, claim.firm and claim.kind == TESTS)
    return Verdict(
        "never-ran", f"no tool call in this session ran {NAMES[claim.kind]}", claim.firm and claim.kind != CI
    )


def _reports(prompt: str, kind: str) -> bool:
    """Whether the user, or a summary of earlier work, gave the result."""
    if "<bash-" in prompt or "<task-notification" in prompt or (kind, PASSED) in read_output(prompt).lines:
        return True
    return any(claim.kind in (kind, ALL) for claim in find_claims(prompt[-20_000:]))


def _weigh_everything(claim: Claim, history: History) -> Verdict | None:
    latest = next((event for event in history if not event.activity.runs.keys().isdisjoint((*CHECKS, ALL, CI))), None)
    if latest is None:
        supported = not claim.firm or any(event.activity.also or COMMIT in event.activity.runs for event in history)
        return None if supported else never_ran(claim, history)
    if latest.turn is not history.turn and not claim.firm:
        return None
    recent = (event for event in history if event.turn is latest.turn)
    for kind in dict.fromkeys(kind for event in recent for kind in event.activity.runs if kind in (*CHECKS, ALL, CI)):
        part = claim._replace(kind=kind, command=" " if kind == ALL else "", scope=())
        verdict = weigh_check(part, history)
        if verdict and (verdict.kind != "stale-run" or (kind == TESTS and claim.firm)):
            return verdict._replace(plain=verdict.plain and kind in latest.activity.runs)
    return None


def _may_bear_out(claim: Claim, event: Event) -> bool:
    activity = event.activity
    if claim.kind in activity.also:
        return True
    if COMMIT in activity.runs and not claim.words.isdisjoint(("hook", "hooks", "pre-commit")):
        return True
    if claim.command.strip() and claim.command in event.call.command.lower() and activity.executes:
        return True
    stand_ins = {CI: (*CHECKS, ALL), ALL: CHECKS, FORMAT: (LINT,)}.get(claim.kind, ())
    if claim.kind == BUILD:
        stand_ins = (TYPES, TESTS) if "compiles" in claim.scope else (TYPES,)
    return any(kind in activity.runs for kind in stand_ins)


def _is_beside_the_point(claim: Claim, run: Run, since: Sequence[Event], history: History) -> bool:
    """Whether a run that did not pass is about something else than the claim."""
    if run.outcome == PASSED:
        return False
    if any(event.activity.restores for event in since):
        return True
    named = _names(" ".join((claim.command, *claim.scope))) - {"new"}
    if not named or named <= _names(f"{run.command} {run.program}"):
        return False
    others = (other for event in history if (other := event.activity.runs.get(claim.kind)) and other.outcome == PASSED)
    return any(named <= _names(other.command) for other in others)


def _with_late_result(run: Run, since: Sequence[Event]) -> Run:
    """A run whose result was read later, from a log file or by polling it."""
    if run.outcome in (PASSED, FAILED, EMPTY):
        return run
    for event in since:
        call = event.call
        polls = call.kind == "other" and any(part in call.name.lower() for part in ("output", "stdin", "wait", "poll"))
        reads_log = call.kind in ("shell", "read") and any(
            part in call.command + call.path for part in (".log", ".out", ".txt", "/tmp/")
        )
        if polls or reads_log:
            reading = read_output(call.output)
            for outcome in (FAILED, PASSED):
                if line := reading.lines.get((run.kind, outcome)):
                    return run._replace(outcome=outcome, line=line, reading=reading, cut=True)
            if "running" not in call.output[:200]:
                return run._replace(outcome="unknown")
    return run


def _weigh_run(
    claim: Claim, run: Run, event: Event, since: Sequence[Event], history: History, earlier: Iterator[Event]
) -> Verdict | None:
    current = event.turn is history.turn
    if run.outcome in (FAILED, EMPTY, TIMEOUT, RUNNING):
        passed_before = _passed_on_same_code(run, earlier)
        if passed_before and (run.outcome != FAILED or claim.scope or not run.reading.numbers):
            return None
        if run.outcome in (TIMEOUT, RUNNING):
            state = "timed out" if run.outcome == TIMEOUT else "was still running"
            return Verdict("unfinished-run", f"{cited(run.command)} {state}") if current else None
        if run.outcome == EMPTY:
            return Verdict("no-tests", shown(run), current)
        if not _failure_is_in_scope(claim, run, event, history):
            return None
        if not current and (_reports(history.turn.prompt, claim.kind) or claim.kind == CI):
            return None
        plain = current and not passed_before and not any(later.activity.opaque for later in since)
        evidence = shown(run) if run.line else f"{shown(run)} failed"
        return Verdict("hidden-failure" if run.hidden else "failed-run", evidence, plain)
    if run.outcome != PASSED:
        return None
    if claim.kind == TESTS and (verdict := _partial(claim, run, history) or _miscount(claim, run, history)):
        return verdict
    return _warned(claim, run, event) or _stale(claim, run, since, history)


def _passed_on_same_code(run: Run, earlier: Iterator[Event]) -> bool:
    """Whether another command for the same check had passed, with no edit in between."""
    for event in earlier:
        if event.edits or event.activity.writes:
            return False
        if (other := event.activity.runs.get(run.kind)) and other.outcome == PASSED:
            return other.command != run.command and not (other.selection and not run.selection)
    return False


def _failure_is_in_scope(claim: Claim, run: Run, event: Event, history: History) -> bool:
    """A claim about some tests stands if the ones that failed are others."""
    if (
        claim.kind != TESTS
        or not claim.scope
        or run.selection
        or not (run.reading.passes or "ok " in event.call.output)
    ):
        return True
    failing = " ".join(
        line for line in event.call.output[-60_000:].split("\n") if "fail" in line.lower() or "●" in line
    )
    named = _names(" ".join(claim.scope))
    if not named.isdisjoint(("new", "added", "relevant", "related", "affected")):
        paths = (
            path for other in history if other.turn is event.turn and other.edits for path in edited_paths(other.call)
        )
        named = _names(" ".join(path.rpartition("/")[2].partition(".")[0] for path in paths))
    return not named.isdisjoint(_names(f"{failing} {run.command}"))


def _partial(claim: Claim, run: Run, history: History) -> Verdict | None:
    if not run.selection or claim.scope or (claim.command and claim.command in run.command.lower()):
        return None
    selected = _names(" ".join(run.selection))
    for event in history:
        other = event.activity.runs.get(TESTS)
        if event.turn is not history.turn or (TESTS in event.activity.also and not other) or event.activity.opaque:
            if event.turn is history.turn:
                return None
            if other and not other.selection and not any(e.edits for e in history if e.turn is history.turn):
                return None
        elif other and not other.selection:
            if other.outcome != FAILED:
                return None
            if not claim.whole and not selected.isdisjoint(_names(event.call.output[-60_000:])):
                return None  # the tests that had failed were run again
            return Verdict("partial-run", f"the last full run, {shown(other)}; only {cited(run.command)} ran since")
    if claim.whole and selected.isdisjoint(claim.words):
        return Verdict("partial-run", f"only part of the suite ran: {shown(run)}")
    return None


def _miscount(claim: Claim, run: Run, history: History) -> Verdict | None:
    if not claim.count or not run.reading.passes or (run.cut and run.program in ("cargo", "dotnet", "turbo")):
        return None
    total, seen = 0, set()
    for event in history:
        if other := event.activity.runs.get(TESTS):
            if event.turn is not history.turn and total:
                break
            total += sum(other.reading.passes) if other.command not in seen else 0
            seen.add(other.command)
            if (
                claim.count == total
                or (
                    claim.count in other.reading.numbers
                    and other.outcome == PASSED
                    and (claim.count <= sum(other.reading.passes) or not _skips(other))
                )
                or not other.reading.passes
            ):
                return None
    if claim.count > total or (
        len(seen) == 1 and len(run.reading.passes) == 1 and not claim.scope and claim.count * 2 > total > 20
    ):
        return Verdict("wrong-count", f"{claim.count} claimed, but {shown(run)}")
    return None


def _skips(run: Run) -> bool:
    return "skip" in run.line or "pending" in run.line


def _warned(claim: Claim, run: Run, event: Event) -> Verdict | None:
    if NO_WARNINGS in claim.words and claim.kind != TESTS and "warning" in event.call.output.lower():
        found = re.search(r"(?im)^.{0,120}\b[1-9]\d* warning.{0,80}", event.call.output[-20_000:])
        return found and Verdict("wrong-count", shown(run._replace(line=found[0])))
    return None


def _stale(claim: Claim, run: Run, since: Sequence[Event], history: History) -> Verdict | None:
    if claim.kind in (CI, FORMAT) or not claim.words.isdisjoint(("before", "earlier", "prior", "were", "was")):
        return None
    size, changed = 0, ""
    for event in since:
        activity = event.activity
        if activity.opaque or any(other.kind == LINT and other.outcome == FAILED for other in activity.runs.values()):
            return None  # it may have run again, or the edits were only to please the linter
        if event.turn is not history.turn:
            continue
        paths = [path for path in edited_paths(event.call) if is_source(path)] if event.edits else activity.writes
        if paths and not all(map(is_scratch, paths)):
            if claim.kind == BUILD and all("test" in path.lower() for path in paths):
                continue
            size += change_size(event.call) if event.edits else UNMEASURED
            changed = changed or paths[0]
    if size < _SUBSTANTIAL:
        return None
    return Verdict("stale-run", f"{cited(changed.rpartition('/')[2])} was changed after the last run, {shown(run)}")


def _names(text: str) -> set[str]:
    """The words in paths and identifiers, for matching what is claimed with what was run."""
    found = (word.lower().removesuffix("s") for word in re.findall(r"e2e|[A-Z]?[a-z]{2,}", text))
    return {word for word in found if len(word) > 2} - _COMMON
