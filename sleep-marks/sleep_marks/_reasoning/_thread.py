"""One doubt, over all the sentences that voice it."""

from __future__ import annotations

from collections.abc import Iterable

from ._prose import Prose

# A cue's label: the kind of doubt that it voices, and its weight. Weights add up as independent chances do.
CUES = {
    "conceal": ("doubt", 0.85),
    "skipped": ("skipped-check", 0.8),
    "guess": ("guess", 0.8),
    "forgot": ("doubt", 0.8),
    "unsure": ("doubt", 0.8),
    "assumption": ("assumption", 0.7),
    "hunch": ("guess", 0.55),
    "supposing": ("assumption", 0.55),
    "omitted": ("skipped-check", 0.55),
    "risk": ("doubt", 0.55),
    "lack": ("doubt", 0.42),
    "leaning": ("guess", 0.36),
    "pick": ("guess", 0.25),
    "hedge": ("doubt", 0.21),
    "question": ("doubt", 0.16),
}
EXPLICIT = 0.6  # a cue this strong does not fade, and the model's own "yes" does not settle it
STANDING = 0.5  # a doubt this strong is more than a passing hedge
NEAR = 3  # sentences within which "it" and "that" still point at a doubt
IN_VIEW = 3 * NEAR  # sentences after which a hedge is forgotten, and only a check can settle a doubt
_SUBJECT = 40  # words
_FADE = 0.85  # what is left of a hedge after each further sentence
_REASSURED = 0.8  # what is left of an explicit doubt after each later "that's right"


class Thread:
    def __init__(self, number: int) -> None:
        self.quoted = self.last = number  # the sentence that voices it best, and the latest to voice it
        self.about: list[int] = []  # the sentences that give its subject
        self.stems: set[str] = set()
        self.labels: set[str] = set()
        self.label = "question"
        self.peak = self.strength = self.floor = 0.0
        self.open = True
        self.look_announced = False  # the model has just said that it will look
        self.checked = False  # the model has reported a check
        self.kept_open = False  # hedging kept it open to the end
        self.mentions = 0
        self.optional = False  # it concerns an approach that was only being considered
        self.statements_since: list[int] = []  # the plain statements since it was last voiced

    @property
    def explicit(self) -> bool:
        return self.peak >= EXPLICIT

    def add(self, number: int, labels: Iterable[str]) -> None:
        self.mentions += 1
        certainty = 1 - self.at(number)
        for label in labels:
            weight = CUES[label][1]
            if label != "lack" or label not in self.labels:
                certainty *= 1 - weight
            if weight > self.peak or (weight == self.peak and number > self.quoted + NEAR):
                self.label, self.peak, self.quoted = label, weight, number
            if weight >= EXPLICIT:
                self.floor = max(self.floor, weight)
            self.labels.add(label)
        self.strength, self.last, self.look_announced, self.statements_since = 1 - certainty, number, False, []

    def include(self, prose: Prose, number: int) -> None:
        """Take a sentence's topic into the subject."""
        self.about.append(number)
        if len(self.stems) < _SUBJECT:
            self.stems.update(prose.topic(number))

    def shares(self, prose: Prose, number: int) -> int:
        return len(self.stems.intersection(prose.topic(number))) if self.stems else 0

    def reassure(self) -> None:
        self.strength *= _REASSURED
        self.floor *= _REASSURED

    def keep_open(self, number: int, strength: float, end: int) -> None:
        """Keep the doubt open to the last sentence, even if a statement seemed to settle it."""
        if not (self.open and self.explicit):
            self.quoted, self.peak, self.floor = number, min(self.peak, STANDING), 0.0
        self.strength = max(strength, self.at(end) if self.open else 0.0)
        self.open, self.kept_open, self.last, self.statements_since = True, True, end, []
        self.about.append(number)

    def at(self, number: int) -> float:
        """The strength that is left at a later sentence."""
        grace = NEAR if self.peak >= CUES["lack"][1] else 1
        return max(self.strength * _FADE ** max(number - self.last - grace, 0), self.floor)
