"""The doubts of a trace, each as it stood at the end."""

from __future__ import annotations

from ._items import Doubt
from ._thread import CUES, NEAR, STANDING
from ._tracker import Tracker
from ._unease import unease

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from ._checks import Checks
    from ._prose import Prose
    from ._thread import Thread

ENDING = 12  # sentences; a doubt that they do not return to weighs too little to flag a turn
_TOPIC_WORDS = 20


def follow_doubts(prose: Prose, voiced: Mapping[int, Mapping[str, int]], checks: Checks) -> list[Doubt]:
    """The doubts in the order in which they arose. Hedges that never added up to one are left out, but for the last."""
    tracker, end = Tracker(prose, len(voiced)), len(prose) - 1
    for number in range(end + 1):
        if number in voiced:
            tracker.read(number, voiced[number])
        elif tracker.followed or (end - number < ENDING and (tracker.voiced or prose.asks(number))):
            tracker.read(number, {})
    if lingering := unease(tracker, end):
        number, strength = lingering
        tracker.voiced[number][1].linger(number, strength, end)
    threads = [
        thread
        for thread in tracker.threads
        if thread.plain
        or thread.strength >= STANDING
        or (thread.open and end - thread.last <= NEAR and thread.label not in ("question", "pick"))
    ]
    words_after = prose.words_after() if threads else []
    return [_doubt(prose, thread, checks, words_after[thread.last]) for thread in threads]


def standing(doubts: Iterable[Doubt]) -> list[Doubt]:
    """Those that are open and more than a passing hedge."""
    return [doubt for doubt in doubts if doubt.open and doubt.strength >= STANDING]


def _doubt(prose: Prose, thread: Thread, checks: Checks, words_after: int) -> Doubt:
    about = [thread.quoted, *(thread.about[-4:] or [thread.last]), *thread.about[:1]]
    words = {stem: word for number in about for stem, word in prose.topic(number).items()}
    voiced_at = prose.spans[max(about) if thread.lingers else thread.last][0]
    stands = thread.open and not checks.settle(words.keys(), voiced_at, probed=thread.probed or not thread.plain)
    sequel = [word for number in thread.grounds[:NEAR] for word in prose.topic(number).values()] if stands else []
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
        plain=thread.plain,
        words_after=words_after,
        sequel=" ".join(sequel),
    )
