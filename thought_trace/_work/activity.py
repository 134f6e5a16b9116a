"""A tool call as the checks that it ran, and what else it may have done."""

from __future__ import annotations

from functools import lru_cache

from .._record import Record
from .commands import commands
from .edits import is_source, written_by
from .kinds import ALL, BUILD, CHECKS, COMMIT, PASSED, PUSH
from .outcomes import Run, ShellCall
from .output import read_output
from .shell import Step

_HOOK_CUES = ("hook", "husky", "pre-commit", "pre-push", "lint-staged", "...Passed", "[STARTED]", "✔", "\n$ ", "\n> ")
_ECHOING = frozenset({"npm", "pnpm", "yarn", "bun"})  # these print all that a script runs


class Activity(Record):
    """What one tool call did."""

    runs: dict[str, Run]
    also: frozenset[str] = frozenset()  # the checks that it may have run besides
    opaque: bool = False  # it could have run anything
    executes: bool = False
    writes: tuple[str, ...] = ()
    restores: bool = False  # it put files back or took them away, so a run before it may have been an experiment


@lru_cache(maxsize=1024)
def shell_activity(command: str, output: str, status: int | None, state: str) -> Activity:
    found = commands(command)
    purposes = [purpose for _, purpose in found]
    opaque, executes = any(p.opaque for p in purposes), any(p.executes for p in purposes)
    runs: dict[str, Run] = {}
    also = {kind for purpose in purposes for kind in purpose.also}
    if opaque or any(purpose.kinds for purpose in purposes):
        call = ShellCall(command, found, output, status, state)
        runs = call.runs()
        if call.echoed and not any(purpose.opaque or ALL in purpose.kinds for purpose in (*purposes, *call.echoed)):
            also = {kind for purpose in purposes if purpose.program not in _ECHOING for kind in purpose.also}
        also.update(kind for purpose in call.echoed for kind in (*purpose.kinds, *purpose.also))
        if _set_off_hooks(runs, output):
            also.update(CHECKS)
    elif executes:
        passed = {kind for kind, outcome in read_output(output).lines if outcome == PASSED}
        also.update(passed, CHECKS if passed - {BUILD} else ())  # it does more than its name lets on
    restores = any(_restores(step) for step, _ in found)
    if restores and any(step.words[:2] == ("git", "stash") for step, _ in found):
        also.update(runs)  # a run on other code, to see what failed before
        runs = {kind: run for kind, run in runs.items() if run.outcome == PASSED}
    writes = tuple(path for step, _ in found for path in written_by(step))
    return Activity(runs, frozenset(also), opaque, executes, writes, restores)


def _restores(step: Step) -> bool:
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
    is_cut = COMMIT in runs and runs[COMMIT].cut
    return is_cut or not runs.keys().isdisjoint(CHECKS) or any(cue in output for cue in _HOOK_CUES)
