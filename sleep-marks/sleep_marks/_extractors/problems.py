"""Bugs, gaps and limits that the reply warns of and leaves as they are."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases

from .._contents import Entry
from .view import TurnView

MOST = {"problem": 6}
_LIFETIME = 6
_MOST_PER_TURN = 4
_PHRASES = Phrases({
    "other-sense": """
        no|not|without a|any|real|new|other? @bug|gap|regression|blocker|caveats
    """,
    "warning": """
        @caveat|caveats|limitation|limitations|downside|drawback|gotcha|unfixed|unresolved|blocker|blocked
        @heads up
        @known issue|issues|bug|bugs|problem|problems|gap|gaps
        @thing|things to flag|note|watch|know
        worth @noting|flagging|mentioning
        be @aware
        @still fail|fails|failing|broken|has|have|uses|use|hardcode|hardcodes|not|doesn't|don't|won't
        is|it's|that's|are|the|one|found a|an? real|potential|actual|separate? @bug|gap|regression
        pre @existing
        @flaky
        , @critical|high|medium|p0|p1|p2 severity|priority? ,
        @unrelated ,|to|failure|failures|error|errors|issue|test|tests
    """,
    "mended": "@now|fixed|resolved|addressed",
})  # fmt: skip
# The heading of a list of faults, such as "Main findings:" in a review.
_LISTS = Phrases({
    "faults": "@findings|issues|problems|bugs|gaps|risks|concerns|blockers|weaknesses",
    "mended": "@no|fixed|resolved|addressed|were",
})  # fmt: skip


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    found = []
    for passage in reversed(view.reply):
        if not passage.asks and passage.labels(_PHRASES) | passage.heading_labels(_PHRASES) == {"warning"}:
            found += passage.entry("problem", passage.lifetime(_LIFETIME, _PHRASES))
    return [*found[:_MOST_PER_TURN], *_listed(view)] + [entry for entry in earlier if not view.takes_up(entry)]


def _listed(view: TurnView) -> list[Entry]:
    """The first faults of a review, since it lists the worst first. After edits, such a list names what was mended."""
    items = [] if view.changed_files else [one for one in view.reply if one.heading_labels(_LISTS) == {"faults"}]
    return [entry for item in items[:_MOST_PER_TURN] for entry in item.entry("problem", 1)]
