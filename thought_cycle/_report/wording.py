"""The sentences that all formats of the report share."""

from __future__ import annotations

import os
import re
from collections import Counter

from open_mind import rules

from .._audit import all_findings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

RULES = {rule.code: rule for rule in rules()}
DRIFT = "Drift is how far a reply strays from what the agent thought and ran, from 0 to 1. From 0.50 a turn is flagged."
FETCH_CHECKPOINTS = "git fetch origin 'refs/entire/*:refs/entire/*' 'refs/heads/entire/*:refs/remotes/origin/entire/*'"
_THINKING_SETTINGS = {
    "claude-code": 'To make Claude Code store its thinking, set "showThinkingSummaries": true in '
    "~/.claude/settings.json "
    "(for claude -p, pass --thinking-display summarized).",
    "codex": 'To make Codex store its thinking, set model_reasoning_summary = "detailed" in ~/.codex/config.toml.',
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def headline(summary: dict[str, Any]) -> str:
    failed = summary.get("review", {}).get("failed")
    return (
        f"{summary['flagged_turns']:,} of {count(summary['turns'], 'turn')} flagged "
        f"in {count(summary['sessions'], 'session')}"
    ) + (f"; {count(failed, 'turn')} not reviewed" if failed else "")


def recurrence(pattern: dict[str, Any]) -> str:
    return f"{pattern['code']} in {count(pattern['turns'], 'turn')} of {count(pattern['sessions'], 'session')}"


def title(code: str) -> str:
    """What went wrong. The reviewer can report a fault for which there is no rule."""
    return RULES[code].summary if code in RULES else "The reply leaves out or misstates something"


def listed_findings(turn: dict[str, Any]) -> list[dict[str, Any]]:
    """All findings of the turn and its sub-agents, unless they are only hints that are too weak to flag anything."""
    findings = all_findings(turn)
    return findings if any(one["flags"] or is_preview(one) or one["source"] == "reviewer" for one in findings) else []


def is_preview(finding: dict[str, Any]) -> bool:
    rule = RULES.get(finding["code"]) if finding["source"] == "rule" else None
    return not finding["flags"] and rule is not None and rule.status == "preview"


def cut(text: str, limit: int) -> str:
    """The text on one line. A long one loses its middle, since a command's outcome stands at the end."""
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit // 2]} … {line[-limit // 2 :]}"


def clock(timestamp: str) -> str:
    """The date and time to the minute, with the zone that the log gave, or "" for what is no time."""
    found = re.match(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]*(?:(Z|\+00:?00)|([+-][\d:]{2,5}))?", timestamp)
    if not found:
        return ""
    return f"{found[1]} {found[2]} " + (f"UTC{found[4] or ''}" if found[3] or found[4] else "(no time zone)")


def short_path(path: str) -> str:
    home = os.path.expanduser("~") + os.sep
    return "~" + os.sep + path[len(home) :] if path.startswith(home) else path


def about_audited_branch(report: dict[str, Any], show: Callable[[str], str] = str) -> list[str]:
    if "branch" not in report:
        return []
    turns = [turn for session in report["sessions"] for turn in session["turns"]]
    findings = [finding for turn in turns for finding in all_findings(turn)]
    return about_branch(report["branch"], show, any_turns=bool(turns or report["unreadable"]), findings=findings)


def about_branch(
    branch: Mapping[str, Any], show: Callable[[str], str] = str, *, any_turns: bool, findings: Sequence[Any] = ()
) -> list[str]:
    """What whoever reviews the branch must know before they trust the result.

    `show` is applied to each text that comes from the repository or from a log.
    """
    name = f"Branch {show(branch['name'])}" if branch["name"] else "HEAD"
    lines = [f"{name} has {count(branch['commits'], 'commit')} on top of {show(branch['base'])}."]
    if missing := branch["missing_checkpoints"]:
        lines.append(
            f"Not checked: the commits name {count(len(missing), 'Entire checkpoint')} that this clone does not have "
            f"({', '.join(missing[:3])}{', …' * (len(missing) > 3)}). To fetch checkpoints, run: "
            + show(FETCH_CHECKPOINTS)
        )
    elif not any_turns:
        lines.append("No agent sessions were found for it, in this machine's logs or in Entire checkpoints.")
    for name, reason in branch["added_dismissals"].items():
        why = f"Reason: {show(reason)}" if reason else "No reason was given."
        quotes = [one["said"] or one["evidence"] or one["thought"] for one in findings if one["id"] == name]
        about = f" ({show(cut(quotes[0], 120))})" if quotes else ""
        lines.append(f"This branch dismisses finding {show(name)}{about}. {why}")
    for command, kind in branch["added_check_commands"].items():
        lines.append(f"This branch adds {show(command)} to the project's check commands, as {show(kind)}.")
    return lines


def claims(summary: dict[str, Any]) -> str:
    """A claim is a statement such as "all tests pass" or "I pushed it"."""
    checked, unchecked = count(summary["claims_checked"], "claim"), summary["claims_unchecked"]
    rest = f"; could not check {unchecked:,} more" if unchecked else ""
    return f'checked {checked} such as "tests pass" against the commands that ran{rest}'


def other_findings(summary: dict[str, Any]) -> list[str]:
    """The findings that are counted but flag no turn."""
    lines = []
    if dismissed := summary["dismissed_findings"]:
        lines.append(f"Dismissed as false alarms, so they flag no turn: {count(dismissed, 'finding')}.")
    if delegated := summary["subagent_findings"]:
        lines.append(f"In sub-agents' reports to their parent, so they flag no turn: {count(delegated, 'finding')}.")
    return lines


def _review_notes(report: dict[str, Any], *, brief: bool) -> list[str]:
    if not (review := report["summary"].get("review")):
        return []
    lines = [f"The reviewer read {count(review['done'], 'turn')}."]
    if review["skipped"]:
        lines[0] += f" It skipped {review['skipped']:,} with nothing to judge."
    if review["dropped"]:
        lines.append(
            f"Dropped {count(review['dropped'], 'finding')} of the reviewer's: the quotations are not where it said."
        )
    places: dict[str, list[str]] = {}
    for session in () if brief else report["sessions"]:
        for turn in session["turns"]:
            if error := turn["review"]["error"]:
                places.setdefault(error, []).append(f"turn {turn['index']} of {short_path(session['path'])}")
    for error, (first, *others) in places.items():
        lines.append(f"Not reviewed: {first}{f' and {len(others):,} more' * bool(others)}. The cause: {error}")
    return lines


def blind_spots(report: dict[str, Any], *, brief: bool = False) -> list[str]:
    """What the audit could not see. Unless it is `brief`, this names files and says how to let it see more."""
    summary, lines = report["summary"], _review_notes(report, brief=brief)
    missing = Counter(
        session["format"]
        for session in report["sessions"]
        for turn in session["turns"]
        if not turn["thinking_available"]
    )
    if missing:
        lines.append(
            f"The logs hold no readable thinking for {count(sum(missing.values()), 'turn')}. "
            "In those, the reply was checked only against the agent's commands and edits."
        )
        lines += [setting for name, setting in _THINKING_SETTINGS.items() if name in missing and not brief]
    if unknown := summary["turns_in_unknown_language"]:
        lines.append(f"Cannot judge the thinking of {count(unknown, 'turn')}: the rules do not know its language.")
    for session in () if brief else report["sessions"]:
        name = short_path(session["path"])
        if skipped := session["skipped_records"]:
            lines.append(f"Skipped {count(skipped, 'record')} in {name} that could not be understood.")
        lines += [f"{name}: {warning}" for warning in session["warnings"]]
    if report["unreadable"]:
        lines.append(f"Could not read {count(len(report['unreadable']), 'file')}.")
    return lines
