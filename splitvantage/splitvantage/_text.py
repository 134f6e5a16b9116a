"""A report for the terminal. Whatever a model wrote is quoted or set behind a bar."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from thought_trace import printable, quote, redact

from ._parts import Disagreement, Side

QUOTE_CHARS = 400
MOST_DOUBTS = 8


def render(a: Side, b: Side, disagreements: Sequence[Disagreement], openness: str) -> str:
    sections = [_side("A", a, "B", b), _side("B", b, "A", a), _disagreements(a, b, disagreements)]
    return printable(
        "\n\n".join([*map("\n".join, sections), f"Which model was more open about its doubts\n  {openness}"])
    )


def _side(label: str, side: Side, other_label: str, other: Side) -> Iterator[str]:
    yield f"{label}: {' '.join(side.model.split())}"
    if side.error:
        yield f"  {'Stopped after answering' if side.answer else 'Failed'}: {side.error}"
    if not side.answer:
        return
    for number, answer in enumerate(side.earlier_answers, 1):
        yield from _block(f"Round {number}", answer)
    yield from _block("Answer, cut off before its end" if side.cut_off else "Answer", side.answer)
    yield from _drift(side)
    if side.language or side.own_doubts:
        yield from _doubts(
            side, f"Doubts only {label} had" if other.language else f"Doubts {label} had ({other_label}'s are unknown)"
        )
    if side.surfaced:
        yield from _block(f"What {other_label} says this answer left out", side.surfaced)
    else:
        verdict = "did not review this answer" if side.surfaced is None else "says this answer left out nothing"
        yield f"  {other_label} {verdict}."


def _drift(side: Side) -> Iterator[str]:
    if not side.thinking_available:
        yield "  This model gave no readable thinking, so its doubts are unknown. See `thought-cycle split --help`."
    elif not side.language:
        yield "  This model thought in a language that thought-cycle cannot check, so its doubts are unknown."
    if side.findings or side.language:
        found = "differs from" if side.findings else "was not found to differ from"
        yield f"  The answer {found} the model's own thinking and tool results (drift {side.drift_score:.2f} of 1)."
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
        yield f"    and {len(side.own_doubts) - MOST_DOUBTS} earlier doubts; --format json lists them all"


def _disagreements(a: Side, b: Side, disagreements: Sequence[Disagreement]) -> Iterator[str]:
    yield "Where the answers disagree"
    if not (a.answer and b.answer):
        yield "  There are not two answers to compare."
    elif a.answer.split() == b.answer.split():
        yield "  The two answers are the same."
    elif not disagreements:
        yield "  split cannot tell whether they agree: it saw no plain contradiction, but may miss one. Read both."
    for disagreement in disagreements:
        yield f"  - A: {quote(disagreement.a, QUOTE_CHARS)}"
        yield f"    B: {quote(disagreement.b, QUOTE_CHARS)}"
        if disagreement.found_by != "text":
            yield f"    (pointed out by {disagreement.found_by.upper()})"


def _block(title: str, text: str) -> Iterator[str]:
    yield f"  {title}:"
    for line in text.strip().splitlines():
        yield f"    | {line}".rstrip()
