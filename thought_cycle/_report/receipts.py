"""Receipts as text, Markdown and JSON. A format takes the receipt of all the turns, and those of the single turns."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Sequence

from thought_trace import redact

from .._hooks._judging import redacted
from .._terminal import one_line
from . import markdown, wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from open_mind import Receipt
    from thought_trace import Turn

    from .._branch import Branch

    EachTurn = Sequence[tuple[str, Turn, Receipt]]  # with the id of its session

_OF_A_FINDING = ("id", "code", "source", "thought", "said", "evidence", "help")
_NOTHING = "The agent changed no file, ran no check and did nothing in git."


def _text(whole: Receipt, each: EachTurn, branch: Branch | None) -> str:
    blocks = list(_blocks(whole, each, name_sessions=branch is not None))
    texts = [text if len(blocks) == 1 else f"{title}\n{textwrap.indent(text, '  ')}" for title, text in blocks]
    if branch:
        texts.insert(0, "\n".join(map(one_line, wording.about_branch(branch.facts, any_turns=bool(each)))))
    return "\n\n".join(texts if each or not branch else texts[:1])


def _markdown(whole: Receipt, each: EachTurn, branch: Branch | None) -> str:
    lines = ["### thought-cycle: receipt"]
    if branch:  # a pull request has no room for every turn
        lines += markdown.paragraphs(wording.about_branch(branch.facts, markdown.code, any_turns=bool(each)))
    for title, text in _blocks(whole, () if branch else each) if each or not branch else ():
        lines += ["", f"**{title}**", "", *(f"- {markdown.code(line)}" for line in text.splitlines())]
    return "\n".join([*lines, *markdown.checks([(turn.timestamp, one) for _, turn, one in each])])


def _json(whole: Receipt, each: EachTurn, branch: Branch | None) -> str:
    turns = [
        {"session": redact(name), "index": turn.index, "timestamp": turn.timestamp, **_fields(one)}
        for name, turn, one in each
    ]
    about = {"branch": branch.facts} if branch else {}
    return json.dumps({"version": 1, **about, **_fields(whole), "turns": turns}, indent=2)


def _blocks(whole: Receipt, each: EachTurn, *, name_sessions: bool = False) -> Iterator[tuple[str, str]]:
    shown = [
        (f"Turn {turn.index}" + f" of session {one_line(name[:8])}" * (name_sessions and bool(name)), text)
        for name, turn, one in each
        if (text := one.text or _findings_only(one))
    ]
    yield from shown
    if len(shown) != 1:
        yield "All turns", whole.text or _findings_only(whole) or _NOTHING


def _findings_only(receipt: Receipt) -> str:
    """A turn of mere talk has no receipt, but it can have findings."""
    described = [redacted(finding).describe() for finding in receipt.findings]
    return "\n".join([_NOTHING, *described]) if described else ""


def _fields(receipt: Receipt) -> dict[str, Any]:
    return {
        "text": receipt.text,
        "changed_files": [redact(path) for path in receipt.changed_files],
        "checks": [{**check._asdict(), "command": redact(check.command)} for check in receipt.checks],
        "actions": [
            {"kind": action.kind, "command": redact(action.command), "outcome": action.outcome}
            for action in receipt.actions
        ],
        "findings": [{name: getattr(one, name) for name in _OF_A_FINDING} for one in map(redacted, receipt.findings)],
    }


FORMATS = {"text": _text, "markdown": _markdown, "json": _json}
