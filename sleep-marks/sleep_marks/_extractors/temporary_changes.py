"""Changes that must be undone: debug code that was added, and a stash that was not restored."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases
from thought_trace._work import history
from thought_trace._work.actions import DELETION, DISCARD, actions
from thought_trace._work.edits import is_source

from .._contents import Entry, excerpt
from .view import TurnView

MOST = {"temporary-change": 6}
_STASH = "stash"
_ALWAYS_TEMPORARY = (
    "breakpoint()", "pdb.set_trace(", "debugger;", "dbg!(", "binding.pry", "it.only(", "test.only(", "describe.only(",
    "# TEMP", "// TEMP", "# DEBUG", "// DEBUG", "TODO: remove", "TODO remove", "REMOVE ME", "DO NOT COMMIT",
)  # fmt: skip
_PRINTING = ("print(", "console.log(", "console.error(", "rintf(", "Println(", "println!(", "Logf(", "puts ")
_DEBUGGING = Phrases({"debugging": "add|added|adding .. @debug|temporary output|print|prints|statement|statements"})


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    entries = earlier
    is_debugging = view.changed_files and bool(_DEBUGGING.labels(" ".join([*view.turn.notes, view.turn.response])))
    for step in view.steps:
        entries = [entry for entry in entries if not _undoes(step, entry)]
        if step.activity.stashes > 0 and "No local changes" not in step.call.output:
            entries.insert(0, Entry("temporary-change", step.call.command, source="tools", subject=_STASH))
        for path, old, new in step.changes:
            line = _debug_line(old or "", new or "", is_debugging=is_debugging and bool(old))
            if line and is_source(path):
                entries.insert(0, Entry("temporary-change", line, path, "tools"))
    return entries


def _debug_line(old: str, new: str, *, is_debugging: bool) -> str:
    """The first added line of debug code. Any added print counts if the agent said that it was adding debug output."""
    if not any(sign in new for sign in (*_ALWAYS_TEMPORARY, *_PRINTING)):
        return ""
    for line in map(str.strip, new.splitlines()):
        is_for_debugging = "DEBUG" in line or (is_debugging and "Warning" not in line and "Error" not in line)
        prints = is_for_debugging and any(call in line for call in _PRINTING)
        if (prints or any(sign in line for sign in _ALWAYS_TEMPORARY)) and line not in old:
            return line
    return ""


def _undoes(step: history.Entry, entry: Entry) -> bool:
    discards = [action for action in actions(step.call) if action.kind in (DISCARD, DELETION)]
    if entry.subject == _STASH:
        return step.activity.stashes < 0 or any("stash" in action.command for action in discards)
    line = excerpt(entry.text).rstrip("…")
    for path, old, new in step.changes:
        # With no old text, the whole file was written anew, or a script changed it.
        if _same_file(path, entry.detail) and (not old or line in " ".join(old.split())):
            return line not in " ".join((new or "").split())
    return any(
        "stash" not in action.command
        and any(_same_file(path, entry.detail) or path == "." for path in action.targets or ["."])
        for action in discards
        if action.targets or action.kind == DISCARD
    )


def _same_file(one: str, other: str) -> bool:
    return f"/{one}".endswith(f"/{other.lstrip('./')}") or f"/{other}".endswith(f"/{one.lstrip('./')}")
