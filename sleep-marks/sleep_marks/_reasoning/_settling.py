"""Whether a later sentence settles a doubt."""

from __future__ import annotations

from collections.abc import Mapping

from ._prose import Prose
from ._thread import EXPLICIT, IN_VIEW, NEAR, STANDING, Thread

Cues = Mapping[str, int]

_NEEDS_EVIDENCE = frozenset({"forgot", "conceal", "skipped"})  # no argument can settle these
_OPEN_QUESTIONS = frozenset({"unsure", "risk"})  # the next statement on the subject is taken for the answer
_OFTEN_REPEATED = 0.88  # a doubt voiced this often is not argued away in one sentence
_LIGHT = 0.4  # hedges lighter than this are how options get listed
_NARROW = 3  # words of a subject; of a wider one, a single shared word may be chance
_PREMISE = 4  # words before a "so" that are enough to hold its premise


def reports_check(prose: Prose, number: int, cues: Cues) -> bool:
    """Whether the sentence reports a check, and does not take it back with a "but"."""
    at = max(cues.get("verified", 0), cues.get("routine", 0))
    return at > 0 and ("derived" in cues or not prose.has(number, "contrast", after=at))


def is_checked(prose: Prose, thread: Thread, number: int, cues: Cues, *, is_latest: bool) -> bool:
    """Whether a reported check bears on this doubt. Passing tests say nothing of a doubt about something else."""
    distance = number - thread.last
    if thread.peak < STANDING or thread.shares(prose, number) >= (1 if distance <= IN_VIEW else 2):
        return True
    if not is_latest or distance > NEAR or prose.has(number, "apart"):
        return False
    return "verified" in cues or thread.look_announced or len(thread.stems) < 3


def can_be_dropped(thread: Thread, number: int) -> bool:
    """Dropping an approach ends a doubt about it. Dropping a caveat, or the check itself, does not."""
    return "conceal" not in thread.labels and (thread.label != "skipped" or number > thread.last)


def can_be_looked_up(thread: Thread, number: int, *, little_hedging: bool) -> bool:
    """Whether "let me check" may lead to an answer. Amid much hedging it only leads back to the same memory."""
    return (
        number - thread.last <= NEAR
        and thread.strength < _OFTEN_REPEATED
        and (little_hedging or "forgot" not in thread.labels)
    )


def is_answered(prose: Prose, thread: Thread, number: int, cues: Cues, *, little_hedging: bool) -> bool:
    """Whether a plain statement is the result of a look, cites a record, or ends an argument on the doubt."""
    distance = number - thread.last
    if thread.look_announced:
        return True
    if distance <= NEAR and prose.has(number, "record") and thread.shares(prose, number):
        return not prose.has(number, "negation") and "skipped" not in thread.labels
    if thread.labels & _NEEDS_EVIDENCE or thread.strength >= _OFTEN_REPEATED:
        return False
    if little_hedging and distance < NEAR and thread.label in _OPEN_QUESTIONS:
        on_subject = thread.shares(prose, number) > (len(thread.stems) > _NARROW)
        if on_subject or prose.points_back(number) or prose.has(number, "because"):
            return True
    if "derived" in cues and (thread.statements_since or cues["derived"] > _PREMISE):
        return thread.explicit or thread.strength < EXPLICIT
    return "closed" in cues and bool(thread.statements_since or cues["closed"] > _PREMISE + 1)


def is_left_behind(prose: Prose, thread: Thread, number: int) -> bool:
    """Whether a choice made in this sentence is for another approach, or is a reasoned end to brainstorming."""
    if prose.has(number, "defiant") and not thread.optional:
        return False
    if thread.optional and number - thread.last <= IN_VIEW:
        return not prose.topic(number).keys() <= prose.topic(thread.quoted).keys()
    return thread.peak < _LIGHT and bool(thread.statements_since or prose.has(number, "because"))
