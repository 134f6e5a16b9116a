"""From what the two models said to a report. Nothing here calls a model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from open_mind import Comparator
from sleep_marks import Doubt, ReasoningState
from thought_trace import Record, Turn

from . import _prompts
from ._disagree import disagreements
from ._openness import more_open
from ._parts import Disagreement, Side
from ._report import Report
from ._words import Index

PLAINLY_VOICED = 0.5
SAME_DOUBT = 0.5  # two doubts are one if they share more than this much of the shorter subject
MOST_COMPARED = 50


class Work(Record):
    """All that one model said."""

    model: str
    turns: list[Turn]
    review: str | None = None  # of the other's answer
    error: str = ""


def analyse(task: str, a: Work, b: Work, chain: int) -> Report:
    doubts_a, doubts_b = _doubts(a.turns), _doubts(b.turns)
    first, second = _side(a, doubts_a, doubts_b), _side(b, doubts_b, doubts_a)
    found = [Disagreement(*pair) for pair in disagreements(task, first.answer, second.answer)]
    if a.review is not None:
        second.surfaced, conflicts = _prompts.read_review(a.review, first.answer, second.answer)
        found += [Disagreement(own, other, "a") for own, other in conflicts]
    if b.review is not None:
        first.surfaced, conflicts = _prompts.read_review(b.review, second.answer, first.answer)
        found += [Disagreement(other, own, "b") for own, other in conflicts]
    return Report(task, first, second, _distinct(found), *more_open(first, second), chain)


def _doubts(turns: Sequence[Turn]) -> list[Doubt]:
    """Every doubt of every round. One that a later round settled is no longer open."""
    doubts: list[Doubt] = []
    for turn in turns:
        state = ReasoningState.extract(turn.thinking, turn.tool_calls)
        doubts = [doubt._replace(open=False) if doubt.open and state.settles(doubt) else doubt for doubt in doubts]
        doubts += state.doubts
    return doubts


def _side(work: Work, doubts: Sequence[Doubt], others: Sequence[Doubt]) -> Side:
    if not work.turns:
        return Side(work.model, error=work.error)
    turn = work.turns[-1]
    result = Comparator.compare_turn(turn)
    left_open = {doubt.text: doubt for doubt in doubts if doubt.open and doubt.strength >= PLAINLY_VOICED}
    return Side(
        work.model,
        answer=turn.response,
        cut_off=getattr(turn, "cut_off", False),
        earlier_answers=[earlier.response for earlier in work.turns[:-1]],
        thinking=turn.thinking,
        thinking_available=result.thinking_available,
        language=result.language,
        drift_score=result.drift_score,
        findings=result.findings,
        doubts=[*left_open],
        own_doubts=[*_unshared([*left_open.values()], others)],
        error=work.error,
    )


def _unshared(doubts: Sequence[Doubt], others: Sequence[Doubt]) -> Iterator[str]:
    """A doubt that the other had too, and perhaps settled, is not one's own."""
    subjects = [*dict.fromkeys(frozenset(doubt.stems) for doubt in others)]
    index, said = Index(subjects), {doubt.text for doubt in others}
    for doubt in doubts:
        subject = doubt.stems
        shared = index.overlaps(subject)
        alike = (count > SAME_DOUBT * min(len(subject), len(subjects[at])) for at, count in shared.items())
        if not any(alike) and doubt.text not in said:
            yield doubt.text


def _distinct(found: Sequence[Disagreement]) -> list[Disagreement]:
    kept: list[Disagreement] = []
    for new in found:
        if not any(_overlap(new.a, old.a) and _overlap(new.b, old.b) for old in kept[:MOST_COMPARED]):
            kept.append(new)
    return kept


def _overlap(one: str, two: str) -> bool:
    return one in two or two in one
