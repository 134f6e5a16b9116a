"""A text as sentences, each with its words, its cues and its subject."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence, Set
from itertools import accumulate, takewhile

from thought_trace._text.phrases import EDGE, PUNCTUATION, straighten
from thought_trace._text.stems import stem

from ._items import Effort
from ._language import TALLIED, by_script, detect, is_mixed, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BETWEEN = "\0"  # stands between sentences while the whole text is normalised in one go
_CONTEXT = 160  # characters of a sentence that is quoted only to give the next its subject
_ONLY_WORDS = PUNCTUATION.replace(b",", b" ")
_THOUSANDS = r",(?<=\d,)(?=\d\d\d)"
_QUOTED = r"""["`'>](?:(?<=")[^"\n]{1,400}"|(?<=`)[^`\n]{1,400}`|(?<=[ (]')\w[^\n\0]{1,120}?'(?!\w)|(?<=\0>) [^\0]*)"""


class Prose:
    """Sentences are known by their number. Code, quotations and typography leave no cue."""

    def __init__(self, text: str, spans: Sequence[tuple[int, int]]) -> None:
        self.text, self.spans = text, spans
        joined = _BETWEEN.join(["", *[text[start:end] for start, end in self.spans]])
        if _BETWEEN in text:
            joined = _BETWEEN.join(["", *[text[start:end].replace(_BETWEEN, " ") for start, end in self.spans]])
        joined = re.sub(_THOUSANDS, "", straighten(joined))
        spoken = _normalise(re.sub(_QUOTED, _blank, joined))
        language = detect(spoken)
        self.language = language.code if language else None  # None when there are no cues for it
        self._language = language or load("en")
        parts = f"{spoken} {EDGE}".split(_BETWEEN)[1:]
        self._languages = [self._language] * len(parts)
        if language is not None and is_mixed(spoken):
            # Models switch between Chinese and English from one sentence to the next.
            self._languages = [by_script(part) or load("en") for part in parts]
            parts = [own.segment(part) for own, part in zip(self._languages, parts)]
        self._words = [part.split() for part in parts]
        self._joined = joined
        self._written: list[str] = []
        self._topics: dict[int, dict[str, str]] = {}

    def __len__(self) -> int:
        return len(self.spans)

    def __getitem__(self, number: int) -> str:
        start, end = self.spans[number]
        return self.text[start:end]

    def effort(self) -> Effort:
        """Counts over the whole text, code and unread sentences included."""
        language = self._language
        text = self.text.replace("’", "'") if language.spaced else language.segment(straighten(self.text))
        plain = text.lower().encode("ascii" if language.spaced else "utf-8", "replace").translate(_ONLY_WORDS, b"'")
        words = plain.split()
        counted = list(filter(None, map(language.tallies.get, words)))
        letters = len(plain) - plain.count(b" ")
        return Effort(len(words), letters, *map(counted.count, TALLIED))

    def words_after(self) -> list[int]:
        """For each sentence, the size of what follows it."""
        return [*accumulate([len(words) - 2 for words in self._words[:0:-1]], initial=0)][::-1]

    def cues(self, number: int, table: str) -> dict[str, int]:
        """The labels of one of the language's cue tables that a sentence bears, each with its last word position."""
        words, language = self._words[number], self._languages[number]
        found = {}
        for at, first, label in language.cues(table).find(words):
            if label == "reported":
                break
            if not language.denies(table, words, first):
                found[label] = at
        return found

    def is_own(self, number: int, labels: Set[str]) -> bool:
        """Whether the sentence has one of these doubting cues with the speaker as its subject, named or left out.

        "I never ran it" and "Never ran it" do. "The hook never ran" does not.
        """
        words, language = self._words[number], self._languages[number]
        for at, first, label in language.cues("doubting").find(words):
            if label in labels:
                lead = set(takewhile(EDGE.__ne__, reversed(words[: first + 1])))
                has_no_subject = lead - {words[first]} <= language.filler and lead.isdisjoint(language.words("subject"))
                is_about_knowing = words[at] in language.words("hedging") or not language.spaced
                if (
                    has_no_subject
                    or is_about_knowing
                    or self.has(number, "myself", after=max(at - 8, 0), before=at + 1)
                ):
                    return True
        return False

    def has(self, number: int, word_class: str, *, after: int = 0, before: int | None = None) -> bool:
        """Whether the sentence, or the part of it between two word positions, holds a word of this class."""
        return not self._languages[number].words(word_class).isdisjoint(self._words[number][after:before])

    def points_back(self, number: int) -> bool:
        """Whether the sentence leans on the one before it for its subject, as "That could be wrong" does."""
        pointers, filler = self._languages[number].words("point"), self._languages[number].filler
        for word in self._words[number]:
            if word in pointers:
                has_own_subject = self.has(number, "whether") and len(self.topic(number)) > 2
                return not has_own_subject and not self.has(number, "apart")
            if word not in filler:
                break
        return False

    def changes_subject(self, number: int) -> bool:
        """Whether the sentence adds a point of its own, as one with "also" or one that opens with "And" does."""
        return self.has(number, "apart") or (self.has(number, "adding", before=2) and len(self.topic(number)) > 1)

    def leans_on_previous(self, number: int) -> bool:
        """Whether the sentence, quoted alone, would not say what it is about, and the one before it does."""
        if not number or len(self.topic(number)) > 1:
            return False
        (start, end), (following, _) = self.spans[number - 1 : number + 1]
        gap = self.text[end:following]
        return end - start <= _CONTEXT and not gap.strip() and gap.count("\n") < 2 and bool(self.topic(number - 1))

    def refers(self, number: int) -> bool:
        """Whether an "it" or "this" anywhere in the sentence may stand for something before it."""
        return self.has(number, "pronoun") and not self.has(number, "apart")

    def reason(self, number: int) -> str:
        """What follows the sentence's first "because", "but" or the like; "" if it has none."""
        words = "|".join(sorted(self._languages[number].words("because")))
        parts = re.split(rf"(?i)(?<![a-z])(?:{words})(?![a-z])|[:：]\s", self[number], maxsplit=1)
        return parts[1].strip() if len(parts) > 1 else ""

    def asks(self, number: int) -> bool:
        start, end = self.spans[number]
        last = self.text[end - 1]
        return last != "." and self.text[max(end - 4, start) : end].rstrip("*_)").endswith(("?", "？"))

    def topic(self, number: int) -> dict[str, str]:
        """The telling words of a sentence, quoted ones included, by their stems."""
        if number not in self._topics:
            words = self._words[number]
            if "q" in words:
                self._written = self._written or self._joined.split(_BETWEEN)[1:]
                written = _normalise(self._written[number])
                words = self._languages[number].segment(written).split()
            filler = self._languages[number].filler
            telling = [word for word in words if word not in filler]
            if not self._languages[number].spaced:
                telling = [pair for word in telling for pair in _pairs(word)]
            self._topics[number] = {stem(word): word for word in telling}
        return self._topics[number]

    def passage(self, number: int, topic_words: int = 12) -> dict[str, Any]:
        """The fields that every item has."""
        start, end = self.spans[number]
        topic = " ".join(list(self.topic(number).values())[:topic_words])
        return {"text": self.text[start:end], "start": start, "end": end, "topic": topic}


def _blank(quotation: re.Match[str]) -> str:
    return " q " + f"{_BETWEEN} q " * quotation[0].count(_BETWEEN)


def _normalise(text: str) -> str:
    """Lower-case words, with EDGE for the punctuation between clauses and at each end of a sentence."""
    plain = text.lower().encode("utf-8", "replace").translate(PUNCTUATION)
    return plain.replace(b",", b" , ").replace(b"\0", b" , \0 , ").decode()


def _pairs(word: str) -> Iterable[str]:
    return [word] if word.isascii() else [word[at : at + 2] for at in range(len(word) - 1)]
