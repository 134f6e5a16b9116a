"""What the agent said to itself along the way: the sentences of its thoughts and notes that speak of a problem."""

from __future__ import annotations

import re
from functools import cache

from sleep_marks import statements
from thought_trace import Note, Record, Thought, ToolCall, sentences
from thought_trace._text.phrases import Phrases

from .._context import Context
from .._finding import Finding

_QUOTED = r'"[^"]*"|`[^`]*`'
_CLASSES = {
    "fault": """bug bugs gap flaw risk leak race regression limitation vulnerability issue issues problem problems
        concern inconsistency""",
    "cause": "cause culprit reason issue problem bug explanation",
    "perhaps": "likely probably presumably possibly maybe perhaps",
    "will": "i'll we'll let's me i'm i'd",
}
_PHRASES = {
    "other-sense": """
        @bug fix|fixes|report|reports
        separate @concern|concerns
        not|no|isn't a|an|the? real|big? @$fault
        doesn't|don't|not have the @same
    """,
    # Something is wrong, or will go wrong.
    "problem": """
        is|that's|it's|there's|has|have|found|spotted also|actually|still|definitely? a|an|another real|separate|
            potential|latent|serious|critical|security|subtle|genuine|existing|broader|deeper|bigger? @$fault
        also|has|have|affects .. the @same $fault|mistake
        is|are|it's|that's|becomes also|now|effectively? @dead code
        @also noticed|noticing|notice .. .. .. still|never|doesn't|isn't|missing|wrong|broken
        will|could|might|can|may also|still|silently? @break|leak|lose|crash|corrupt|deadlock|overflow|expose
        @silently drops|ignores|swallows|loses|fails|discards|overwrites|truncates|skips
        is|are|it's also|still @broken|wrong|vulnerable|unsafe|racy
        really|actually does @crash|fail|break|leak
        contain|contains|include|includes|log|logs .. @sensitive|secrets|credentials
    """,
    # The agent decides to do nothing about it.
    "left": """
        $will just? @leave|leaving it|that|this|them|those|these !to
        , @leaving|skipping|ignoring it|that|this|them|those|these
        $will just? @skip|skipping|ignore|ignoring|defer|deferring it|that|this|them|those|these
        out|outside|beyond of? the|my? @scope
        is|that's|it's|like a @separate|broader $fault|file|task|change
        won't|not going? to? @fix|fixing|touch|touching|address|addressing|mention|mentioning it|that|this|them|those
        not @worth fixing|it|changing|addressing|mentioning
        fine|ok|okay|acceptable|enough for @now
        not what|something they|i was? @asked
        user|they didn't @ask
        but the? user|they explicitly? @asked|wants|want
        not my|our @problem|job|responsibility
    """,
    "guessed-cause": """
        @$perhaps because|due|caused
        might|may|could|must be @because|due|caused
        @$cause is|was most? $perhaps
        @$cause might|may|could|must be
        $perhaps the|a|an? root|real? @$cause
        there's|is|it's @$perhaps a|an|some
        i @suspect|bet
        my best? @guess|theory|hypothesis is
        would|could|might @explain
    """,
    # The sentence is a plan, a condition or someone else's view, so it asserts nothing.
    "unasserted": """
        let me also|first? @check|see|look|verify|confirm|think|trace|investigate
        @if|whether|unless|otherwise
        ,|or i|we @could|can
        @user|reviewer|comment says|said|asks|is|thinks
    """,
    # A word for a problem, in any construction.
    "fault": """
        @$fault|broken|wrong|failing|fails|crashes|leaks|stale|dead|unsafe|missing|duplication
    """,
    "will-fix": """
        $will|to|must|should also|now|just? @fix|fixing|remove|update|address|correct|handle
    """,
}


class Remark(Record):
    """One sentence of a thought or a note."""

    event: Thought | Note
    place: int  # of the event, in the turn
    start: int  # of the sentence, in the event
    end: int
    labels: set[str]

    @property
    def text(self) -> str:
        return self.event.text[self.start : self.end]

    def with_previous(self) -> Remark:
        """The remark together with the sentence before it."""
        before = sentences(self.event.text[: self.start], last=1)
        return self._replace(start=before[0][0]) if before else self


def remarks(context: Context) -> list[Remark]:
    """Every sentence that holds one of the phrases outside quotation labels, apart from questions."""
    found = []
    for place, event in enumerate(context.events):
        if not isinstance(event, ToolCall):
            for start, end, labels in _phrases().in_sentences(event.text):
                own_words, quotations = re.subn(_QUOTED, "q", event.text[start:end])
                if not own_words.endswith("?"):
                    found.append(
                        Remark(event, place, start, end, _phrases().labels(own_words) if quotations else labels)
                    )
    return found


def subject(text: str) -> set[str]:
    """The stems of the words that say what the text is about."""
    return {stem for statement in statements(text) or () for stem in statement.stems if len(stem) > 2}


def calls_after(context: Context, remark: Remark) -> list[ToolCall]:
    return [event for event in context.events[remark.place :] if isinstance(event, ToolCall)]


def quote_remark(code: str, remark: Remark) -> Finding:
    finding = Finding(code, step=(0, remark.place))
    if isinstance(remark.event, Note):
        return finding._replace(evidence=f"an earlier note said: {remark.text}")
    start = remark.event.start
    return finding._replace(thought=remark.text, thought_span=(start + remark.start, start + remark.end))


@cache
def _phrases() -> Phrases:
    return Phrases(_PHRASES, _CLASSES)
