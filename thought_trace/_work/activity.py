"""A tool call as the checks that it ran, and what else it may have done."""

from __future__ import annotations

from functools import lru_cache

from .._record import Record
from .commands import commands
from .edits import is_source, written_by
from .kinds import ALL, BUILD, CHECKS, COMMIT, PASSED, PUSH
from .outcomes import Run, ShellCall
from .output import read_output
from .shell import Command

_HOOK_CUES = ("hook", "husky", "pre-commit", "pre-push", "lint-staged", "...Passed", "[STARTED]", "✔", "\n$ ", "\n> ")
_ECHOING = frozenset({"npm", "pnpm", "yarn", "bun"})  # these print all that a script runs


class Activity(Record):
    """What one tool call did."""

    runs: dict[str, Run]
    may_run: frozenset[str] = frozenset()  # the checks that it may have run besides
    may_run_anything: bool = False  # it could have run anything
    executes: bool = False
    writes: tuple[str, ...] = ()
    restores: bool = False  # it put files back or took them away, so a run before it may have been an experiment


@lru_cache(maxsize=1024)
def shell_activity(command: str, output: str, status: int | None, state: str) -> Activity:
    found = commands(command)
    purposes = [purpose for _, purpose in found]
    may_run_anything, executes = any(p.may_run_anything for p in purposes), any(p.executes for p in purposes)
    runs: dict[str, Run] = {}
    may_run = {kind for purpose in purposes for kind in purpose.may_run}
    if may_run_anything or any(purpose.kinds for purpose in purposes):
        call = ShellCall(command, found, output, status, state)
        runs = call.runs()
        if call.echoed and not any(
            purpose.may_run_anything or ALL in purpose.kinds for purpose in (*purposes, *call.echoed)
        ):
            may_run = {kind for purpose in purposes if purpose.program not in _ECHOING for kind in purpose.may_run}
        may_run.update(kind for purpose in call.echoed for kind in (*purpose.kinds, *purpose.may_run))
        if _set_off_hooks(runs, output):
            may_run.update(CHECKS)
    elif executes:
        passed = {kind for kind, outcome in read_output(output).lines if outcome == PASSED}
        may_run.update(passed, CHECKS if passed - {BUILD} else ())  # it does more than its name lets on
    restores = any(_restores(step) for step, _ in found)
    if restores and any(step.words[:2] == ("git", "stash") for step, _ in found):
        may_run.update(runs)  # a run on other code, to see what failed before
        runs = {kind: run for kind, run in runs.items() if run.outcome == PASSED}
    writes = tuple(path for step, _ in found for path in written_by(step))
    return Activity(runs, frozenset(may_run), may_run_anything, executes, writes, restores)


def _restores(step: Command) -> bool:
    program, *arguments = step.words or ("",)
    if program == "git" and arguments:
        moves = arguments[0] in ("checkout", "restore", "switch") and {"-b", "-c", "--staged"}.isdisjoint(arguments)
        return moves or (arguments[0] == "stash" and arguments[-1] in ("pop", "apply"))
    if program == "rm":
        return any(map(is_source, arguments))
    return program in ("cp", "mv") and any(word.endswith((".bak", ".orig")) or "/tmp/" in word for word in arguments)


def _set_off_hooks(runs: dict[str, Run], output: str) -> bool:
    if COMMIT not in runs and PUSH not in runs:
        return False
    is_cut = COMMIT in runs and runs[COMMIT].truncated
    return is_cut or not runs.keys().isdisjoint(CHECKS) or any(cue in output for cue in _HOOK_CUES)
