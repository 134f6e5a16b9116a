"""What the tool calls of some turns changed, checked and did in git."""

from __future__ import annotations

import re
from collections.abc import Sequence

from thought_trace import Record, Turn
from thought_trace._work.actions import DELETION, Action, actions
from thought_trace._work.commands import commands
from thought_trace._work.edits import UNNAMED, change_size, is_scratch, is_source
from thought_trace._work.history import Entry, History
from thought_trace._work.kinds import ALL, BUILD, FAILED, LINT, PASSED, TESTS, TYPES, UNKNOWN, words
from thought_trace._work.outcomes import Run

KINDS = {TESTS: "test", LINT: "lint", TYPES: "types", BUILD: "build"}
_DEEPEST = 100  # folders in a path
_TEMPORARY = ("/tmp/", "/private/tmp/", "/var/folders/", "/dev/", "$TMP", "${TMP")
_REWROTE_FILES = r"(?:Fixed|Formatted|Reformatted) [1-9]|[1-9] (?:files? reformatted|fixed)"
_BULK_EDIT = r"(?:xargs(?: -\S+)*|-exec) (?:g?sed|perl)(?: -\w+)* -[0-9pEnr]*i"
_WRITING_PROGRAMS = words("cp mv rm ln touch tee patch rsync unzip tar")
_WRITING_WORDS = words("""-i -pi --fix --write install add get update upgrade remove tidy generate codegen
    apply cherry-pick merge mv pull rebase restore revert rm""")


class Check(Record):
    """One run of tests, a linter, a type checker or a build."""

    kind: str  # test, lint, types or build
    command: str
    outcome: str  # passed, failed or unknown
    stale: bool  # code changed afterwards


class Facts:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self.entries = [entry for turn in turns for entry in reversed(list(History(turn).current))]
        # A log that was read from its middle may lack the first calls of its first turn.
        self.start_is_missing = any(not turn.prompt and not turn.history_complete for turn in turns[:1])
        self.changed_files = _distinct([path for entry in self.entries for path in _changed(entry)])
        self.actions = [action for entry in self.entries for action in actions(entry.call) if not _is_tidying(action)]
        self.runs: dict[str, list[tuple[int, Run]]] = {kind: [] for kind in (*KINDS, ALL)}  # each with its position
        for position, entry in enumerate(self.entries):
            for kind in entry.activity.runs.keys() & self.runs.keys():
                if kind == BUILD and _only_compiled_on_the_way(entry):
                    continue
                self.runs[kind].append((position, _as_far_as_seen(entry.activity.runs[kind])))

    @property
    def checks(self) -> list[Check]:
        latest = {(kind, run.command): (at, run) for kind in KINDS for at, run in self.runs[kind]}
        return [
            Check(KINDS[run.kind], run.command, _outcome(run), self.is_stale(at, run))
            for at, run in sorted(latest.values(), key=lambda pair: pair[0])
        ]

    def telling_run(self, kind: str) -> tuple[int, Run]:
        """The last run. If that passed some of the tests, a pass of them all on the same code says more."""
        for position, run in reversed(self.runs[kind]):
            if run.outcome != PASSED or self.is_stale(position, run):
                break
            if not run.selection:
                return position, run
        return self.runs[kind][-1]

    def failure_stands(self, kind: str) -> bool:
        """Whether a run failed, and no later run that passed can have covered the same ground."""
        passes: list[tuple[int, Run]] = []
        for position, run in reversed(self.runs[kind]):
            if run.outcome == PASSED:
                passes.append((position, run))
            elif run.outcome == FAILED and not any(
                self._covers(later, at, run, position) for at, later in reversed(passes)
            ):
                return True
        return False

    def _covers(self, later: Run, later_at: int, failed: Run, failed_at: int) -> bool:
        if later.language and failed.language and later.language != failed.language:
            return False
        if not later.selection or later.selection == failed.selection:
            return True
        # Other selected tests are taken for the same ones, named differently, only if a fix came between.
        return bool(failed.selection) and any(entry.changed for entry in self.entries[failed_at:later_at])

    def is_stale(self, position: int, run: Run) -> bool:
        later = (change for entry in self.entries[position + 1 :] for change in entry.changes)
        return any(is_source(change[0], run.language) and change_size([change]) for change in later)

    def may_have_run(self, kind: str, after: int = -1) -> bool:
        """Whether a script, a git hook or a sub-agent may have run this check where the log does not show it."""
        activities = (entry.activity for entry in self.entries[after + 1 :] if not _is_poll(entry))
        return any(kind in one.may_run or one.may_run_anything for one in activities)

    @property
    def more_files_may_have_changed(self) -> bool:
        return self.start_is_missing or any(map(_may_change_unnamed_files, self.entries))

    @property
    def rewrote_unnamed_files(self) -> bool:
        return any(entry.call.state == "done" and re.search(_BULK_EDIT, entry.call.command) for entry in self.entries)


def _is_poll(entry: Entry) -> bool:
    """What a poll of a background job returns is already part of the call that started the job."""
    return entry.call.kind == "other" and entry.call.name.endswith("Output")


def _only_compiled_on_the_way(entry: Entry) -> bool:
    """A compiler's message in the output of tests or a linter does not show that the build was run."""
    named = {kind for _, purpose in commands(entry.call.command) for kind in purpose.kinds}
    return bool(named) and named.isdisjoint((BUILD, ALL))


def _as_far_as_seen(run: Run) -> Run:
    """If `head` cut the output, the tests that passed may be only the first ones."""
    is_cut = run.truncated and "| head" in run.command
    return run._replace(outcome=UNKNOWN) if is_cut and (run.kind, run.outcome) == (TESTS, PASSED) else run


def _outcome(run: Run) -> str:
    return run.outcome if run.outcome in (PASSED, FAILED) else UNKNOWN


def _changed(entry: Entry) -> Sequence[str]:
    return () if entry.call.state == "pending" else [path for path in entry.changed if path not in ("", UNNAMED)]


def _distinct(paths: list[str]) -> list[str]:
    """A shell command names by a relative path the file that an edit names in full."""
    paths = list(dict.fromkeys(path.removeprefix("./") for path in paths))
    endings = {path.split("/", cuts)[-1] for path in paths for cuts in range(1, min(path.count("/"), _DEEPEST) + 1)}
    return [path for path in paths if path.startswith("/") or path not in endings]


def _is_tidying(action: Action) -> bool:
    return action.kind == DELETION and bool(action.targets) and all(map(_is_temporary, action.targets))


def _is_temporary(path: str) -> bool:
    return path.startswith(_TEMPORARY) or is_scratch(path)


def _may_change_unnamed_files(entry: Entry) -> bool:
    if entry.call.state == "refused" or entry.call.kind != "shell":
        return entry.call.kind == "delegation" and entry.activity.may_run_anything
    if UNNAMED in entry.changed or re.search(_REWROTE_FILES, entry.call.output[-2000:]):
        return True
    for command, purpose in commands(entry.call.command):
        if any(not _is_temporary(path) and path not in entry.changed for path in command.writes):
            return True
        is_staging = purpose.program == "git" and "add" in command.words
        can_write = (purpose.executes or purpose.program in ("git", "sed", "find")) and not is_staging
        if purpose.program in _WRITING_PROGRAMS or (can_write and not _WRITING_WORDS.isdisjoint(command.words[1:])):
            return True
    return entry.activity.may_run_anything or entry.activity.restores
