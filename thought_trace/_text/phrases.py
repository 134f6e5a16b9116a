"""Tables of phrases, matched on whole words. A pattern is not prepared until its anchor word turns up in a text.

A pattern is a line of slots with spaces between them:

    a|b|$name   one of these words, or of the word class `name`
    a|b?        the same, or nothing
    !a|b        the neighbouring word is none of these; only at either end
    ..          up to four words of the same clause
    @a|b        the anchor, by which the pattern is looked up; the rarest word makes the best one

Every pattern has one anchor. A line that ends in | goes on in the next. Words are in lower case and keep their
apostrophes. The ends of a sentence and , ; : ( ) all read as the word ",". Other punctuation reads as a space, so
"pre-existing" is `pre @existing`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress, count

from .sentences import sentences

Slots = Sequence[tuple[str, frozenset[str]]]
# Three quick tests (the words that may stand left of the anchor, right of it, and near it; none means any),
# then the label and the slots outward on each side.
Pattern = tuple[frozenset[str], frozenset[str], frozenset[str], str, Slots, Slots]

EDGE = ","
PUNCTUATION = bytes(
    ord(EDGE) if chr(byte) in ",;:()" else byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "'\0" else 32
    for byte in range(256)
)
_TYPOGRAPHY = {"’‘ʼ": "'", "“”「」『』": '"', "，；：—（）": ",", "。！？、…–‑→\u00a0\u202f\ufeff": " "}
_GAP = 4
_SPAN = 16  # no pattern reaches farther from its anchor


def straighten(text: str) -> str:
    """The text with ASCII in place of typographic punctuation. Its length stays the same."""
    if not text.isascii():
        for marks, plain in _TYPOGRAPHY.items():
            for mark in marks:
                text = text.replace(mark, plain)
    return text


def split_words(text: str) -> list[str]:
    """The words as patterns see them, with EDGE first and last."""
    plain = straighten(text).lower().encode("utf-8", "replace").translate(PUNCTUATION)
    return [EDGE, *plain.replace(b",", b" , ").decode().split(), EDGE]


def split_each(texts: Sequence[str]) -> list[list[str]]:
    """`split_words` of each text, done in one go for speed."""
    joined = "\0".join([text.replace("\0", " ") for text in texts])
    plain = straighten(joined).lower().encode("utf-8", "replace").translate(PUNCTUATION)
    return [f", {part} ,".split() for part in plain.replace(b",", b" , ").decode().split("\0")] if texts else []


@lru_cache(maxsize=4)  # several tables are matched against one text in a row
def split_sentences(text: str) -> Sequence[tuple[int, int, list[str]]]:
    """The start, end and words of each sentence outside fenced code."""
    spans = sentences(text)
    return [(*span, words) for span, words in zip(spans, split_each([text[start:end] for start, end in spans]))]


class Phrases:
    """Patterns by label. At each word the first pattern that fits wins; the label "other-sense" is never reported."""

    def __init__(self, patterns: Mapping[str, str], classes: Mapping[str, str] | None = None) -> None:
        self._patterns, self._classes = patterns, classes or {}
        self._ready: dict[str, list[Pattern]] = {}
        self._parsed: dict[tuple[str, str], Pattern] = {}
        self._sets: dict[str, frozenset[str]] = {}

    @cached_property
    def anchors(self) -> frozenset[str]:
        return frozenset(self._sources)

    @cached_property
    def _sources(self) -> dict[str, list[tuple[str, str]]]:
        """The label and the line of each pattern, by its anchor words."""
        sources: dict[str, list[tuple[str, str]]] = {}
        for label, lines in self._patterns.items():
            for line in "|".join([part.strip() for part in lines.split("|\n")]).split("\n"):
                if "@" in line:
                    source = (label, line)
                    for word in self._split(line.partition("@")[2].partition(" ")[0]):
                        sources.setdefault(word, []).append(source)
                elif line.strip():
                    raise ValueError(f"the pattern {line.strip()!r} has no @anchor")
        return sources

    def may_match(self, text: str) -> bool:
        """A quick test, for a text of any length: whether it holds the anchor of any pattern."""
        return not self.anchors.isdisjoint(split_words(text))

    def labels(self, sentence: str) -> set[str]:
        """The labels of the phrases in one sentence."""
        return {label for _, _, label in self.find(split_words(sentence))}

    def in_sentences(self, text: str) -> Iterator[tuple[int, int, set[str]]]:
        """The start, end and labels of each sentence that holds a phrase. Fenced code is left out."""
        return self.among(split_sentences(text))

    def among(self, split: Sequence[tuple[int, int, list[str]]]) -> Iterator[tuple[int, int, set[str]]]:
        """The same for a text that `split_sentences` has split already."""
        for start, end, words in split:
            if not self.anchors.isdisjoint(words) and (found := self.find(words)):
                yield start, end, {label for _, _, label in found}

    def find(self, words: list[str]) -> list[tuple[int, int, str]]:
        """The position of the anchor, that of the first word, and the label of each phrase in `split_words(...)`."""
        found: list[tuple[int, int, str]] = []
        if self.anchors.isdisjoint(words):
            return found
        for at in compress(count(), map(self.anchors.__contains__, words)):
            previous, word, following = words[at - 1 : at + 2]
            for left, right, needed, label, before, after in self._ready.get(word) or self._prepare(word):
                if (left and previous not in left) or (right and following not in right):
                    continue
                if needed and needed.isdisjoint(words[at - _SPAN if at > _SPAN else 0 : at + _SPAN]):
                    continue
                first = _reach(before, 0, words, at, -1) if before else at
                if first >= 0 and (not after or _reach(after, 0, words, at, 1) >= 0):
                    if label != "other-sense":
                        found.append((at, first, label))
                    break
        return found

    def _prepare(self, word: str) -> list[Pattern]:
        self._ready[word] = [self._parsed.get(source) or self._parse(*source) for source in self._sources[word]]
        return self._ready[word]

    def _parse(self, label: str, line: str) -> Pattern:
        head, _, tail = line.partition("@")
        before = [(_mode(slot), self._words(slot)) for slot in reversed(head.split())]
        after = [(_mode(slot), self._words(slot)) for slot in tail.split()[1:]]
        distant = [words for mode, words in (*before[1:], *after[1:]) if not mode and EDGE not in words]
        needed = distant[-1] if distant else frozenset()
        self._parsed[label, line] = (_neighbours(before), _neighbours(after), needed, label, before, after)
        return self._parsed[label, line]

    def _words(self, slot: str) -> frozenset[str]:
        if slot not in self._sets:
            self._sets[slot] = frozenset(self._split(slot.strip("!?")))
        return self._sets[slot]

    def _split(self, slot: str) -> list[str]:
        words = slot.split("|")
        if "$" in slot:
            words = " ".join([self._classes[word[1:]] if word[0] == "$" else word for word in words]).split()
        return words


def _mode(slot: str) -> str:
    return ".." if slot == ".." else "!" if slot[0] == "!" else "?" if slot[-1] == "?" else ""


def _neighbours(slots: Slots) -> frozenset[str]:
    words: frozenset[str] = frozenset()
    for mode, wanted in slots:
        if not mode:
            return words | wanted if words else wanted
        if mode != "?":
            break
        words |= wanted
    return frozenset()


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
