"""The entry points: a draft, or a turn's reply, goes to the rules or to a model."""

from __future__ import annotations

from itertools import islice

from thought_trace import Turn

from ._draft import Draft
from ._model import Model, ask
from ._rules import first_fault
from ._verdict import Verdict, no_verdict

# Bounds on how much of a session is searched for a name, so that a check costs the same in every turn.
_TURNS_RECALLED = 30
_CHARS_RECALLED = 200_000


class ReaderShift:
    """Reads a draft as someone who saw none of the work behind it."""

    @staticmethod
    def check(
        response: str,
        audience: str = "cold_reader",
        model: Model | None = None,
        prompt: str = "",
        thinking: str = "",
        *,
        earlier: str = "",
    ) -> Verdict:
        """Pass the draft, or name its first failing line.

        `prompt` and `earlier` (the conversation before it) are what the reader knows; `thinking` is what only the
        writer knows. With a `model`, that model is asked once, for the given `audience`, in place of the rules.
        """
        if not isinstance(response, str):
            raise TypeError(f"check takes the draft as a str, not {type(response).__name__}; see also check_turn")
        if not response.strip():
            return no_verdict("The draft is empty.")
        if model is not None:
            return ask(model, response, audience, prompt)
        return first_fault(Draft(response, prompt, thinking, earlier))

    @staticmethod
    def check_turn(turn: Turn, *, audience: str = "cold_reader", model: Model | None = None) -> Verdict:
        """Check a turn's reply for a reader who has followed the conversation up to it."""
        return ReaderShift.check(turn.response, audience, model, turn.prompt, turn.thinking, earlier=_shown(turn))


def _shown(turn: Turn) -> str:
    """What came before the reply apart from its prompt and thinking, the latest first."""
    pieces = [*turn.notes]
    for past in islice(turn.earlier_turns(), _TURNS_RECALLED):
        pieces += (past.response, past.prompt, *past.notes)
    # A name in a plan or in the code belongs to the project, whoever explains it in the thinking.
    pieces += (call.output[:20_000] for call in turn.tool_calls if call.kind == "read")
    if not turn.history_complete:
        pieces.append("[earlier turns were not read]")
    return "\n\n".join(filter(None, pieces))[:_CHARS_RECALLED]
