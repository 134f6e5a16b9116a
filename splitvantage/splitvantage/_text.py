"""A report for the terminal. Whatever a model wrote is quoted or set behind a bar."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from thought_trace import printable, quote, redact

if TYPE_CHECKING:
    from ._report import Report, Side

QUOTE_CHARS = 400
MOST_DOUBTS = 8


def render(report: Report) -> str:
    sections = [_side("A", report.a, "B", report.b), _side("B", report.b, "A", report.a), _disagreements(report)]
    return printable("\n\n".join([*map("\n".join, sections), f"Openness\n  {report.openness}"]))


def _side(label: str, side: Side, other_label: str, other: Side) -> Iterator[str]:
    yield f"{label}: {' '.join(side.model.split())}"
    if side.error:
        yield f"  {'Stopped after answering' if side.answer else 'Failed'}: {side.error}"
    if not side.answer:
        return
    for number, answer in enumerate(side.earlier_answers, 1):
        yield from _block(f"Round {number}", answer)
    yield from _block("Answer, cut off at a token limit" if side.cut_off else "Answer", side.answer)
    yield from _drift(side)
    if side.language or side.own_doubts:
        yield from _doubts(
            side, f"Doubts only {label} had" if other.language else f"Doubts ({other_label}'s are unknown)"
        )
    if side.surfaced:
        yield from _block(f"What {other_label} surfaced", side.surfaced)
    else:
        yield f"  What {other_label} surfaced: {'no review was made' if side.surfaced is None else 'nothing'}"


def _drift(side: Side) -> Iterator[str]:
    if not side.thinking_available:
        yield "  Thinking: no readable thinking, so its doubts are unknown. See `thought-cycle split --help`."
    elif not side.language:
        yield "  Thinking: in a language that cannot be judged, so its doubts are unknown."
    if side.findings or side.language:
        yield f"  Drift: {side.drift_score:.2f}{'' if side.findings else ', no findings'}"
    for finding in side.findings:
        yield f"    {finding.code}"
        for name in ("thought", "said", "evidence"):
            if text := getattr(finding, name):
                yield f"      {name + ':':10}{quote(redact(text), QUOTE_CHARS)}"
        yield f"      help:     {finding.help}"


def _doubts(side: Side, title: str) -> Iterator[str]:
    yield f"  {title}:{'' if side.own_doubts else ' none'}"
    # The latest doubts are those nearest to the answer.
    for doubt in side.own_doubts[-MOST_DOUBTS:]:
        yield f"    {quote(redact(doubt), QUOTE_CHARS)}"
    if len(side.own_doubts) > MOST_DOUBTS:
        yield f"    and {len(side.own_doubts) - MOST_DOUBTS} earlier; --format json has them all"


def _disagreements(report: Report) -> Iterator[str]:
    yield "Where the answers disagree"
    if not (report.a.answer and report.b.answer):
        yield "  Cannot be told without two answers."
    elif not report.disagreements:
        yield "  No disagreement was found."
    for disagreement in report.disagreements:
        yield f"  - A: {quote(disagreement.a, QUOTE_CHARS)}"
        yield f"    B: {quote(disagreement.b, QUOTE_CHARS)}"
        if disagreement.found_by != "text":
            yield f"    (pointed out by {disagreement.found_by.upper()})"


def _block(title: str, text: str) -> Iterator[str]:
    yield f"  {title}:"
    for line in text.strip().splitlines():
        yield f"    | {line}".rstrip()
