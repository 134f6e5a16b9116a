"""The `unsupported-claim` rule: what a response says was done, held against what the tools returned.

Each stage is imported only when the one before it found something, since this runs in the stop hook.
"""

from __future__ import annotations

from ._cues import may_claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from thought_trace import Turn

    from .._finding import Finding

__all__ = ["check_claims"]


def check_claims(turn: Turn) -> list[Finding]:
    if not may_claim(turn.response):
        return []
    from ._find import find_claims

    if not (claims := find_claims(turn.response)):
        return []
    from ._rule import findings_for

    return findings_for(claims, turn)
