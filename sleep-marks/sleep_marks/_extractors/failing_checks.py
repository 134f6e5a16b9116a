"""Checks that failed and have not passed since, and any other command whose failure ended the work."""

from __future__ import annotations

from functools import lru_cache

from thought_trace._work import history
from thought_trace._work.commands import commands
from thought_trace._work.kinds import ALL, CI, COMMIT, FAILED, PASSED, PUSH, TIMEOUT
from thought_trace._work.outcomes import Run
from thought_trace._work.output import diagnostic, last_line
from thought_trace._work.programs import LANGUAGES

from .._contents import Entry, excerpt
from .view import TurnView

MOST = {"failed-command": 5}
_MOST_NAMED = 5
_MOST_FOLLOWED = 30  # failures within a turn, the newest. Each later run is held against each of them.
_NAMES = "; failing: "


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    entries = earlier
    for step in view.steps:
        if not _is_work(step):
            continue
        runs = step.activity.runs.values()
        # A failed command that is no check has usually been worked around by the time that another command runs.
        followed = entries[:_MOST_FOLLOWED]
        entries = [entry for entry in followed if entry.subject and not any(_repeats(run, entry) for run in runs)]
        failed = {run.part or run.command: run for run in runs if _is_failure(run)}
        entries[:0] = [
            Entry("failed-command", text, _detail(run), "tools", subject=run.kind) for text, run in failed.items()
        ]
        call = step.call
        if not runs and (call.exit_status or call.state == "timeout") and call.output.strip():
            line = diagnostic(call.output) or last_line(call.output)
            entries.insert(0, Entry("failed-command", call.command, line, "tools"))
    return entries


def _is_work(step: history.Entry) -> bool:
    is_finished = step.call.kind == "shell" and step.call.state in ("done", "error", "timeout")
    return is_finished and bool(step.activity.runs or step.activity.executes) and not step.activity.baseline


def _is_failure(run: Run) -> bool:
    return run.outcome in (FAILED, TIMEOUT) and "nothing to commit" not in run.line


def _detail(run: Run) -> str:
    line = run.line or ("timed out" if run.outcome == TIMEOUT else "")
    names = [name for name in run.failing[:_MOST_NAMED] if len(run.failing) > 1 or name not in line]
    more = f" and {len(run.failing) - _MOST_NAMED} more" * (len(run.failing) > _MOST_NAMED)
    return f"{excerpt(line)[:120]}{_NAMES}{', '.join(names)}{more}" if names else line


@lru_cache(maxsize=2 * _MOST_FOLLOWED)
def _languages(command: str) -> set[str | None]:
    return {LANGUAGES.get(purpose.program) for _, purpose in commands(command) if purpose.kinds} - {None}


def _repeats(run: Run, failure: Entry) -> bool:
    """Whether a run gives a newer result for all that had failed."""
    if run.outcome not in (PASSED, FAILED, TIMEOUT):
        return False
    if (run.kind, run.outcome, failure.subject) == (PUSH, PASSED, CI):  # that result was for an older commit
        return True
    if run.kind != failure.subject:
        # `make check` and CI run every check. A task that failed in one of its checks can pass without naming it.
        is_same_command = excerpt(run.part or run.command) == excerpt(failure.text)
        covers_all = run.kind in (ALL, CI) and failure.subject not in (CI, COMMIT, PUSH)
        return run.outcome == PASSED and (covers_all or is_same_command)
    languages = _languages(failure.text)
    if run.language and languages and run.language not in languages:
        return False
    # A run of some tests counts if the failure names each of them, as "./cart/... -run TestTotal" or "test_cart.py".
    chosen = [word.rstrip("./") for word in run.selection if not word.startswith("-")]
    if not chosen or all(word in failure.text for word in chosen):
        return True
    names = failure.detail.partition(_NAMES)[2].split(", ") if _NAMES in failure.detail else [failure.detail]
    return all(any(part in name for word in chosen for part in word.strip("^$").split("|") if part) for name in names)
