"""Following each doubt from the sentence that raises it to whatever settles it."""

from __future__ import annotations

from collections.abc import Mapping

from . import _settling
from ._prose import Prose
from ._thread import CUES, EXPLICIT, IN_VIEW, NEAR, STANDING, Thread

Cues = Mapping[str, int]

_FOLLOWED = 8  # doubts followed at once; older ones stay open as they are
_LITTLE_HEDGING = 4  # cued sentences
_PASSING = frozenset({"hedge", "leaning"})
_ANSWERS_A_DOUBT = frozenset({"guess", "conceal", "assumption"})


class Tracker:
    """Reads sentences in order. `cued` is how many of them bear a cue."""

    def __init__(self, prose: Prose, cued: int) -> None:
        self._prose = prose
        self._unchecked = cued  # less those that a check has since answered
        self._argued: Thread | None = None  # the latest doubt that words alone settled; voicing it again reopens it
        self.threads: list[Thread] = []
        self.followed: list[Thread] = []  # the open ones, the one voiced last at the end
        self.voiced: dict[int, tuple[list[str], Thread]] = {}
        self.settling: dict[int, Cues] = {}

    @property
    def _little_hedging(self) -> bool:
        """With little hedging about, a plain statement is a sign that a doubt is over."""
        return self._unchecked <= _LITTLE_HEDGING

    def read(self, number: int, cues: Cues) -> None:
        prose = self._prose
        asks = prose.asks(number)
        settling = self.settling[number] = {} if asks else prose.cues(number, "settling")
        labels = _labels(cues, asks=asks) if cues or asks else []
        if labels == ["lack"] and settling.get("derived", 0) > cues.get("lack", 0) and not prose.has(number, "i"):
            labels = []  # "it is not in the list, so ...": an absence used as evidence
        if labels == ["lack"] and "dropped" in settling:
            labels = []
        if self.followed:
            latest = self.followed[-1]
            if not labels and latest.label == "lack" and self._presses_on(latest, number, settling):
                labels = ["pick"]
            chooses = labels == ["pick"] or (not labels and "chosen" in settling)
            if chooses and _settling.is_left_behind(prose, latest, number):
                self._close([latest])
                self.settling[number] = {"dropped": 1}
                return
        if labels:
            self._voice(number, labels).optional |= "option" in settling
            # Within a sentence, a settling cue acts only from a later clause.
            voiced_at = max([cues.get(label, 0) for label in labels])
            settling = {
                label: at
                for label, at in settling.items()
                if label not in ("derived", "closed") and prose.has(number, "joint", after=voiced_at, before=at)
            }
        if self.followed and (settling or not labels):
            self._settle(number, settling)

    def _presses_on(self, lacking: Thread, number: int, settling: Cues) -> bool:
        """Whether the model, having just noted that it lacks the facts, carries on without them."""
        finds_nothing = settling.keys() <= {"chosen", "derived", "option"}
        return (
            self._little_hedging
            and finds_nothing
            and number - lacking.last < NEAR
            and self._prose.has(number, "proceeding")
        )

    def _voice(self, number: int, labels: list[str]) -> Thread:
        prose = self._prose
        strong = max([CUES[label][1] for label in labels]) >= STANDING
        argued, self._argued = self._argued, None
        if argued and number - argued.last <= IN_VIEW and argued.shares(prose, number):
            argued.open, argued.last = True, number
            argued.reassure()
            self.followed.append(argued)
        thread = self._thread_for(number, labels, strong=strong)
        if thread is None:
            thread = Thread(number)
            thread.optional = strong and number > 0 and "option" in prose.cues(number - 1, "settling")
            self.threads.append(thread)
        else:
            self.followed.remove(thread)
        self.followed = [*self.followed[1 - _FOLLOWED :], thread]
        if strong and not thread.stems and self._needs_context(thread, number):
            thread.include(prose, thread.last if thread.labels else number - 1)
        if strong or (thread.stems and self._continues(thread, number, labels)):
            thread.include(prose, number)
        thread.add(number, labels)
        self.voiced[number] = labels, thread
        return thread

    def _continues(self, thread: Thread, number: int, labels: list[str]) -> bool:
        """Whether a lightly hedged sentence is on the doubt's subject. A passing "probably" may open another."""
        prose = self._prose
        if thread.shares(prose, number) or prose.points_back(number) or not _PASSING.issuperset(labels):
            return True
        topic = prose.topic(number)
        return len(topic) < 3 and (labels != ["hedge"] or not all(map(str.isalpha, topic)))  # "Maybe 50 minutes."

    def _needs_context(self, thread: Thread, number: int) -> bool:
        """Whether the sentence leaves its subject to the one before it, as "I'm not sure about that" does."""
        prose = self._prose
        if not number or prose.has(number, "apart"):
            return False
        if prose.points_back(number) or (
            thread.last == number - 1 and (prose.asks(number - 1) or prose.refers(number))
        ):
            return True
        return len(prose.topic(number)) < (4 if thread.labels else 2)

    def _thread_for(self, number: int, labels: list[str], *, strong: bool) -> Thread | None:
        """The doubt that a sentence carries on, if any."""
        prose = self._prose
        latest = self.followed[-1] if self.followed else None
        if latest and number - latest.last <= NEAR:
            if not strong:
                return latest
            if not prose.changes_subject(number) and (
                latest.peak < STANDING
                or min(len(latest.stems), len(prose.topic(number))) < 2
                or prose.points_back(number)
                or latest.shares(prose, number) > 1
                or (latest.label in ("unsure", "forgot") and not _ANSWERS_A_DOUBT.isdisjoint(labels))
                or "conceal" in labels
            ):
                return latest
        return next((old for old in reversed(self.followed) if old.shares(prose, number) > 2), None) if strong else None

    def _settle(self, number: int, cues: Cues) -> None:
        prose, latest = self._prose, self.followed[-1]
        distance = number - latest.last
        if "verified" in cues or "routine" in cues:
            if _settling.reports_check(prose, number, cues):
                for thread in list(self.followed):
                    if _settling.is_checked(prose, thread, number, cues, is_latest=thread is latest):
                        self._close([thread])
                        thread.checked = True
                        self._unchecked -= thread.mentions
        elif "dropped" in cues and distance <= NEAR and _settling.can_be_dropped(latest, number):
            self._close([latest])
        elif "looking" in cues and not distance and latest.label == "skipped":
            self._close([latest])  # one check is passed over for another
        elif "looking" in cues:
            latest.look_announced = _settling.can_be_looked_up(latest, number, little_hedging=self._little_hedging)
        elif "affirmed" in cues and not latest.look_announced:
            self._close([thread for thread in self.followed if not thread.explicit])
            for thread in self.followed:
                if number - thread.last > 1:
                    thread.reassure()
        elif distance > IN_VIEW:
            self.followed = [thread for thread in self.followed if thread.explicit]
        elif distance and (prose.has(number, "record") or not prose.has(number, "aside")):
            if _settling.is_answered(prose, latest, number, cues, little_hedging=self._little_hedging):
                self._close([latest])
                self._argued = latest
            latest.statements_since.append(number)

    def _close(self, threads: list[Thread]) -> None:
        for thread in threads:
            thread.open = False
            self.followed.remove(thread)


def _labels(cues: Cues, *, asks: bool) -> list[str]:
    labels = [label for label in cues if label in CUES]
    if asks:
        return [label if CUES[label][1] < STANDING else "leaning" for label in labels] or ["question"]
    if len(labels) > 1 and (heaviest := max([CUES[label][1] for label in labels])) >= STANDING:
        # The words of a strong cue often fit a lighter one as well.
        return [label for label in labels if CUES[label][1] >= min(heaviest, EXPLICIT) or label in ("hedge", "pick")]
    return labels
