"""Doubt that is spread over the end of the thinking and never stated outright.

A model that cannot recall something often hedges, reassures itself and hedges again until it answers. Each "yes" ends
one hedge, so no single doubt is left standing, yet it never came to know the answer.
"""

from __future__ import annotations

from ._thread import CUES, STANDING
from ._tracker import Tracker

_FEWEST = 4  # hedged sentences; fewer are ordinary weighing
_FADE = 0.85  # what is left after each further sentence
_LEFT_AFTER = {"verified": 0.4, "routine": 0.4, "dropped": 0.4, "affirmed": 0.7}
_RECENCY_BONUS_DECAY = (
    0.6  # a hedge in the last sentence counts twice; the bonus shrinks by this for each sentence back
)
_NEGLIGIBLE = 0.05
_RECENCY = 0.3  # in choosing the sentence to quote, what it says counts for more than how late it comes
_ENOUGH = 0.7  # the sum of faded weights that amounts to a standing doubt


def accumulated_hedging(tracker: Tracker, end: int) -> tuple[int, float] | None:
    """If the hedges near the end add up to a doubt, the sentence to quote for it and its strength."""
    if len(tracker.voiced) < _FEWEST:
        return None
    weights, quotability, left = {}, {}, 1.0
    for number in range(end, -1, -1):
        if number in tracker.voiced and not tracker.voiced[number][1].checked:
            weight = sum([CUES[label][1] for label in tracker.voiced[number][0]])
            closing = 1 + _RECENCY_BONUS_DECAY ** (end - number)
            weights[number], quotability[number] = left * weight * closing, left**_RECENCY * weight
        left *= _FADE
        if cues := tracker.settling.get(number):
            left *= min([_LEFT_AFTER.get(label, 1.0) for label in cues])
        if left < _NEGLIGIBLE:
            break
    total = sum(weights.values())
    if total < _ENOUGH or len(weights) < _FEWEST:
        return None
    return max(quotability, key=quotability.__getitem__), 1 - (1 - STANDING) ** (total / _ENOUGH)
