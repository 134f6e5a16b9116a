"""What the hooks remember of a session, so that they say nothing twice. Use it under the store's lock."""

from __future__ import annotations

import json
import os
import zlib

from open_mind import Finding
from thought_trace import Record, write_atomically

from ._judging import QUOTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from sleep_marks import MarkStore

_SUFFIX = ".hooks"
_MOST_KEYS = 2000
_MOST_WAITING = 10


class Memory(Record):
    """Unlike a mark, this is a cache: what cannot be read is forgotten."""

    session_id: str = ""
    transcript: str = ""
    marked_bytes: int = 0  # the transcript's size when the mark was last brought up to date
    prompted_bytes: int = 0  # and at the last prompt
    restored_at: float = 0.0  # when the mark was restored after a compaction; 0 again at a prompt or a stop
    last_stop: str = ""  # key of the turn and reply that the stop hook saw last
    compared: str = ""  # key of the last turn that a hook compared
    sent_back: Sequence[str] = ()  # keys of turns and of findings
    told: Sequence[str] = ()  # keys of findings that the agent has been shown in any way
    notices: Sequence[str] = ()  # from the reviewer, for the user to see at the next prompt
    waiting: Sequence[dict[str, str]] = ()  # findings for the next briefing, each with the key of its turn

    def with_waiting(self, turn_key: str, findings: Iterable[Finding]) -> Memory:
        """A turn that stops again replaces what it left before."""
        rows = [row for row in self.waiting if row.get("turn") != turn_key]
        for finding in findings:
            quoted = {name: getattr(finding, name) for name in QUOTED}
            rows.append({"turn": turn_key, "id": finding.id, "code": finding.code, "kind": finding.kind, **quoted})
        return self._replace(waiting=rows[-_MOST_WAITING:])

    def waiting_findings(self) -> list[Finding]:
        """The latest turn's come first."""
        names = ("id", "code", "kind", *QUOTED)
        rows = sorted(self.waiting, key=lambda row: row.get("turn") != self.waiting[-1].get("turn"))
        return [Finding(**{name: row.get(name, "") for name in names}) for row in rows]  # type: ignore[arg-type]


def recall(store: MarkStore, session_id: str) -> Memory | None:
    """None for a session that no hook has seen."""
    return _read(_path(store, session_id))


def recall_latest(store: MarkStore, count: int) -> list[Memory]:
    names = os.listdir(store.folder)
    paths = sorted((os.path.join(store.folder, name) for name in names if name.endswith(_SUFFIX)), key=os.path.getmtime)
    return [memory for memory in map(_read, paths[-count:]) if memory]


def remember(store: MarkStore, memory: Memory) -> None:
    values = {**memory._asdict(), "sent_back": memory.sent_back[-_MOST_KEYS:], "told": memory.told[-_MOST_KEYS:]}
    write_atomically(_path(store, memory.session_id), json.dumps(values))


def key(*parts: str) -> str:
    words = " ".join(parts).casefold().split()
    return f"{zlib.crc32(' '.join(words).encode('utf-8', 'replace')):08x}"


def finding_key(finding: Finding) -> str:
    """One doubt is one finding, whichever rule reports it and however the reply is reworded."""
    return key(finding.thought) if finding.thought else key(finding.said, finding.evidence)


def _read(path: str) -> Memory | None:
    try:
        with open(path, "rb") as file:
            values = json.load(file)
    except (FileNotFoundError, ValueError):
        return None
    blank = json.loads(json.dumps(Memory()._asdict()))
    if not isinstance(values, dict) or "session_id" not in values:
        return None
    if any(type(values.get(name, blank[name])) is not type(blank[name]) for name in blank):
        return None
    return Memory(**{name: values.get(name, blank[name]) for name in blank})


def _path(store: MarkStore, session_id: str) -> str:
    return os.path.splitext(store.path(session_id))[0] + _SUFFIX
