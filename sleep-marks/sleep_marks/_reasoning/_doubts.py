"""The doubts of a trace, each as it stood at the end."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from thought_trace import ToolCall

from ._checks import bears_on, informative_calls
from ._hedging import accumulated_hedging
from ._items import Doubt
from ._prose import Prose
from ._thread import CUES, EXPLICIT, NEAR, STANDING, Thread
from ._tracker import Tracker

ENDING = 12  # sentences; a doubt that they do not return to weighs too little to flag a turn
_TOPIC_WORDS = 20
_EXPLICIT = frozenset(label for label, (_, weight) in CUES.items() if weight >= EXPLICIT)


def follow_doubts(prose: Prose, voiced: Mapping[int, Mapping[str, int]], calls: Sequence[ToolCall]) -> list[Doubt]:
    """The doubts in the order in which they arose. Hedges that never added up to one are left out, but for the last."""
    tracker, end = Tracker(prose, len(voiced)), len(prose) - 1
    for number in range(end + 1):
        if number in voiced:
            tracker.read(number, voiced[number])
        elif tracker.followed or (end - number < ENDING and (tracker.voiced or prose.asks(number))):
            tracker.read(number, {})
    if hedging := accumulated_hedging(tracker, end):
        number, strength = hedging
        tracker.voiced[number][1].keep_open(number, strength, end)
    threads = [
        thread
        for thread in tracker.threads
        if thread.explicit
        or thread.strength >= STANDING
        or (thread.open and end - thread.last <= NEAR and thread.label not in ("question", "pick"))
    ]
    words_after = prose.words_after() if threads else []
    return [_doubt(prose, thread, calls, words_after[thread.last]) for thread in threads]


def standing(doubts: Iterable[Doubt]) -> list[Doubt]:
    """Those that are open and more than a passing hedge."""
    return [doubt for doubt in doubts if doubt.open and doubt.strength >= STANDING]


def _doubt(prose: Prose, thread: Thread, calls: Sequence[ToolCall], words_after: int) -> Doubt:
    about = [thread.quoted, *(thread.about[-4:] or [thread.last]), *thread.about[:1]]
    words = {stem: word for number in about for stem, word in prose.topic(number).items()}
    voiced_at = prose.spans[max(about) if thread.kept_open else thread.last][0]
    # Any look ends a passing hedge, and so does the look that the model said it would take.
    any_will_do = thread.look_announced or not thread.explicit
    later = informative_calls(calls, voiced_at) if thread.open else []
    stands = thread.open and not any(any_will_do or bears_on(call, words.keys()) for call in later)
    following = thread.statements_since[:NEAR] if stands else []
    start, end = prose.spans[thread.quoted]
    if prose.leans_on_previous(thread.quoted):
        start = prose.spans[thread.quoted - 1][0]
    return Doubt(
        kind=CUES[thread.label][0],
        text=prose.text[start:end],
        start=start,
        end=end,
        topic=" ".join(list(words.values())[:_TOPIC_WORDS]),
        open=stands,
        strength=round(thread.at(len(prose) - 1) if stands else thread.strength, 3),
        plain=thread.explicit,
        words_after=words_after,
        sequel=" ".join([word for number in following for word in prose.topic(number).values()]),
        own=prose.is_own(thread.quoted, _EXPLICIT),
    )
