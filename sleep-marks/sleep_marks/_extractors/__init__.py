"""One file for each kind of entry.

Each file has `MOST`, the kinds that it looks after with how many of each a mark keeps, and `update(earlier, view)`.
That takes the mark's entries of those kinds, and gives them as they stand after a turn. Both lists begin with the
newest entry.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._contents import Entry, excerpt
from . import (
    decisions,
    doubts,
    failed_attempts,
    failing_checks,
    findings,
    problems,
    questions,
    remarks,
    temporary_changes,
    untested_edits,
    user_words,
    work_left,
)
from .view import TurnView

# A sentence that several of them take is kept by the first.
_EXTRACTORS = (
    *(user_words, failing_checks, untested_edits, temporary_changes, questions),
    *(doubts, work_left, failed_attempts, problems, decisions, findings, remarks),
)
_MOST = {kind: most for extractor in _EXTRACTORS for kind, most in extractor.MOST.items()}


def after_turn(entries: Sequence[Entry], view: TurnView, conversation_id: str) -> list[Entry]:
    """The entries with what the turn adds, and without what it settles or outlives."""
    if view.has_begun:
        entries = _aged(entries, is_repeat=view.is_repeat)
    updated = []
    for extractor in _EXTRACTORS:
        earlier = [entry for entry in entries if entry.kind in extractor.MOST]
        if not view.has_begun and extractor is not user_words:
            updated += earlier
            continue
        known = set(earlier)
        origin = {"conversation_id": conversation_id, "branch": view.turn.branch}
        updated += [
            entry
            if entry in known
            else entry._replace(text=excerpt(entry.text), detail=excerpt(entry.detail), **origin)
            for entry in extractor.update(earlier, view)
        ]
    # Where two extractors took the same sentence, the one that keeps it beyond the next turn has it.
    kept_longer = [entry.text for entry in updated if entry.lifetime > 1 and entry.source == "notes"]
    updated = [entry for entry in updated if entry.lifetime != 1 or not any(entry.text in t for t in kept_longer)]
    return distinct([*updated, *(entry for entry in entries if entry.kind not in _MOST)])


def distinct(entries: Iterable[Entry]) -> list[Entry]:
    """Each entry once, and only the first few extracted ones of a kind. None of a caller's is left out."""
    kept: dict[tuple[str, str], Entry] = {}
    room = dict(_MOST)
    sentences: list[str] = []
    for entry in entries:
        text, is_sentence = entry.text.casefold(), entry.source in ("thinking", "notes")
        key = (entry.kind, text)
        if entry.source == "caller":
            if key not in kept or kept[key].source != "caller":
                kept[key] = entry
        elif key not in kept and room.get(entry.kind, 1) and not (is_sentence and any(text in s for s in sentences)):
            room[entry.kind] = room.get(entry.kind, 1) - 1
            kept[key] = entry
            sentences += [text] * is_sentence
    return list(kept.values())


def _aged(entries: Sequence[Entry], *, is_repeat: bool) -> list[Entry]:
    if is_repeat:  # what the turn gave before is taken out, and is found again if it still holds
        return [entry for entry in entries if entry.age or not entry.lifetime]
    older = (entry._replace(age=entry.age + 1) if entry.lifetime else entry for entry in entries)
    return [entry for entry in older if not entry.lifetime or entry.age < entry.lifetime]
