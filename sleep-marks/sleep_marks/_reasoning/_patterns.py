"""Cue patterns, matched on words. Nothing is compiled until a pattern's anchor word turns up in a text.

A pattern is a line of slots with spaces between them:

    a|b|$name   one of these words, or of the language's word class `name`
    a|b?        the same, or nothing
    !a|b        the neighbouring word is none of these; only at either end
    ..          up to four words of the same clause
    @a|b        the anchor, by which the pattern is looked up; the rarest word makes the best one

The edges of a sentence, and the punctuation between clauses, all read as the word ",".
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    Slots = Sequence[tuple[str, frozenset[str]]]

EDGE = ","
_GAP = 4


class Cues:
    """Labelled patterns. At each word the first pattern that fits wins, and the label "other-sense" is no cue."""

    def __init__(self, patterns: Mapping[str, str], classes: Mapping[str, str]) -> None:
        self._classes = classes
        self._sources: dict[str, list[tuple[str, list[str], int]]] = {}
        self._ready: dict[str, list[tuple[str, frozenset[str], Slots, Slots]]] = {}
        self._sets: dict[str, frozenset[str]] = {}
        for label, lines in patterns.items():
            for line in lines.strip().split("\n"):
                slots, at = line.split(), len(line[: line.index("@")].split())
                source = (label, slots, at)
                for word in self._words(slots[at]):
                    self._sources.setdefault(word, []).append(source)
        self.anchors = frozenset(self._sources)

    def find(self, words: Sequence[str]) -> list[tuple[str, int, int]]:
        """The label, first word and anchor of each cue. `words` begins and ends with EDGE."""
        found = []
        anchors = self.anchors
        for at in [at for at, word in enumerate(words) if word in anchors]:
            word = words[at]
            for label, needed, before, after in self._ready.get(word) or self._prepare(word):
                if needed and needed.isdisjoint(words[at - 7 if at > 7 else 0 : at + 8]):
                    continue
                first = _reach(before, 0, words, at, -1) if before else at
                if first >= 0 and (not after or _reach(after, 0, words, at, 1) >= 0):
                    if label != "other-sense":
                        found.append((label, first, at))
                    break
        return found

    def _prepare(self, word: str) -> list[tuple[str, frozenset[str], Slots, Slots]]:
        ready = []
        for label, slots, at in self._sources[word]:
            parsed = [(_mode(slot), self._words(slot)) for slot in slots]
            before, after = parsed[:at][::-1], parsed[at + 1 :]
            needed = next((words for mode, words in (*before, *after) if not mode), frozenset())
            ready.append((label, needed, before, after))
        self._ready[word] = ready
        return ready

    def _words(self, slot: str) -> frozenset[str]:
        if slot not in self._sets:
            words = slot.strip("@!?").split("|")
            if "$" in slot:
                words = " ".join([self._classes[word[1:]] if word[0] == "$" else word for word in words]).split()
            self._sets[slot] = frozenset(words)
        return self._sets[slot]


def _mode(slot: str) -> str:
    return ".." if slot == ".." else "!" if slot[0] == "!" else "?" if slot[-1] == "?" else ""


def _reach(slots: Slots, first: int, words: Sequence[str], at: int, step: int) -> int:
    """The farthest word that `slots[first:]` take, going from `at` in the direction of `step`; -1 if they don't fit."""
    for number in range(first, len(slots)):
        mode, wanted = slots[number]
        word = words[at + step] if 0 <= at + step < len(words) else EDGE
        if not mode:
            if word not in wanted:
                return -1
            at = min(max(at + step, 0), len(words) - 1)
        elif mode == "!":
            return -1 if word in wanted else at
        elif mode == "?":
            if word in wanted and (end := _reach(slots, number + 1, words, at + step, step)) >= 0:
                return end
        else:
            for _ in range(_GAP):
                if (end := _reach(slots, number + 1, words, at, step)) >= 0:
                    return end
                at += step
                if not 0 <= at < len(words) or words[at] == EDGE:
                    return -1
    return at
