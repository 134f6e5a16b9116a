"""A gap that was meant to be filled: "[insert figure]", "TODO: add the link", "XX ms"."""

from __future__ import annotations

from thought_trace import quote

from .._cues import placeholders as cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._draft import Draft, Sentence


def find(draft: Draft) -> tuple[Sentence, str] | None:
    for sentence in draft.sentences:
        gap = _gap(sentence)
        if not gap or gap.lower() not in sentence.said:
            continue
        if gap[0] in "<{" and (cues.USAGE.within(sentence) or f"where {gap} " in draft.text):
            continue
        if cues.PERSONAL.search(gap) and draft.prompt_has(cues.WANTS_A_LETTER):
            continue
        if draft.prompt_has(cues.WANTS_GAPS) or gap in draft.known or _explains_gaps(draft):
            return None
        return sentence, f"Fill the gap in {quote(gap.strip(' |.:;—–-'), 60)}, or say that you don't have it."
    return None


def _gap(sentence: Sentence) -> str:
    prose = sentence.prose
    found = cues.BRACKETED.search(prose) if cues.ANY_BRACKET.search(prose) else None
    if not found and any(sign in prose for sign in cues.BARE_SIGNS):
        found = cues.BARE.search(prose)
    return found[0] if found else ""


def _explains_gaps(draft: Draft) -> bool:
    """Whether a sentence with no gap of its own, or one that says what to replace, tells the reader about them."""
    return any(
        not cues.EXPLAINS_GAPS.isdisjoint(sentence.words)
        and (sentence.words[0] in cues.EXPLAINS_GAPS or not _gap(sentence))
        for sentence in draft.sentences
    )
