"""What the agent chose to do, with the reason where it gave one."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases

from .._contents import Entry
from .view import TurnView

MOST = {"choice": 4}
_LIFETIME = 12
_MOST_PER_TURN = 3
_PHRASES = Phrases({
    "choice": """
        i|we|i've|i'll|let's .. @chose|choose|decided|opted|picked|kept|settled
        i|we|i'll|i'm|let's|me .. @go|went|going|stick with
        i|i've @removed|dropped|omitted|avoided .. since|because
    """,
    "design": """
        @intentional|intentionally|deliberate|deliberately
        , the|key|design? @decision|decisions
        by @design
        on @purpose
        is|it's|seems|are the? @appropriate|pragmatic|simplest|safest|acceptable
        trade @off
        @kept|left .. unchanged|untouched|alone|as
    """,
    "preference": "is|it's|that's the @right|better|best|simplest|safest|cleanest move|choice|call|option|approach",
    "tentative": "@maybe|perhaps|might",
    "reason": """
        @because|since
        @rather than
        to @avoid|prevent|preserve
        @keeps|keeping|avoids|preserves
        i .. @instead
        , @instead of
        @so that
    """,
})  # fmt: skip


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    chosen: list[Entry] = []
    explained: list[Entry] = []
    for passage in reversed(view.reply):
        labels = set() if passage.asks else passage.labels(_PHRASES) | passage.heading_labels(_PHRASES) - {"reason"}
        if labels & {"choice", "design", "preference"}:
            chosen += passage.entry("choice", _LIFETIME if view.changed_files else 1)
        elif "reason" in labels and (passage.is_closing or view.changed_files):
            explained += passage.entry("choice", 1)
    # The thinking may change its mind, so only its last choice counts.
    thought = [one for one in view.asides if not one.asks and _is_own_choice(one.labels(_PHRASES))][-1:]
    from_thinking = [entry for passage in thought for entry in passage.entry("choice", _LIFETIME)]
    from_thinking = [entry for entry in from_thinking if not chosen or not view.mentions(entry)]
    return [*chosen, *explained][:_MOST_PER_TURN] + from_thinking + earlier


def _is_own_choice(labels: set[str]) -> bool:
    """Without a reason, "this is intentional" is usually a remark on someone else's code."""
    return "tentative" not in labels and (bool(labels & {"choice", "preference"}) or labels == {"design", "reason"})
