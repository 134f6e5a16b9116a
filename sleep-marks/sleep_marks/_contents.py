"""What a mark holds."""

from __future__ import annotations

from collections.abc import Sequence

from thought_trace import Record, redact

USER_WORDS = ("lasting-rule", "rule", "correction")
DOUBTS = ("doubt", "skipped-check", "guess", "assumption")
WORK_STATE = ("failed-command", "untested-edit", "temporary-change", "unverified-claim", "finding")
OPEN = (*WORK_STATE, "work-left", "problem", "question", *DOUBTS)
KINDS = (*USER_WORDS, *OPEN, "next-step", "failed-attempt", "rejection", "choice", "remark")
SOURCES = ("user", "thinking", "notes", "tools", "caller")
BASES = ("thinking", "notes", "none")
_LONGEST = 400


class Entry(Record):
    """One thing that a mark remembers."""

    kind: str  # one of KINDS
    text: str
    detail: str = ""  # a claim's evidence, a command's output, a choice's firmness, a reason or a file
    source: str = "thinking"  # one of SOURCES
    conversation_id: str = ""  # where it arose
    branch: str = ""  # the git branch on which it arose, if the host records that
    subject: str = ""  # what settles it: a kind of check, an item of a to-do list, or the id of a finding
    lifetime: int = 0  # how many later turns it takes to drop it although nothing settled it; 0 for no limit
    age: int = 0  # how many turns have followed it, counted only if it has a lifetime


class Contents(Record):
    """The fields of a mark, which are saved to its file and put into words."""

    conversation_id: str = ""
    created: float = 0.0  # seconds since 1970
    context_summary: str = ""
    basis: str = "none"  # what was read: thinking, notes where no thinking was readable, or none
    last_prompt: str = ""
    last_turn: str = ""  # a fingerprint of the last turn read, where the next capture goes on
    follows: Sequence[tuple[str, float]] = ()  # conversation id and time of each mark that this one took over from
    entries: Sequence[Entry] = ()  # the newest first
    first_prompt: str = ""  # the user's first request, which usually states the goal
    branch: str = ""  # of the last turn read


def is_open(entry: Entry) -> bool:
    """Whether a later session should hear of it. An entry that lasts one turn only explains the last reply."""
    return entry.kind in OPEN and entry.lifetime != 1


def excerpt(text: str) -> str:
    """One short line without secrets. They are removed first: a secret that was cut in two is not recognised."""
    line = " ".join(redact(text[: 10 * _LONGEST]).split())
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"
