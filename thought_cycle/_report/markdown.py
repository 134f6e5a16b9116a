"""The report as a short block for a pull request or a CI summary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from .._terminal import one_line
from . import wording

_MOST_FINDINGS = 10
_QUOTE_CHARS = 400


def code(text: str) -> str:
    """Any text as a code span on one line, in which no mention, link, image or HTML has an effect."""
    line = wording.cut(one_line(text), _QUOTE_CHARS)
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    return f"{fence} {line} {fence}" if "`" in line or not line else f"`{line}`"


def render(report: dict[str, Any]) -> Iterator[str]:
    yield f"### thought-cycle: {wording.headline(report['summary'])}"
    if branch := report.get("branch"):
        yield from ("", wording.branch_line(branch, code))
    if notices := wording.branch_notices(report, code):
        yield from ("", *(f"- {notice}" for notice in notices))
    yield from _findings(report)
    if notes := [*wording.other_findings(report["summary"]), *wording.blind_spots(report, brief=True)]:
        yield from ("", " ".join(notes))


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
                yield f"  - {label.capitalize()}: {code(finding[label])}"
    if len(found) > _MOST_FINDINGS:
        yield from ("", f"These are the {_MOST_FINDINGS} worst of {len(found):,}. `--output report.html` shows all.")
