"""A language's cue file, made ready for use."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, cached_property
from importlib import import_module
from types import ModuleType

from thought_trace._text.phrases import EDGE, Phrases

# Code: the cue file in _languages, and the first and last letter of the script if that is not Latin.
_LANGUAGES = {"zh": ("chinese", ("\u4e00", "\u9fff")), "en": ("english", None)}
TALLIED = ("hedging", "alternatives", "gaps", "confirmations")  # word classes, in the order of the fields of Effort
_SAMPLE = 200
_FEW = 3
_KANA = ("\u3040", "\u30ff")


class Language:
    def __init__(self, code: str, data: ModuleType) -> None:
        self.code = code
        self.spaced: bool = data.SPACED
        self._data = data
        self._cues: dict[str, Phrases] = {}
        self._classes: dict[str, frozenset[str]] = {}
        self.filler = self.words("filler") | {EDGE}
        self.endings = tuple(self.words("endings"))
        self.tallies = {word.encode(): name for name in TALLIED for word in self.words(name)}
        self._denials = {table: tuple(map(self.words, names)) for table, names in data.DENIALS.items()}

    def words(self, name: str) -> frozenset[str]:
        """One of the word classes."""
        if name not in self._classes:
            self._classes[name] = frozenset(self._data.CLASSES[name].split())
        return self._classes[name]

    def cues(self, table: str) -> Phrases:
        if table not in self._cues:
            self._cues[table] = Phrases(self._data.CUES[table], self._data.CLASSES)
        return self._cues[table]

    def denies(self, table: str, words: Sequence[str], first: int) -> bool:
        """Whether the words before a cue in its clause negate it, make it hypothetical or give it to someone else."""
        near, far = self._denials[table]
        if first < 2 or not near:
            return False
        stops, speaker = self.words("joint"), self.words("i")
        if words[first] in stops:
            return False
        own = words[first] in speaker
        for at in range(first - 1, max(first - 12, 0), -1):
            word = words[at]
            if word in stops:
                break
            if (word in near and first - at <= 4) or (word in far and not own):
                return True
            own = own or word in speaker
        return False

    def segment(self, text: str) -> str:
        """Unspaced text with spaces around each word that the cue file knows."""
        return text if self.spaced else " ".join(self._vocabulary.split(text))

    @cached_property
    def _vocabulary(self) -> re.Pattern[str]:
        """Matches a run of ASCII, or the longest known word."""
        tables = [lines for table in self._data.CUES.values() for lines in table.values()]
        known = set(re.findall(r"[^\x00-\x7f]+", " ".join([*self._data.CLASSES.values(), *tables])))
        endings: dict[str, list[str]] = {}  # by first character, which the regex engine can rule out quickly
        for word in sorted(known, key=len, reverse=True):
            # A word gives up its last character to a word that begins with it, if the rest is a word too.
            rivals = [other[1:] for other in known if other[0] == word[-1] and other[1:]] if word[:-1] in known else []
            endings.setdefault(word[0], []).append(word[1:] + "".join(f"(?!{rival})" for rival in rivals))
        words = "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items())
        return re.compile(f"([!-~]+|{words})")


@cache
def load(code: str) -> Language:
    return Language(code, import_module(f"{__package__}._languages.{_LANGUAGES[code][0]}"))


def detect(text: str) -> Language | None:
    """The language of normalised prose, or None if there are no cues for it."""
    middle = len(text) // 2
    sample = text if len(text) <= _SAMPLE else f"{text[: _SAMPLE // 2]} {text[middle : middle + _SAMPLE // 2]}"
    if _letters_beyond_latin(sample):
        return by_script(sample)
    for code, (_, script) in _LANGUAGES.items():
        # A sample can fall on a list of names, so the whole text has the last word.
        if not script and (_is_written_in(load(code), sample.split()) or _is_written_in(load(code), text.split())):
            return load(code)
    return None


def is_mixed(text: str) -> bool:
    """Whether some of the text may be in a known script other than Latin."""
    return not text.isascii() and max(text) >= min(script[0] for _, script in _LANGUAGES.values() if script)


def by_script(text: str) -> Language | None:
    """The language whose own script most of the text is in."""
    letters = _letters_beyond_latin(text[: 10 * _SAMPLE])
    if sum(_KANA[0] <= letter <= _KANA[1] for letter in letters) * 10 > len(letters):
        return None  # Japanese, which shares characters with Chinese
    for code, (_, script) in _LANGUAGES.items():
        if script and sum(script[0] <= letter <= script[1] for letter in letters) * 2 > len(letters):
            return load(code)
    return None


def _letters_beyond_latin(text: str) -> list[str]:
    """Those letters, if they outnumber the text's Latin words; otherwise none."""
    if text.isascii():
        return []
    letters = [letter for letter in text if letter > "\u036f" and letter.isalpha()]
    return letters if len(letters) > sum(word.isascii() and word.isalpha() for word in text.split()) else []


def _is_written_in(language: Language, words: Sequence[str]) -> bool:
    distinct = set(words)
    native, foreign = len(distinct & language.filler) - (EDGE in distinct), len(distinct & language.words("foreign"))
    if foreign > 1:
        return native > 1.5 * foreign
    if native < _FEW:  # headings have hardly any small words
        native += sum([word.endswith(language.endings) for word in distinct])
    return (
        native > (2 if "".join(distinct).isascii() else 5)
        or native * 12 >= sum(word.isalpha() and len(word) > 2 for word in distinct) - 6
    )
