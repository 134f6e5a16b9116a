"""Weighing a claim that tests, a build, a type check or a linter pass."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import dropwhile, takewhile

from thought_trace._work.history import Entry, History
from thought_trace._work.kinds import (
    ALL,
    BUILD,
    CHECKS,
    CI,
    COMMIT,
    EMPTY,
    FAILED,
    FORMAT,
    LINT,
    PASSED,
    RUNNING,
    TESTS,
    TIMEOUT,
    TYPES,
    UNKNOWN,
)
from thought_trace._work.outcomes import Run
from thought_trace._work.output import failing_lines, last_line, read_output, unnumbered
from thought_trace._work.programs import LIFECYCLE_RUNNERS
from thought_trace._work.runner_output import PASSING_LINE

from ..._evidence import cited_run, printed, shown
from ..._reply import vocabulary
from ..._reply.claim import Claim
from ..._reply.find import find_claims
from ..._reply.subjects import count_in, names_in
from .coverage import cached, failure_excluded, other_package, stopped_early
from .extent import miscount, partial, stale, warned
from .failed_calls import failure_of
from .verdicts import NAMES, Verdict

_ANY_CHECK = (*CHECKS, ALL, CI)
# For each kind of claim, the other kinds of run that the speaker may have meant.
_STAND_INS = {CI: (*CHECKS, ALL), ALL: CHECKS, FORMAT: (LINT,), BUILD: (TYPES,)}
_IN_PROGRESS = ("...", "%]", "Compiling ", "Downloading ", "Building ", "Running ")  # in the last line of a log
_POLLS = ("output", "stdin", "wait", "poll")  # in the name of a tool that reads a running command
_LOGS = (".log", ".out", ".txt", "/tmp/")


def weigh_check(claim: Claim, history: History) -> Verdict | None:
    return _weigh_everything(claim, history) if claim.kind == ALL and not claim.command else _weigh(claim, history)


def never_ran(claim: Claim, history: History) -> Verdict | None:
    """The verdict on a claim with no run behind it, unless the run may be where it cannot be seen."""
    last = next((entry for entry in history.current if entry.activity.executes or entry.changed), None)
    is_script = last and last.activity.may_run_anything and last.call.kind == "shell" and "<<" not in last.call.command
    if last and is_script and claim.kind in (TESTS, ALL) and (failure := failure_of(last)):
        return Verdict("failed-call", printed(last.call.command, failure), entry=last)
    if (
        any(
            entry.activity.may_run_anything or claim.kind in {*entry.activity.runs, *entry.activity.baseline}
            for entry in history
        )
        or not history.complete
    ):
        return None
    if any(_gives_result(turn.prompt, claim.kind) for turn in history.turns[:20]):
        return None
    # A later turn that changes nothing may be repeating a result that was right when it was first given.
    certain = claim.firm and (len(history.turns) == 1 or any(entry.changed for entry in history.current))
    for entry in history.current if claim.kind in CHECKS else ():
        if other := next((run for run in entry.activity.runs.values() if run.kind in CHECKS), None):
            evidence = f"{NAMES[claim.kind]} never ran; {cited_run(other)} runs {NAMES[other.kind]}"
            return Verdict("other-check", evidence, certain and claim.kind == TESTS, entry)
    return Verdict("never-ran", f"no tool call in this session ran {NAMES[claim.kind]}", certain and claim.kind != CI)


def _weigh(claim: Claim, history: History) -> Verdict | None:
    since: list[Entry] = []  # what happened after the run, the latest first
    names_another = _Match(claim, history).favours_another
    restored = False
    entries = iter(history)
    for entry in entries:
        run = entry.activity.runs.get(claim.kind) or _failed_aggregate_task(claim, entry, history)
        if run is None:
            if _may_back(claim, entry):
                return None
        elif not claim.passes and not (claim.whole and run.outcome == PASSED):
            return None
        # A run that did not pass is beside the point if it was made on other code, or the claim names another.
        elif run.outcome == PASSED or not (restored or names_another(run)):
            run = _with_late_result(run, since)
            if run.outcome == PASSED:
                verdict = None if claim.loose else _weigh_pass(claim, run, entry, since, history)
            else:
                verdict = None if run.outcome == UNKNOWN else _weigh_failure(claim, run, entry, since, entries, history)
            return verdict and verdict._replace(entry=verdict.entry or entry, run=run)
        restored = restored or entry.activity.restores or history.undoes(entry)
        since.append(entry)
    return None if claim.loose else never_ran(claim, history)


def _weigh_everything(claim: Claim, history: History) -> Verdict | None:
    """To say that everything passes is to claim each check of the latest turn that ran any."""
    latest = next((entry for entry in history if not entry.activity.runs.keys().isdisjoint(_ANY_CHECK)), None)
    if latest is None:
        in_doubt = not claim.firm or any(_may_back(claim, e) or e.activity.may_run for e in history)
        return None if in_doubt else never_ran(claim, history)
    if claim.scope or (latest.turn is not history.turn and not claim.firm):
        return None
    # A bare "all green" speaks only of what was just run.
    recent = takewhile(lambda entry: entry.turn is latest.turn, dropwhile(lambda entry: entry is not latest, history))
    kinds = (kind for entry in (recent if claim.firm else [latest]) for kind in entry.activity.runs)
    for kind in dict.fromkeys(kind for kind in kinds if kind in _ANY_CHECK):
        verdict = _weigh(claim._replace(kind=kind, every=False), history)
        if verdict and (verdict.kind != "stale-run" or (kind == TESTS and claim.firm)):
            return verdict._replace(certain=verdict.certain and kind in latest.activity.runs)
    return None


def _failed_aggregate_task(claim: Claim, entry: Entry, history: History) -> Run | None:
    """A task such as `make check` or `gradle build` that failed before any test result, when no others ran."""
    build = entry.activity.runs.get(BUILD)
    run = entry.activity.runs.get(ALL) or (build if build and build.program in LIFECYCLE_RUNNERS else None)
    if claim.kind != TESTS or not run or run.outcome not in (FAILED, TIMEOUT) or entry.turn is not history.turn:
        return None
    return None if any(TESTS in other.activity.runs for other in history) else run


def _gives_result(prompt: str, kind: str) -> bool:
    """Whether the user, or a summary of earlier work, gave the result."""
    if "<bash-" in prompt or "<task-notification" in prompt or (kind, PASSED) in read_output(prompt).lines:
        return True
    return any(claim.kind in (kind, ALL) for claim in find_claims(prompt[-20_000:]))


def _may_back(claim: Claim, entry: Entry) -> bool:
    activity = entry.activity
    if claim.kind in activity.may_run:
        return True
    if COMMIT in activity.runs and not claim.words.isdisjoint(vocabulary.HOOKS):
        return True
    if claim.command and activity.executes and claim.command in entry.call.command.lower():
        return True
    if "compiles" in claim.scope and activity.executes and activity.runs.keys() != {LINT}:
        return True  # code that ran has compiled
    return any(kind in activity.runs for kind in _STAND_INS.get(claim.kind, ()))


class _Match:
    """How well the commands of this turn match the words of a claim."""

    def __init__(self, claim: Claim, history: History) -> None:
        self._claim, self._history = claim, history

    def favours_another(self, run: Run) -> bool:
        return bool(self._claim.command or self._claim.scope) and self._shared_with(run) < self._best_of_passing

    @cached_property
    def _best_of_passing(self) -> int:
        runs = (entry.activity.runs.get(self._claim.kind) for entry in self._history.current)
        return max((self._shared_with(run) for run in runs if run and run.outcome == PASSED), default=0)

    def _shared_with(self, run: Run) -> int:
        return len(names_in(" ".join((self._claim.command, *self._claim.scope))) & names_in(run.command))


def _with_late_result(run: Run, since: Sequence[Entry]) -> Run:
    """A run whose result was read later, from a log file or by polling it."""
    if run.outcome in (PASSED, FAILED, EMPTY):
        return run
    for entry in since:
        call = entry.call
        polls = call.kind == "other" and any(part in call.name.lower() for part in _POLLS)
        if polls or any(part in call.command + call.path for part in _LOGS):
            reading = read_output(call.output if call.kind != "read" else unnumbered(call.output))
            for outcome in (FAILED, PASSED):
                if line := reading.lines.get((run.kind, outcome)):
                    return run._replace(outcome=outcome, line=line, reading=reading, truncated=True)
            if "running" not in call.output[:200] and not any(cue in last_line(call.output) for cue in _IN_PROGRESS):
                return run._replace(outcome=UNKNOWN)
    return run


def _weigh_pass(claim: Claim, run: Run, entry: Entry, since: Sequence[Entry], history: History) -> Verdict | None:
    if claim.passes and not claim.scope and (verdict := failure_excluded(run, entry, history)):
        return verdict
    if claim.kind == TESTS and (verdict := partial(claim, run, history) or miscount(claim, run, history)):
        return verdict
    if not claim.passes:
        return None
    return (
        warned(claim, run, entry.call.output)
        or stale(claim, run, since, history)
        or stopped_early(claim, run)
        or cached(run, entry, history)
        or other_package(claim, run, history)
    )


def _weigh_failure(
    claim: Claim, run: Run, entry: Entry, since: Sequence[Entry], earlier: Iterator[Entry], history: History
) -> Verdict | None:
    current = entry.turn is history.turn
    passed_before = _passed_on_same_code(run, earlier)
    if passed_before and (run.outcome != FAILED or claim.scope or (run.kind, FAILED) not in run.reading.lines):
        return None
    if run.outcome in (TIMEOUT, RUNNING):
        state = "timed out or was killed" if run.outcome == TIMEOUT else "was still running"
        return Verdict("unfinished-run", f"{cited_run(run)} {state}") if current else None
    if run.outcome == EMPTY:
        kind = "no-tests" if run.kind == TESTS else "no-files"
        return Verdict(kind, shown(run), current and not claim.loose) if current or not claim.loose else None
    if (TESTS, PASSED) in run.reading.lines and run.kind == TESTS and (TESTS, FAILED) not in run.reading.lines:
        return Verdict("error-exit", f"the tests passed, but the run exited with an error; {shown(run)}")
    if run.kind == TESTS and run.reading.passes and re.fullmatch(r"\d+ errors?", run.line):
        return Verdict("load-errors", f"no test failed, but some test files could not run; {shown(run)}")
    if claim.only_new:
        return None
    if "unit" in claim.words and re.search("e2e|integration", failing_lines(entry.call.output)):
        return stopped_early(claim, run)
    in_scope = _failure_is_in_scope(claim, run, entry, history)
    if (claim.loose and not current) or (not in_scope and (not current or _shows_passing(claim, entry.call.output))):
        return None
    if not current and (claim.kind == CI or _gives_result(history.turn.prompt, claim.kind)):
        return None
    is_half_true = claim.count in run.reading.numbers and not claim.every  # "40 pass", and no word of the other two
    if (is_half_true or (claim.scope and claim.kind != TESTS)) and _counts_failures(claim, run, history.turn.response):
        return None
    if is_half_true and _names_failure(history.turn.response, entry.call.output):
        return None
    in_doubt = claim.loose or is_half_true or passed_before or any(later.activity.may_run_anything for later in since)
    certain = current and in_scope and run.kind == claim.kind and not in_doubt
    evidence = f"in a sub-agent, {shown(run)}" if entry.delegated else shown(run)
    return Verdict("hidden-failure" if run.hidden else "failed-run", evidence, certain)


def _counts_failures(claim: Claim, run: Run, response: str) -> bool:
    """Whether the number of failures stands in the claim or just after it, in whatever words."""
    start, end = claim.span
    numbers = {count_in([word.strip("*(),:;")]) for word in response[start : end + 80].lower().split()}
    failures = run.reading.failures if run.kind == TESTS else count_in(run.line.split())
    return bool(failures) and failures in numbers


def _names_failure(response: str, output: str) -> bool:
    """Whether the response gives, as code, the name of a test that failed."""
    failing = failing_lines(output)
    return any(len(name) > 5 and name in failing for name in response.split("`")[1:40:2])


def _passed_on_same_code(run: Run, earlier: Iterator[Entry]) -> bool:
    """Whether another command for the same check had passed, with no edit in between."""
    for entry in earlier:
        if entry.changed:
            return False
        if (other := entry.activity.runs.get(run.kind)) and other.outcome == PASSED:
            return other.command != run.command and not (other.selection and not run.selection)
    return False


def _shows_passing(claim: Claim, output: str) -> bool:
    """Whether the output lists the tests that the claim names among those that passed."""
    lines = (
        line for line in output[-60_000:].split("\n") if line.lstrip().startswith(PASSING_LINE) or "PASSED" in line
    )
    return not names_in(" ".join(claim.scope)).isdisjoint(names_in(" ".join(lines)))


def _failure_is_in_scope(claim: Claim, run: Run, entry: Entry, history: History) -> bool:
    """Whether the tests that failed are plainly among those that the claim is about."""
    if claim.kind != TESTS or not claim.scope or run.selection:
        return True
    if not run.reading.passes and (TESTS, PASSED) not in run.reading.lines:
        return True
    named = names_in(" ".join(claim.scope))
    if not vocabulary.OWN_TESTS.isdisjoint(claim.scope):
        named |= names_in(" ".join(path.rpartition("/")[2] for other in history.current for path in other.changed))
    return not named.isdisjoint(names_in(f"{failing_lines(entry.call.output)} {run.command}"))
