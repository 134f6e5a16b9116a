"""The shape that every rule has."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable

from thought_trace import Record

from ._context import Context
from ._finding import Finding

PREVIEW = "preview"  # `audit` lists its findings, but they flag no turn
NOTE = "note"  # its findings flag the turn
INTERRUPT = "interrupt"  # and its certain findings send the agent back

THINKING = "thinking"
ENGLISH = "a reply in English"  # in another language, a rule could not tell that the reply discloses the fault
TOOL_CALLS = "tool calls"  # a record of them, even an empty one; `Comparator.compare` has none


class Rule(Record):
    """One kind of fault. The docstring of the rule's file is its page in the manual."""

    code: str
    summary: str  # what went wrong, in a line that can be a finding's title
    status: str
    check: Callable[[Context], Iterable[Finding]]
    needs: tuple[str, ...] = ()

    @property
    def page(self) -> str:
        return (sys.modules[self.check.__module__].__doc__ or "").strip()
