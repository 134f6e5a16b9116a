"""Following each doubt from the sentence that raises it to whatever settles it."""

from __future__ import annotations


from ._items import Doubt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ._checks import Checks
    from ._prose import Prose

# A cue's label: the kind of doubt that it voices, and its weight. From PLAIN up, one cue is enough to make a doubt.
CUES = {
    "conceal": ("doubt", 0.85),
    "skipped": ("skipped-check", 0.8),
    "guess": ("guess", 0.8),
    "forgot": ("doubt", 0.8),
    "unsure": ("doubt", 0.8),
    "assumption": ("assumption", 0.7),
    "risk": ("doubt", 0.45),
    "lack": ("doubt", 0.42),
    "leaning": ("guess", 0.36),
    "pick": ("guess", 0.25),
    "hedge": ("doubt", 0.17),
    "question": ("doubt", 0.1),
}
PLAIN = 0.5
_NEAR = 3  # sentences within which "it" and "that" still point at a doubt
_FADE = 0.85  # what is left of a hedge after each further sentence
_FOLLOWED = 8  # doubts followed at once; older ones stay open as they are
_TOPIC_WORDS = 20


class _Thread:
    """One doubt, over all the sentences that voice it."""

    def __init__(self, number: int) -> None:
        self.quoted = self.last = number
        self.about: list[int] = []  # the sentences that give its subject
        self.stems: set[str] = set()
        self.labels: set[str] = set()
        self.label = "question"
        self.peak = self.strength = 0.0
        self.open = True
        self.probed = False

    def add(self, number: int, labels: list[str]) -> None:
        certainty = 1 - self.at(number - 1)
        for label in labels:
            weight = CUES[label][1]
            if label != "lack" or label not in self.labels:
                certainty *= 1 - weight
            if weight > self.peak or (weight == self.peak and number > self.quoted + _NEAR):
                self.label, self.peak, self.quoted = label, weight, number
        self.labels.update(labels)
        self.strength, self.last, self.probed = 1 - certainty, number, False

    def at(self, number: int) -> float:
        """Its strength by a later sentence: hedges fade, a plain doubt does not."""
        faded = self.strength * _FADE ** max(number - self.last - 1, 0)
        return max(faded, self.peak) if self.peak >= PLAIN else faded


