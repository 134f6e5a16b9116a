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
    history = History(turn)
    verdicts = [(c, verdict) for c in claims if (verdict := _weigh(c, history))]
    if not verdicts:
        return []
    from ._admissions import admitted

    owned = admitted(turn.response)
    findings = []
    for claim, verdict in verdicts:
        if claim.kind in owned and verdict.kind not in ("wrong-count", "partial-run"):
            continue
        if verdict.kind == "uncommitted" and (COMMIT in owned or "local" in claim.words):
            continue
        contradicts, advice = KINDS[verdict.kind]
        interrupts = contradicts and verdict.plain
        if claim.kind == ALL and verdict.kind == "never-ran" and any(other.kind != ALL for other, _ in verdicts):
            continue
        findings.append(
            Finding(
                "unsupported-claim",
                said=turn.response[slice(*claim.span)],
                said_span=claim.span,
                evidence=verdict.evidence,
                help=advice.format(name=NAMES[claim.kind]),
                interrupts=interrupts,
                kind=verdict.kind,
                score=0.9 if interrupts else 0.6,
            )
        )
    return _without_repeats(findings)


def _without_repeats(findings: list[Finding]) -> list[Finding]:
    """The gravest finding for each sentence and for each piece of evidence."""
    kept = []
    seen: set[str] = set()
    for finding in sorted(findings, key=lambda finding: -finding.score):
        if finding.said not in seen and finding.evidence not in seen:
            kept.append(finding)
            seen.update((finding.said, finding.evidence))
    return kept


def _weigh(claim: Claim, history: History) -> Verdict | None:
    if claim.kind not in (COMMIT, PUSH, BEHAVIOUR):
        return weigh_check(claim, history)
    from ._actions import weigh_behaviour, weigh_git

    return weigh_behaviour(claim, history) if claim.kind == BEHAVIOUR else weigh_git(claim, history)
