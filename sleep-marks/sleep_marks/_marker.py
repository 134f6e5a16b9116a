"""Capturing a mark from a session, and reading one back."""

from __future__ import annotations

import os
import time
import warnings
from collections.abc import Iterable, Mapping

import thought_trace
from thought_trace import InputError, Turn, redact

from ._contents import BASES, Entry, excerpt
from ._extractors import after_turn, distinct
from ._extractors.view import ASSENT, TurnView
from ._fingerprint import fingerprint
from ._mark import Mark, read
from ._typed import typed_sentences


class SleepMarker:
    """Saves what an agent needs to know to take up the work after a break."""

    def capture(
        self,
        conversation_id: str | os.PathLike[str] = "",
        context_summary: str = "",
        open_questions: Iterable[str] | None = None,
        *,
        turns: Iterable[Turn] | None = None,
        unverified_claims: Iterable[str] | Mapping[str, str] = (),
        previous: Mark | None = None,
        findings: Mapping[str, str] | None = None,
    ) -> Mark:
        """The mark of a session, named by its id or path (by default the current one), or of the `turns` given.

        What `previous` left open is carried on unless a turn settles it. Claims are the exception: only the caller
        can judge them, so pass all that still stand, alone or mapped to their evidence. `findings` are other faults
        of the last turn, each a quotation mapped to what should be done about it.
        """
        name = os.fspath(conversation_id)
        if turns is None:
            name, turns = _read_session(name)
        previous = previous or Mark(name)
        start = previous if previous.conversation_id == name else take_over([previous], name)
        mark = _advance(start, [TurnView(turn) for turn in turns], findings or {})
        known = {entry.text: entry for entry in mark.entries}
        given = [Entry("doubt", redact(text), "", "caller", name, mark.branch) for text in _texts(open_questions)]
        for claim, evidence in _texts(unverified_claims).items():
            old = known.get(excerpt(claim))
            origin = (old.conversation_id, old.branch, old.subject) if old else (name, mark.branch, "")
            given.append(Entry("unverified-claim", excerpt(claim), excerpt(evidence), "caller", *origin))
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


def _advance(mark: Mark, views: list[TurnView], findings: Mapping[str, str]) -> Mark:
    """The mark after the turns that it does not yet reflect. Its last turn is read again, as it may have grown."""
    names = [_name(view.turn) if view.has_begun else None for view in views]
    if mark.last_turn in names:
        views = views[names.index(mark.last_turn) :]
        views[0].is_repeat = True
    begun = [view for view in views if view.has_begun]
    if begun:
        begun[-1].findings = findings
    entries = mark.entries
    for view in views:
        entries = after_turn(entries, view, mark.conversation_id)
    mark = mark._replace(entries=entries, last_prompt=_first_request(reversed(views)) or mark.last_prompt)
    if not begun:
        return mark
    basis = "thinking" if any(view.has_thinking for view in begun) else "notes"
    return mark._replace(
        basis=min(basis, mark.basis, key=BASES.index) if mark.last_turn else basis,
        first_prompt=(mark.last_turn and mark.first_prompt) or _first_request(begun),
        last_turn=_name(begun[-1].turn),
        branch=begun[-1].turn.branch,
    )


def _name(turn: Turn) -> str:
    return fingerprint(f"{turn.timestamp} {turn.prompt[:1000]}")


def _first_request(views: Iterable[TurnView]) -> str:
    """What the user typed in the first of these turns that says more than "ok", "go on" or "/compact"."""
    for view in views:
        if not set(view.prompt_words).issubset(ASSENT) and (view.has_begun or view.turn.prompt[0] != "/"):
            prompt = redact(view.turn.prompt)  # whole, or the lines of a private key would pass for sentences
            typed = " ".join(prompt[start:end] for start, end in typed_sentences(prompt))
            # "Implement this plan:" says little without the title of the plan.
            lead_in, _, document = prompt.partition(":\n\n# ")
            if document and typed.startswith(lead_in):
                typed = f"{lead_in}: {document.splitlines()[0]}"
            if typed:
                return excerpt(typed)
    return ""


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
