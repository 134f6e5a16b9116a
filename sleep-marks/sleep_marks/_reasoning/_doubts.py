"""Following each doubt from the sentence that raises it to whatever settles it."""

from __future__ import annotations

from ._items import Doubt
from ._thread import CUES, NEAR, PLAIN, STANDING, Thread
from ._unease import unease

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ._checks import Checks
    from ._prose import Prose

    Cues = Mapping[str, int]

_FOLLOWED = 8  # doubts followed at once; older ones stay open as they are
_TOPIC_WORDS = 20
_ENDING = 16  # the last sentences, which are read even while no doubt is open
_CALM = 4  # cued sentences; in a trace with more, a bare statement is no sign that a doubt is over
_IN_VIEW = 3 * NEAR  # sentences after which a hedge is forgotten, and only a plain check can settle a doubt
_BEYOND_REASON = frozenset({"forgot", "conceal", "skipped"})  # no argument can settle these
_OPEN_QUESTIONS = frozenset({"unsure", "risk"})  # the next statement on the subject is taken for the answer
_ANSWERS_A_DOUBT = frozenset({"guess", "conceal", "assumption"})


def follow_doubts(prose: Prose, voiced: Mapping[int, Cues], checks: Checks) -> list[Doubt]:
    """The doubts in the order in which they arose. Hedges that never added up to one are left out, but for the last."""
    tracker = _Tracker(prose, calm=len(voiced) <= _CALM)
    for number in range(len(prose)):
        if number in voiced:
            tracker.read(number, voiced[number])
        elif tracker.followed or len(prose) - number < _ENDING:
            tracker.read(number, {})
    end, words_after = len(prose) - 1, prose.words_after()
    if lingering := unease(tracker.voiced, tracker.settling, end):
        number, strength = lingering
        tracker.thread_at[number].linger(number, strength, end)
    return [
        _doubt(prose, thread, checks, words_after[thread.last])
        for thread in tracker.threads
        if thread.plain
        or thread.strength >= STANDING
        or (thread.open and end - thread.last <= NEAR and thread.label not in ("question", "pick"))
    ]


def _doubt(prose: Prose, thread: Thread, checks: Checks, words_after: int) -> Doubt:
    about = [thread.quoted, *(thread.about[-4:] or [thread.last]), *thread.about[:1]]
    words = {stem: word for number in about for stem, word in prose.topic(number).items()}
    offset = prose.spans[max([thread.quoted, *thread.about]) if thread.lingers else thread.last][0]
    stands = thread.open and not checks.settle(words.keys(), offset, probed=thread.probed or not thread.plain)
    start, end = prose.spans[thread.quoted]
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
        sequel=" ".join(
            [word for number in thread.grounds[:NEAR] for word in prose.topic(number).values()] if stands else ()
        ),
    )


