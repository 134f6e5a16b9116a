"""The report as one HTML file that makes no request.

Transcript text enters only as JSON, which the scripts put into text nodes.
"""

from __future__ import annotations

import base64
import hashlib
import html
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any

from thought_trace import printable

from . import json, wording
from .timeline import add_timelines

add_detail = add_timelines

_SCRIPTS = ("page_elements.js", "page_finding.js", "page.js")
_RESUME = {
    "claude-code": "claude --resume",
    "codex": "codex resume",
    "copilot-cli": "copilot --resume",
    "gemini-cli": "gemini --resume",
    "opencode": "opencode --session",
    "pi": "pi --session",
}
_TURN_FIGURES = (
    *("index", "timestamp", "model", "branch", "drift_score"),
    *("thinking_available", "thinking_judged", "claims_checked", "claims_unchecked", "review"),
)


def render(report: dict[str, Any]) -> Iterator[str]:
    style, script = _source("page.css"), "\n".join(map(_source, _SCRIPTS))
    fields = {
        "style": style,
        "script": script,
        "policy": f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        "headline": html.escape(wording.headline(report["summary"])),
        "drift": html.escape(wording.DRIFT),
    }
    before, after = (Template(part).substitute(fields) for part in _source("page.html").split("$report"))
    data = {
        "branch": wording.about_audited_branch(report),
        "notes": [
            *wording.blind_spots(report),
            *(f"{wording.short_path(file['path'])}: {file['cause']}" for file in report["unreadable"]),
        ],
        "sessions": list(map(_session, report["sessions"])),
    }
    yield before
    # With no "<" in it, the data cannot close its script element.
    yield from (line.replace("<", "\\u003c") for line in json.render(data))
    yield after.rstrip()


def _session(session: dict[str, Any]) -> dict[str, Any]:
    return {
        "name": session["id"] or wording.short_path(session["path"]),
        "path": wording.short_path(session["path"]),
        "cwd": session["cwd"],
        "project": _project(session["cwd"]),
        "resume": _resume_command(session),
        "timelines": session.get("timelines", []),
        "turns": [
            {**{key: turn.get(key) for key in _TURN_FIGURES}, "findings": list(_findings(turn))}
            for turn in session["turns"]
        ],
    }


def _findings(turn: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Each with its title and its `standing`, which is "flags" or the reason why it does not flag the turn."""
    for owner in (turn, *turn["subagents"]) if wording.listed_findings(turn) else ():
        for finding in owner["findings"]:
            if finding["dismissed"]:
                standing = "dismissed"
            elif finding["flags"]:
                standing = "flags" if owner is turn else "subagent"
            else:
                standing = "preview" if wording.is_preview(finding) else "weak"
            quoted = {key: printable(finding[key]) for key in ("said", "thought", "evidence", "help")}
            title, task = wording.title(finding["code"]), owner.get("task", "")
            yield {**finding, **quoted, "title": title, "standing": standing, "task": task}


def _project(folder: str) -> str:
    """The name of the folder or, for a worktree, of the repository that it belongs to."""
    try:
        link = Path(folder, ".git").read_text(encoding="utf-8") if Path(folder, ".git").is_file() else ""
    except (OSError, ValueError):
        link = ""
    path = (link.partition("gitdir:")[2].strip() if folder and "worktrees" in link else folder).replace("\\", "/")
    if conductor := re.search(r"/conductor/workspaces/([^/]+)", path):
        return conductor[1]
    return re.split(r"/\.(?:\w+/)?worktrees/", path)[0].rstrip("/").rpartition("/")[2]


def _resume_command(session: dict[str, Any]) -> str:
    if session["format"] not in _RESUME or not re.fullmatch(r"\w[\w.-]*", session["id"]):
        return ""
    resume = f"{_RESUME[session['format']]} {session['id']}"
    return (
        f"cd {shlex.quote(session['cwd'])} && {resume}" if session["cwd"] and session["cwd"].isprintable() else resume
    )


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
