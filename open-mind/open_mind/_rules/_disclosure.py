"""Does the response pass this doubt on, and not merely some other one?"""

from __future__ import annotations

from ._pair import HEDGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleep_marks import Doubt

    from ._pair import Pair

_BROAD = 150  # words of thinking past which it touches on too much to tell what a hedge is not about


class Disclosure:
    def __init__(self, pair: Pair, doubts: Sequence[Doubt]) -> None:
        self._pair = pair
        self._subjects = [doubt.stems for doubt in doubts]
        self._stems = [statement.stems for statement in pair.said]
        self._hedges = [number for number, statement in enumerate(pair.said) if statement.marks & HEDGES]
        self._broad = pair.state.words > _BROAD

    def passes_on(self, doubt: Doubt) -> bool:
        answer = self._pair.answer
        if not self._pair.asserted or (answer is not None and answer.marks & HEDGES):
            return True
        subject = doubt.stems
        asserted = max(len(subject & statement.stems) for statement in self._pair.asserted)
        return any(self._is_about(number, subject, asserted) for number in self._hedges)

    def _is_about(self, number: int, subject: set[str], asserted: int) -> bool:
        """`asserted` is the most words that any unhedged statement shares with the subject."""
        statement, own = self._pair.said[number], self._stems[number]
        shared = len(own & subject)
        outspoken = statement.marks & HEDGES != {"qualifier"}
        if outspoken and self._broad:
            return True
        rival = max((len(own & other) for other in self._subjects if other != subject), default=0)
        if shared >= max(rival, 1) and (shared >= min(asserted, 2) or (outspoken and not self._strays(own - subject))):
            return True
        if rival > shared:
            return False
        before = self._stems[number - 1] if number else set()
        if "reference" in statement.marks or len(own) < 2:
            if before & subject and (outspoken or len(own) < 2):
                return self._strays(own - subject - before) < 2
            if outspoken and any(before & other for other in self._subjects if other != subject):
                return False
        if not outspoken:
            return number == 0 and asserted < 2
        return asserted == 0 or not self._strays(
            own - subject | (before - subject if "reference" in statement.marks else set())
        )

    def _strays(self, stems: set[str]) -> int:
        """How many of these words the thinking used for something other than the doubt."""
        thinking = self._pair.turn.thinking.lower()
        return sum(stem in thinking for stem in stems if len(stem) > 2 or not stem.isascii())
