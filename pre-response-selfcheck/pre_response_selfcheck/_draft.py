"""A draft cut into sentences, with what its reader and its writer each know."""

from __future__ import annotations

import re
from functools import cached_property

from thought_trace import sentences
from thought_trace._text.phrases import Phrases, split_words

from ._words import stems, tokens, word_set

HIDDEN = "\ufffc"  # stands for code, a formula, an address or a quotation

_LITERAL = (
    r"``[^`\n][^\n]{0,300}?``|`[^`\n]+`|https?://[^\s)>]+|\$\$[^$]{1,2000}\$\$|\$[^\s$\d][^$\n]{0,200}\$"
    r"|\\\([^\n]{1,200}?\\\)|\\\[[^\]]{1,2000}\]|(?<=\n\n)(?:(?: {4}|\t)(?![ \t]*[-*+\d])[^\n]*\n?)+"
)
_QUOTED = r"""(?m)^>[^\n]+|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|(?<!\w)'[^'\n]{1,200}'(?!\w)"""
_MARKER = r"(?:[-*+•]|#{1,6}|\d{1,2}[.)])(?:\s+|$)"
_RUN = HIDDEN + "+"
_PAUSE = r"\.\.\.|…|–| - "  # these part clauses, as a comma does
_LEAD_IN = word_set(", ok okay alright right so now first but and well oh ah wow")
_LONGEST_SENTENCE = 1000  # the rules read no further into one
_BRIEF_THINKING = 600  # characters
_BRIEF_DRAFT = 60  # words


class Sentence:
    """`text` is verbatim. `prose` has no markup or code, and `said` is that in lower case without quotations."""

    def __init__(self, draft: str, prose: str, said: str, start: int, end: int) -> None:
        marker = re.match(_MARKER, draft[start:end])
        start += marker.end() if marker else 0
        self.start, self.end = start, end
        self.text = draft[start:end]
        self.prose = _plain(prose[start:end])
        self.said = _plain(said[start:end]).lower()
        self.words = tokens(self.said)
        self.parts = split_words(re.sub(_PAUSE, ",", self.said))  # the words and the edges of clauses

    def has(self, phrases: Phrases) -> bool:
        return bool(phrases.find(self.parts))

    def opens_with(self, phrases: Phrases) -> bool:
        """Whether one of the phrases comes first, or right after words such as "okay, so"."""
        return any(_LEAD_IN.issuperset(self.parts[:first]) for _, first, _ in phrases.find(self.parts))


class Draft:
    def __init__(self, text: str, prompt: str, thinking: str, earlier: str) -> None:
        self.text, self.prompt, self.earlier = text, prompt, earlier
        self.thinking = thinking.replace("*", "").replace("’", "'")
        # Longer thinking touches everything, so it cannot show which part of a draft is the answer.
        self.thinks_briefly = len(thinking) <= _BRIEF_THINKING
        prose = re.sub(_LITERAL, lambda found: _hide(found[0], len(found[0].rstrip())), text.replace("’", "'"))
        # The last two characters stay, since they may end the sentence.
        said = re.sub(_QUOTED, lambda found: _hide(found[0], len(found[0]) - 2), prose)
        cut = (Sentence(text, prose, said, start, end) for start, end in sentences(said))
        self.sentences = [sentence for sentence in cut if sentence.prose]
        self.words = frozenset(word for sentence in self.sentences for word in sentence.words)

    @cached_property
    def _prompt_words(self) -> list[str]:
        return split_words(re.sub(r"[.?!](?=\s)|\n", ",", self.prompt))

    def prompt_has(self, phrases: Phrases) -> bool:
        return bool(phrases.find(self._prompt_words))

    @cached_property
    def known(self) -> str:
        """All that the reader saw before the draft."""
        return f"{self.prompt}\n{self.earlier}".replace("*", "")

    @cached_property
    def known_words(self) -> frozenset[str]:
        return frozenset(tokens(self.known))

    @cached_property
    def known_stems(self) -> frozenset[str]:
        return frozenset(stems(self.known_words))

    @cached_property
    def new_in_thinking(self) -> set[str]:
        """The stems that the thinking adds to what the reader knew."""
        return stems(tokens(self.thinking)) - self.known_stems

    @cached_property
    def leaves_much_unsaid(self) -> bool:
        """Whether a short draft leaves out most of what brief thinking found. Only then do faint signs count."""
        if not self.thinks_briefly or len(self.text.split()) > _BRIEF_DRAFT:
            return False
        unsaid = len(self.new_in_thinking - stems(tokens(self.text)))
        return unsaid >= 2 and unsaid > 0.6 * len(self.new_in_thinking)


def _hide(text: str, length: int) -> str:
    return HIDDEN * length + text[length:]


def _plain(text: str) -> str:
    text = text[:_LONGEST_SENTENCE].replace("*", "")
    return (re.sub(_RUN, HIDDEN, text) if HIDDEN in text else text).strip()
