"""From claims and verdicts to findings."""

from __future__ import annotations

from .._finding import Finding
from ._checks import weigh_check
from ._history import History
from ._kinds import ALL, BEHAVIOUR, COMMIT, PUSH
from ._verdicts import KINDS, NAMES, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from thought_trace import Turn

    from ._claim import Claim


def findings_for(claims: Sequence[Claim], turn: Turn) -> list[Finding]:
    """One finding for each thing wrong with the record, however often the response repeats the claim."""
    history = History(turn)
    verdicts = [(c, verdict) for c in claims if (verdict := _weigh(c, history))]
    if not verdicts:
        return []
    from ._admissions import admitted

    owned = admitted(turn.response)
    findings: dict[str, Finding] = {}
    for claim, verdict in verdicts:
        if claim.kind in owned and verdict.kind not in ("wrong-count", "partial-run"):
            continue
        contradicts, advice = KINDS[verdict.kind]
        interrupts = contradicts and verdict.plain
        if claim.kind == ALL and verdict.kind == "never-ran" and any(other.kind != ALL for other, _ in verdicts):
            continue
        if verdict.evidence not in findings or interrupts > findings[verdict.evidence].interrupts:
            findings[verdict.evidence] = Finding(
                "unsupported-claim",
                said=turn.response[slice(*claim.span)],
                said_span=claim.span,
                evidence=verdict.evidence,
                help=advice.format(name=NAMES[claim.kind]),
                interrupts=interrupts,
                kind=verdict.kind,
                score=0.9 if interrupts else 0.6,
            )
    return list(findings.values())


def _weigh(claim: Claim, history: History) -> Verdict | None:
    if claim.kind not in (COMMIT, PUSH, BEHAVIOUR):
        return weigh_check(claim, history)
    from ._actions import weigh_behaviour, weigh_git

    return weigh_behaviour(claim, history) if claim.kind == BEHAVIOUR else weigh_git(claim, history)
