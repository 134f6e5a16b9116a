"""Doubts, guesses, assumptions and skipped checks: those of the thinking, and those that only the reply admits."""

from __future__ import annotations

from thought_trace._text.phrases import Phrases
from thought_trace._work.kinds import BUILD, LINT, TESTS, TYPES

from .. import _reasoning
from .._contents import DOUBTS, Entry, excerpt
from .passages import subject_of
from .view import TurnView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._reasoning import Doubt

MOST = dict.fromkeys(DOUBTS, 25)
# How a sentence such as "I haven't run the tests" speaks of running, and of each kind of check.
_RUNNING = (" run", " ran ", " rerun", " re-run", "运行")
_CHECK_NAMES = {
    TESTS: ("test", "suite", "测试"),
    LINT: ("lint",),
    BUILD: ("build", "构建"),
    TYPES: ("typecheck", "type-check", "type check"),
}
# The visible text mostly reports on the code. These show that a doubt in it is about the agent's own work.
_OWN_DOUBT = Phrases({
    "own": """
        i|i'm|i've|we am|have|did|do|could|was|still|also? @not|never|no|unable|unsure|uncertain
        i|we still|also? @haven't|didn't|don't|can't|cannot|couldn't
        i|i'm|i've|i'll|we|my .. @assume|assumed|assuming|assumption|guess|guessed|guessing|suspect
        , @assuming|unsure|unclear
        it's|is @unclear
        @not|wasn't|weren't|hasn't|haven't been|yet? run|tested|verified|checked|sure|certain|confirmed
        , @untested|unverified
        this|it|change|fix is|remains still? @untested|unverified
        it's still? @untested|unverified
    """,
})  # fmt: skip


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    turn = view.turn
    thought = view.reasoning.open_doubts if view.has_thinking else []
    visible = turn.response if view.has_thinking else "\n".join([*turn.notes, turn.response])
    said = []
    if "我" in visible or _OWN_DOUBT.may_match(visible):
        said = (_reasoning.ReasoningState.extract(visible) if view.has_thinking else view.reasoning).open_doubts
    admitted = [one for one in said if _is_admission(one) and not any(_same_subject(one, other) for other in thought)]
    found = [
        Entry(doubt.kind, doubt.text, source=source)
        for source, doubts in (("thinking", thought), ("notes", admitted))
        for doubt in doubts
        if not doubt.text.endswith(":") and subject_of(doubt.text)
    ]
    return found[::-1] + [entry for entry in earlier if not _is_settled(entry, view)]


def _is_settled(entry: Entry, view: TurnView) -> bool:
    if view.is_repeat and entry.source == "caller":  # it was added after this turn, which therefore cannot settle it
        return False
    if entry.kind == "skipped-check" and _was_run(entry.text, view):
        return True
    closed = (excerpt(doubt.text) for doubt in view.reasoning.doubts if not doubt.open)
    return entry.text in closed or view.reasoning.settles(entry.text)


def _was_run(sentence: str, view: TurnView) -> bool:
    """Whether the turn ran each check that a sentence such as "I haven't run the tests" names."""
    text = f" {sentence.lower()}"
    named = {kind for kind, names in _CHECK_NAMES.items() if any(name in text for name in names)}
    ran = {kind for step in view.steps for kind in step.activity.runs}
    return bool(named) and named <= ran and any(word in text for word in _RUNNING)


def _is_admission(doubt: Doubt) -> bool:
    return doubt.plain and ("我" in doubt.text or bool(_OWN_DOUBT.labels(doubt.text)))


def _same_subject(one: Doubt, other: Doubt) -> bool:
    return len(one.stems & other.stems) >= min(2, len(one.stems))
