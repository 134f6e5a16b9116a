"""Carrying entries through a turn: what it adds, what it settles and what it makes stale."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from thought_trace import Turn, redact
from thought_trace._work.commands import commands
from thought_trace._work.history import History
from thought_trace._work.kinds import COMMIT, FAILED, PASSED, PUSH, TIMEOUT

from ._contents import DOUBTS, KINDS, Entry
from ._cues import CHECK_NAMES, OWN_COMMANDS, OWN_WORK, PUT_OFF, RUNNING
from ._reasoning import Doubt, ReasoningState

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
    steps = reversed(list(History(turn).current))
    runs = {kind: run for step in steps for kind, run in step.activity.runs.items() if kind not in (COMMIT, PUSH)}
    passed = {kind for kind, run in runs.items() if run.outcome == PASSED}

    def stands(entry: Entry) -> bool:
        if entry.kind in DOUBTS:
            was_run = entry.kind == "skipped-check" and _names_only(entry.text, set(runs))
            settled = entry.text in closed or was_run or state.settles(entry.text)
            return not settled or (again and entry.source == "caller")
        if entry.kind == "failed-command":
            return all(passed.isdisjoint(purpose.kinds) for _, purpose in commands(entry.text))
        return entry.kind != "next-step"

    found = [*_doubts(state, source, turn), *_decisions(state, source, turn)]
    failed = [run for run in runs.values() if run.outcome in (FAILED, TIMEOUT)]
    found += [Entry("failed-command", run.command, run.line, "tools") for run in failed]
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


def _names_only(sentence: str, checks: set[str]) -> bool:
    """Whether a sentence such as "I haven't run the tests" is about these kinds of check and no others."""
    text = f" {sentence.lower()}"
    named = {kind for kind, names in CHECK_NAMES.items() if any(name in text for name in names)}
    return bool(named) and named <= checks and any(word in text for word in RUNNING)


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
