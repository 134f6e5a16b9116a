"""Carrying entries through a turn: what it adds, what it settles and what it makes stale."""

from __future__ import annotations

from thought_trace import redact

from ._cues import OWN_WORK, PUT_OFF
from ._mark import DOUBTS, KINDS, Entry
from ._reasoning import ReasoningState
from ._runs import finished_runs, is_own_command, left_failing, make_up_for, telling_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from thought_trace import Turn

    from ._reasoning import Doubt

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
    runs = finished_runs(turn)

    def stands(entry: Entry) -> bool:
        if entry.kind in DOUBTS:
            is_made_up_for = entry.kind == "skipped-check" and make_up_for(runs, entry.text)
            settled = entry.text in closed or is_made_up_for or state.settles(entry.text)
            return not settled or (again and entry.source == "caller")
        return entry.kind != "next-step" and not (entry.kind == "failed-command" and runs)

    found = [*_doubts(state, source, turn), *_decisions(state, source, turn)]
    found += [Entry("failed-command", run.command, telling_line(run), "tools") for run in left_failing(runs)]
    new = [
        entry._replace(text=excerpt(entry.text), detail=excerpt(entry.detail), conversation_id=conversation_id)
        for entry in reversed(found)
    ]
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
    calls = [call for call in turn.tool_calls if not is_own_command(call.command)]
    if turn.thinking.strip():
        return ReasoningState.extract(turn.thinking, calls), "thinking"
    # Only the last text is known to have come after the calls, so they count as following all the others.
    *earlier, last = [text for text in (*turn.notes, turn.response) if text] or [""]
    notes = "".join(f"{text}\n\n" for text in earlier)
    calls = [call._replace(thinking_offset=len(notes)) for call in calls]
    return ReasoningState.extract(notes + last, calls), "notes"


def _doubts(state: ReasoningState, source: str, turn: Turn) -> list[Entry]:
    """Those of the thinking, and those that only the visible text admits."""
    if source == "notes":
        thought, said = [], state.open_doubts
    else:
        thought, said = state.open_doubts, ReasoningState.extract(turn.response).open_doubts
    admitted = [one for one in said if _is_admission(one) and not any(_same_subject(one, other) for other in thought)]
    return [
        Entry(doubt.kind, doubt.text, "", origin)
        for origin, doubts in (("thinking", thought), ("notes", admitted))
        for doubt in doubts
        if not doubt.text.endswith(":")
    ]


def _decisions(state: ReasoningState, source: str, turn: Turn) -> Iterator[Entry]:
    for rejection in state.rejected:
        if source == "thinking" or _is_own(rejection.text):
            reason = "" if rejection.reason in rejection.text else rejection.reason
            yield Entry("rejection", rejection.text, reason, source)
    if state.conclusion and (source == "thinking" or _is_own(state.conclusion.text)):
        yield Entry("choice", state.conclusion.text, state.conclusion.firmness, source)
    for step in state.next_steps:
        # Once the reply is written, "let me sum up" is done. Only what was put off remains.
        is_put_off = not turn.response or any(cue in f" {step.text.lower()}" for cue in PUT_OFF)
        if is_put_off and not (step.text.startswith("#") or step.text.endswith(":")):
            yield Entry("next-step", step.text, "", source)


def _is_admission(doubt: Doubt) -> bool:
    is_item = doubt.text[0] in "-*|0123456789"
    return doubt.plain and bool(doubt.topic) and (_is_own(doubt.text) or not is_item)


def _is_own(sentence: str) -> bool:
    """Notes report on the work. In their lists and verdicts, "untested" or "rejected" is said of the subject matter."""
    return sentence.lstrip("-*.0123456789 ").startswith(OWN_WORK)


def _same_subject(one: Doubt, other: Doubt) -> bool:
    return len(one.stems & other.stems) >= min(2, len(one.stems))
