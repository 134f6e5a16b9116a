"""A text as sentences, each with its words, its cues and its subject."""

from __future__ import annotations

import re
from itertools import accumulate

from thought_trace import sentences

from ._language import detect, load
from ._patterns import EDGE
from ._stems import stem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_BETWEEN = "\0"  # stands between sentences while the whole text is normalised in one go
_TYPOGRAPHY = {"’‘ʼ": "'", "“”「」『』": '"', "，；：—（）": ",", "。！？、…–‑→\u00a0\u202f\ufeff": " "}
_PUNCTUATION = bytes(
    ord(EDGE) if chr(byte) in ",;:()" else byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "'\0" else 32
    for byte in range(256)
)
_NOT_LETTERS = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_LETTERS_A_CHARACTER = 3
_QUOTED = r"""["`'>](?:(?<=")[^"\n]{1,400}"|(?<=`)[^`\n]{1,400}`|(?<=[ (]')\w[^\n\0]{1,120}?'(?!\w)|(?<=\0>) [^\0]*)"""
_CLAUSE = r"(?<=;) +|(?<=；)|(?<=,) +(?=(?:but|though|although)\b)|(?<=，)(?=但|不过)"


class Prose:
    """Sentences are known by their number. Code, quotations and typography leave no cue."""

    def __init__(self, text: str, *, clauses: bool = False) -> None:
        self.text = text
        self.spans = (
            [part for span in sentences(text) for part in _clauses(text, *span)] if clauses else sentences(text)
        )
        joined = _BETWEEN.join(["", *[text[start:end] for start, end in self.spans]])
        if _BETWEEN in text:
            joined = _BETWEEN.join(["", *[text[start:end].replace(_BETWEEN, " ") for start, end in self.spans]])
        if not joined.isascii():
            for marks, plain in _TYPOGRAPHY.items():
                for mark in marks:
                    joined = joined.replace(mark, plain)
        unquoted = re.sub(_QUOTED, _blank, joined)
        spoken = _normalise(unquoted)
        language = detect(spoken)
        self.language = language and language.code  # None when there are no cues for it
        self._language = language or load("en")
        if not self._language.spaced:
            spoken = self._language.segment(spoken)
        self._words = [sentence.split() for sentence in f"{spoken} {EDGE}".split(_BETWEEN)[1:]]
        self._joined, self._spoken = joined, spoken
        self._written: list[str] = []
        self._topics: dict[int, dict[str, str]] = {}

    def __len__(self) -> int:
        return len(self.spans)

    def __getitem__(self, number: int) -> str:
        start, end = self.spans[number]
        return self.text[start:end]

    def size(self) -> int:
        """The number of words and clause breaks."""
        return sum(map(len, self._words)) - 2 * len(self)

    def letters(self) -> int:
        """The length of the whole text, code included, without its spacing, punctuation and markup."""
        return len(self.text.encode("ascii", "ignore").translate(None, _NOT_LETTERS)) + (
            0 if self._language.spaced else len(re.sub(r"[\x00-\u2fff\W]", "", self.text)) * _LETTERS_A_CHARACTER
        )

    def count(self, word_class: str) -> int:
        return sum([self._spoken.count(f" {word} ") for word in self._language.words(word_class)])

    def words_after(self) -> list[int]:
        """For each sentence, the size of what follows it."""
        return [*accumulate([len(words) - 2 for words in self._words[:0:-1]], initial=0)][::-1]

    def cues(self, number: int, table: str) -> dict[str, int]:
        """The labels of one of the language's cue tables that a sentence bears, each with its last word position."""
        words, language = self._words[number], self._language
        cues = language.cues(table)
        if cues.anchors.isdisjoint(words):
            return {}
        found = {}
        for label, first, at in cues.find(words):
            if label == "reported":
                break
            if not language.denies(table, words, first):
                found[label] = at
        return found

    def cued(self, table: str) -> list[int]:
        """The sentences that may bear a cue of this table: a quick first pass."""
        unmarked = self._language.cues(table).anchors.isdisjoint
        return [number for number, words in enumerate(self._words) if not unmarked(words)]

    def has(self, number: int, word_class: str) -> bool:
        return not self._language.words(word_class).isdisjoint(self._words[number])

    def points_back(self, number: int) -> bool:
        """Whether the sentence leans on the one before it for its subject, as "That could be wrong" does."""
        pointers, filler = self._language.words("point"), self._language.filler
        for word in self._words[number]:
            if word in pointers:
                return not self.has(number, "apart")
            if word not in filler:
                break
        return False

    def refers(self, number: int) -> bool:
        """Whether an "it" or "this" anywhere in the sentence may stand for something before it."""
        return self.has(number, "pronoun") and not self.has(number, "apart")

    def is_qualified(self, number: int, at: int) -> bool:
        """Whether a "but" or the like follows this word position."""
        return not self._language.words("contrast").isdisjoint(self._words[number][at:])

    def reason(self, number: int) -> str:
        """What follows the sentence's first "because", "but" or the like; "" if it has none."""
        marks = "|".join(sorted(self._language.words("because")))
        parts = re.split(rf"(?i)(?<![a-z])(?:{marks})(?![a-z])|[:：]\s", self[number], maxsplit=1)
        return parts[1].strip() if len(parts) > 1 else ""

    def asks(self, number: int) -> bool:
        end = self.spans[number][1]
        return self.text[max(end - 4, 0) : end].rstrip("*_)").endswith(("?", "？"))

    def topic(self, number: int) -> dict[str, str]:
        """The telling words of a sentence, quoted ones included, by their stems."""
        if number not in self._topics:
            words = self._words[number]
            if "q" in words:
                self._written = self._written or self._joined.split(_BETWEEN)[1:]
                written = _normalise(self._written[number])
                words = (written if self._language.spaced else self._language.segment(written)).split()
            filler = self._language.filler
            telling = [word for word in words if word not in filler]
            if not self._language.spaced:
                telling = [pair for word in telling for pair in _pairs(word)]
            self._topics[number] = {stem(word): word for word in telling}
        return self._topics[number]

    def passage(self, number: int, topic_words: int = 12) -> dict[str, Any]:
        """The fields that every item has."""
        start, end = self.spans[number]
        topic = " ".join(list(self.topic(number).values())[:topic_words])
        return {"text": self.text[start:end], "start": start, "end": end, "topic": topic}


def _clauses(text: str, start: int, end: int) -> list[tuple[int, int]]:
    cuts = [start + at for joint in re.finditer(_CLAUSE, text[start:end]) for at in joint.span()]
    edges = [start, *cuts, end]
    return [(first, last) for first, last in zip(edges[::2], edges[1::2]) if first < last]


def _blank(quotation: re.Match[str]) -> str:
    return " q " + f"{_BETWEEN} q " * quotation[0].count(_BETWEEN)


def _normalise(text: str) -> str:
    """Lower-case words, with EDGE for the punctuation between clauses and at each end of a sentence."""
    plain = text.lower().encode("utf-8", "replace").translate(_PUNCTUATION)
    return plain.replace(b",", b" , ").replace(b"\0", b" , \0 , ").decode()


def _pairs(word: str) -> Iterable[str]:
    return [word] if word.isascii() else [word[at : at + 2] for at in range(len(word) - 1)]
