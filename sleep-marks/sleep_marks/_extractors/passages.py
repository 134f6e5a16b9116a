"""The agent's sentences, each in a form that makes sense by itself."""

from __future__ import annotations

import re
from functools import lru_cache

from thought_trace import redact, sentences
from thought_trace._text.phrases import Phrases, split_words

from .. import _reasoning
from .._contents import Entry

_MOST_SENTENCES = 150  # from the end of a text
_LONGEST_TEXT = 50_000  # characters
_LONGEST_CONTEXT = 240  # characters of a sentence that is taken in because the next one refers to it
_SHORT = 80  # characters
_CLOSING = 800  # characters of prose at the end of a reply, where it says what is left
_LONGEST_HEADING = 9  # words
_POINTERS = frozenset(
    ["this", "that", "that's", "these", "those", "it", "it's", "they", "they're", "them", "both", "either"]
)
_CONNECTIVES = frozenset(["but", "so", "however", "otherwise", "instead", "which", "then"])
_LINK = r"\[([^\][]+)\]\([^()\s]+\)"
_MARKERS = "-*•>#0123456789.) \t"


class Passage:
    """One sentence, with the sentence before it and the heading above it."""

    def __init__(
        self, text: str, source: str, *, is_item: bool, heading: Passage | None, before: Passage | None
    ) -> None:
        self.text = text
        self.source = source
        self.is_item = is_item  # it begins an item of a list
        self.heading = heading  # the heading or lead-in of the list that it is in
        self.before = before
        self.after: Passage | None = None  # the next sentence, if it is in the same paragraph
        self.is_closing = False
        self.words = split_words(" code ".join(text.split("`")[::2]))
        self.plans = self.words[1] in ("let", "let's", "now", "i'll")  # it says what the agent does next
        self.asks = text.rstrip("*_)").endswith(("?", "？"))

    def labels(self, phrases: Phrases) -> set[str]:
        return {label for _, _, label in phrases.find(self.words)}

    def heading_labels(self, phrases: Phrases) -> set[str]:
        is_title = self.heading is not None and len(self.heading.words) <= _LONGEST_HEADING
        return self.heading.labels(phrases) if self.heading and is_title and self.is_item else set()

    def lifetime(self, turns: int, phrases: Phrases) -> int:
        """`turns`, or one turn for a sentence that is probably part of an explanation.

        That is a lead-in, a sentence in the middle of a long reply, or an item of a list whose heading has none of
        the phrases, unless the agent speaks of itself in it.
        """
        is_own = not {"i", "i've", "i'll"}.isdisjoint(self.words)
        stands_out = self.is_closing and (not self.is_item or bool(self.heading_labels(phrases)))
        return turns if (is_own or stands_out) and not self.text.endswith(":") else 1

    def entry(self, kind: str, lifetime: int) -> list[Entry]:
        """The sentence as an entry, with the one that it refers to. No entry if it would not make sense alone."""
        telling, first = len(subject_of(self.text)), self.words[1]
        refers = first in _POINTERS or first in _CONNECTIVES or (telling < 5 and not _POINTERS.isdisjoint(self.words))
        text = self.text
        if (
            (refers or telling < 2)
            and self.before
            and len(self.before.text) <= _LONGEST_CONTEXT
            and telling < 8
            and not self.before.asks
        ):
            text = f"{self.before.text} {text}"
            telling, refers = len(subject_of(text)), self.before.words[1] in _POINTERS
        if (
            lifetime > 1
            and len(text) < _SHORT
            and self.after
            and not (self.asks or self.after.asks or self.after.plans)
        ):
            text += f" {self.after.text}" * (len(self.after.text) <= _LONGEST_CONTEXT)  # it usually gives the reason
        return [Entry(kind, text, source=self.source, lifetime=lifetime)] if telling >= (4 if refers else 2) else []


def passages(text: str, source: str) -> list[Passage]:
    """The sentences outside code, tables and headings, without list markers, bold type and links' addresses."""
    text = redact(text[-_LONGEST_TEXT:])  # now, since a secret that spans several sentences is not recognised later
    found: list[Passage] = []
    heading = before = None
    last_end, in_list = 0, False
    for start, end in sentences(text, last=_MOST_SENTENCES):
        line = text[text.rfind("\n", 0, start) + 1 : end].lstrip()
        written, gap = text[start:end], text[last_end:start]
        begins_line, last_end = len(line) == len(written), end
        if line.startswith(("|", ">")) or not written.strip(_MARKERS):
            before = None
            continue
        marker = written.partition(" ")[0]
        is_item = begins_line and (marker in ("-", "*", "•") or (marker[-1] in ".)" and marker[:-1].isdecimal()))
        if begins_line:
            if in_list or is_item or gap.strip():  # a list or a block of code stands between the two sentences
                before = None
            in_list = is_item
        plain = (written.partition(" ")[2] if is_item else written).replace("**", "").strip()
        plain = re.sub(_LINK, r"\1", plain) if "](" in plain else plain
        has_label = begins_line and written.startswith("**") and "—" in written  # as in "**Docs** — two pages"
        passage = Passage(plain, source, is_item=is_item or has_label, heading=heading, before=before)
        is_bold_line = begins_line and written.startswith("**") and written.endswith("**") and not passage.asks
        if line.startswith("#") or is_bold_line or (plain.endswith((":", "：")) and not is_item):
            heading, before = passage, None
            found += [passage] * (len(passage.words) > 2 * _LONGEST_HEADING)  # it says something by itself
        elif before and not begins_line and (plain[:1].islower() or plain[:1] in "—–"):  # after "etc." or the like
            before.text += f" {plain}"
            before.words += passage.words
        elif plain:
            if before and not begins_line:
                before.after = passage
            found.append(passage)
            heading, before = heading if in_list else None, passage
    room = _CLOSING
    for passage in reversed(found):
        passage.is_closing = room > 0
        room -= len(passage.text)
    return found


@lru_cache(maxsize=512)
def subject_of(text: str) -> frozenset[str]:
    """The stems of the telling words."""
    return frozenset(_reasoning.Prose(text, [(0, len(text))]).topic(0))
