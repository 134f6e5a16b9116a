"""What thought-cycle found wrong with a reply, until a later turn speaks of it. The caller supplies the findings."""

from __future__ import annotations

from .._contents import Entry
from .view import TurnView

MOST = {"finding": 5}
_LIFETIME = 5


def update(earlier: list[Entry], view: TurnView) -> list[Entry]:
    found = [Entry("finding", text, advice, "notes", lifetime=_LIFETIME) for text, advice in view.findings.items()]
    return found + [entry for entry in earlier if view.is_repeat or not view.mentions(entry)]
