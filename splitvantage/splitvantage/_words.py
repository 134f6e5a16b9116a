"""The words that tell one statement from another. Unlike a doubt's topic, these keep numbers whole and names apart."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from thought_trace._text.stems import stem


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


NEGATIONS = _listed("not no never cannot neither nor none")
CONDITIONS = _listed("if unless whether when might may could example")
DECLINING = _listed("know unknown sure unsure determine determined information unable depends")
DIGITS = {
    word: str(value)
    for value, word in enumerate(
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
    )
}
_COPULAS = _listed("is was are were")
_FILLER = NEGATIONS | _listed("""
    a about actually also an and answer approximately are around as at be been but by can did do does final for from
    had has have he hence her here him his i in into is it its just likely ll m me my now of on or probably re s she so
    text that the their them then there therefore these they this those thus to us ve was we were what which who will
    with would yes you your
""")

_TOKEN = re.compile(r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)*|[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")
_CONTRACTED_NOT = re.compile(r"(?:\b(?:ca|wo))?n['’]t\b", re.IGNORECASE)
_MOST_HOLDERS = 50


class Index:
    """Finds the sets that share words with a given one, in a time that does not grow with their number."""

    def __init__(self, sets: Sequence[Iterable[str]]) -> None:
        self._holders = defaultdict(list)
        for position, words in enumerate(sets):
            for word in words:
                self._holders[word].append(position)

    def overlaps(self, words: Iterable[str]) -> Counter[int]:
        """How many of the words each set holds, by its position."""
        return Counter(position for word in sorted(words) for position in self._holders[word][-_MOST_HOLDERS:])


def tokens(text: str) -> list[str]:
    """Words and numbers in their own case, without accents or thousands separators."""
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return [token.replace(",", "") for token in _TOKEN.findall(_CONTRACTED_NOT.sub(" not", text))]


def telling(text: str) -> frozenset[str]:
    return _stems(tokens(text))


def names(text: str) -> frozenset[str]:
    """Capitalised words. The first counts only where it is plainly a name: alone, before another, or before "is"."""
    words = tokens(text)
    if len(words) > 1 and not words[1][0].isupper() and words[1] not in _COPULAS:
        del words[0]
    return _stems(word for word in words if word[0].isupper() and len(word) > 1)


def _stems(words: Iterable[str]) -> frozenset[str]:
    kept = (word for word in map(str.lower, words) if word not in _FILLER)
    return frozenset(map(stem, kept))
