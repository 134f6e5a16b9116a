"""`--review` at the terminal: say what it will cost, ask if that is much, and show the progress."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from open_mind import Comparison
from thought_trace import InputError, Turn

from .._commands._signals import stops_as_ctrl_c
from .._report.wording import count
from .._terminal import show_progress, warn
from .models import recipient
from .reviews import Reviews

_MOST_TURNS_UNASKED = 20
_CHARACTERS_A_TOKEN = 3.5


def review_turns(turns: Sequence[Turn], name: str, *, agreed: bool) -> list[Comparison]:
    """Compare the turns with a reviewer, and say on standard error how each review went."""
    reviews = Reviews(name)
    for turn in turns:
        reviews.plan(turn)
    fetch(reviews, agreed=agreed)
    comparisons = [reviews.compare(turn) for turn in turns]
    for turn, comparison in zip(turns, comparisons):
        if comparison.review and comparison.review.error:
            warn(f"turn {turn.index} was not reviewed: {comparison.review.error}")
    if done := sum(one.review is not None and one.review.status == "done" for one in comparisons):
        found = [finding.flags for one in comparisons for finding in one.findings if finding.source == "reviewer"]
        minor = f", and {found.count(False)} minor that audit --review shows" if False in found else ""
        warn(f"the reviewer read {count(done, 'turn')} and added {count(found.count(True), 'finding')}{minor}")
    return comparisons


def fetch(reviews: Reviews, *, agreed: bool) -> None:
    """Fetch the answers that `reviews` has planned. Raises InputError if the user does not agree to that."""
    total = len(reviews.unanswered)
    if reviews.saved:
        warn(f"using the saved reviews of {count(reviews.saved, 'turn')}")
    for name in dict.fromkeys(name for name, _ in reviews.unanswered):
        sizes = [len(request) for model, request in reviews.unanswered if model == name]
        tokens = round(sum(sizes) / _CHARACTERS_A_TOKEN, -2)
        warn(f"the review sends {count(len(sizes), 'turn')}, about {tokens:,.0f} tokens, to {recipient(name)}")
    if total > _MOST_TURNS_UNASKED and not agreed:
        _ask()
    try:
        with stops_as_ctrl_c():
            show_progress(f"0 of {count(total, 'turn')} reviewed")
            for done in reviews.fetch():
                show_progress(f"{done:,} of {count(total, 'turn')} reviewed")
    finally:
        show_progress("")


def _ask() -> None:
    if not sys.stdin.isatty():
        raise InputError(f"nothing was sent: add --yes to review more than {_MOST_TURNS_UNASKED} turns")
    print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise InputError("nothing was sent")
