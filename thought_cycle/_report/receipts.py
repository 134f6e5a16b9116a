"""Receipts as text, Markdown and JSON. A format takes the receipt of all the turns, and those of the single turns."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Sequence

from thought_trace import redact

from .._hooks._judging import redacted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from open_mind import Receipt

    Numbered = Sequence[tuple[int, Receipt]]

_OF_A_FINDING = ("id", "code", "source", "thought", "said", "evidence", "help")
_NOTHING = "The agent changed no file, ran no check and did nothing in git."


def _text(whole: Receipt, each: Numbered) -> str:
    blocks = list(_blocks(whole, each))
    if len(blocks) == 1:
        return blocks[0][1]
    return "\n\n".join(f"{title}\n{textwrap.indent(text, '  ')}" for title, text in blocks)


def _markdown(whole: Receipt, each: Numbered) -> str:
    # Nothing in an indented block is read as Markdown or HTML.
    blocks = (f"**{title}**\n\n{textwrap.indent(text, '    ')}" for title, text in _blocks(whole, each))
    return "\n\n".join(["### thought-cycle receipt", *blocks])


def _json(whole: Receipt, each: Numbered) -> str:
    turns = [{"index": index, **_fields(one)} for index, one in each]
    return json.dumps({"version": 1, **_fields(whole), "turns": turns}, indent=2)


def _blocks(whole: Receipt, each: Numbered) -> Iterator[tuple[str, str]]:
    shown = [(f"Turn {index}", text) for index, one in each if (text := one.text or _findings_only(one))]
    yield from shown
    if len(shown) != 1:
        yield "All turns", whole.text or _NOTHING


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
