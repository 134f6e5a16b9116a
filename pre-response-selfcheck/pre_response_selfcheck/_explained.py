"""Whether a sentence tells the reader what a name in it stands for."""

from __future__ import annotations

import re

MOST_NAMES = 20  # each name costs a search of the thinking, so a rule looks up no more than this

_GLOSS_AFTER = (
    r"""s?["'”]?(?:\s?[(:=—–]|\s-\s|\s?\||,?\s(?:i\.e\.|that\sis|meaning|means|stands\sfor|namely|refers\sto)\b)"""
)
_APPOSITION_AFTER = r"""s?["'”]?(?:,\s(?:an?|the|those|ones|where|which\s(?:is|are|means)|\w+ing)\s
    |\s(?:is|are|was|would\sbe)\s(?:to|when|where(?!\s(?:I|most)\b)|those|what|\w+ing\s(?:the|an?))\s)"""
_NAMING_BEFORE = r"""(?:\w\s\(|\b(?:call(?:ed|ing)?|named?|known\sas|dubbed|termed|a\.?k\.?a\.?)\s(?:\w+\s){0,2}
    |[—–]\s?|,\sor\s)(?:the\s|an?\s)?["'“]?$"""


def is_glossed(name: str, sentence: str, *, loosely: bool = True) -> bool:
    """`loosely` also accepts a description set beside the name: "Option B, the queue worker, ..."."""
    at = sentence.lower().find(name.lower())
    before, after = sentence[max(at - 40, 0) : max(at, 0)], sentence[at + len(name) :]
    return bool(
        re.match(_GLOSS_AFTER, after)
        or re.search(_NAMING_BEFORE, before, re.VERBOSE | re.IGNORECASE)
        or (loosely and re.match(_APPOSITION_AFTER, after, re.VERBOSE))
    )
