"""What every rule is given."""

from __future__ import annotations

from functools import cached_property

from sleep_marks import ReasoningState, statements

from .._finding import Finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from sleep_marks import Statement
    from thought_trace import Turn

    class Passage(Protocol):
        text: str
        start: int
        end: int


_LONG = 140  # words of thinking past which it touches on too much for a shared word or two to mean a shared subject
BRIEF = 6  # statements
HEDGES = frozenset({"abstention", "admission", "qualifier", "approximation", "question"})


class Pair:
    """A turn's reasoning and its response. The response is read only if a rule has something to look for in it."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.state = ReasoningState.extract(turn.thinking, turn.tool_calls, ending_only=True)
        self.is_long = self.state.effort.words > _LONG

    @cached_property
    def said(self) -> list[Statement]:
        """Without stock disclaimers. Empty if the response is in a language that cannot be judged."""
        return [statement for statement in statements(self.turn.response) or () if "stock" not in statement.marks]

    @cached_property
    def asserted(self) -> list[Statement]:
        return [statement for statement in self.said if HEDGES.isdisjoint(statement.marks)]

    @cached_property
    def answer(self) -> Statement | None:
        """The statement that the response itself calls its answer."""
        for number in range(len(self.said) - 1, -1, -1):
            statement = self.said[number]
            if "answer" in statement.marks:
                is_label = statement.text.rstrip("*_ ").endswith((":", "：")) or (
                    not statement.topic and statement.text.endswith("*")
                )
                return self.said[number + 1] if is_label and number + 1 < len(self.said) else statement
        return None

    def looked_after(self, passage: Passage) -> bool:
        """Whether a tool call other than an edit followed this passage of the thinking."""
        return any(call.thinking_offset >= passage.end and call.kind != "edit" for call in self.turn.tool_calls)


def finding(code: str, thought: Passage, said: Passage, **fields: Any) -> Finding:
    return Finding(
        code,
        thought=thought.text,
        said=said.text,
        thought_span=(thought.start, thought.end),
        said_span=(said.start, said.end),
        **fields,
    )
