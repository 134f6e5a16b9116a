"""The report for a program."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def render(report: dict[str, Any]) -> Iterator[str]:
    """Lines of one JSON document, a session a line, so that a large report is never one string."""
    sessions = report["sessions"]
    head = json.dumps({key: value for key, value in report.items() if key != "sessions"})
    yield head[:-1] + ', "sessions": ['
    for number, session in enumerate(sessions, 1):
        yield json.dumps(session) + ("," if number < len(sessions) else "")
    yield "]}"
