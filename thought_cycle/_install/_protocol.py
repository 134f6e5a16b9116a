"""The protocol block in CLAUDE.md, AGENTS.md or GEMINI.md."""

from __future__ import annotations

import re
from pathlib import Path

from thought_trace import InputError

from ._draft import real
from ._hosts import Place
from ._ledger import digest
from ._plan import Plan, owner
from ._text import line_ending, shown

BEGIN, END = "<!-- thought-cycle:begin -->", "<!-- thought-cycle:end -->"
_MARKER = re.compile(rf"^(?:{BEGIN}|{END})(?=[ \t]*\r?$)", re.MULTILINE)


def add(plan: Plan, place: Place) -> None:
    path = place.instructions_file
    text = plan.draft.read(path)
    eol = line_ending(text)
    block, span = _block().replace("\n", eol), _span(text, path)
    if span and _was_edited(plan, path, text[span]):
        return
    if span:
        new = text[: span.start] + block + text[span.stop :]
    elif _protocol().replace("\n", eol) in text:
        return
    elif text and not text.endswith("\n"):
        new = text + eol * 2 + block
    else:
        new = text + eol * bool(text) + block + eol
    plan.ledger.claim("protocol", real(path), owner(place)).digests = {"block": _digest(block)}
    if new != text:
        plan.draft.edit(path, new)
        plan.step(place, path, f"{'update' if span else 'add'} the protocol block")


def remove(plan: Plan, place: Place) -> None:
    path = place.instructions_file
    item = plan.ledger.find("protocol", real(path))
    text = plan.draft.read(path)
    span = _span(text, path)
    if span and (not item or item.owners == [owner(place)]) and not _was_edited(plan, path, text[span]):
        eol = line_ending(text)
        before, after = text[: span.start], text[span.stop :]
        if before.endswith(eol * 2):
            before = before.removesuffix(eol if after else eol * 2)
        plan.shorten(path, before + after.removeprefix(eol))
        plan.step(place, path, "remove the protocol block")
    for item in plan.ledger.owned("protocol", owner(place)):
        plan.ledger.release(item, owner(place))


def _protocol() -> str:
    return (Path(__file__).parents[1] / "protocol.md").read_text(encoding="utf-8").strip()


def _block() -> str:
    return f"{BEGIN}\n{_protocol()}\n{END}"


def _digest(block: str) -> str:
    return digest(block.encode("utf-8", "replace"))


def _span(text: str, path: Path) -> slice | None:
    markers = list(_MARKER.finditer(text))
    if not markers:
        return None
    if [marker[0] for marker in markers] != [BEGIN, END]:
        raise InputError(f"{path}: needs one {BEGIN} and then one {END}, or neither")
    return slice(markers[0].start(), markers[1].end())


def _was_edited(plan: Plan, path: Path, block: str) -> bool:
    item = plan.ledger.find("protocol", real(path))
    edited = _digest(block) not in (_digest(_block()), item and item.digests.get("block"))
    if edited:
        plan.note(f"The protocol block in {shown(path)} was edited, so it stays as it is.")
    return edited
