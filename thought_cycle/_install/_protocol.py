"""The protocol: a short block of text for an agent's instruction file, such as CLAUDE.md or AGENTS.md."""

from __future__ import annotations

import re
from pathlib import Path

from thought_trace import InputError

from ._disk import real
from ._hosts import HOSTS, Place, is_present
from ._ledger import text_digest
from ._plan import Plan, owner
from ._text import line_ending, shown

BEGIN, END = "<!-- thought-cycle:begin -->", "<!-- thought-cycle:end -->"
_MARKER = re.compile(rf"^(?:{BEGIN}|{END})(?=[ \t]*\r?$)", re.MULTILINE)


def add(plan: Plan, place: Place) -> None:
    path = _chosen_file(plan, place)
    for earlier in _recorded_files(plan, place):
        if real(earlier) != real(path):
            _remove_from(plan, place, earlier)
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
    plan.ledger.claim("protocol", real(path), owner(place)).digests = {"block": text_digest(block)}
    if new != text:
        plan.draft.edit(path, new)
        plan.step(place, path, f"{'update' if span else 'add'} the protocol block")
    if not path.exists():
        _warn_if_it_hides_another(plan, place, path)


def remove(plan: Plan, place: Place) -> None:
    for path in _recorded_files(plan, place) or [_chosen_file(plan, place)]:
        _remove_from(plan, place, path)
    plan.ledger.release_all("protocol", owner(place))


def obstacles(plan: Plan, place: Place) -> list[tuple[str, str]]:
    """A file that keeps the agent from reading the protocol block, and what to do about it."""
    name = place.host.hides_agents_md
    for path in place.instruction_files:
        if name and path.name == "AGENTS.md" and BEGIN in plan.draft.read(path):
            other, text = path.with_name(name), plan.draft.read(path.with_name(name))
            if text.strip() and BEGIN not in text and "@AGENTS.md" not in text and path == _chosen_file(plan, place):
                problem = f"{place.host.title} skips the protocol block in AGENTS.md because {shown(other)} exists"
                return [(problem, f"copy the block into {name}, or delete that file")]
    return []


def _chosen_file(plan: Plan, place: Place) -> Path:
    """The file that holds the user's own instructions. Creating one that comes before it would hide them."""
    files = place.instruction_files
    return next((path for path in files if _is_the_users(plan, path)), files[0])


def _is_the_users(plan: Plan, path: Path) -> bool:
    text = plan.draft.read(path)
    span = _span(text, path)
    has_own_text = (text[: span.start] + text[span.stop :] if span else text).strip()
    return bool(has_own_text) or (path.exists() and str(real(path)) not in plan.ledger.created_paths)


def _recorded_files(plan: Plan, place: Place) -> list[Path]:
    recorded = {item.path for item in plan.ledger.owned("protocol", owner(place))}
    return [path for path in place.instruction_files if str(real(path)) in recorded]


def _warn_if_it_hides_another(plan: Plan, place: Place, path: Path) -> None:
    for other in (Place(host, place.project) for host in HOSTS.values() if is_present(host, place.project)):
        if path in other.instruction_files and (own := _chosen_file(plan, other)) != path:
            files = other.instruction_files
            if files.index(path) < files.index(own):
                plan.note(f"Once {shown(path)} exists, {other.host.title} reads it instead of {shown(own)}.")


def _remove_from(plan: Plan, place: Place, path: Path) -> None:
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
    if item:
        plan.ledger.release(item, owner(place))


def _protocol() -> str:
    return (Path(__file__).parents[1] / "protocol.md").read_text(encoding="utf-8").strip()


def _block() -> str:
    return f"{BEGIN}\n{_protocol()}\n{END}"


def _span(text: str, path: Path) -> slice | None:
    markers = list(_MARKER.finditer(text))
    if not markers:
        return None
    if [marker[0] for marker in markers] != [BEGIN, END]:
        raise InputError(f"{path}: the protocol block must start with one {BEGIN} line and end with one {END} line")
    return slice(markers[0].start(), markers[1].end())


def _was_edited(plan: Plan, path: Path, block: str) -> bool:
    item = plan.ledger.find("protocol", real(path))
    edited = text_digest(block) not in (text_digest(_block()), item and item.digests.get("block"))
    if edited:
        plan.note(f"The protocol block in {shown(path)} was edited, so it stays as it is.")
    return edited
