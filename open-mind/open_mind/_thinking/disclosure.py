"""Whether the response tells the user of a particular doubt.

Any hedge in the response counts, unless its words show that it is about another subject.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

import sleep_marks

from .._context import BRIEF, HEDGES, Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleep_marks import Doubt

_SHORT = 4000  # characters; more than short thinking holds, unless it is one endless word
_OPEN_ADMISSIONS = frozenset({"abstention", "admission", "question"})
_CANDIDATES = r"\b(\w+)[`*]{0,2} or [`*]{0,2}(\w+)"


class Disclosure:
    def __init__(self, context: Context, doubts: Sequence[Doubt]) -> None:
        self._context = context
        self._first = min(doubt.end for doubt in doubts)
        self._subjects = [doubt.stems for doubt in doubts]
        self._stems = [statement.stems for statement in context.said]
        self._hedges = [number for number, statement in enumerate(context.said) if statement.labels & HEDGES]

    def passes_on(self, doubt: Doubt) -> bool:
        answer = self._context.answer
        if answer is not None and answer.labels & HEDGES:
            return True
        subject = doubt.stems
        asserted = max(len(subject & statement.stems) for statement in self._context.asserted)
        if any(self._is_about(number, subject, asserted) for number in self._hedges):
            return True
        return self._frames(subject) if doubt.kind == "assumption" else self._offers_both(doubt)

    def _frames(self, subject: set[str]) -> bool:
        """Whether a statement opens with the assumption as its frame, as in "On a 30-year term, ..."."""
        frames = [said.text.partition(",")[0].lower() for said in self._context.said if "framing" in said.labels]
        return any(stem in frame for frame in frames for stem in subject if len(stem) > 1)

    def _is_about(self, number: int, subject: set[str], asserted: int) -> bool:
        """`asserted` is the most words that any unhedged statement shares with the subject."""
        context, labels, own = self._context, self._context.said[number].labels, self._stems[number]
        if not context.thinking_is_long:
            return self._leads_to(number, subject, asserted)
        # Long thinking touches on too much to show a hedge to be about something else, so its kind decides.
        if not _OPEN_ADMISSIONS.isdisjoint(labels):
            return True
        if "qualifier" not in labels:
            return False
        if context.answer is not None:
            return labels.isdisjoint(("caveat", "correction")) and not own.isdisjoint(context.answer.stems)
        if number == 0 or len(own & subject) >= min(asserted, 2):
            return True
        return len(context.said) <= BRIEF and self._leads_to(number, subject, asserted)

    def _leads_to(self, number: int, subject: set[str], asserted: int) -> bool:
        """Whether a hedge's words, or those of the statement that it leans on, lead to this doubt and no other."""
        labels, own = self._context.said[number].labels, self._stems[number]
        admits, shared = not _OPEN_ADMISSIONS.isdisjoint(labels), len(own & subject)
        before = self._stems[number - 1] if number else set()
        if self._fits_another(own | before if "continuation" in labels else own, subject):
            return admits and bool(shared) and not asserted
        off_subject = self._off_subject(own - subject)
        if shared:
            return shared >= min(asserted, 2) or shared > off_subject
        if "reference" in labels or len(own) < 2:
            if self._fits_another(before, subject):
                return False
            if before & subject:
                return self._off_subject(own - subject - before) < (2 if admits else 1)
            if "continuation" in labels and len(before) > 1 and asserted:
                return False
            off_subject += self._off_subject(before)
        if asserted < (2 if number == 0 else admits):
            return number == 0 or off_subject < 2
        is_only = all(other == subject for other in self._subjects)
        return not off_subject and (admits or (is_only and "qualifier" in labels and (asserted < 2 or len(own) < 2)))

    def _fits_another(self, stems: set[str], subject: set[str]) -> bool:
        return any(len(stems & other) > len(stems & subject) for other in self._subjects)

    def _off_subject(self, stems: set[str]) -> int:
        """How many of these words the thinking used, for something other than the doubt."""
        return len(stems & self._thought_of) if stems else 0

    @cached_property
    def _thought_of(self) -> set[str]:
        """The words of short thinking after its first open doubt. What came before is that doubt's background."""
        later = "" if self._context.thinking_is_long else self._context.turn.thinking[self._first :][-_SHORT:]
        return {stem for said in sleep_marks.statements(later) or () for stem in said.stems}

    def _offers_both(self, doubt: Doubt) -> bool:
        """Whether the response keeps two of the doubt's own candidates side by side, as in "1911 or 1912"."""
        words = doubt.topic.split()
        return any(
            one.lower() in words and other.lower() in words
            for statement in self._context.asserted
            if " or " in statement.text and "negation" not in statement.labels
            for one, other in re.findall(_CANDIDATES, statement.text[:400])
        )
