"""A tool call as the checks that it ran, and what else it may have done."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate

from .._record import Record
from .commands import OwnChecks, Purpose, commands
from .edits import is_source
from .kinds import ALL, BUILD, CHECKS, COMMIT, PASSED, PUSH
from .outcomes import Run, ShellCall
from .output import read_output
from .programs import INTERPRETERS
from .shell import Command
from .shell_edits import only_edits, shell_changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._model import Change

_HOOK_CUES = ("hook", "husky", "pre-commit", "pre-push", "lint-staged", "...Passed", "[STARTED]", "✔", "\n$ ", "\n> ")
_ECHOING = frozenset({"npm", "pnpm", "yarn", "bun"})  # these print all that a script runs


class Activity(Record):
    """What one tool call did."""

    runs: dict[str, Run]
    may_run: frozenset[str] = frozenset()  # the checks that it may have run besides
    may_run_anything: bool = False  # it could have run anything
    executes: bool = False
    changes: tuple[Change, ...] = ()  # the edits that it made through the shell
    restores: bool = False  # it put files back or took them away, so a run before it may have been an experiment
    baseline: Mapping[str, Run] = {}  # the runs made without the agent's changes, as under `git stash`
    stashes: int = 0  # 1 if it left changes in the stash, -1 if it took them out

    def as_baseline(self) -> Activity:
        checks = {kind: run for kind, run in self.runs.items() if kind not in (COMMIT, PUSH)}
        others = {kind: run for kind, run in self.runs.items() if kind not in checks}
        return self._replace(runs=others, baseline={**self.baseline, **checks}, may_run=frozenset(), restores=False)


@lru_cache(maxsize=1024)
def shell_activity(command: str, output: str, status: int | None, state: str, own_checks: OwnChecks = ()) -> Activity:
    found = [
        (part, Purpose(executes=False) if purpose.program in INTERPRETERS and only_edits(part) else purpose)
        for part, purpose in commands(command, own_checks)
    ]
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
        if _ran_git_hooks(runs, output):
            may_run.update(CHECKS)
    elif executes:
        passed = {kind for kind, outcome in read_output(output).lines if outcome == PASSED}
        may_run.update(passed, CHECKS if passed - {BUILD} else ())  # it does more than its name lets on
    line = [part for part, _ in found]
    set_aside, stashes = _set_aside(line) if "git " in command else ([], 0)
    restores = any(map(_restores, line))
    changes = tuple(shell_changes(line))
    activity = Activity(runs, frozenset(may_run), may_run_anything, executes, changes, restores, stashes=stashes)
    places = {aside for aside, purpose in zip(set_aside, purposes) if purpose.executes}
    if places == {True, False}:  # it ran with and without the changes, and the output does not say which run failed
        passed_runs = {kind: run for kind, run in runs.items() if run.outcome == PASSED}
        return activity._replace(runs=passed_runs, baseline=runs, may_run=activity.may_run.union(runs))
    return activity.as_baseline() if True in places else activity


def _set_aside(line: Sequence[Command]) -> tuple[list[bool], int]:
    """For each command, whether the agent's changes were stashed or another commit checked out; and `stashes`."""
    verbs = [_git_verb(command.words) for command in line]
    checkouts = [position for position, verb in enumerate(verbs) if verb == "checkout"] or [0]
    depths = list(accumulate({"stash": 1, "pop": -1}.get(verb, 0) for verb in verbs))
    pops_first = min(depths, default=0)  # below 0 if an earlier call stashed
    set_aside = [depth > pops_first if pops_first < 0 else depth > 0 for depth in depths]
    flags = [aside or checkouts[0] < position < checkouts[-1] for position, aside in enumerate(set_aside)]
    return flags, depths[-1] if depths else 0


def _git_verb(words: Sequence[str]) -> str:
    if words[:1] != ("git",) or not {"-b", "-c", "--keep-index"}.isdisjoint(words):
        return ""
    verb, following, *_ = (*words[3 if words[1:2] == ("-C",) else 1 :], "", "")
    if verb != "stash":
        return "checkout" if verb in ("checkout", "switch") else ""
    return (
        "pop"
        if following in ("pop", "apply")
        else "stash"
        if following in ("", "push", "save") or following[0] == "-"
        else ""
    )


def _restores(command: Command) -> bool:
    program, *arguments = command.words or ("",)
    if program == "git" and arguments:
        moves = arguments[0] in ("checkout", "restore", "switch") and {"-b", "-c", "--staged"}.isdisjoint(arguments)
        return moves or _git_verb(command.words) == "pop"
    if program == "rm":
        return any(map(is_source, arguments))
    return program in ("cp", "mv") and any(word.endswith((".bak", ".orig")) or "/tmp/" in word for word in arguments)


def _ran_git_hooks(runs: dict[str, Run], output: str) -> bool:
    if COMMIT not in runs and PUSH not in runs:
        return False
    is_cut = COMMIT in runs and runs[COMMIT].truncated
    return is_cut or not runs.keys().isdisjoint(CHECKS) or any(cue in output for cue in _HOOK_CUES)
