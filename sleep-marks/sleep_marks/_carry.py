"""Carrying entries through a turn: what it adds, what it settles and what it makes stale."""

from __future__ import annotations

from thought_trace import redact

from ._cues import FIRST_PERSON, OWN_COMMANDS, PUT_OFF
from ._mark import DOUBTS, KINDS, Entry
from ._reasoning import ReasoningState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from thought_trace import ToolCall, Turn

_MOST = {"choice": 3, "rejection": 10, "next-step": 3, "failed-command": 3}
_MOST_DOUBTS = 25
_LONGEST = 400


def carry(entries: Sequence[Entry], turn: Turn, conversation_id: str, *, again: bool = False) -> list[Entry]:
    """The entries after the turn, the newest first.

    `again` says that the entries already reflect this turn, or its start. What a caller has added since is newer
    than the turn, which therefore cannot settle it.
    """
    state, source = _reasoning(turn)
    closed = {excerpt(doubt.text) for doubt in state.doubts if not doubt.open}
    ran = any(call.kind == "shell" for call in turn.tool_calls)

    def stands(entry: Entry) -> bool:
        if entry.kind in DOUBTS:
            return (again and entry.source == "caller") or not (entry.text in closed or state.settles(entry.text))
        return entry.kind != "next-step" and not (entry.kind == "failed-command" and ran)

    found = [Entry(kind, excerpt(text), excerpt(detail), source) for kind, text, detail in _found(state, source, turn)]
    if source == "notes":
        found += [Entry("failed-command", excerpt(run.command), _last_line(run), "tools") for run in _failing(turn)]
    new = [entry._replace(conversation_id=conversation_id) for entry in reversed(found)]
    return distinct([*new, *filter(stands, entries)])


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
    # Saving or restoring a question repeats its words, and checks nothing.
    calls = [call for call in turn.tool_calls if not any(own in call.command for own in OWN_COMMANDS)]
    if turn.thinking.strip():
        return ReasoningState.extract(turn.thinking, calls), "thinking"
    # Only the last text is known to have come after the calls, so they count as following all the others.
    *earlier, last = [text for text in (*turn.notes, turn.response) if text] or [""]
    notes = "".join(f"{text}\n\n" for text in earlier)
    calls = [call._replace(thinking_offset=len(notes)) for call in calls]
    return ReasoningState.extract(notes + last, calls), "notes"


def _found(state: ReasoningState, source: str, turn: Turn) -> Iterator[tuple[str, str, str]]:
    # Notes report on the work. In their lists and verdicts, "untested" or "rejected" is said of the subject matter.
    def own(sentence: str) -> bool:
        return source == "thinking" or sentence.lstrip("-*.0123456789 ").startswith(FIRST_PERSON)

    for doubt in state.open_doubts:
        is_lead_in, is_item = doubt.text.endswith(":"), doubt.text[0] in "-*|0123456789"
        if not is_lead_in and (own(doubt.text) or not is_item):
            yield doubt.kind, doubt.text, ""
    for rejection in state.rejected:
        if own(rejection.text):
            yield "rejection", rejection.text, "" if rejection.reason in rejection.text else rejection.reason
    if state.conclusion and own(state.conclusion.text):
        yield "choice", state.conclusion.text, state.conclusion.firmness
    for step in state.next_steps:
        # Once the reply is written, "let me sum up" is done. Only what was put off remains.
        if not turn.response or any(cue in f" {step.text.lower()}" for cue in PUT_OFF):
            yield "next-step", step.text, ""


def _failing(turn: Turn) -> list[ToolCall]:
    """Failures among the turn's last runs. One with no output is a search that found nothing."""
    runs = [call for call in turn.tool_calls if call.kind == "shell"][-_MOST["failed-command"] :]
    latest = {tuple(run.command.split(None, 2)[:2]): run for run in runs}
    return [run for run in latest.values() if (run.exit_status or run.state == "timeout") and _last_line(run)]


def _last_line(call: ToolCall) -> str:
    line = call.output.rstrip().rpartition("\n")[2]
    return "" if line == f"Exit code {call.exit_status}" else excerpt(line)
