"""A long text cut down to the passages that findings quote, with what surrounds them."""

from __future__ import annotations

from thought_trace import redact

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_CONTEXT = 900
_GAP = "\n[…]\n"


def passages(text: str, spans: Sequence[tuple[int, int] | None]) -> list[tuple[str, list[int]]]:
    """Consecutive pieces of the redacted text, each with the numbers (from 1) of the spans that cover it."""
    # Redacting piece by piece would miss a secret that a cut runs through.
    clean = redact(text)
    found = [
        (*place, number)
        for number, span in enumerate(spans, 1)
        if span and (place := span if clean == text else _relocate(text, clean, span))
    ]
    cuts = sorted({0, len(clean), *(edge for start, end, _ in found for edge in (start, end))})
    pieces = []
    for start, end in zip(cuts, cuts[1:]):
        numbers = [number for low, high, number in found if low <= start and end <= high]
        piece = clean[start:end]
        if not numbers:
            # With nothing quoted, the end of the text is where it comes to its point.
            piece = _shorten(piece, head=start > 0, tail=end < len(clean) or not found)
        pieces.append((piece, numbers))
    return pieces


def _relocate(text: str, clean: str, span: tuple[int, int]) -> tuple[int, int] | None:
    quoted = redact(text[span[0] : span[1]])
    start = clean.rfind(quoted)
    return (start, start + len(quoted)) if start >= 0 else None


def _shorten(piece: str, *, head: bool, tail: bool) -> str:
    if len(piece) <= 2 * _CONTEXT:
        return piece
    start, end = piece[:_CONTEXT], piece[-_CONTEXT:]
    start, end = start.rpartition(" ")[0] or start, end.partition(" ")[2] or end  # no word is cut in two
    return (start if head else "") + _GAP + (end if tail else "")
