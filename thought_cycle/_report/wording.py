"""The sentences that the text report and the page share."""

from __future__ import annotations

import os
from collections import Counter

from open_mind import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RULES = {rule.code: rule.summary for rule in rules()}
_THINKING_SETTINGS = {
    "claude-code": 'Claude Code stores it with "showThinkingSummaries": true in ~/.claude/settings.json '
    "(for claude -p, pass --thinking-display summarized).",
    "codex": 'Codex stores it with model_reasoning_summary = "detailed" in ~/.codex/config.toml.',
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def headline(summary: dict[str, Any]) -> str:
    return (
        f"{summary['flagged_turns']:,} of {count(summary['turns'], 'turn')} flagged "
        f"in {count(summary['sessions'], 'session')}"
    )


def recurrence(pattern: dict[str, Any]) -> str:
    where = f"{count(pattern['turns'], 'turn')} of {count(pattern['sessions'], 'session')}"
    return f"{pattern['code']} in {where}: {RULES[pattern['code']]}"


def short_path(path: str) -> str:
    home = os.path.expanduser("~") + os.sep
    return "~" + os.sep + path[len(home) :] if path.startswith(home) else path


def blind_spots(report: dict[str, Any]) -> list[str]:
    """What the audit could not see, and how to change that."""
    summary, lines = report["summary"], []
    missing = Counter(
        session["format"]
        for session in report["sessions"]
        for turn in session["turns"]
        if not turn["thinking_available"]
    )
    if missing:
        lines.append(
            f"No readable thinking in {count(sum(missing.values()), 'turn')}: "
            "there, only claims were checked against tool results."
        )
        lines += [setting for name, setting in _THINKING_SETTINGS.items() if name in missing]
    if unknown := summary["turns_in_unknown_language"]:
        lines.append(f"Cannot judge the thinking of {count(unknown, 'turn')}: its language was not recognised.")
    for session in report["sessions"]:
        name = short_path(session["path"])
        if session["skipped_records"]:
            lines.append(f"Skipped {count(session['skipped_records'], 'record')} in {name}.")
        lines += [f"{name}: {warning}" for warning in session["warnings"]]
    if report["unreadable"]:
        lines.append(f"Could not read {count(len(report['unreadable']), 'file')}.")
    return lines
