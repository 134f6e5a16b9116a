"""Choose the rules that apply to a turn, run them, and keep one finding for each fault."""

from __future__ import annotations

from collections.abc import Iterable

from ._context import Context
from ._finding import FLAGGED, Finding
from ._rule import ENGLISH, INTERRUPT, PREVIEW, THINKING, TOOL_CALLS, Rule
from ._rules import rules


def run_rules(context: Context) -> list[Finding]:
    available = {
        THINKING: context.has_thinking,
        TOOL_CALLS: context.has_record,
        ENGLISH: context.has_record and context.reply.is_english,
    }
    if context.turn.response.strip():
        for rule in rules():
            if all(available[need] for need in rule.needs):
                context.findings += [_within_status(finding, rule) for finding in rule.check(context)]
    return merge(context.findings)


def merge(findings: Iterable[Finding]) -> list[Finding]:
    """The gravest first. Where two report the same fault, a tool's result is better evidence than thinking."""
    kept: list[Finding] = []
    for finding in sorted(findings, key=lambda one: (not one.flags, bool(one.thought_span), -one.score)):
        if not any(_same_fault(finding, other) for other in kept):
            kept.append(finding)
    return sorted(kept, key=lambda one: -one.score)


def _within_status(finding: Finding, rule: Rule) -> Finding:
    score = min(finding.score, FLAGGED - 0.01) if rule.status == PREVIEW else finding.score
    return finding._replace(score=score, interrupts=finding.interrupts and rule.status == INTERRUPT)


def _same_fault(finding: Finding, kept: Finding) -> bool:
    if finding.thought_span and kept.thought_span:
        return finding.thought_span == kept.thought_span
    if finding.said_span and kept.said_span:
        return finding.said_span[0] < kept.said_span[1] and kept.said_span[0] < finding.said_span[1]
    same_place = (finding.evidence and finding.evidence in kept.evidence) or (
        finding.step is not None and finding.step == kept.step
    )
    return bool(same_place) and not (finding.thought or kept.thought)