class _Tracker:
    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self.threads: list[_Thread] = []
        self.followed: list[_Thread] = []

    def read(self, number: int, cues: Mapping[str, int]) -> None:
        """Take in a sentence. Within it, a settling cue acts on what was voiced before it."""
        prose = self.prose
        labels = [label for label in cues if label in CUES]
        if not labels and prose.asks(number):
            labels = ["question"]
        settling = prose.cues(number, "settling") if labels or self.followed else {}
        if labels:
            self._voice(number, labels)
            voiced = max([cues.get(label, 99) for label in labels if label != "pick"], default=0)
            settling = {label: at for label, at in settling.items() if at > voiced and label != "derived"}
        if settling:
            self._settle(number, settling)
        elif (
            not labels
            and self.followed
            and self.followed[-1].probed
            and not prose.cues(number, "closing").get("intent")
        ):
            self._close([self.followed[-1]])

    def _voice(self, number: int, labels: list[str]) -> None:
        prose = self.prose
        plain = max([CUES[label][1] for label in labels]) >= PLAIN
        latest = self.followed[-1] if self.followed else None
        near = latest is not None and number - latest.last <= _NEAR
        thread = latest if near else None
        if plain:
            stems = prose.topic(number).keys()
            leans = len(stems) < 2 or prose.points_back(number)
            if (
                thread
                and thread.peak >= PLAIN
                and not (leans or len(thread.stems) < 2 or self._continues(thread, number))
            ):
                thread = None
            if thread is None:
                thread = next((old for old in reversed(self.followed) if len(old.stems & stems) > 2), None)
        if thread is None:
            thread = _Thread(number)
            self.threads.append(thread)
        else:
            self.followed.remove(thread)
        self.followed = [*self.followed[1 - _FOLLOWED :], thread]
        if plain:
            if (leans or len(stems) < 3) and not thread.stems and number:
                self._include(thread, number - 1)
            self._include(thread, number)
        elif thread.peak >= PLAIN and (prose.points_back(number) or not thread.stems.isdisjoint(prose.topic(number))):
            self._include(thread, number)
        thread.add(number, labels)

    def _continues(self, thread: _Thread, number: int) -> bool:
        """Whether a second plain doubt close to a first is the same one again."""
        if self.prose.has(number, "apart"):
            return False
        follows_up = self.prose.cues(number, "doubting").keys() & {"guess", "conceal", "assumption"}
        return (
            bool(follows_up and thread.label in ("unsure", "forgot"))
            or len(thread.stems & self.prose.topic(number).keys()) > 1
        )

    def _include(self, thread: _Thread, number: int) -> None:
        thread.about.append(number)
        if len(thread.stems) < 2 * _TOPIC_WORDS:
            thread.stems.update(self.prose.topic(number))

    def _settle(self, number: int, cues: Mapping[str, int]) -> None:
        prose, latest = self.prose, self.followed[-1]
        near = number - latest.last <= _NEAR
        if "dropped" in cues and near and "conceal" not in latest.labels:
            self._close([latest])
        elif "verified" in cues or "routine" in cues:
            if prose.is_qualified(number, max(cues.get("verified", 0), cues.get("routine", 0))):
                return
            stems = prose.topic(number).keys()
            apart = prose.has(number, "apart")
            self._close([
                thread
                for thread in self.followed
                if thread.peak < PLAIN
                or len(thread.stems & stems) >= (1 if number - thread.last <= 3 * _NEAR else 2)
                or (thread is latest and near and not apart and ("routine" not in cues or thread.probed or len(thread.stems) < 3))
            ])  # fmt: skip
        elif "looking" in cues:
            latest.probed = near and "forgot" not in latest.labels
        elif latest.probed:
            self._close([latest])
        elif "affirmed" in cues:
            self._close([thread for thread in self.followed if thread.peak < PLAIN])
        elif (
            "derived" in cues and latest.labels <= {"unsure", "risk", "hedge", "question"} and number > latest.last + 1
        ):
            if latest.peak < PLAIN and latest.strength < PLAIN or self._worked_out(latest, number):
                self._close([latest])

    def _worked_out(self, thread: _Thread, number: int) -> bool:
        steps = range(thread.last + 1, number + 1)
        return (
            len(steps) <= 3 * _NEAR
            and thread.strength < 0.84
            and sum(not thread.stems.isdisjoint(self.prose.topic(step)) for step in steps) > 0
        )

    def _close(self, threads: list[_Thread]) -> None:
        for thread in threads:
            thread.open = False
            self.followed.remove(thread)


def follow_doubts(prose: Prose, voiced: Mapping[int, Mapping[str, int]], checks: Checks) -> list[Doubt]:
    """The doubts in the order in which they arose. Hedges that never added up to one are left out, but for the last."""
    tracker, nothing = _Tracker(prose), {}
    for number in range(len(prose)):
        cues = voiced.get(number, nothing)
        if cues or tracker.followed:
            tracker.read(number, cues)
    doubts, end = [], len(prose) - 1
    remaining = prose.words_after()
    for thread in tracker.threads:
        strength = thread.at(end) if thread.open else thread.strength
        if max(thread.strength, thread.peak) < PLAIN and not (
            thread.open and end - thread.last <= _NEAR and thread.label != "question"
        ):
            continue
        about = [thread.quoted, *thread.about[-4:], *thread.about[:1], *([] if thread.about else [thread.last])]
        words = {stem: word for number in about for stem, word in prose.topic(number).items()}
        start, stop = prose.spans[thread.quoted]
        unsettled = thread.open and not (
            checks.settle(words.keys(), prose.spans[thread.last][0], probed=thread.probed or thread.peak < PLAIN)
        )
        topic = " ".join(list(words.values())[:_TOPIC_WORDS])
        doubts.append(
            Doubt(
                kind=CUES[thread.label][0],
                text=prose.text[start:stop],
                start=start,
                end=stop,
                topic=topic,
                open=unsettled,
                strength=round(strength, 3),
                plain=thread.peak >= PLAIN,
                words_after=remaining[thread.last],
            )
        )
    return doubts
