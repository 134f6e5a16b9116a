"""Prose as sentences with offsets."""

from __future__ import annotations

import re

_FENCE = re.compile(r"^[ \t]*(`{3,}(?![^\n]*`)|~{3,})", re.MULTILINE)
_BREAK = re.compile(r"""\n|[。！？]+[”’」）]*|[.!?]+["'”’)\]*_]*(?=\s)""")
_ABBREVIATIONS = frozenset({"e.g", "i.e", "vs", "cf", "approx", "dr", "mr", "mrs", "ms", "prof", "st", "jr", "u.s"})


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence outside fenced code. A line break ends a sentence."""
    spans = []
    for start, stop in _prose(text):
        for match in _BREAK.finditer(text, start, stop):
            if match[0] != "." or not _is_abbreviated(text[max(start, match.start() - 8) : match.start()]):
                spans.append(_trim(text, start, match.end()))
                start = match.end()
        spans.append(_trim(text, start, stop))
    return [(start, end) for start, end in spans if start < end]


def _prose(text: str) -> list[tuple[int, int]]:
    spans, start, opener = [], 0, ""
    for match in _FENCE.finditer(text) if "```" in text or "~~~" in text else ():
        if not opener:
            spans.append((start, match.start()))
            opener = match[1]
        elif match[1].startswith(opener):
            start, opener = match.end(), ""
    return spans if opener else [*spans, (start, len(text))]


def _is_abbreviated(before: str) -> bool:
    return before.rpartition(" ")[2].lstrip("(").lower() in _ABBREVIATIONS


def _trim(text: str, start: int, end: int) -> tuple[int, int]:
    piece = text[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())
