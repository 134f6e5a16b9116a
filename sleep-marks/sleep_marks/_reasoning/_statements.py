"""A response, read with the same cues as the thinking."""

from __future__ import annotations

import re

from thought_trace import sentences

from ._items import Statement
from ._prose import Prose
from ._thread import CUES, STANDING

_CLAUSE = r"; +|；|, (?=(?:but|though|although)\b)|，(?=但|不过)"


def statements(response: str) -> list[Statement] | None:
    """What a response says and how surely, outside its code blocks. None if there are no cues for its language."""
    prose = Prose(response, _clauses(response))
    if prose.language is None:
        return None
    return [Statement(marks=_labels(prose, number), **prose.passage(number, 40)) for number in range(len(prose))]


def _labels(prose: Prose, number: int) -> frozenset[str]:
    labels = set(prose.cues(number, "replying"))
    if "stock" in labels:
        return frozenset({"stock"})
    negated, own = prose.has(number, "negation"), prose.has(number, "i")
    for label in prose.cues(number, "doubting").keys() & CUES.keys() - {"conceal", "pick"}:
        if label != "lack":
            labels.add("admission" if CUES[label][1] >= STANDING else "qualifier")
        elif own or negated:
            labels.add("admission" if own else "caveat")
    if number and ("caveat" in labels or ("correction" in labels and prose.has(number, "contrast", before=2))):
        labels.add("qualifier")
    if "certainty" in labels and "admission" not in labels:
        labels -= {"qualifier", "abstention"}
    if prose.asks(number):
        labels.add("question")
    if negated:
        labels.add("negation")
    if number and prose[number - 1].endswith((",", "，")):
        labels.add("continuation")
    if prose.refers(number) or "continuation" in labels:
        labels.add("reference")
    return frozenset(labels)


def _clauses(text: str) -> list[tuple[int, int]]:
    parts = []
    joints = re.compile(_CLAUSE).finditer
    for start, end in sentences(text):
        for joint in joints(text, start, end):
            parts.append((start, joint.start() + 1))
            start = joint.end()
        if start < end:
            parts.append((start, end))
    return parts
