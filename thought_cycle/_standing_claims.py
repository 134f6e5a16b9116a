"""Which claims still stand unverified. A mark cannot judge that, so the command and the hooks tell it."""

from __future__ import annotations

import open_mind
from thought_trace import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from open_mind import Finding

_MOST_CLAIMS = 5


def standing_claims(earlier: Mapping[str, str], turn: Turn, findings: Iterable[Finding]) -> dict[str, str]:
    """The claims among the turn's findings, then the earlier ones that it neither made again nor bore out."""
    claims = {finding.said: finding.evidence for finding in findings if _is_claim(finding)}
    for claim, evidence in earlier.items():
        # A claim in a note was a draft's, which the final reply has replaced.
        made_again = any(claim in text for text in (turn.response, *turn.notes))
        if not made_again and not _borne_out(claim, turn):
            claims.setdefault(claim, evidence)
    return dict(list(claims.items())[:_MOST_CLAIMS])


def other_findings(findings: Iterable[Finding]) -> dict[str, str]:
    """A quotation of each finding with its help. A mark lists claims and failing checks under their own headings."""
    others = (one for one in findings if one.flags and not _is_claim(one) and one.code != "unreported-failure")
    return {one.thought or one.said or one.evidence: one.help for one in others}


def _is_claim(finding: Finding) -> bool:
    """A claim in a commit message has no quotation from the reply, and counts as one of the other findings."""
    return finding.code == "unsupported-claim" and bool(finding.said)


def _borne_out(claim: str, turn: Turn) -> bool:
    if not any(call.kind == "shell" for call in turn.tool_calls):
        return False
    return not open_mind.Comparator.compare_turn(Turn(response=claim, tool_calls=turn.tool_calls)).flagged
