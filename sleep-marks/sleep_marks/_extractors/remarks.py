"""Limits, conditions and faults that the last reply mentions in passing. Reports of finished work are left out."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases

from .._contents import Entry
from .passages import subject_of
from .view import TurnView

MOST = {"remark": 5}
_FEWEST_TELLING_WORDS = 5  # of a closing sentence that has no phrase to recommend it
_PHRASES = Phrases({
    "other-sense": """
        no|not|without|zero|0 a|any|real|new|other|remaining? @bug|bugs|gap|gaps|issue|issues|problem|problems|risk
        @still pass|passes|passing|works|work|green|valid
    """,
    "limit": """
        , @note|notable|warning|important|however|unfortunately
        @won't|cannot|can't|still
        will|would|could|can|may|might .. @fail|break|lose|overwrite|crash|miss|leak|conflict|deleted|lost|cause
    """,
    "fault": """
        @bug|bugs|gap|gaps|issue|issues|problem|problems|risk|missing|broken|wrong|incorrect|stale|lacks|ignored
        @doesn't|isn't|aren't|don't|wasn't|didn't|weren't|not|never|hardcoded|hardcodes|inconsistent|mismatch|unused
        @fails|failing|failed|failure|failures|skipped|but|though|although|only|except|unless
        there's|is|are|has|have @no
    """,
    "finished": """
        @fixed|resolved|addressed|previously|added|removed|updated|replaced|changed|created|moved|renamed|implemented
        @pass|passes|passed|passing|clean|green|committed|pushed|merged|verified|successfully|done|now|complete
        no @longer
        you're|are @right
        let @me
    """,
})  # fmt: skip


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    """A remark lasts one turn, so no earlier one is left."""
    limits, faults, others = [], [], []
    for passage in reversed(view.reply):
        labels = passage.labels(_PHRASES)
        is_conclusion = passage.is_closing and not passage.is_item
        # After edits, the faults that a reply lists are usually those that were just mended.
        is_current = not view.changed_files and "finished" not in labels | passage.heading_labels(_PHRASES)
        if passage.asks:
            continue
        if "limit" in labels and (passage.is_closing or is_current):
            limits.append(passage)
        elif "fault" in labels and (is_conclusion or is_current or (passage.is_closing and "finished" not in labels)):
            faults.append(passage)
        elif is_conclusion and not labels and len(subject_of(passage.text)) >= _FEWEST_TELLING_WORDS:
            others.append(passage)
    by_need = sorted([*limits, *faults, *others[:2]], key=lambda passage: not passage.is_closing)
    return [entry for passage in by_need for entry in passage.entry("remark", 1)]
