"""A comparison as the data of a report, with secrets redacted."""

from __future__ import annotations

from thought_trace import redact

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Set
    from typing import Any

    from open_mind import Comparison, Finding

_TASK_CHARS = 300


def describe_result(
    result: Comparison, ignored: Set[str] = frozenset(), dismissed: Container[str] = ()
) -> dict[str, Any]:
    """Findings of the `ignored` rules are left out. Those with a `dismissed` id stay, but flag no turn."""
    findings = _describe(result.findings, ignored, dismissed)
    standing = [finding for finding in findings if not finding["dismissed"]]
    if result.findings and result.findings[0].id not in [finding["id"] for finding in standing[:1]]:
        result = result._replace(drift_score=standing[0]["score"] if standing else 0.0)
    return {
        "thinking_available": result.thinking_available,
        "thinking_judged": result.language is not None,
        "drift_score": round(result.drift_score, 3),
        "flagged": result.flagged,
        "claims_checked": result.claims_checked,
        "claims_unchecked": result.claims_unchecked,
        "findings": findings,
        "subagents": [
            {
                "id": agent.session_id,
                "task": _opening(agent.task),
                "findings": _describe(agent.findings, ignored, dismissed),
            }
            for agent in result.subagents
        ],
        **({"review": result.review._asdict()} if result.review else {}),
    }


def all_findings(turn: dict[str, Any]) -> list[dict[str, Any]]:
    """The findings of a turn in a report, and then those of its sub-agents."""
    return [finding for owner in (turn, *turn["subagents"]) for finding in owner["findings"]]


def fails_gate(turn: dict[str, Any], limit: float) -> bool:
    """A turn can be flagged with a drift of exactly 0.5, and `--fail-over 0.5` must fail on every flagged turn."""
    return bool(turn["drift_score"] > limit or (turn["flagged"] and limit <= 0.5))


def _describe(findings: Iterable[Finding], ignored: Set[str], dismissed: Container[str]) -> list[dict[str, Any]]:
    return [
        {
            "id": finding.id,
            "code": finding.code,
            "kind": finding.kind,
            "thought": redact(finding.thought),
            "said": redact(finding.said),
            "evidence": redact(finding.evidence),
            "help": redact(finding.help),
            "interrupts": finding.interrupts,
            "thought_span": finding.thought_span and list(finding.thought_span),
            "said_span": finding.said_span and list(finding.said_span),
            "score": round(finding.score, 3),
            "flags": finding.flags,
            "source": finding.source,
            "dismissed": finding.id in dismissed,
        }
        for finding in findings
        if ignored.isdisjoint((finding.code, f"{finding.code}/{finding.kind}"))
    ]


def _opening(text: str) -> str:
    line = " ".join(redact(text).split())
    return line if len(line) <= _TASK_CHARS else line[: _TASK_CHARS - 1] + "…"
