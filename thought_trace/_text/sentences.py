"""Prose as sentences with offsets."""

from __future__ import annotations

import re
from functools import cache

_FENCE = r"\n[ \t]*(`{3,}(?!`)(?![^\n]*`)|~{3,})"  # a line break is found much sooner than a line's start
_RUN = r"[^.!?…\n。！？]*"
_CLOSERS = r"""["'”’)\]*_]{0,4}"""
_ABBREVIATION = (  # and Go's "./..."
    r"(?<= v\.)|(?<=\b(?:[Vv]s|[Cc]f|Dr|Mr|Ms|St|Jr)\.)"
    r"|(?<=\b(?:[Ee]\.g|[Ii]\.e|Mrs|U\.S)\.)|(?<=Prof\.|prox\.|\./\.\.\.)"
)
_INITIAL = (  # as in "John F. Kennedy", but not "option B." or "the answer is B."
    r"(?<=[a-z.] [A-Z]\.)(?<!(?:ion|lan|ach|wer|ice| is) ..)"
    r"(?= (?!(?:Th[a-z]{1,3}|[A-Z][a-z]|But|Let|Now|You|Wait|Hmm|Yes|And|For)\b)[A-Z][a-z.])"
)
_INNER_STOP = rf"[.!?…](?:(?!{_CLOSERS}(?:\s|\Z))|{_ABBREVIATION}|{_INITIAL})"
_LIST_NUMBER = r"(?<![^\n])\d\d?\.(?= )"
# Every part after the first character is optional, so a match that has begun cannot fail and be tried again.
_SENTENCE = rf"(?:{_LIST_NUMBER}|\S){_RUN}(?:{_INNER_STOP}{_RUN})*(?:[.!?…]{_CLOSERS}|[。！？]+[”’」）]*|(?<!\s))"
_STRIDE = 400  # characters that are split at a time on the way back from the end

_compiled = cache(re.compile)


def sentences(text: str, *, last: int | None = None) -> list[tuple[int, int]]:
    """The start and end of each sentence outside fenced code, or of the last few. A line break ends a sentence."""
    find = _compiled(_SENTENCE).finditer
    if last is None:
        return [match.span() for start, stop in _prose(text) for match in find(text, start, stop)]
    spans: list[tuple[int, int]] = []
    for start, stop in reversed(_prose(text)):
        while stop > start and len(spans) < last:
            line = max(text.rfind("\n", start, max(stop - _STRIDE, start)), start)
            spans[:0] = [match.span() for match in find(text, line, stop)]
            stop = line
    return spans[max(len(spans) - last, 0) :]


def _prose(text: str) -> list[tuple[int, int]]:
    spans, start, opener = [], 0, ""
    for match in _compiled(_FENCE).finditer(f"\n{text}") if "```" in text or "~~~" in text else ():
        if not opener:
            spans.append((start, match.start()))
            opener = match[1]
        elif match[1].startswith(opener):
            start, opener = match.end() - 1, ""
    return spans if opener else [*spans, (start, len(text))]
