"""A prompt, a thought or a reply, split once for all the rules that look for phrases in it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import filterfalse

from thought_trace import Record
from thought_trace._text.phrases import Phrases, split_sentences, split_words
from thought_trace._work.kinds import words

_ENGLISH = words("the is are was and of to it that with for i not now")
# Common words of French, Spanish, Portuguese, Italian, German and Dutch. Other scripts show in their letters.
_NOT_ENGLISH = words("""le la les des est et une dans el los las que con para por una não uma foi il di che
    der die das und ist nicht mit het een niet""")


class Sentence(Record):
    """A sentence, its place in the text, and the labels of the phrases that were found in it."""

    text: str
    start: int
    end: int
    labels: frozenset[str]


class Prose:
    def __init__(self, text: str) -> None:
        self.text = text
        self._found: dict[Phrases, list[tuple[int, int, set[str]]]] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(split_words(self.text))

    @cached_property
    def _sentences(self) -> Sequence[tuple[int, int, list[str]]]:
        return split_sentences(self.text)

    @cached_property
    def is_english(self) -> bool:
        """A text that is too short to tell counts as English."""
        if len(self.words & _NOT_ENGLISH) > len(self.words & _ENGLISH):
            return False
        return (
            self.text.isascii() or 4 * sum(map(str.isalpha, filterfalse(str.isascii, self.words))) < len(self.words) - 1
        )

    def having(self, phrases: Phrases, *labels: str) -> list[Sentence]:
        """The sentences that hold a phrase with one of these labels or, if none is given, with any."""
        if phrases not in self._found:
            self._found[phrases] = list(phrases.among(self._sentences))
        return [
            Sentence(self.text[start:end], start, end, frozenset(found))
            for start, end, found in self._found[phrases]
            if not labels or not found.isdisjoint(labels)
        ]

    def has_any(self, words: str) -> bool:
        """Whether the text holds any of these words, which are in lower case with spaces between them."""
        return not self.words.isdisjoint(words.split())

    def names(self, path: str) -> bool:
        """Whether the text holds the name of this file or folder."""
        name = path.rstrip("/*").rpartition("/")[2].strip("*").lower()
        return len(name) > 2 and name in self.text.lower()
