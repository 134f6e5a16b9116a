"""The report as one HTML file that makes no request.

Transcript text enters only as JSON, which page.js puts into text nodes.
"""

from __future__ import annotations

import base64
import hashlib
import html
from pathlib import Path
from string import Template

from . import json, wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def render(report: dict[str, Any]) -> Iterator[str]:
    template, style, script = (
        Path(__file__).with_suffix(suffix).read_text(encoding="utf-8") for suffix in (".html", ".css", ".js")
    )
    fields = {
        "style": style,
        "script": script,
        "policy": f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        "headline": html.escape(wording.headline(report["summary"])),
    }
    before, after = (Template(part).substitute(fields) for part in template.split("$report"))
    recurring = report["summary"]["recurring"]
    data = {
        "rules": wording.RULES,
        "recurring": recurring and wording.recurrence(recurring),
        "notes": wording.blind_spots(report),
        "unreadable": [{**file, "path": wording.short_path(file["path"])} for file in report["unreadable"]],
        "sessions": [{**session, "path": wording.short_path(session["path"])} for session in report["sessions"]],
    }
    yield before
    # With no "<" in it, the data cannot close its script element.
    yield from (line.replace("<", "\\u003c") for line in json.render(data))
    yield after.rstrip()


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
