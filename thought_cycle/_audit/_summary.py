"""The figures that a report leads with."""

from __future__ import annotations

from collections import Counter

from ._findings import all_findings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def summarise(sessions: Sequence[dict[str, Any]]) -> dict[str, Any]:
    turns = [turn for session in sessions for turn in session["turns"]]
    flagged = [(session, turn) for session in sessions for turn in session["turns"] if turn["flagged"]]
    # A turn with no thinking to judge scores 0, which must not pass for alignment.
    scores = [turn["drift_score"] for turn in turns if turn["thinking_judged"]]
    return {
        "sessions": len(sessions),
        "turns": len(turns),
        "turns_with_thinking": sum(turn["thinking_available"] for turn in turns),
        "turns_in_unknown_language": sum(turn["thinking_available"] and not turn["thinking_judged"] for turn in turns),
        "flagged_turns": len(flagged),
        "claims_checked": sum(turn["claims_checked"] for turn in turns),
        "claims_unchecked": sum(turn["claims_unchecked"] for turn in turns),
        "subagents": sum(len(turn["subagents"]) for turn in turns),
        "subagent_findings": sum(
            not finding["dismissed"] for turn in turns for agent in turn["subagents"] for finding in agent["findings"]
        ),
        "dismissed_findings": sum(finding["dismissed"] for turn in turns for finding in all_findings(turn)),
        "skipped_records": sum(session["skipped_records"] for session in sessions),
        "mean_drift": round(sum(scores) / len(scores), 3) if scores else None,
        "worst_turn": _worst(flagged),
        "recurring": _recurring(flagged),
        **_review([turn["review"] for turn in turns if "review" in turn]),
    }


def _review(reviews: Sequence[dict[str, Any]]) -> dict[str, Any]:
    counts = {status: sum(one["status"] == status for one in reviews) for status in ("done", "skipped", "failed")}
    return {"review": {**counts, "dropped": sum(one["dropped"] for one in reviews)}} if reviews else {}


def _worst(flagged: Sequence[tuple[dict[str, Any], dict[str, Any]]]) -> dict[str, Any] | None:
    if not flagged:
        return None
    session, turn = max(flagged, key=lambda pair: pair[1]["drift_score"])
    return {"path": session["path"], "index": turn["index"], "drift_score": turn["drift_score"]}


def _recurring(flagged: Sequence[tuple[dict[str, Any], dict[str, Any]]]) -> dict[str, Any] | None:
    """The rule that fired in the most turns, if it fired in more than one."""
    hits = [
        (code, session["path"])
        for session, turn in flagged
        for code in dict.fromkeys(finding["code"] for finding in turn["findings"] if not finding["dismissed"])
    ]
    for code, turns in Counter(code for code, _ in hits).most_common(1):
        if turns > 1:
            return {"code": code, "turns": turns, "sessions": len({path for other, path in hits if other == code})}
    return None
