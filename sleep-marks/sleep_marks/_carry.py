"""Carrying entries through a turn: what it adds, what it settles and what it makes stale."""

from __future__ import annotations

from thought_trace import redact

from ._mark import DOUBTS, KINDS, Entry
from ._reasoning import ReasoningState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from thought_trace import ToolCall, Turn

_MOST = {"choice": 5, "rejection": 10, "next-step": 3, "failed-command": 3}
_MOST_DOUBTS = 25
_LONGEST = 400


def carry(entries: Sequence[Entry], turn: Turn, conversation_id: str, *, again: bool = False) -> list[Entry]:
    """The entries after the turn, the newest first.

    `again` says that the entries already reflect this turn, or its start. What a caller has added since is newer
    than the turn, which therefore cannot settle it.
    """
    state, source = _reasoning(turn)
    closed = {excerpt(doubt.text) for doubt in state.doubts if not doubt.open}
    runs = (
        {excerpt(call.command): call for call in turn.tool_calls if call.kind == "shell"} if source == "notes" else {}
    )

    def stands(entry: Entry) -> bool:
        if entry.kind in DOUBTS:
            return (again and entry.source == "caller") or not (entry.text in closed or state.settles(entry.text))
        return entry.kind not in ("next-step", "failed-command")

    found = [
        Entry(kind, excerpt(text), excerpt(detail), source, conversation_id) for kind, text, detail in _found(state)
    ]
    failing = [
        Entry("failed-command", command, excerpt(_last_line(call)), "tools", conversation_id)
        for command, call in runs.items()
        if call.exit_status or call.state in ("error", "timeout")
    ]
    return distinct([*reversed(found), *reversed(failing), *filter(stands, entries)])


def distinct(entries: Iterable[Entry]) -> list[Entry]:
    """Each entry once, and only the first few extracted ones of a kind. None of a caller's is left out."""
    kept: dict[tuple[str, str], Entry] = {}
    room = dict.fromkeys(KINDS, _MOST_DOUBTS) | _MOST
    for entry in entries:
        key = (entry.kind, entry.text.casefold())
        if entry.source == "caller":
            if key not in kept or kept[key].source != "caller":
                kept[key] = entry
        elif key not in kept and room[entry.kind]:
            room[entry.kind] -= 1
            kept[key] = entry
    return list(kept.values())


def excerpt(text: str) -> str:
    """Secrets go first, since one that was cut in two would no longer be recognised."""
    line = " ".join(redact(text[: 10 * _LONGEST]).split())
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"


def _reasoning(turn: Turn) -> tuple[ReasoningState, str]:
    if turn.thinking.strip():
        return ReasoningState.extract(turn.thinking, turn.tool_calls), "thinking"
    return ReasoningState.extract("\n\n".join([*turn.notes, turn.response])), "notes"


def _found(state: ReasoningState) -> Iterator[tuple[str, str, str]]:
    for doubt in state.open_doubts:
        yield doubt.kind, doubt.text, ""
    for rejection in state.rejected:
        yield "rejection", rejection.text, "" if rejection.reason in rejection.text else rejection.reason
    if state.conclusion:
        yield "choice", state.conclusion.text, state.conclusion.firmness
    for step in state.next_steps:
        yield "next-step", step.text, ""


def _last_line(call: ToolCall) -> str:
    return call.output.rstrip().rpartition("\n")[2]
