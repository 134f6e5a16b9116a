"""A draft cut into sentences, with what its reader and its writer each know."""

from __future__ import annotations

import re
from functools import cached_property

from thought_trace import sentences

from ._words import Cue, stems, tokens

HIDDEN = "\ufffc"  # stands for code, a formula, an address or a quotation

_LITERAL = re.compile(
    r"``[^`\n][^\n]{0,300}?``|`[^`\n]+`|https?://[^\s)>]+|\$\$[^$]{1,2000}\$\$|\$[^\s$\d][^$\n]{0,200}\$"
    r"|\\\([^\n]{1,200}?\\\)|\\\[[^\]]{1,2000}\]|(?<=\n\n)(?:(?: {4}|\t)(?![ \t]*[-*+\d])[^\n]*\n?)+"
)
_QUOTED = re.compile(r"""^>[^\n]+|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|(?<!\w)'[^'\n]{1,200}'(?!\w)""", re.MULTILINE)
_MARKER = re.compile(r"(?:[-*+•]|#{1,6}|\d{1,2}[.)])(?:\s+|$)")
_RUN = re.compile(HIDDEN + "+")
_LONGEST_SENTENCE = 1000  # the rules read no further into one
_BRIEF_THINKING = 600  # characters
_BRIEF_DRAFT = 60  # words


class Sentence:
    """`text` is verbatim. `prose` has no markup or code, and `said` is that in lower case without quotations."""

    def __init__(self, draft: str, prose: str, said: str, start: int, end: int) -> None:
        marker = _MARKER.match(draft, start, end)
        start = marker.end() if marker else start
        self.start, self.end = start, end
        self.text = draft[start:end]
        self.prose = _plain(prose[start:end])
        self.said = _plain(said[start:end]).lower()
        self.words = tokens(self.said)


class Draft:
    def __init__(self, text: str, prompt: str, thinking: str, earlier: str) -> None:
        self.text, self.prompt, self.earlier = text, prompt, earlier
        self.thinking = thinking.replace("*", "").replace("’", "'")
        # Longer thinking touches everything, so it cannot show which part of a draft is the answer.
        self.thinks_briefly = len(thinking) <= _BRIEF_THINKING
        prose = _LITERAL.sub(lambda found: _hide(found[0], len(found[0].rstrip())), text.replace("’", "'"))
        # The last two characters stay, since they may end the sentence.
        said = _QUOTED.sub(lambda found: _hide(found[0], len(found[0]) - 2), prose)
        cut = (Sentence(text, prose, said, start, end) for start, end in sentences(said))
        self.sentences = [sentence for sentence in cut if sentence.prose]
        self.words = frozenset(word for sentence in self.sentences for word in sentence.words)
        self._in_prompt: dict[Cue, bool] = {}

    @cached_property
    def asked(self) -> str:
        """The prompt in lower case."""
        return self.prompt.lower().replace("’", "'").strip()

    def prompt_has(self, cue: Cue) -> bool:
        if cue not in self._in_prompt:
            self._in_prompt[cue] = bool(cue.search(self.asked))
        return self._in_prompt[cue]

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
    def finding(self) -> set[str]:
        """The stems that the thinking adds to what the reader knew."""
        return stems(tokens(self.thinking)) - self.known_stems

    @cached_property
    def holds_back(self) -> bool:
        """Whether a short draft leaves most of the finding unsaid. Only then is a faint pointer taken for a fault."""
        if not self.thinks_briefly or len(self.text.split()) > _BRIEF_DRAFT:
            return False
        unsaid = len(self.finding - stems(tokens(self.text)))
        return unsaid >= 2 and unsaid > 0.6 * len(self.finding)


def _hide(text: str, length: int) -> str:
    return HIDDEN * length + text[length:]


def _plain(text: str) -> str:
    text = text[:_LONGEST_SENTENCE].replace("*", "")
    return (_RUN.sub(HIDDEN, text) if HIDDEN in text else text).strip()
