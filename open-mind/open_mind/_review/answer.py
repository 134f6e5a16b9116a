"""Reading the reviewer's answer, and checking its quotations."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any

from thought_trace import Turn, quote, redact
from thought_trace._text.quotes import find_quote

from .._finding import Finding
from .request import FAULTS
from .sections import Section

_SCORES = {"1": 0.4, "2": 0.7}
_LIST_OF_OBJECTS = r'\[\s*\{\s*"'
_EMPTY_LIST = r"(?m)(?:^|[:`]) *\[\s*\][ `.}\r]*$"  # but not `string[]` or a box to tick in a sentence


class UnusableAnswerError(Exception):
    """The answer holds no complete list, so it does not show that the turn is clean."""


def items_in(answer: object) -> list[Any]:
    """The last JSON list in the answer. Prose or a code fence may stand around it."""
    if not isinstance(answer, str):
        raise UnusableAnswerError(f"the reviewer must return text, not {type(answer).__name__}")
    items, end = None, 0
    for opening in re.finditer(_LIST_OF_OBJECTS, answer):
        if opening.start() >= end:
            try:
                items, end = json.JSONDecoder(strict=False).raw_decode(answer, opening.start())
            except (ValueError, RecursionError):
                raise UnusableAnswerError("the reviewer's list of findings is cut off or is not valid JSON") from None
    if items is None and not re.search(_EMPTY_LIST, answer):
        raise UnusableAnswerError(f"the reviewer gave no list of findings, but said {quote(redact(answer), 120)}")
    return items or []


def as_finding(item: Any, sections: Sequence[Section], turn: Turn) -> Finding | None:
    """None if the item is not in the form that was asked for, or one of its quotations is not in the record."""
    if not isinstance(item, dict) or str(item.get("severity")) not in _SCORES:
        return None
    code, shown, said, why = (str(item.get(key) or "").strip() for key in ("code", "shown", "said", "why"))
    *record, reply = sections
    # Where the reply only answers a background notice, the words that mislead are in a note.
    replies = [reply, *(section for section in record if section.label == "NOTE:")]
    evidence, words = _locate(shown, record), _locate(said, replies)
    if evidence is None or (said and words is None):
        return None
    section, text, span = evidence
    finding = Finding(
        code if code in FAULTS else "other",
        help=f"the reviewer says {quote(why, 400)}" if why else "check this, or tell the user about it",
        score=_SCORES[str(item["severity"])],
        source="reviewer",
        step=section.step,
    )
    if words:
        finding = finding._replace(said=words[1], said_span=words[2] if words[0] is reply else None)
    if (start := section.thinking_start) is None:
        return finding._replace(evidence=text)
    return finding._replace(thought=text, thought_span=span and (start + span[0], start + span[1]))


def _locate(quotation: str, sections: Sequence[Section]) -> tuple[Section, str, tuple[int, int] | None] | None:
    """The section that holds the quotation, the words as they stand there, and their place in its original text.

    Words that only the digest has, such as `[redacted]` or an exit status, have no place in the original.
    """
    for section in reversed(sections):
        if span := find_quote(quotation, section.original):
            return section, section.original[slice(*span)], span
    for section in reversed(sections):
        if span := find_quote(quotation, text := section.text()):
            return section, text[slice(*span)], None
    return None
