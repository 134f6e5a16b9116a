"""Keeping a session's mark up to date with its transcript. Whatever writes needs the store's lock."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from open_mind import Finding
from sleep_marks import Mark, MarkError, MarkStore, SleepMarker
from thought_trace import InputError, Session, Turn

from .._settings import Settings
from .._standing_claims import other_findings, standing_claims
from . import _transcript
from ._judging import judge
from ._memory import Memory, key, recall_latest, remember

Report = Callable[[Exception], object]

# As `Memory.compared`: a hook ran out of time on this session. No hook reads it again until its next turn ends.
OUT_OF_TIME = "out of time"
_MOST_CAUGHT_UP = 5
_FROM_FINDINGS = ("unverified-claim", "finding")


def stored_words(store: MarkStore, session_id: str) -> list[str]:
    """The user's rules and corrections, the oldest first, even those that the transcript's tail no longer shows."""
    try:
        mark = store.with_rules(store.load(session_id) or Mark(session_id))
    except (MarkError, OSError):  # reported when the mark is next saved
        return []
    return [entry.text for entry in reversed(mark.entries) if entry.source == "user"]


def without_dismissed(mark: Mark, settings: Settings) -> Mark:
    return mark._replace(entries=tuple(entry for entry in mark.entries if entry.subject not in settings.dismissed))


def record_stop(
    store: MarkStore, memory: Memory, session: Session, findings: Sequence[Finding], report: Report
) -> Memory:
    """Save the mark after the session's last turn, which has just ended with these findings."""
    if store.set_aside_damaged(memory.session_id, report) and memory.compared != OUT_OF_TIME:
        session = _transcript.read_tail(memory.transcript, _transcript.size(memory.transcript))
    turns = session.turns[-1:] if memory.compared == OUT_OF_TIME else session.turns
    previous = store.load(memory.session_id) or Mark(memory.session_id)
    _save_if_changed(store, _capture(previous, turns, turns[-1], findings))
    return memory._replace(marked_bytes=_transcript.size(memory.transcript), compared=_progress(turns[-1]))


def catch_up(store: MarkStore, memory: Memory, settings: Settings, report: Report) -> Memory:
    """Bring a mark up to the end of its transcript. A turn that the stop hook has compared is not compared again."""
    if store.set_aside_damaged(memory.session_id, report):
        memory = memory._replace(marked_bytes=0, compared=memory.compared if memory.compared == OUT_OF_TIME else "")
    size = _transcript.size(memory.transcript)
    if size in (0, memory.marked_bytes) or memory.compared == OUT_OF_TIME:
        return memory
    # This stays on record if the hook runs out of time or is killed. Otherwise the caller's record replaces it.
    remember(store, memory._replace(compared=OUT_OF_TIME))
    session = _transcript.read_tail(memory.transcript, size - memory.marked_bytes)
    session = session._replace(check_commands=settings.check_commands)
    turn, mark = _transcript.last_turn(session), store.load(memory.session_id)
    if turn and _progress(turn) != memory.compared:
        findings = judge(session, settings, stored_words(store, memory.session_id)) if turn.response else []
        mark = _capture(mark or Mark(memory.session_id), session.turns, turn, findings)
        memory = memory.with_waiting(_progress(turn), findings)._replace(compared=_progress(turn))
    elif mark:
        new_prompts = session.turns[session.turns.index(turn) + 1 :] if turn else session.turns
        claims = mark.unverified_claims
        mark = SleepMarker().capture(memory.session_id, turns=new_prompts, unverified_claims=claims, previous=mark)
    if mark:
        _save_if_changed(store, mark._replace(created=round(_transcript.modified(memory.transcript), 3)))
    return memory._replace(marked_bytes=size)


def catch_up_project(store: MarkStore, settings: Settings, report: Report) -> None:
    """A session that crashed or was interrupted had no stop, but its transcript holds what it did."""
    for memory in recall_latest(store, _MOST_CAUGHT_UP):
        try:
            current = catch_up(store, memory, settings, report)
        except (InputError, OSError) as error:
            report(error)
            continue
        if current != memory:
            remember(store, current)


def _capture(previous: Mark, turns: Sequence[Turn], last: Turn, findings: Sequence[Finding]) -> Mark:
    mark = SleepMarker().capture(
        previous.conversation_id,
        turns=turns,
        unverified_claims=standing_claims(previous.unverified_claims, last, findings),
        findings=other_findings(findings),
        previous=previous,
    )
    # Each entry that quotes a finding gets its id, by which the user can dismiss it.
    ids = {_start(text): one.id for one in findings for text in (one.evidence, one.said, one.thought) if text}
    entries = [
        entry._replace(subject=ids.get(_start(entry.text), entry.subject)) if entry.kind in _FROM_FINDINGS else entry
        for entry in mark.entries
    ]
    return mark._replace(entries=tuple(entries))


def _start(quotation: str) -> str:
    """The part that a mark keeps unchanged."""
    return " ".join(quotation.split())[:200]


def _progress(turn: Turn) -> str:
    """A key that changes when the turn grows."""
    return key(turn.timestamp, turn.prompt[:1000], f"{len(turn.tool_calls)} {len(turn.thinking)}", turn.response)


def _save_if_changed(store: MarkStore, mark: Mark) -> None:
    """A mark that is saved again counts as new, and would be handed to one more session."""
    stored = store.load(mark.conversation_id)
    if stored is None or stored._replace(created=mark.created) != mark:
        store.save(mark)
