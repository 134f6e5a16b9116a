"""Whether a tool call settles a doubt."""

from __future__ import annotations

import re
from collections.abc import Sequence, Set

from thought_trace import ToolCall
from thought_trace._work.activity import shell_activity

_READ = 4000  # characters of a command or of each end of its output
_CHORES = ("todo", "plan", "task")  # in the names of tools that only keep the agent's own lists


def informative_calls(calls: Sequence[ToolCall], after: int = -1) -> list[ToolCall]:
    """The calls after this offset of the thinking that could have taught the model something. Edits do not."""
    return [
        call
        for call in calls
        if call.thinking_offset > after
        and call.kind != "edit"
        and call.state in ("done", "error")
        and call.exit_status not in (126, 127)  # the shell could not run the command
        and not (call.kind == "other" and any(chore in call.name.lower() for chore in _CHORES))
    ]


def bears_on(call: ToolCall, subject: Set[str]) -> bool:
    """Whether the call ran the thing in doubt, or looked at it.

    For a look, one shared word may be chance, and so may a few words somewhere in a long output.
    """
    asked = f"{call.command[:_READ]} {call.path}" if call.command or call.path else str(call.arguments)[:_READ]
    named = _found(subject, asked)
    if (
        named
        and call.kind == "shell"
        and shell_activity(call.command, call.output, call.exit_status, call.state).executes
    ):
        return True
    shown = _found(subject, f"{call.output[:_READ]} {call.output[-_READ:]}")
    return len(named | shown) >= max(min(2, len(subject)), 1 if named else len(subject) / 3)


def _found(stems: Set[str], text: str) -> set[str]:
    """The stems that begin a word of the text, or a part of a name such as `isReversible`."""
    lower = text.lower()
    present = [stem for stem in stems if stem in lower and (len(stem) > 2 or not stem.isascii())]
    return {stem for stem in present if stem.capitalize() in text or re.search(f"(?<![a-z]){re.escape(stem)}", lower)}
