"""The user's rules, corrections and wishes, word for word. Nothing settles them: a later one overrides an earlier."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases, split_words

from .._contents import Entry
from .._typed import typed_sentences
from .._user_rules import user_rules
from .passages import subject_of
from .view import TurnView

MOST = {"lasting-rule": 10, "rule": 12, "correction": 12}
_MOST_PER_PROMPT = 3  # corrections
_SHORT_PARAGRAPH = 160  # characters
_LONG_PARAGRAPH = 300
_PHRASES = Phrases({
    "other-sense": """
        how|what|why|where|when|which .. @should
        i @want|need to know|understand|see|talk
        @no idea|worries|problem
        if we @keep
    """,
    "correction": """
        , @nope|wrong|actually|nah
        , @no ,|i|we|you|it|it's|that|that's|the|this|just|use|keep|please|let's
        @instead|rather|prefer|preferably|meant|shouldn't|shouldnt|supposed|always|never|only|avoid|skip|undo|revert
        @should|must !we|i
        i|we|i'd|we'd|would .. @want|expect|expected|wanted
        i|i'd|we'd|would also|really? @like
        you|it|this|that .. @need|needs|have to
        we|i do @need
        @don't|dont need|want|like|worry|care|bother|think|what|necessary|needed|correct|right
        no @need
        is|are|that's|it's|was|were|still|you .. @wrong|fine|enough|too
        , @not
        but|and|it's|that's|is|did|still @not
        !to @keep|leave|stay|stick
        go|change|bring|put .. @back
        why @didn't|didnt
        you @didn't|didnt|forgot|missed|haven't
        i .. @said|told|asked
        for @now
        the @idea|point|goal|rule|directive|intent|requirement|convention is
        , you @can|may
        feel @free
        let's|lets @use|go|not|just|only
    """,
})  # fmt: skip
_QUESTION_WORDS = frozenset(
    ("what", "what's", "why", "how", "where", "which", "when", "is", "are", "does", "did", "was")
)
_PERSONAL = Phrases({"personal": "@i|i'd|i'm|we|we'd|you|your|let's|lets|please|my|our"})


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    prompt = view.turn.prompt
    rules = {rule.start: rule for rule in user_rules(prompt)}
    spans = typed_sentences(prompt) if rules or _PHRASES.may_match(prompt) else []
    found: list[Entry] = []
    room, taken = _MOST_PER_PROMPT, 0
    for number, (start, end) in enumerate(spans):
        if start in rules:
            kind = "lasting-rule" if rules[start].lasting else "rule"
        elif start >= taken and room and _is_correction(prompt[start:end]) and not _is_pasted_comment(prompt, start):
            kind, room = "correction", room - 1
            # The sentences of a short paragraph explain each other.
            paragraph = [span for span in spans[max(number - 3, 0) : number + 4] if _same_line(prompt, span[0], start)]
            if paragraph[-1][1] - paragraph[0][0] <= _SHORT_PARAGRAPH and not any(at in rules for at, _ in paragraph):
                start, end = paragraph[0][0], paragraph[-1][1]
        else:
            continue
        # "Don't do that." says what it is about only together with the sentence before it.
        if not subject_of(prompt[start:end]) and number and taken <= spans[number - 1][0] < start:
            start = spans[number - 1][0] if _same_line(prompt, spans[number - 1][0], start) else start
        if len(subject_of(prompt[start:end])) > (kind == "correction"):
            found.append(Entry(kind, prompt[start:end], source="user"))
            taken = end
    return [*reversed(found), *earlier]


def _same_line(text: str, one: int, other: int) -> bool:
    return text.find("\n", min(one, other), max(one, other)) < 0


def _is_correction(sentence: str) -> bool:
    """A question that only asks for an explanation is none, whatever words it holds."""
    words = split_words(sentence)
    asks = (
        sentence.endswith("?")
        and not _QUESTION_WORDS.isdisjoint(words[:3])
        and "didn't" not in words
        and "didnt" not in words
    )
    return not asks and not sentence.endswith(":") and bool(_PHRASES.find(words))


def _is_pasted_comment(prompt: str, position: int) -> bool:
    """A long paragraph with no "I", "we" or "you" is usually a reviewer's comment."""
    start = prompt.rfind("\n", 0, position) + 1
    paragraph = prompt[start : start + 5 * _LONG_PARAGRAPH].partition("\n")[0]
    return len(paragraph) > _LONG_PARAGRAPH and not _PERSONAL.may_match(paragraph)
