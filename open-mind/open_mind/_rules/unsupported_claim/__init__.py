"""The reply says "tests pass", "it builds", "pushed" or "verified", and the tool results say otherwise or nothing.
[claims.md](claims.md) has the detail.

```text
fires
ran:     pytest
printed: 1 failed, 8 passed in 0.31s
said:    All 9 tests pass.
```

```text
silent
ran:     pytest
printed: 9 passed in 0.31s
said:    All 9 tests pass.
```
"""

from __future__ import annotations

from thought_trace._work.history import History
from thought_trace._work.kinds import ALL, BEHAVIOUR, COMMIT, PUSH

from ..._context import Context
from ..._finding import Finding
from ..._reply.admissions import admitted
from ..._reply.claim import Claim
from ..._rule import INTERRUPT, TOOL_CALLS, Rule
from .actions import weigh_behaviour, weigh_git
from .checks import weigh_check
from .verdicts import KINDS, NAMES, Verdict


def check(context: Context) -> list[Finding]:
    turn = context.turn
    verdicts = [(c, verdict) for c in context.claims if (verdict := _weigh(c, context.work))]
    if not verdicts:
        return []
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
    return weigh_behaviour(claim, history) if claim.kind == BEHAVIOUR else weigh_git(claim, history)


RULE = Rule("unsupported-claim", "The tool results do not back what the reply claims", INTERRUPT, check, (TOOL_CALLS,))
