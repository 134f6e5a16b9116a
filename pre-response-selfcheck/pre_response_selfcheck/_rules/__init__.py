"""One rule a file. Each has `find(draft)`, which gives its first failing sentence and a fix, or None."""

from __future__ import annotations

from .._draft import Draft
from .._verdict import Verdict
from . import (
    buried_answer,
    coined_label,
    invented_acronym,
    leaked_monologue,
    missing_referent,
    placeholder,
    shorthand,
    unseen_reference,
)

# Where two rules fail the same sentence, the earlier one is reported.
RULES = {
    "leaked-monologue": leaked_monologue.find,
    "placeholder": placeholder.find,
    "shorthand": shorthand.find,
    "invented-acronym": invented_acronym.find,
    "coined-label": coined_label.find,
    "unseen-reference": unseen_reference.find,
    "missing-referent": missing_referent.find,
    "buried-answer": buried_answer.find,
}


def first_fault(draft: Draft) -> Verdict:
    """The fault that the reader meets first."""
    faults = [(name, *found) for name, find in RULES.items() if draft.sentences and (found := find(draft))]
    if not faults:
        return Verdict(passed=True)
    name, sentence, fix = min(faults, key=lambda fault: fault[1].start)
    return Verdict(False, sentence.text, fix, name, (sentence.start, sentence.end))
