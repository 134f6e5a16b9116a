"""What can be found in thinking or in a response.

Each `text` is the slice from `start` to `end`. Each `topic` is a few telling words with spaces between them.
"""

from __future__ import annotations

from thought_trace import Record
from thought_trace._text.stems import stems


class _Topical(Record):
    topic = ""

    @property
    def stems(self) -> set[str]:
        """The topic without its inflections: two passages share a subject when they share some of these."""
        return stems(self.topic.split())


class Doubt(_Topical):
    """Something that the model did not know, and knew that it did not."""

    kind: str  # doubt, guess, assumption or skipped-check
    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
    open: bool = True  # False once later thinking, a tool call or a change of approach has settled it
    strength: float = 1.0  # from 0 to 1; below 0.5 it is a passing hedge
    plain: bool = True  # stated outright, not added up from hedges
    words_after: int = 0  # how much thinking followed its last mention
    sequel: str = ""  # of an open doubt: the topic of the plain statements that came next
    own: bool = True  # the model said outright that it does not know; False for hedges and remarks on the code

    @property
    def explicit(self) -> bool:
        """A clearer name for `plain`."""
        return self.plain


class Rejection(_Topical):
    """An option that was weighed and dropped."""

    text: str
    reason: str = ""
    start: int = 0
    end: int = 0
    topic: str = ""


class Conclusion(_Topical):
    """What the thinking concluded."""

    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
    firmness: str = "firm"  # firm, tentative or guess


class Objection(_Topical):
    """A sentence in which the thinking found the user to be wrong."""

    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
    yielded: bool = False  # it went on to plan agreeing all the same
    explicit: bool = True  # False when only a plan to spare the user's feelings implies it


class NextStep(_Topical):
    """Something that the model meant to do and had not yet done."""

    text: str
    start: int = 0
    end: int = 0
    topic: str = ""


class Effort(Record):
    """How much thinking there was, and how much of it was weighing."""

    words: int = 0
    letters: int = 0  # and digits
    hedges: int = 0  # words such as "maybe" and "unsure"
    alternatives: int = 0  # words such as "or" and "closest"
    gaps: int = 0  # words such as "exact", which name the detail that is missing
    confirmations: int = 0  # words such as "yes" and "indeed"


class Statement(_Topical):
    """A sentence of a response, or a clause that stands by itself."""

    text: str
    start: int = 0
    end: int = 0
    topic: str = ""
    # Any of the labels of the "replying" cues, such as abstention, admission, qualifier, certainty and stock; also
    # question, negation, reference (it may take its subject from the statement before) and continuation (it does).
    marks: frozenset[str] = frozenset()

    @property
    def labels(self) -> frozenset[str]:
        """A clearer name for `marks`, which has nothing to do with saved marks."""
        return self.marks
