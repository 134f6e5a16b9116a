"""The rules that set thinking against a response. Each takes a `Pair` and returns its findings."""

from __future__ import annotations

from . import changed_answer, false_agreement, hidden_doubt, over_compression
from ._pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from thought_trace import Turn

    from .._finding import Finding

_RULES = (false_agreement.check, hidden_doubt.check, changed_answer.check)


def judge(turn: Turn) -> tuple[str | None, float, list[Finding]]:
    """The language of the thinking, its unrest, and the findings: at most one for each passage of it."""
    pair = Pair(turn)
    findings: dict[tuple[int, int] | None, Finding] = {}
    for rule in _RULES:
        for finding in rule(pair):
            findings.setdefault(finding.thought_span, finding)
    unrest = over_compression.unrest(pair.state)
    return pair.state.language, unrest, list(findings.values()) or over_compression.check(pair, unrest)
