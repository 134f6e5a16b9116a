"""The report as a short block for a pull request or a CI summary."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from open_mind import Comparison, Receipt, receipt
from thought_trace import Turn, redact
from thought_trace._work.edits import is_source

from .._terminal import one_line
from .._turns import seconds
from . import wording

_MOST_FINDINGS = 10
_QUOTE_CHARS = 400
_CHECKS = {"test": "Tests", "lint": "Lint", "types": "Type check", "build": "Build"}


def code(text: str) -> str:
    """Any text as a code span on one line, in which no mention, link, image or HTML has an effect."""
    line = one_line(text).strip()
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line or not line else f"`{line}`"


def add_detail(session: dict[str, Any], audited: Sequence[tuple[Turn, Comparison, dict[str, Any]]]) -> None:
    for turn, _, entry in audited:
        entry["receipt"] = receipt(turn, findings=())


def render(report: dict[str, Any]) -> Iterator[str]:
    yield f"### thought-cycle: {wording.headline(report['summary'])}"
    turns = [turn for session in report["sessions"] for turn in session["turns"]]
    yield from paragraphs(wording.about_audited_branch(report, code))
    yield from checks([(turn["timestamp"], turn["receipt"]) for turn in turns])
    yield from _findings(report)
    claims = [f"The audit {wording.claims(report['summary'])}."] if turns else []
    if notes := [*claims, *wording.other_findings(report["summary"]), *wording.blind_spots(report, brief=True)]:
        yield from paragraphs([" ".join(notes)])


def paragraphs(texts: Sequence[str]) -> Iterator[str]:
    return (line for text in texts for line in ("", text))


def checks(receipts: Sequence[tuple[str, Receipt]]) -> Iterator[str]:
    """The last run of each kind of check, from the time and the receipt of each turn."""
    last = {}
    stale: set[str] = set()
    for timestamp, one in sorted(receipts, key=lambda pair: seconds(pair[0]) or 0):
        if any(map(is_source, one.changed_files)):
            stale.update(_CHECKS)
        for check in one.checks:
            last[check.kind] = (check, wording.clock(timestamp))
            stale = stale | {check.kind} if check.stale else stale - {check.kind}
    if receipts:
        yield from ("", "**The last check of each kind that the agent ran**", "")
    for kind in filter(last.__contains__, _CHECKS):
        check, time = last[kind]
        outcome = "result unknown" if check.outcome == "unknown" else check.outcome
        when = f" in the turn of {time}" * bool(time) + ", but code changed afterwards" * (kind in stale)
        yield f"- {_CHECKS[kind]}: {outcome}{when}. Command: {_command(check.command)}"
    if receipts and (never := [name.lower() for kind, name in _CHECKS.items() if kind not in last]):
        yield f"- Never run, as far as the logs show: {', '.join(never)}."


def _command(command: str) -> str:
    """A sign shows where each line ended. The text of a here-document, such as a commit's message, is left out."""
    opening, mark, rest = redact(command).partition("<<")
    shown = opening + mark + rest.partition("\n")[0] + " …" * ("\n" in rest)
    return code(wording.cut(shown.strip().replace("\n", " ↵ "), _QUOTE_CHARS))


def _findings(report: dict[str, Any]) -> Iterator[str]:
    found = [
        (session, turn, finding)
        for session in report["sessions"]
        for turn in session["turns"]
        for finding in turn["findings"]
        if finding["flags"] and not finding["dismissed"]
    ]
    if found:
        yield from ("", "**Findings**", "")
    for session, turn, finding in sorted(found, key=lambda one: -one[2]["score"])[:_MOST_FINDINGS]:
        place = [f"session {code(session['id'][:8])}" if session["id"] else "", f"turn {turn['index']}"]
        place += [wording.clock(turn["timestamp"]), f"id {code(finding['id'])}"]
        yield f"- **{wording.title(finding['code'])}** ({', '.join(filter(None, place))})"
        for label in ("said", "thought", "evidence"):
            if finding[label]:
                yield f"  - {label.capitalize()}: {code(wording.cut(finding[label], _QUOTE_CHARS))}"
    if len(found) > _MOST_FINDINGS:
        yield from ("", f"These are the {_MOST_FINDINGS} worst of {len(found):,}. `--output report.html` shows all.")
