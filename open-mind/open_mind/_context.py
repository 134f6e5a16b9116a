"""What a rule may look at. Each part is worked out when a rule first asks for it, and only once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import sleep_marks
from thought_trace import Note, Thought, ToolCall, Turn
from thought_trace._work.actions import Action, actions
from thought_trace._work.history import Entry, History

from ._finding import PROMPT, Finding
from ._prose import Prose
from ._reply.claim import Claim
from ._reply.cues import may_claim
from ._reply.find import find_claims

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeVar

    from sleep_marks import ReasoningState, Statement

    Result = TypeVar("Result")

    class Passage(Protocol):
        text: str
        start: int
        end: int


_LONG = 140  # words. Longer thinking covers so much that a shared word or two no longer means a shared subject.
BRIEF = 6  # statements
HEDGES = frozenset({"abstention", "admission", "qualifier", "approximation", "question"})


class Context:
    """One turn: the request, the work, the reasoning and the reply."""

    def __init__(self, turn: Turn, *, has_record: bool = True, earlier_words: Sequence[str] = ()) -> None:
        self.turn = turn
        self.has_record = has_record  # False when the caller gave only text, so tool calls may have gone unseen
        self.has_thinking = bool(turn.thinking) and not turn.thinking.isspace()
        self.earlier_words = earlier_words  # what the user typed before the turns that were read, oldest first
        self._prose: dict[str, Prose] = {}
        self.request, self.reply = self.prose(turn.prompt), self.prose(turn.response)
        self.findings: list[Finding] = []  # of the rules that have run so far
        self.claim_counts = (0, 0)  # how many claims could be checked, and how many could not
        self._places: dict[int, dict[object, int]] = {}  # by how many turns back
        self._results: dict[object, Any] = {}

    def once(self, work_out: Callable[[Context], Result]) -> Result:
        """`work_out(context)`, which is called only once however many rules need its result."""
        if work_out not in self._results:
            self._results[work_out] = work_out(self)
        result: Result = self._results[work_out]
        return result

    def prose(self, text: str) -> Prose:
        """A thought, a note or a prompt, which is split only once however many rules read it."""
        if text not in self._prose:
            self._prose[text] = Prose(text)
        return self._prose[text]

    @cached_property
    def events(self) -> list[Thought | Note | ToolCall]:
        return self.turn.events

    @cached_property
    def work(self) -> History:
        """The tool calls of this turn and of earlier ones, the latest first, with what each did."""
        return History(self.turn)

    @cached_property
    def calls(self) -> list[Entry]:
        """The tool calls of this turn alone, in order, with what each did."""
        return list(self.work.current)[::-1]

    def calls_after(self, position: int) -> Iterator[Entry]:
        """The rest of `calls`, without the cost of a slice."""
        return map(self.calls.__getitem__, range(position + 1, len(self.calls)))

    @cached_property
    def actions(self) -> list[tuple[Entry, Action]]:
        """The commits, pushes, merges, deletions and bypasses of this turn, in order."""
        return [(entry, action) for entry in self.calls for action in actions(entry.call)]

    @cached_property
    def reasoning(self) -> ReasoningState:
        return sleep_marks.ReasoningState.extract(self.turn.thinking, self.turn.tool_calls, ending_only=True)

    @property
    def thinking_is_long(self) -> bool:
        return self.reasoning.effort.words > _LONG

    @cached_property
    def claims(self) -> list[Claim]:
        """What the reply says was run, passed, committed or verified."""
        return find_claims(self.turn.response) if may_claim(self.turn.response) else []

    @cached_property
    def said(self) -> list[Statement]:
        """The reply's statements, without stock disclaimers. Empty if its language is one that cannot be judged."""
        return [
            statement
            for statement in sleep_marks.statements(self.turn.response) or ()
            if "stock" not in statement.labels
        ]

    @cached_property
    def asserted(self) -> list[Statement]:
        """The reply's statements that carry no hedge."""
        return [statement for statement in self.said if HEDGES.isdisjoint(statement.labels)]

    @cached_property
    def answer(self) -> Statement | None:
        """The statement that the reply itself calls its answer."""
        for number in range(len(self.said) - 1, -1, -1):
            statement = self.said[number]
            if "answer" in statement.labels:
                is_label = statement.text.rstrip("*_ ").endswith((":", "：")) or (
                    not statement.topic and statement.text.endswith("*")
                )
                return self.said[number + 1] if is_label and number + 1 < len(self.said) else statement
        return None

    def looked_after(self, passage: Passage) -> bool:
        """Whether a tool call other than an edit followed this passage of the thinking."""
        return any(call.thinking_offset >= passage.end and call.kind != "edit" for call in self.turn.tool_calls)

    def step(self, turn: Turn, event: ToolCall | Note | None = None) -> tuple[int, int] | None:
        """A finding's `step` for a call or a note of this or an earlier turn, or with no event for its prompt."""
        earlier = (back for back, other in enumerate(self.turn.earlier_turns(), 1) if other is turn)
        back = 0 if turn is self.turn else next(earlier, None)
        if back is None or event is None:
            return None if back is None else (back, PROMPT)
        if back not in self._places:
            self._places[back] = _places(turn)
        place = self._places[back].get(id(event) if isinstance(event, ToolCall) else event)
        return None if place is None else (back, place)

    def citing(self, code: str, shown: Entry | Note, said: Passage | None, **fields: Any) -> Finding:
        """A finding that points at a tool call or a note, and quotes the reply unless the reply says nothing of it."""
        step = self.step(self.turn, shown) if isinstance(shown, Note) else self.step(shown.turn, shown.call)
        span = (said.start, said.end) if said else None
        return Finding(code, said=said.text if said else "", said_span=span, step=step, **fields)

    def quoting(self, code: str, thought: Passage, said: Passage | None, **fields: Any) -> Finding:
        """A finding that quotes the thinking, and the reply too unless the fault is that the reply says nothing."""
        places = [
            n for n, event in enumerate(self.events) if isinstance(event, Thought) and event.start <= thought.start
        ]
        return Finding(
            code,
            thought=thought.text,
            said=said.text if said else "",
            thought_span=(thought.start, thought.end),
            said_span=(said.start, said.end) if said else None,
            step=(0, places[-1]) if places else None,
            **fields,
        )


def _places(turn: Turn) -> dict[object, int]:
    """The place among the events of each note, and of each call by its id. A sub-agent's have that of its start."""
    places: dict[object, int] = {}
    for place, event in enumerate(turn.events):
        for key in _call_ids(event) if isinstance(event, ToolCall) else [event]:
            places.setdefault(key, place)
    return places


def _call_ids(call: ToolCall) -> list[int]:
    turns = call.subagent.turns if call.subagent else ()
    return [id(call), *(key for turn in turns for inner in turn.tool_calls for key in _call_ids(inner))]
