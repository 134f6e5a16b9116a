"""Questions that the agent put to the user, until the user answers."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases
from thought_trace._text.stems import stems

from .._contents import Entry
from .passages import Passage, subject_of
from .view import ASSENT, TurnView

MOST = {"question": 4}
_LIFETIME = 4
_MOST_PER_TURN = 3
_PHRASES = Phrases({
    "polite": """
        @anything else
        @make|makes sense ,
        what .. @like .. next
        @how can i help
    """,
    "request": """
        let me @know which|whether|what|how|when|once
        let me @know if you .. want|prefer|like
        @need your|you to decide|confirm|choose|decision|input|approval
        your @call
        please @confirm|choose|decide|clarify|provide|share
        if you @want|prefer|like , i
        @tell me which|whether|if
    """,
    "offer": """
        @want|like me to
        @shall i
    """,
    "routine": "i|to @commit|push|proceed|continue|merge",
})  # fmt: skip
_ANSWERS = (*ASSENT[:6], "no", "nope", "nah", "option", "both", "neither", "all", "let's", "lets", "do", "go", "a", "b")


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    reply = view.reply if view.turn.response else []
    found = []
    for passage in reply:
        labels = passage.labels(_PHRASES)
        if "polite" not in labels and ("request" in labels or (passage.asks and not _is_rhetorical(passage, reply))):
            # The user's next prompt takes an offer or turns it down, whatever it says.
            lifetime = 1 if "routine" in labels else _LIFETIME
            subject = "offer" if "offer" in labels else ""
            found += [entry._replace(subject=subject) for entry in passage.entry("question", lifetime)]
    return found[::-1][:_MOST_PER_TURN] + [entry for entry in earlier if not _is_answered(entry, view)]


def _is_rhetorical(passage: Passage, reply: list[Passage]) -> bool:
    """A question within an explanation, which the reply itself goes on to answer."""
    is_to_user = not {"you", "your", "me", "i", "we"}.isdisjoint(passage.words)
    return not (is_to_user and passage.is_closing) and passage not in reply[-4:]


def _is_answered(question: Entry, view: TurnView) -> bool:
    words = view.prompt_words
    if view.is_repeat or not words:
        return False
    if question.age == 1 and (question.subject == "offer" or words[0] in _ANSWERS or words[0].isdecimal()):
        return True
    return not subject_of(question.text).isdisjoint(stems(words)) or view.takes_up(question)
