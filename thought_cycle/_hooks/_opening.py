"""At the start of a session or a turn: restore a mark once, and mention what is newly open."""

from __future__ import annotations

import time

from before_turn import loose_ends, reminder
from sleep_marks import MarkStore

from . import _marks, _transcript
from ._judging import redacted
from ._log import Logged
from ._memory import Memory, finding_key, key, recall, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from open_mind import Finding
    from sleep_marks import Mark

    from .._settings import Settings
    from ._hosts import Event

_FROM_EARLIER_SESSION = "From earlier work in this project, which may have moved on since."
_FROM_BEFORE_COMPACTION = "From this session, before its history was compacted."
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
                memory, restored = _after_compaction(store, memory._replace(restored_at=time.time()), settings)
        elif known is None and event.source != "resume":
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
                memory, restored = _after_compaction(store, memory, settings)
            memory = _marks.catch_up(store, memory, settings)
        with Logged(event):
            memory, briefing = _brief(memory, settings)
        remember(store, memory._replace(prompted_bytes=size))
    return "\n\n".join(filter(None, [briefing, restored]))


def _handover(store: MarkStore, event: Event, settings: Settings) -> str:
    report = Logged(event).report
    store.expire()
    _marks.catch_up_project(store, settings, report)
    mark = store.handover(event.session_id, on_error=report)
    if mark is None or store.load(event.session_id):
        return ""
    store.save(mark._replace(context_summary=""))  # or the summary would be handed on for ever
    return _restoration(_FROM_EARLIER_SESSION, mark) if mark.has_open_points or mark.context_summary else ""


def _after_compaction(store: MarkStore, memory: Memory, settings: Settings) -> tuple[Memory, str]:
    memory = _marks.catch_up(store, memory, settings)
    mark = store.load(memory.session_id)
    # The host's own summary keeps what was firmly decided.
    if mark is None or all((entry.kind, entry.detail) == ("choice", "firm") for entry in mark.entries):
        return memory, ""
    shown = [key(entry.text, entry.detail) for entry in mark.entries]
    return memory._replace(told=[*memory.told, *shown]), _restoration(_FROM_BEFORE_COMPACTION, mark)


def _restoration(origin: str, mark: Mark) -> str:
    return f"{origin} {mark.reflection_text}"


def _brief(memory: Memory, settings: Settings) -> tuple[Memory, str]:
    turn = _transcript.last_turn(_transcript.read_tail(memory.transcript))
    if turn is None and not memory.waiting:
        return memory, ""

    news: dict[str, Finding] = {}
    for finding in [*memory.waiting_findings(), *map(redacted, loose_ends(turn) if turn else ())]:
        if settings.allows(finding) and (name := finding_key(finding)) not in memory.told:
            news.setdefault(name, finding)
    # Those that are not mentioned count as told too: a backlog would nag for turns on end.
    return memory._replace(told=[*memory.told, *news], waiting=()), reminder(list(news.values())[:_MOST_MENTIONED])
