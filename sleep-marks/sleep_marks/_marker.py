"""Capturing a mark from a session, and reading one back."""

from __future__ import annotations

import os
import time
import warnings
from collections.abc import Iterable, Mapping

import thought_trace
from thought_trace import InputError, Turn, redact

from ._carry import carry, distinct, excerpt
from ._contents import BASES, Entry
from ._cues import ASSENT
from ._fingerprint import fingerprint
from ._mark import Mark, read


class SleepMarker:
    """Saves how an agent was reasoning, for whoever takes up the work after a break."""

    def capture(
        self,
        conversation_id: str | os.PathLike[str] = "",
        context_summary: str = "",
        open_questions: Iterable[str] | None = None,
        *,
        turns: Iterable[Turn] | None = None,
        unverified_claims: Iterable[str] | Mapping[str, str] = (),
        previous: Mark | None = None,
    ) -> Mark:
        """The mark of a session, named by its id or path (by default the current one), or of the `turns` given.

        What `previous` left open is carried on unless a turn settles it. Claims are the exception: only the caller
        can judge them, so pass all that still stand, alone or mapped to their evidence.
        """
        name = os.fspath(conversation_id)
        if turns is None:
            name, turns = _read_session(name)
        previous = previous or Mark(name)
        mark = _advance(previous if previous.conversation_id == name else take_over([previous], name), list(turns))
        origins = {entry.text: entry.conversation_id for entry in mark.entries}
        given = [Entry("doubt", redact(text), "", "caller", name) for text in _texts(open_questions)]
        for claim, evidence in _texts(unverified_claims).items():
            origin = origins.get(excerpt(claim), name)
            given.append(Entry("unverified-claim", excerpt(claim), excerpt(evidence), "caller", origin))
        return mark._replace(
            created=round(time.time(), 3),
            context_summary=redact(context_summary) or mark.context_summary,
            entries=tuple(distinct([*given, *(entry for entry in mark.entries if entry.kind != "unverified-claim")])),
        )

    @staticmethod
    def restore(path: str | os.PathLike[str]) -> Mark:
        """The mark in a file. Raises MarkError if it is damaged or newer than this release."""
        return read(path)


def take_over(marks: list[Mark], conversation_id: str) -> Mark:
    """The mark with which a conversation begins when it goes on from others, given the newest first."""
    return marks[0]._replace(
        conversation_id=conversation_id,
        last_turn="",
        follows=tuple((mark.conversation_id, mark.created) for mark in marks),
        entries=tuple(distinct(entry for mark in marks for entry in mark.entries)),
    )


def _advance(mark: Mark, turns: list[Turn]) -> Mark:
    # A turn that holds only a prompt has not begun, or is a command to the host such as /compact.
    turns = [turn for turn in turns if turn.thinking or turn.response or turn.notes or turn.tool_calls]
    if not turns:
        return mark
    turn_names = [fingerprint(f"{turn.timestamp} {turn.prompt[:1000]}") for turn in turns]
    resumed = mark.last_turn in turn_names
    entries = mark.entries
    for position, turn in enumerate(turns[turn_names.index(mark.last_turn) :] if resumed else turns):
        entries = carry(entries, turn, mark.conversation_id, again=resumed and not position)
    basis = "thinking" if any(turn.thinking.strip() for turn in turns) else "notes"
    return mark._replace(
        basis=min(basis, mark.basis, key=BASES.index) if mark.last_turn else basis,
        last_prompt=next(
            (excerpt(turn.prompt) for turn in reversed(turns) if _is_request(turn.prompt)), mark.last_prompt
        ),
        last_turn=turn_names[-1],
        entries=entries,
    )


def _is_request(prompt: str) -> bool:
    return any(word.strip(".,!。") not in ASSENT for word in prompt[:200].lower().split())


def _read_session(name: str) -> tuple[str, Iterable[Turn]]:
    try:
        path = name if os.path.exists(name) else thought_trace.find_session(name or None)
    except InputError as error:
        warnings.warn(f"no trace was found, so the mark holds only what was given: {error}", stacklevel=3)
        return name, ()
    session = thought_trace.read(path, subagents=False)
    inherited = list(session.turns[0].earlier_turns()) if session.turns else []  # by a fork, from its parent
    return session.id or name, [*reversed(inherited), *session.turns]


def _texts(given: Iterable[str] | Mapping[str, str] | None) -> dict[str, str]:
    """Each text that is not blank, with what it maps to. A lone string is one text, not its letters."""
    if isinstance(given, str):
        given = [given]
    pairs = given.items() if hasattr(given, "items") else ((text, "") for text in given or ())  # type: ignore[union-attr]
    return {text.strip(): value for text, value in pairs if text.strip()}
