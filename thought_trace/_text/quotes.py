"""Finding a quotation in the text that it was taken from."""

from __future__ import annotations

import re

WRAPPING = " \t\r\n\"'“”‘’`*_>|;,"  # what a model may put around a quotation
_IGNORED = r"""[\s*_`"'“”‘’\\]+"""
_OMISSION = r"\[(?:\.\.\.|…)\]|\.\.\.|…"
_SHORTEST = 4  # characters; an inexact match of fewer could be chance


def find_quote(quotation: str, text: str) -> tuple[int, int] | None:
    """The start and end of the quotation in the text, or None.

    Case, white space, quotation marks and emphasis may differ, and `[...]` or `...` may stand for words left out.
    """
    for wanted in (quotation.strip(), quotation.strip(WRAPPING)):
        may_be_exact = wanted in text and re.search(r"\w", wanted)
        if may_be_exact and (exact := re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", text)):
            return exact.span()
    bare, wanted = _bare(text), _bare(quotation).strip(">|;,")
    for parts in ([wanted], [wanted.rstrip(".…–—-")], re.split(_OMISSION, wanted)):
        if span := _in_order([part for part in parts if part], bare):
            return _place(span[0], text), _place(span[1] - 1, text) + 1
    return None


def _bare(text: str) -> str:
    # "İ" is the one letter whose lower case is longer than itself.
    return re.sub(_IGNORED, "", text).replace("İ", "i").lower()


def _in_order(parts: list[str], text: str) -> tuple[int, int] | None:
    if max(map(len, parts), default=0) < _SHORTEST:
        return None
    end = 0
    for part in parts:
        start = text.find(part, end)
        if start < 0:
            return None
        end = start + len(part)
    start = end
    for part in reversed(parts):  # back from the end, for the shortest stretch that holds them all
        start = text.rfind(part, 0, start)
    return start, end


def _place(at: int, text: str) -> int:
    """Where a character of `_bare(text)` stands in the text."""
    for ignored in re.finditer(_IGNORED, text):
        if ignored.start() > at:
            break
        at += len(ignored[0])
    return at
