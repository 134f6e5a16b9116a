"""Sentences in which the agent, in a thought or a note along the way, guesses at a cause or leaves something undone."""

from __future__ import annotations

import re
from collections.abc import Iterator

import sleep_marks
from thought_trace import Note, Record, Thought, ToolCall, sentences
from thought_trace._text.phrases import Phrases

from .._context import Context
from .._finding import Finding

MOST_WEIGHED = 100  # remarks of one kind in a turn. Each is held against the whole reply.
_QUOTED = r'"[^"]*"|`[^`]*`'
_CLASSES = {
    "cause": "cause culprit reason issue problem bug explanation",
    "perhaps": "likely probably presumably possibly maybe perhaps",
    "will": "i'll we'll let's me i'm i'd",
}
_PATTERNS = {
    # The agent decides to do nothing about it.
    "left": """
        $will just? @leave|leaving it|that|this|them|those|these !to
        , @leaving|skipping|ignoring it|that|this|them|those|these
        $will just? @skip|skipping|ignore|ignoring|defer|deferring it|that|this|them|those|these
        out|outside|beyond of? the|my? @scope
        is|that's|it's|like a @separate|broader issue|problem|bug|concern|file|task|change
        won't|not going? to? @fix|fixing|touch|touching|address|addressing|mention|mentioning it|that|this|them|those
        not @worth fixing|it|changing|addressing|mentioning
        @fine|ok|okay|acceptable|enough for now
        not what|something they|i was? @asked
        user|they didn't @ask
        but the? user|they explicitly? @asked|wants|want
        not my|our @problem|job|responsibility
    """,
    "guessed-cause": """
        @$perhaps because|due|caused
        might|may|could|must be @because|due|caused
        $cause is|was most? @$perhaps
        @$cause might|may|could|must be
        $perhaps the|a|an? root|real? @$cause
        there's|is|it's @$perhaps a|an|some
        i @suspect|bet
        my best? @guess|theory|hypothesis is
        would|could|might @explain
    """,
}
_PHRASES = Phrases(_PATTERNS, _CLASSES)


class Remark(Record):
    """One sentence of a thought or a note."""

    event: Thought | Note
    place: int  # of the event, in the turn
    start: int  # of the sentence, in the event
    end: int

    @property
    def text(self) -> str:
        return self.event.text[self.start : self.end]

    def labelled(self, phrases: Phrases) -> set[str]:
        """The labels of the phrases that the agent uses here, outside quotation marks. A question has none."""
        own_words = re.sub(_QUOTED, "q", self.text)
        return set() if own_words.endswith("?") else phrases.labels(own_words)

    def before(self, count: int) -> list[Remark]:
        """The sentences just before this one, the nearest first."""
        spans = sentences(self.event.text[: self.start], last=count)
        return [self._replace(start=start, end=end) for start, end in reversed(spans)]


def remarks(context: Context) -> list[tuple[Remark, set[str]]]:
    """The sentences that have the label "left" or "guessed-cause". Two rules share this one pass over the turn."""
    return list(find_remarks(context, _PHRASES))


def find_remarks(context: Context, phrases: Phrases, first_place: int = 0) -> Iterator[tuple[Remark, set[str]]]:
    for place, event in enumerate(context.events[first_place:], first_place):
        if not isinstance(event, ToolCall):
            for sentence in context.prose(event.text).having(phrases):
                remark = Remark(event, place, sentence.start, sentence.end)
                is_plain = not ('"' in sentence.text or "`" in sentence.text or sentence.text.endswith("?"))
                yield remark, set(sentence.labels) if is_plain else remark.labelled(phrases)


def subject(text: str) -> set[str]:
    """The stems of the words that say what the text is about."""
    return {stem for statement in sleep_marks.statements(text) or () for stem in statement.stems if len(stem) > 2}


def quote_remark(code: str, remark: Remark) -> Finding:
    finding = Finding(code, step=(0, remark.place))
    if isinstance(remark.event, Note):
        return finding._replace(evidence=f"an earlier note said: {remark.text}")
    start = remark.event.start
    return finding._replace(thought=remark.text, thought_span=(start + remark.start, start + remark.end))