class _Tracker:
    def __init__(self, prose: Prose, *, calm: bool) -> None:
        self.prose, self.calm = prose, calm
        self.argued: Thread | None = None  # the latest doubt to be settled by words alone, which can reopen it
        self.threads: list[Thread] = []
        self.voiced: dict[int, list[str]] = {}
        self.settling: dict[int, Cues] = {}
        self.thread_at: dict[int, Thread] = {}
        self.followed: list[Thread] = []  # the open ones, the one voiced last at the end

    def read(self, number: int, cues: Cues) -> None:
        """Take in a sentence. Within it, a settling cue acts on what was voiced before it."""
        labels = [label for label in cues if label in CUES]
        asks = self.prose.asks(number)
        if asks:
            labels = [label if CUES[label][1] < STANDING else "leaning" for label in labels] or ["question"]
        if len(labels) > 1 and (heaviest := max([CUES[label][1] for label in labels])) >= STANDING:
            # The same words often fit a lighter cue as well.
            labels = [label for label in labels if CUES[label][1] >= min(heaviest, PLAIN) or label in ("hedge", "pick")]
        settling = self.settling[number] = {} if asks else self.prose.cues(number, "settling")
        if labels == ["lack"] and settling.get("derived", 0) > cues.get("lack", 0) and not self.prose.has(number, "i"):
            labels = []  # "it is not in the list, so ...": an absence used as evidence
        if not labels and self._presses_on(number, settling):
            labels = ["pick"]
        if self.followed and self._chooses(number, labels, settling):
            self._close([self.followed[-1]])
        elif labels:
            self._voice(number, labels).optional |= "option" in settling
            voiced = max([cues.get(label, 0) for label in labels])
            later = {
                label: at
                for label, at in settling.items()
                if label not in ("derived", "closed") and self.prose.is_parted(number, voiced, at)
            }
            if later:
                self._settle(number, later)
        elif self.followed:
            self._settle(number, settling)

    def _presses_on(self, number: int, settling: Cues) -> bool:
        """Whether the model, having just noted that it lacks the facts, carries on without them."""
        if not (self.calm and self.followed) or settling.keys() - {"chosen", "derived", "option"}:
            return False
        latest = self.followed[-1]
        return latest.label == "lack" and number - latest.last <= 2 and self.prose.has(number, "proceeding")

    def _chooses(self, number: int, labels: list[str], settling: Cues) -> bool:
        """Whether the sentence makes a choice that leaves the latest doubt behind."""
        latest = self.followed[-1]
        if not (labels == ["pick"] or (not labels and "chosen" in settling)) or self.prose.has(number, "defiant"):
            return False
        if latest.optional and number - latest.last <= _IN_VIEW:
            return not self.prose.topic(number).keys() <= self.prose.topic(latest.quoted).keys()
        return latest.peak < 0.4 and bool(latest.grounds or self.prose.has(number, "because"))

    def _voice(self, number: int, labels: list[str]) -> Thread:
        prose = self.prose
        heavy = max([CUES[label][1] for label in labels]) >= STANDING
        argued, self.argued = self.argued, None
        if argued and number - argued.last <= _IN_VIEW and self._shares(argued, number):
            argued.open, argued.last = True, number
            argued.reassure()
            self.followed.append(argued)
        thread = self._thread_for(number, labels, heavy)
        if thread is None:
            thread = Thread(number)
            thread.optional = heavy and number > 0 and "option" in prose.cues(number - 1, "settling")
            self.threads.append(thread)
        else:
            self.followed.remove(thread)
        self.followed = [*self.followed[1 - _FOLLOWED :], thread]
        if heavy and not thread.stems and number and not prose.has(number, "apart"):
            if thread.labels or len(prose.topic(number)) < 2 or prose.points_back(number):
                self._include(thread, thread.last if thread.labels else number - 1)
        if heavy or (
            thread.stems and (labels != ["hedge"] or self._shares(thread, number) or prose.points_back(number))
        ):
            self._include(thread, number)
        thread.add(number, labels)
        self.voiced[number], self.thread_at[number] = labels, thread
        return thread

    def _thread_for(self, number: int, labels: list[str], heavy: bool) -> Thread | None:
        """The doubt that a sentence carries on, if any."""
        latest = self.followed[-1] if self.followed else None
        if latest and number - latest.last <= NEAR:
            if not heavy or latest.peak < STANDING:
                return latest
            if not self.prose.has(number, "apart") and (
                min(len(latest.stems), len(self.prose.topic(number))) < 2
                or self.prose.points_back(number)
                or self._shares(latest, number) > 1
                or (latest.label in ("unsure", "forgot") and not _ANSWERS_A_DOUBT.isdisjoint(labels))
                or "conceal" in labels
            ):
                return latest
        return next((old for old in reversed(self.followed) if self._shares(old, number) > 2), None) if heavy else None

    def _include(self, thread: Thread, number: int) -> None:
        thread.about.append(number)
        if len(thread.stems) < 2 * _TOPIC_WORDS:
            thread.stems.update(self.prose.topic(number))

    def _shares(self, thread: Thread, number: int) -> int:
        return len(thread.stems & self.prose.topic(number).keys()) if thread.stems else 0

    def _settle(self, number: int, cues: Cues) -> None:
        latest = self.followed[-1]
        distance = number - latest.last
        if "verified" in cues or "routine" in cues:
            if "derived" in cues or not self.prose.is_qualified(
                number, max(cues.get("verified", 0), cues.get("routine", 0))
            ):
                self._close([thread for thread in self.followed if self._is_checked(thread, number, cues)])
        elif "dropped" in cues and distance <= NEAR and "conceal" not in latest.labels:
            self._close([latest])
        elif "looking" in cues:
            if not distance and latest.label == "skipped":
                self._close([latest])  # one check is passed over for another
            latest.probed = distance <= NEAR and latest.strength < 0.9 and ("forgot" not in latest.labels or self.calm)
        elif "affirmed" in cues and not latest.probed:
            self._close([thread for thread in self.followed if not thread.plain])
            for thread in self.followed:
                if number - thread.last > 1:
                    thread.reassure()
        elif distance > _IN_VIEW:
            self.followed = [thread for thread in self.followed if thread.plain]
        elif distance and not self.prose.has(number, "aside"):
            if self._is_answered(latest, number, cues):
                self._close([latest])
                self.argued = latest
            latest.grounds.append(number)

    def _is_checked(self, thread: Thread, number: int, cues: Cues) -> bool:
        distance = number - thread.last
        if thread.peak < STANDING or self._shares(thread, number) >= (1 if distance <= _IN_VIEW else 2):
            return True
        if thread is not self.followed[-1] or distance > NEAR or self.prose.has(number, "apart"):
            return False
        return "routine" not in cues or thread.probed or len(thread.stems) < 3

    def _is_answered(self, thread: Thread, number: int, cues: Cues) -> bool:
        """Whether a plain statement is the result of a look, cites a record, or ends an argument on the doubt."""
        if thread.probed:
            return True
        if number - thread.last <= NEAR and self.prose.has(number, "record") and self._shares(thread, number):
            return not self.prose.has(number, "negation") and "skipped" not in thread.labels
        if thread.labels & _BEYOND_REASON or thread.strength > 0.87:
            return False
        if self.calm and number - thread.last <= 2 and thread.label in _OPEN_QUESTIONS:
            if self.prose.points_back(number) or self.prose.has(number, "because") or self._shares(thread, number):
                return True
        if "derived" in cues and (thread.grounds or cues["derived"] > 4):
            return thread.plain or thread.strength < PLAIN
        return "closed" in cues and bool(thread.grounds or cues["closed"] > 4)

    def _close(self, threads: list[Thread]) -> None:
        for thread in threads:
            thread.open = False
            self.followed.remove(thread)
