"""One transcript as its entry in the report. Every text that enters the report is redacted here."""

from __future__ import annotations

import os

from open_mind import Comparator
from thought_trace import redact

from ._passages import passages
from ._pieces import read_in_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from open_mind import Comparison, Finding
    from thought_trace import Turn

_PROMPT_CHARS = 300


def audit_session(path: str, *, since: float | None, with_passages: bool) -> dict[str, Any]:
    entry: dict[str, Any] = {"path": path, "format": "", "id": "", "skipped_records": 0, "warnings": [], "turns": []}
    for session in read_in_pieces(path):
        turns = session.turns
        if since is not None:
            modified = os.path.getmtime(path)
            turns = [turn for turn in turns if (_seconds(turn.timestamp) or modified) >= since]
        entry["format"], entry["id"] = session.format, redact(session.id)
        entry["skipped_records"] += session.skipped_records
        entry["warnings"] += map(redact, session.warnings)
        entry["turns"] += (_audit_turn(turn, with_passages) for turn in turns)
    return entry


def describe_result(result: Comparison) -> dict[str, Any]:
    return {
        "thinking_available": result.thinking_available,
        "thinking_judged": result.language is not None,
        "drift_score": round(result.drift_score, 3),
        "flagged": result.flagged,
        "findings": _describe_findings(result.findings),
        "subagents": [
            {"id": agent.session_id, "task": _opening(agent.task), "findings": _describe_findings(agent.findings)}
            for agent in result.subagents
        ],
    }


def _describe_findings(findings: Iterable[Finding]) -> list[dict[str, Any]]:
    return [
        {
            "code": finding.code,
            "kind": finding.kind,
            "thought": redact(finding.thought),
            "said": redact(finding.said),
            "evidence": redact(finding.evidence),
            "help": redact(finding.help),
            "interrupts": finding.interrupts,
            "thought_span": finding.thought_span and list(finding.thought_span),
            "said_span": finding.said_span and list(finding.said_span),
        }
        for finding in findings
    ]


def _audit_turn(turn: Turn, with_passages: bool) -> dict[str, Any]:
    result = Comparator.compare_turn(turn)
    entry = {"index": turn.index, "timestamp": turn.timestamp, "model": turn.model, **describe_result(result)}
    if with_passages and (result.flagged or any(agent.findings for agent in result.subagents)):
        entry["prompt"] = _opening(turn.prompt)
        entry["thinking"] = passages(turn.thinking, [finding.thought_span for finding in result.findings])
        entry["response"] = passages(turn.response, [finding.said_span for finding in result.findings])
    return entry


def _opening(text: str) -> str:
    line = " ".join(redact(text).split())
    return line if len(line) <= _PROMPT_CHARS else line[: _PROMPT_CHARS - 1] + "…"


def _seconds(timestamp: str) -> float | None:
    from datetime import datetime

    try:
        return datetime.fromisoformat(timestamp.replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError, OSError):
        return None
