"""At the start of a session or a turn: restore a mark once, and mention what is newly open."""

from __future__ import annotations

import time

from before_turn import loose_ends, reminder
from open_mind import Finding
from sleep_marks import Mark, MarkStore

from .._settings import Settings
from . import _marks, _transcript
from ._hosts import Event
from ._judging import redacted
from ._log import Logged
from ._memory import Memory, finding_key, key, recall, remember

_FROM_EARLIER_SESSION = "This comes from earlier sessions in this project. The code may have changed since."
_FROM_BEFORE_COMPACTION = "This comes from the current session, before its history was compacted."
_SAME_COMPACTION_SECONDS = 10
_MOST_MENTIONED = 3


def at_start(event: Event, settings: Settings) -> str:
    store, restored = MarkStore(event.folder), ""
    with store.lock():
        known = recall(store, event.session_id)
        memory = (known or Memory(event.session_id))._replace(transcript=event.transcript)
        if event.source == "compact":
            # With the plugin and the settings' hooks both installed, every event arrives twice.
            if abs(time.time() - memory.restored_at) > _SAME_COMPACTION_SECONDS:
                memory, restored = _after_compaction(store, memory._replace(restored_at=time.time()), event, settings)
        elif known is None and event.source not in ("resume", "fork"):
            restored = _handover(store, event, settings)
        remember(store, memory)
    return restored


def at_prompt(event: Event, settings: Settings) -> str:
    store, restored, briefing = MarkStore(event.folder), "", ""
    with store.lock():
        known = recall(store, event.session_id)
        size = _transcript.size(event.transcript)
        # A prompt must not wait while a long session that is new to the hooks is read.
        memory = known or Memory(event.session_id, marked_bytes=max(size - _transcript.FIRST_BYTES, 0))
        memory = memory._replace(transcript=event.transcript, restored_at=0.0)
        with Logged(event):
            if known is None:
                restored = _handover(store, event, settings)
            elif event.host.compacted(event.transcript, memory.prompted_bytes):
                memory, restored = _after_compaction(store, memory, event, settings)
            memory = _marks.catch_up(store, memory, settings, Logged(event).report)
        with Logged(event):
            memory, briefing = _brief(memory, settings)
        remember(store, memory._replace(prompted_bytes=size))
    return "\n\n".join(filter(None, [briefing, restored]))


def _handover(store: MarkStore, event: Event, settings: Settings) -> str:
    report = Logged(event).report
    store.expire()
    _marks.catch_up_project(store, settings, report)
    mark = store.handover(event.session_id, on_error=report, open_only=True)
    if mark is None or store.load(event.session_id):
        return ""
    mark = _marks.without_dismissed(mark, settings)
    if mark.follows:
        store.save(mark._replace(context_summary=""))  # or the summary would be handed on for ever
    return f"{_FROM_EARLIER_SESSION} {mark.reflection_text}" if mark.entries or mark.context_summary else ""


def _after_compaction(store: MarkStore, memory: Memory, event: Event, settings: Settings) -> tuple[Memory, str]:
    memory = _marks.catch_up(store, memory, settings, Logged(event).report)
    mark = store.with_rules(store.load(memory.session_id) or Mark(memory.session_id, time.time()))
    mark = _marks.without_dismissed(mark, settings)
    if not mark.entries:  # the host's own summary has the requests
        return memory, ""
    shown = [key(entry.text, entry.detail) for entry in mark.entries]
    return memory._replace(told=[*memory.told, *shown]), f"{_FROM_BEFORE_COMPACTION} {mark.reflection_text}"


def _brief(memory: Memory, settings: Settings) -> tuple[Memory, str]:
    findings = memory.waiting_findings()
    if memory.compared != _marks.OUT_OF_TIME and (
        turn := _transcript.last_turn(_transcript.read_tail(memory.transcript))
    ):
        findings = [redacted(finding) for finding in loose_ends(turn, findings)]
    news: dict[str, Finding] = {}
    for finding in findings:
        if settings.allows(finding) and (name := finding_key(finding)) not in memory.told:
            news.setdefault(name, finding)
    # Those that are not mentioned count as told too: a backlog would nag for turns on end.
    return memory._replace(told=[*memory.told, *news], waiting=()), reminder(list(news.values())[:_MOST_MENTIONED])
